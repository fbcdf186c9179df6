#include "kinds/mines/scenes.h"

#include "kinds/mines/around.h"
#include "kinds/mines/mines.h"
#include "kinds/mines/spread.h"

typedef struct {
  PgScene parent;
  PgMinesSearch *search;
  PgSpread spread;
} StepScene;

void
pg_mines_mark_column(int column, PgMark mark, int x, int stride, int count, PgSpot *spots)
{
  int offset = column - x;

  if (offset >= 0 && offset % stride == 0 && offset / stride < count)
    spots[offset / stride].marks |= mark;
}

static void
read_sketch(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  PgMinesStrip strip = pg_mines_strip(scene->puzzle->grid, y);
  PgPoint start;

  for (int i = 0; i < count; i++)
    pg_mines_strip_read(&strip, x + i * stride, &spots[i]);
  if (pg_mines_get_start(scene->puzzle, &start) && start.y == y)
    pg_mines_mark_column(start.x, PG_MARK_START, x, stride, count, spots);
}

PgScene *
pg_mines_sketch_new(const PgPuzzle *puzzle)
{
  static const PgSceneClass class = {.read = read_sketch};

  return pg_scene_new(sizeof(PgScene), &class, puzzle);
}

/* Adds what the solution says about a safe cell that opens in `wave`. */
static inline void
mark_solution(const PgMinesSearch *search, guint32 wave, PgSpot *spot)
{
  const GArray *steps = search->wave_steps;

  if (wave > steps->len) {
    spot->label = search->openings->len + wave - steps->len;
    return;
  }

  guint32 step = g_array_index(steps, guint32, wave - 1);
  gboolean clicked = wave == 1 || g_array_index(steps, guint32, wave - 2) != step;

  spot->tint = (step - 1) % PG_N_TINTS + 1;
  spot->marks |= spot->around > 0 ? PG_MARK_BORDER : 0;
  spot->label = clicked ? step : 0;
}

static const guint32 *
row_waves(const PgMinesSearch *search, int y)
{
  return search->waves + (gsize)y * search->grid->width;
}

static void
read_solution(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const PgMinesSearch *search = ((const StepScene *)scene)->search;
  const guint32 *waves = row_waves(search, y);

  read_sketch(scene, x, y, stride, count, spots);
  for (int i = 0; i < count; i++, x += stride) {
    if (waves[x] != 0)
      mark_solution(search, waves[x], &spots[i]);
  }
}

static void
read_step(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const StepScene *self = (const StepScene *)scene;
  const guint32 *waves = row_waves(self->search, y);
  PgMinesStrip strip = pg_mines_strip(scene->puzzle->grid, y);

  for (int i = 0; i < count; i++, x += stride) {
    guint32 wave = waves[x];

    if (wave == 0 || wave > self->spread.last_wave) {
      spots[i] = (PgSpot){.cell = wave == 0 ? PG_MINE : PG_CELL_EMPTY, .marks = PG_MARK_COVERED};
      continue;
    }
    pg_mines_strip_read(&strip, x, &spots[i]);
    mark_solution(self->search, wave, &spots[i]);
    if (wave >= self->spread.first_wave)
      pg_spread_mark(&self->spread, wave, &spots[i]);
    if (wave == self->spread.first_wave)
      spots[i].marks |= PG_MARK_CLICKED;
  }
}

static void
clear_step(PgScene *scene)
{
  pg_mines_search_unref(((StepScene *)scene)->search);
}

PgScene *
pg_mines_scene_new(const PgPuzzle *puzzle, const PgMinesSearch *search, guint step, double phase)
{
  static const PgSceneClass solution_class = {.read = read_solution, .clear = clear_step};
  static const PgSceneClass step_class = {.read = read_step, .clear = clear_step};
  StepScene *self =
      pg_scene_new(sizeof(StepScene), step == 0 ? &solution_class : &step_class, puzzle);

  self->search = pg_mines_search_ref(search);
  if (step > 0) {
    self->spread = pg_spread_at(pg_mines_search_get_first_wave(search, step),
                                pg_mines_search_get_click(search, step).waves, phase);
  }
  return &self->parent;
}
