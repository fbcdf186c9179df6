/* A number inside an opening cannot be covered alone, since its neighbours would prove it safe. So
 * whole areas are covered, and the cells that this makes safe are opened again. */
#include "kinds/position/review.h"

#include "kinds/position/one-answer.h"
#include "kinds/position/proof.h"
#include "model/shapes.h"

#include <glib/gi18n.h>

enum {
  MAX_KEPT_DISTANCE = 8,
  WIDEST_REACH = 2,
  NEEDLESS_TINT = 3,
};

typedef struct {
  const PgChances *whole; /* Those of the author's position. */
  int total;
  const PgDeadline *deadline;
  PgProgress *progress;
  PgGrid *lean;
} Trimmer;

/* Puts back the covered cells of the lean grid that `chances` prove to be what they were. Returns
 * NULL if there are none. */
static PgGrid *
restore_certain_cells(const Trimmer *self, const PgChances *chances)
{
  PgGrid *grid = NULL;

  for (PgPoint cell = {0}; chances->n_safe > 0 && cell.y < self->lean->height; cell.y++) {
    for (cell.x = 0; cell.x < self->lean->width; cell.x++) {
      PgCell before = pg_grid_get(self->lean, cell.x, cell.y);

      if (before == pg_grid_get(chances->grid, cell.x, cell.y) ||
          !pg_chance_is_certain(pg_chances_get(chances, cell)))
        continue;
      if (grid == NULL)
        grid = pg_grid_fork(chances->grid);
      pg_grid_set(grid, cell.x, cell.y, before);
    }
  }
  return grid;
}

static gboolean
is_needless(const PgGrid *whole, const PgGrid *lean, int x, int y)
{
  return pg_position_cell_is_open(pg_grid_get(whole, x, y)) &&
         pg_grid_get(lean, x, y) == PG_POSITION_COVERED;
}

static guint
count_needless(const PgGrid *whole, const PgGrid *lean)
{
  PgRect area = pg_grid_difference(whole, lean);
  guint count = 0;

  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++)
      count += is_needless(whole, lean, x, y);
  }
  return count;
}

/* Takes over `trial`, which has more cells covered than the lean grid, and makes it the lean grid
 * if the answer stays and at least `min_numbers` numbers go. Covering never makes one of the
 * author's covered cells safe, so it is enough to count the safe cells. */
static gboolean
try_grid(Trimmer *self, PgGrid *trial, guint min_numbers)
{
  g_autoptr(PgChances) chances = NULL;

  while (trial != NULL) {
    g_autoptr(PgGrid) grid = trial;

    if (count_needless(self->lean, grid) < min_numbers || pg_deadline_has_passed(self->deadline))
      return FALSE;
    g_clear_pointer(&chances, pg_chances_unref);
    chances = pg_chances_new(grid, self->total, self->deadline);
    trial = restore_certain_cells(self, chances);
  }
  if (chances == NULL || chances->n_safe != self->whole->n_safe)
    return FALSE;
  pg_grid_unref(self->lean);
  self->lean = pg_grid_ref(chances->grid);
  return TRUE;
}

/* Covers the numbers in `area`, except where `kept`, which may be NULL, has a bit. Flags complete
 * numbers and so prove cells safe, so a second try covers them too. */
static gboolean
try_covering(Trimmer *self, PgRect area, const PgGrid *kept)
{
  for (int with_flags = 0; with_flags < 2; with_flags++) {
    PgGrid *grid = pg_grid_fork(self->lean);

    for (int y = area.y; y < area.y + area.height; y++) {
      for (int x = area.x; x < area.x + area.width; x++) {
        if ((with_flags || pg_grid_get(grid, x, y) != PG_POSITION_FLAG) &&
            (kept == NULL || !pg_grid_get(kept, x, y)))
          pg_grid_set(grid, x, y, PG_POSITION_COVERED);
      }
    }
    if (try_grid(self, grid, 1))
      return TRUE;
  }
  return FALSE;
}

static gboolean
cover_far_numbers(Trimmer *self, int distance)
{
  const PgGrid *grid = self->lean;
  g_autoptr(PgGrid) near = pg_grid_new(grid->width, grid->height, PG_GRID_BITS);

  for (PgPoint cell = {0}; cell.y < grid->height; cell.y++) {
    for (cell.x = 0; cell.x < grid->width; cell.x++) {
      if (pg_chances_is_safe(self->whole, cell))
        pg_fill_rect(near, pg_grid_area_around(grid, cell, distance), 1);
    }
  }
  return try_covering(self, pg_grid_bounds(grid), near);
}

/* Tries to cover the numbers within `reach` of each number. Returns whether any try worked. */
static gboolean
cover_areas(Trimmer *self, int reach)
{
  const PgGrid *grid = self->whole->grid;
  gboolean has_covered = FALSE;

  for (PgPoint cell = {0}; cell.y < grid->height; cell.y++) {
    pg_progress_set(self->progress, (WIDEST_REACH - reach) * grid->height + cell.y,
                    (guint64)(WIDEST_REACH + 1) * grid->height);
    for (cell.x = 0; cell.x < grid->width; cell.x++) {
      if (pg_position_cell_is_open(pg_grid_get(self->lean, cell.x, cell.y)) &&
          !pg_deadline_has_passed(self->deadline))
        has_covered |= try_covering(self, pg_grid_area_around(grid, cell, reach), NULL);
    }
  }
  return has_covered;
}

static gboolean
touches_number(const PgGrid *grid, PgPoint cell)
{
  PgRect area = pg_grid_area_around(grid, cell, 1);

  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++) {
      if (pg_position_cell_is_open(pg_grid_get(grid, x, y)))
        return TRUE;
    }
  }
  return FALSE;
}

static void
cover_stray_flags(Trimmer *self)
{
  PgGrid *grid = pg_grid_fork(self->lean);

  for (PgPoint cell = {0}; cell.y < grid->height; cell.y++) {
    for (cell.x = 0; cell.x < grid->width; cell.x++) {
      if (pg_grid_get(grid, cell.x, cell.y) == PG_POSITION_FLAG && !touches_number(grid, cell))
        pg_grid_set(grid, cell.x, cell.y, PG_POSITION_COVERED);
    }
  }
  try_grid(self, grid, 0);
}

static void
find_needless(PgPositionReview *review, Trimmer *self)
{
  const PgGrid *whole = self->whole->grid;
  PgDeadline cancellation = {G_MAXINT64, self->deadline->cancellable};
  g_autoptr(PgChances) chances = NULL;

  self->lean = pg_grid_ref(whole);
  for (int distance = 1; distance <= MAX_KEPT_DISTANCE; distance++) {
    if (pg_deadline_has_passed(self->deadline) || cover_far_numbers(self, distance))
      break;
  }
  for (gboolean has_covered = TRUE; has_covered;) {
    has_covered = FALSE;
    for (int reach = WIDEST_REACH; reach >= 0; reach--)
      has_covered |= cover_areas(self, reach);
    if (!pg_grid_equal(self->lean, whole))
      cover_stray_flags(self);
    self->progress = NULL;
  }
  review->lean = self->lean;
  review->n_needless = count_needless(whole, self->lean);
  chances = pg_chances_new(self->lean, self->total, &cancellation);
  review->lean_level = pg_position_find_level(chances, &cancellation);
}

static PgPositionReview *
review_position(const PgSearchInput *input, gboolean with_needless, gboolean *complete)
{
  PgDeadline deadline = pg_deadline_start(input->limits);
  int total = pg_position_get_total(input->puzzle);
  g_autoptr(PgChances) whole = pg_chances_new(input->puzzle->grid, total, &deadline);
  PgPositionReview review = {whole->verdict, whole->n_safe,
                             pg_position_find_level(whole, &deadline)};

  *complete = !pg_deadline_has_passed(&deadline);
  if (!*complete)
    return NULL;
  if (!with_needless && review.n_safe > 1)
    review.one_answer = pg_position_keep_one_answer(whole, total, &deadline);
  if (with_needless && review.n_safe > 0)
    find_needless(&review, &(Trimmer){whole, total, &deadline, input->limits->progress});
  *complete = !pg_deadline_has_passed(&deadline);
  return g_memdup2(&review, sizeof review);
}

static gpointer
make_verdict(const PgSearchInput *input, gboolean *complete)
{
  return review_position(input, FALSE, complete);
}

static gpointer
make_review(const PgSearchInput *input, gboolean *complete)
{
  return review_position(input, TRUE, complete);
}

static void
free_review(gpointer data)
{
  g_clear_pointer(&((PgPositionReview *)data)->one_answer, pg_grid_unref);
  g_clear_pointer(&((PgPositionReview *)data)->lean, pg_grid_unref);
  g_free(data);
}

const PgSearch pg_position_verdict_search = {
    .suits = pg_is_position, .run = make_verdict, .free_result = free_review};
const PgSearch pg_position_review_search = {
    .suits = pg_is_position, .run = make_review, .free_result = free_review};

typedef struct {
  PgScene parent;
  PgPositionReview *review;
} NeedlessScene;

static void
read_needless(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const PgGrid *lean = ((const NeedlessScene *)scene)->review->lean;

  for (int i = 0; lean != NULL && i < count; i++)
    spots[i].tint = is_needless(scene->puzzle->grid, lean, x + i * stride, y) ? NEEDLESS_TINT : 0;
}

static char *
describe_needless(const PgScene *scene, PgPoint cell)
{
  return pg_scene_get(scene, cell.x, cell.y).tint != 0 ? g_strdup(_("not needed")) : NULL;
}

static void
clear_needless(PgScene *scene)
{
  free_review(((NeedlessScene *)scene)->review);
}

PgScene *
pg_position_needless_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits, char **summary)
{
  static const PgSceneClass class = {read_needless, clear_needless, describe_needless};
  gboolean complete;
  PgPositionReview *review = make_review(&(PgSearchInput){puzzle, limits}, &complete);
  NeedlessScene *self;

  if (review == NULL)
    return g_cancellable_is_cancelled(limits->cancellable) ? NULL : pg_position_sketch_new(puzzle);
  self = pg_scene_new(sizeof *self, &class, puzzle);
  self->parent.base = pg_position_sketch_new(puzzle);
  self->review = review;
  *summary = g_strdup(review->n_needless > 0 ? _("The tinted cells can be covered.")
                                             : _("No number can be covered."));
  return &self->parent;
}
