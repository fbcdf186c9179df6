#include "judge/mistakes/looks.h"

#include "base/words.h"
#include "judge/mistakes/solvers.h"
#include "kinds/mines/mines.h"
#include "kinds/puyo/scenes.h"

#include <glib/gi18n.h>
#include <string.h>

/* The phases at which puyos start to burst, and are gone. */
static const double BURST_START = 0.4, BURST_END = 0.8;

typedef struct {
  PgScene parent;
  PgSpot spots[];
} SpotScene;

static void
read_spots(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const PgSpot *row = ((const SpotScene *)scene)->spots + (gsize)y * scene->puzzle->grid->width;

  for (int i = 0; i < count; i++)
    spots[i] = row[x + i * stride];
}

static PgSpot
mines_spot(const PgGrid *grid, const PgKeptStep *step, int cell)
{
  PgSpot spot = {.cell = pg_grid_get(grid, cell % grid->width, cell / grid->width)};

  if (step->state[cell] == 0)
    spot.marks = PG_MARK_COVERED;
  else
    spot.around = step->state[cell] - PG_OPEN;
  if (step->wrong != NULL && step->wrong[cell])
    spot.marks |= PG_MARK_WRONG;
  return spot;
}

static PgScene *
mines_scene(const PgPuzzle *puzzle, const PgKeptStep *step, double phase)
{
  static const PgSceneClass class = {.read = read_spots};
  int size = puzzle->grid->width * puzzle->grid->height;
  SpotScene *scene = pg_scene_new(sizeof(SpotScene) + size * sizeof(PgSpot), &class, puzzle);

  for (int cell = 0; cell < size; cell++)
    scene->spots[cell] = mines_spot(puzzle->grid, step, cell);
  for (int i = 0; i < step->n_taken; i++) {
    PgSpot *spot = &scene->spots[step->taken[i]];

    spot->marks |= PG_MARK_ACTIVE | (i == 0 ? PG_MARK_CLICKED : 0);
    spot->effect = (guint8)(PG_EFFECT_MAX * (1 - phase));
  }
  return &scene->parent;
}

static void
describe_click(const PgPuzzle *puzzle, const PgKeptStep *step, PgCaption *caption)
{
  int cell = step->taken[0], width = puzzle->grid->width;

  caption->text = g_strdup_printf(_("Row %d, column %d"), cell / width + 1, cell % width + 1);
  caption->icon = mines_spot(puzzle->grid, step, cell);
}

static PgGrid *
field_after(const PgPuzzle *puzzle, const PgKeptStep *step)
{
  PgGrid *field = pg_grid_new(puzzle->grid->width, puzzle->grid->height, PG_GRID_BYTES);

  for (int y = 0; y < field->height; y++)
    memcpy(pg_grid_edit_row(field, y), step->state + (gsize)y * field->width, field->width);
  return field;
}

static PgScene *
puyo_scene(const PgPuzzle *puzzle, const PgKeptStep *step, double phase)
{
  g_autoptr(PgGrid) field = field_after(puzzle, phase < BURST_END ? step - 1 : step);
  int size = field->width * field->height;
  guint32 *marks;

  if (phase >= BURST_START && phase < BURST_END) {
    g_autoptr(PgGrid) popped = pg_grid_fork(field);

    for (int i = 0; i < step->n_taken; i++)
      pg_grid_set(popped, step->taken[i] % field->width, step->taken[i] / field->width,
                  PG_CELL_EMPTY);
    return pg_puyo_scene_bursting(puzzle, field, popped,
                                  (phase - BURST_START) / (BURST_END - BURST_START));
  }

  marks = g_new0(guint32, size);
  for (int i = 0; phase < BURST_START && i < step->n_taken; i++)
    marks[step->taken[i]] = PG_MARK_ACTIVE;
  for (int cell = 0; phase >= BURST_END && step->wrong != NULL && cell < size; cell++)
    marks[cell] = step->wrong[cell] ? PG_MARK_WRONG : 0;
  return pg_puyo_scene_marked(puzzle, field, marks);
}

static void
describe_pop(const PgPuzzle *puzzle, const PgKeptStep *step, PgCaption *caption)
{
  caption->text = g_strdup_printf(ngettext("%s puyo", "%s puyos", step->n_taken),
                                  pg_numeral(step->n_taken).text);
  caption->icon.cell = step[-1].state[step->taken[0]];
}

const PgMistakeLook *
pg_mistake_look(const PgKind *kind)
{
  static const PgMistakeLook looks[] = {
      {&pg_mines_kind, PG_MINE, 0.3, describe_click, mines_scene},
      {&pg_puyo_kind, PG_PUYO_BROWN, 0.9, describe_pop, puyo_scene},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(looks); i++) {
    if (looks[i].kind == kind)
      return &looks[i];
  }
  g_assert_not_reached();
}
