#include "kinds/mines/scenes.h"

#include "kinds/mines/around.h"
#include "kinds/mines/mines.h"

/* The flash behind the front of a spreading opening is FLASH_MIN_WAVES deep, plus a share of the
 * click's waves, so that the flash stays visible when the waves pass quickly. */
enum {
  FLASH_MIN_WAVES = 2,
  FLASH_SHARE = 8,
};

static const double SINGLE_CELL_SECONDS = 0.25;
static const double SPREAD_SECONDS = 0.2;
static const double MAX_SECONDS = 1.5;

/* The front starts on the clicked cell, and runs on past the last wave until that has faded. */
PgSpread
pg_spread_at(guint32 first_wave, guint waves, double phase)
{
  guint flash_waves = FLASH_MIN_WAVES + waves / FLASH_SHARE;
  double front = phase * (waves - 1 + flash_waves);

  return (PgSpread){
      .first_wave = first_wave,
      .last_wave = first_wave + MIN((guint)front, waves - 1),
      .flash_end = first_wave + front - flash_waves,
      .flash_slope = (double)PG_EFFECT_MAX / flash_waves,
  };
}

/* The square root lets the eye follow a small opening, and speeds up a large one. */
double
pg_spread_seconds(guint waves)
{
  return fmin(SINGLE_CELL_SECONDS + SPREAD_SECONDS * sqrt(waves - 1), MAX_SECONDS);
}

typedef struct {
  PgScene parent;
  PgMinesSolution *solution;
  guint step;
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
mark_solution(const PgMinesSolution *solution, guint32 wave, PgSpot *spot)
{
  const GArray *steps = solution->wave_steps;

  if (wave > steps->len) {
    spot->label = solution->singles->len > PG_MINES_MAX_BADGES
                      ? PG_LABEL_DOT
                      : solution->openings->len + wave - steps->len;
    return;
  }

  guint32 step = g_array_index(steps, guint32, wave - 1);
  gboolean clicked = wave == 1 || g_array_index(steps, guint32, wave - 2) != step;

  spot->tint = (step - 1) % PG_N_TINTS + 1;
  spot->marks |= spot->mines_around > 0 ? PG_MARK_BORDER : 0;
  spot->label = clicked ? step : 0;
}

static const guint32 *
row_waves(const PgMinesSolution *solution, int y)
{
  return solution->waves + (gsize)y * solution->grid->width;
}

static void
read_solution(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const PgMinesSolution *solution = ((const StepScene *)scene)->solution;
  const guint32 *waves = row_waves(solution, y);

  read_sketch(scene, x, y, stride, count, spots);
  for (int i = 0; i < count; i++, x += stride) {
    if (waves[x] != 0)
      mark_solution(solution, waves[x], &spots[i]);
  }
}

static void
read_step(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const StepScene *self = (const StepScene *)scene;
  const guint32 *waves = row_waves(self->solution, y);
  PgMinesStrip strip = pg_mines_strip(scene->puzzle->grid, y);

  for (int i = 0; i < count; i++, x += stride) {
    guint32 wave = waves[x];

    if (wave == 0 || wave > self->spread.last_wave) {
      spots[i] = (PgSpot){.cell = wave == 0 ? PG_MINE : PG_CELL_EMPTY, .marks = PG_MARK_COVERED};
      continue;
    }
    pg_mines_strip_read(&strip, x, &spots[i]);
    mark_solution(self->solution, wave, &spots[i]);
    if (wave >= self->spread.first_wave)
      pg_spread_mark(&self->spread, wave, &spots[i]);
    if (wave == self->spread.first_wave) {
      spots[i].marks |= PG_MARK_CLICKED;
      spots[i].label = self->step;
    }
  }
}

static void
clear_step(PgScene *scene)
{
  pg_mines_solution_unref(((StepScene *)scene)->solution);
}

PgScene *
pg_mines_scene_new(const PgPuzzle *puzzle, const PgMinesSolution *solution, guint step,
                   double phase)
{
  static const PgSceneClass solution_class = {.read = read_solution, .clear = clear_step};
  static const PgSceneClass step_class = {.read = read_step, .clear = clear_step};
  StepScene *self =
      pg_scene_new(sizeof(StepScene), step == 0 ? &solution_class : &step_class, puzzle);

  self->solution = pg_mines_solution_ref(solution);
  self->step = step;
  if (step > 0) {
    self->spread = pg_spread_at(pg_mines_solution_get_first_wave(solution, step),
                                pg_mines_solution_get_click(solution, step).waves, phase);
  }
  return &self->parent;
}
