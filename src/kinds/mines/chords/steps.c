/* The path is played once, to note the wave (see plain.h) in which each cell opens or gets its
 * flag. A scene then only has to compare each cell's wave with the wave that it shows. */
#include "kinds/mines/chords/steps.h"

#include "kinds/mines/around.h"
#include "kinds/mines/scenes.h"
#include "model/numbering.h"

#include <glib/gi18n.h>

typedef struct {
  guint32 wave;       /* The wave is 0 for a mine that gets no flag. */
  guint32 label : 28; /* The step of the first click on the cell. */
  guint32 tint : 4;
} CellRecord;

typedef struct {
  PgTimeline parent;
  PgChordPath *path;
  CellRecord *records; /* A record for each cell, in reading order. */
  guint32 *last_waves; /* The last wave of each step, from step 0. */
} ChordSteps;

static CellRecord *
record_at(const ChordSteps *self, int x, int y)
{
  return &self->records[(gsize)y * self->parent.puzzle->grid->width + x];
}

static PgClick
click_of(const ChordSteps *self, guint step)
{
  return g_array_index(self->path->clicks, PgClick, step - 1);
}

static guint
count_waves(const ChordSteps *self, guint step)
{
  return self->last_waves[step] - self->last_waves[step - 1];
}

typedef struct {
  ChordSteps *steps;
  const PgGrid *grid;
  GArray *zeros, *next_zeros; /* PgPoints that spread in this wave, and in the next. */
  guint32 last_wave;
  guint tint; /* The tint for the openings of the click being played. */
  GCancellable *cancellable;
} Player;

static void
uncover(Player *player, PgPoint cell, guint32 wave, gboolean by_zero)
{
  CellRecord *record = record_at(player->steps, cell.x, cell.y);

  if (record->wave != 0)
    return;

  gboolean zero = pg_mines_is_zero(player->grid, cell);

  record->wave = player->last_wave = wave;
  record->tint = zero || by_zero ? player->tint : 0;
  if (zero)
    g_array_append_val(player->next_zeros, cell);
}

/* The mines around a chord already have their flags, so uncover() skips them like open cells. */
static void
uncover_around(Player *player, PgPoint cell, guint32 wave, gboolean by_zero)
{
  for (int y = MAX(cell.y - 1, 0); y < MIN(cell.y + 2, player->grid->height); y++)
    for (int x = MAX(cell.x - 1, 0); x < MIN(cell.x + 2, player->grid->width); x++)
      uncover(player, (PgPoint){x, y}, wave, by_zero);
}

static void
spread_openings(Player *player)
{
  while (player->next_zeros->len > 0 && !g_cancellable_is_cancelled(player->cancellable)) {
    GArray *zeros = player->next_zeros;
    guint32 wave = player->last_wave + 1;

    player->next_zeros = g_array_set_size(player->zeros, 0);
    player->zeros = zeros;
    for (guint i = 0; i < zeros->len; i++)
      uncover_around(player, g_array_index(zeros, PgPoint, i), wave, TRUE);
  }
}

static void
play_step(Player *player, guint step)
{
  PgClick click = click_of(player->steps, step);
  CellRecord *record = record_at(player->steps, click.x, click.y);
  guint32 wave = ++player->last_wave;

  if (record->label == 0)
    record->label = step;
  if (click.kind == PG_CLICK_FLAG)
    record->wave = wave;
  else if (click.kind == PG_CLICK_OPEN)
    uncover(player, (PgPoint){click.x, click.y}, wave, FALSE);
  else
    uncover_around(player, (PgPoint){click.x, click.y}, wave + 1, FALSE);
  if (player->next_zeros->len > 0) {
    spread_openings(player);
    player->tint = player->tint % PG_N_TINTS + 1;
  }
  player->steps->last_waves[step] = player->last_wave;
}

typedef struct {
  PgScene parent;
  ChordSteps *steps;
  guint step;
  PgSpread spread;
} StepScene;

static void
mark_solution(CellRecord record, PgSpot *spot)
{
  spot->tint = record.tint;
  spot->label = record.label;
  if (record.tint != 0 && spot->mines_around > 0)
    spot->marks = PG_MARK_BORDER;
  if (spot->cell == PG_MINE && record.wave != 0)
    spot->marks = PG_MARK_FLAGGED;
}

static void
mark_step(const StepScene *self, CellRecord record, PgPoint cell, PgSpot *spot)
{
  PgClick click = click_of(self->steps, self->step);

  if (record.wave == 0 || record.wave > self->spread.last_wave) {
    *spot = (PgSpot){.cell = spot->cell, .marks = PG_MARK_COVERED};
    return;
  }
  if (spot->label > self->step)
    spot->label = 0;
  if (spot->cell == PG_MINE)
    spot->marks |= PG_MARK_COVERED;
  if (record.wave >= self->spread.first_wave)
    pg_spread_mark(&self->spread, record.wave, spot);
  if (cell.x == click.x && cell.y == click.y) {
    spot->marks |= PG_MARK_CLICKED;
    spot->label = self->step;
  }
}

/* A zero has room for its badge, and a flag already shows that its cell is clicked. */
static void
thin_label(PgSpot *spot)
{
  if (spot->label == 0 || (spot->marks & PG_MARK_CLICKED))
    return;
  if (spot->cell == PG_MINE)
    spot->label = 0;
  else if (spot->mines_around > 0)
    spot->label = PG_LABEL_DOT;
}

static void
read_scene(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const StepScene *self = (const StepScene *)scene;
  const CellRecord *records = record_at(self->steps, 0, y);
  PgMinesStrip strip = pg_mines_strip(scene->puzzle->grid, y);

  for (int i = 0; i < count; i++, x += stride) {
    pg_mines_strip_read(&strip, x, &spots[i]);
    mark_solution(records[x], &spots[i]);
    if (self->step > 0)
      mark_step(self, records[x], (PgPoint){x, y}, &spots[i]);
    if (self->steps->parent.length > PG_MINES_MAX_BADGES)
      thin_label(&spots[i]);
  }
}

static void
clear_scene(PgScene *scene)
{
  pg_timeline_unref(&((StepScene *)scene)->steps->parent);
}

static PgScene *
make_scene(const PgTimeline *timeline, guint step, double phase)
{
  static const PgSceneClass class = {.read = read_scene, .clear = clear_scene};
  StepScene *self = pg_scene_new(sizeof(StepScene), &class, timeline->puzzle);
  ChordSteps *steps = (ChordSteps *)pg_timeline_ref(timeline);

  self->steps = steps;
  self->step = step;
  if (step > 0)
    self->spread = pg_spread_at(steps->last_waves[step - 1] + 1, count_waves(steps, step), phase);
  return &self->parent;
}

static const char *
name_click(PgClickKind kind)
{
  if (kind == PG_CLICK_OPEN)
    return C_("click", "Open");
  /* Translators: to chord is to click a number that has its flags, opening its neighbours. */
  return kind == PG_CLICK_CHORD ? C_("click", "Chord") : C_("click", "Flag");
}

static void
describe(const PgTimeline *timeline, guint step, PgCaption *caption)
{
  const ChordSteps *self = (const ChordSteps *)timeline;
  PgClick click = click_of(self, step);
  gboolean chord = click.kind == PG_CLICK_CHORD;
  g_autoptr(PgScene) solution = make_scene(timeline, 0, 1);

  caption->text = pg_cell_name(timeline->puzzle->grid, (PgPoint){click.x, click.y});
  caption->figure = g_strdup(name_click(click.kind));
  caption->icon = pg_scene_get(solution, click.x, click.y);
  caption->icon.label = 0;
  caption->icon.marks |= chord ? PG_MARK_CLICKED : 0;
  caption->focus = chord
                       ? pg_grid_area_around(timeline->puzzle->grid, (PgPoint){click.x, click.y}, 1)
                       : (PgRect){click.x, click.y, 1, 1};
}

static double
get_duration(const PgTimeline *timeline, guint step)
{
  return pg_spread_seconds(count_waves((const ChordSteps *)timeline, step));
}

static void
clear_steps(PgTimeline *timeline)
{
  ChordSteps *self = (ChordSteps *)timeline;

  pg_chord_path_unref(self->path);
  g_free(self->records);
  g_free(self->last_waves);
}

PgTimeline *
pg_mines_chord_steps_new(const PgPuzzle *puzzle, const PgChordPath *path, GCancellable *cancellable)
{
  static const PgTimelineClass class = {
      .describe = describe,
      .scene = make_scene,
      .duration = get_duration,
      .clear = clear_steps,
  };
  const PgGrid *grid = puzzle->grid;
  g_autoptr(PgTimeline) timeline = pg_timeline_new(sizeof(ChordSteps), &class, puzzle);
  ChordSteps *self = (ChordSteps *)timeline;
  g_autoptr(GArray) zeros = g_array_new(FALSE, FALSE, sizeof(PgPoint));
  g_autoptr(GArray) next_zeros = g_array_new(FALSE, FALSE, sizeof(PgPoint));
  Player player = {self, grid, zeros, next_zeros, .tint = 1, .cancellable = cancellable};

  timeline->length = path->clicks->len;
  self->path = pg_chord_path_ref(path);
  self->records = g_new0(CellRecord, (gsize)grid->width * grid->height);
  self->last_waves = g_new0(guint32, timeline->length + 1);
  for (guint step = 1; step <= timeline->length && !g_cancellable_is_cancelled(cancellable); step++)
    play_step(&player, step);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&timeline);
}
