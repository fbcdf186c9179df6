/* A try spares a hard safe cell, and removes the others one by one: it opens the cell, or covers
 * something near it. It takes the edit that leaves the spared cell hardest, and then the fewest
 * cells safe. Ties are broken at random. */
#include "kinds/position/one-answer.h"

#include "base/random.h"
#include "kinds/position/proof.h"

enum {
  MAX_TRIES = 60,
  SPARE_EDITS = 10,    /* Opening a cell can make others safe, so a try may never end by itself. */
  MAX_WORK = 20000000, /* In cells of the positions that are counted. */
  WORK_FOR_A_COUNT = 500,
};

typedef struct {
  int total;
  guint level; /* That of the position, which the puzzle should keep. */
  const PgDeadline *deadline;
  PgRandom random;
  gint64 work;
} Search;

static gboolean
may_go_on(const Search *self)
{
  return self->work < MAX_WORK && !pg_deadline_has_passed(self->deadline);
}

/* Picks a safe cell other than `spared`: a hardest one, or else an easiest. There must be one. */
static PgPoint
pick_safe_cell(Search *self, const PgChances *chances, PgPoint spared, gboolean hardest)
{
  g_autofree guint8 *levels = pg_position_find_levels(chances, self->deadline);
  PgPoint best = {0};
  int best_rank = G_MININT;

  for (PgPoint cell = {0}; cell.y < chances->grid->height; cell.y++) {
    for (cell.x = 0; cell.x < chances->grid->width; cell.x++) {
      if (!pg_chances_is_safe(chances, cell) || pg_point_equal(cell, spared))
        continue;

      /* The luck overlaps the next level, so that a cell that never works is not always picked. */
      int rank = (hardest ? 100 : -100) * levels[pg_chances_index_of(chances, cell)] +
                 (int)pg_random_below(&self->random, 200);

      if (rank > best_rank) {
        best_rank = rank;
        best = cell;
      }
    }
  }
  return best;
}

typedef struct {
  const PgChances *before;
  PgPoint spared;
  PgChances *best; /* Those after the best edit so far, or NULL. */
  gint64 best_rank;
} Choice;

static void
try_edit(Search *self, Choice *choice, PgPoint cell, PgCell value)
{
  g_autoptr(PgGrid) grid = pg_grid_fork(choice->before->grid);
  g_autoptr(PgChances) after = NULL;

  pg_grid_set(grid, cell.x, cell.y, value);
  after = pg_chances_new(grid, self->total, self->deadline);
  self->work += WORK_FOR_A_COUNT + grid->width * grid->height;
  self->work += after->verdict == PG_LAYOUTS_GAVE_UP ? MAX_WORK : 0;
  if (!pg_chances_is_safe(after, choice->spared) ||
      (value == PG_POSITION_COVERED && after->n_safe >= choice->before->n_safe))
    return;

  g_autofree guint8 *levels = pg_position_find_levels(after, self->deadline);
  guint level = levels[pg_chances_index_of(after, choice->spared)];
  gint64 rank = ((gint64)MIN(level, self->level) << 32) - 2 * (gint64)after->n_safe +
                pg_random_below(&self->random, 6);

  if (choice->best == NULL || rank > choice->best_rank) {
    g_clear_pointer(&choice->best, pg_chances_unref);
    choice->best = g_steal_pointer(&after);
    choice->best_rank = rank;
  }
}

/* Returns the chances after the best edit for the safe `cell`, or NULL if none can be counted. */
static PgChances *
remove_answer(Search *self, const PgChances *before, PgPoint cell, PgPoint spared)
{
  PgRect near = pg_grid_area_around(before->grid, cell, 2);
  Choice choice = {before, spared};

  for (guint number = 0; number <= 8; number++)
    try_edit(self, &choice, cell, pg_position_cell_for(number));
  for (int y = near.y; y < near.y + near.height; y++) {
    for (int x = near.x; x < near.x + near.width; x++) {
      if (pg_grid_get(before->grid, x, y) != PG_POSITION_COVERED)
        try_edit(self, &choice, (PgPoint){x, y}, PG_POSITION_COVERED);
    }
  }
  return choice.best;
}

static PgChances *
make_try(Search *self, const PgChances *first)
{
  PgPoint spared = pick_safe_cell(self, first, (PgPoint){-1, -1}, TRUE);
  PgChances *chances = pg_chances_ref(first);

  for (guint n_edits = 0; chances != NULL && chances->n_safe > 1; n_edits++) {
    g_autoptr(PgChances) before = chances;

    chances = may_go_on(self) && n_edits < 2 * first->n_safe + SPARE_EDITS
                  ? remove_answer(self, before, pick_safe_cell(self, before, spared, FALSE), spared)
                  : NULL;
  }
  return chances;
}

PgGrid *
pg_position_keep_one_answer(const PgChances *chances, int total, const PgDeadline *deadline)
{
  Search self = {total, pg_position_find_level(chances, deadline), deadline, pg_random_start(0, 0)};
  guint best_level = 0;
  PgGrid *best = NULL;

  for (int i = 0; i < MAX_TRIES && best_level < self.level && may_go_on(&self); i++) {
    g_autoptr(PgChances) made = make_try(&self, chances);
    /* A puzzle needs another covered cell to be a question. */
    guint level =
        made != NULL && made->clues.n_unknown > 1 ? pg_position_find_level(made, deadline) : 0;

    if (level > best_level) {
      g_clear_pointer(&best, pg_grid_unref);
      best = pg_grid_ref(made->grid);
      best_level = level;
    }
  }
  return best;
}
