/* Playing a large board again for each change that might help would take too long. So a change is
 * tried on a patch: a copy of the cells around the place where logic is stuck. The patch starts
 * with what is known of the board, but for its middle, which logic has to work out again. */
#include "kinds/mines/repair/mending.h"

#include "kinds/mines/logic/reasoner.h"
#include "kinds/mines/neighbourhood.h"
#include "kinds/mines/repair/guesses.h"
#include "kinds/mines/solver.h"
#include "model/shapes.h"

enum {
  /* These are distances from the place where logic is stuck. */
  CHANGE_REACH = 2,
  MIDDLE_REACH = 3,
  PATCH_REACH = 6,
  CELLS_ELSEWHERE = 1000, /* More than the mines of any patch or witness. */
  /* A change is worth this much for each cell that it lets logic open, up to ENOUGH_CELLS. */
  WORTH_OF_CELL = 8,
  ENOUGH_CELLS = 12,
  WORTH_OF_BALANCE = 12,
  WALL_REACH = 16, /* A thicker wall of mines is not opened. */
};

typedef struct {
  PgRepairTask *task;
  PgKnowledge knowledge;
  GArray *stuck;      /* The PgPlaces of numbers that logic was stuck at. */
  PgPlace walled_off; /* Where the latest look for a walled-off cell ended. */
  gint64 clicks;      /* An estimate, which follows only the single cells. */
} Mender;

/* The mine total says nothing about a part of a board, and is slow to apply to a large one.
 * Supposing many more unknown cells elsewhere keeps logic from using it. */
static void
reason_without_total(PgKnowledge *knowledge, const PgDeadline *deadline)
{
  knowledge->n_covered += CELLS_ELSEWHERE;
  knowledge->n_unflagged += CELLS_ELSEWHERE;
  pg_logic_reason(knowledge, deadline, NULL);
  knowledge->n_covered -= CELLS_ELSEWHERE;
  knowledge->n_unflagged -= CELLS_ELSEWHERE;
}

static const PgSquare *
get_square(const Mender *mender, PgPoint cell)
{
  return &mender->knowledge.squares[pg_knowledge_place(&mender->knowledge, cell)];
}

/* A number on the rim may count cells beyond the patch. If so, it is given as a flag, which is
 * known but says nothing. */
static void
give_cell(const Mender *mender, PgKnowledge *patch, PgPoint cell, PgRect area, gboolean is_on_rim)
{
  PgPlace place = pg_knowledge_place(patch, (PgPoint){cell.x - area.x, cell.y - area.y});

  if (is_on_rim && get_square(mender, cell)->unknown != 0 &&
      (patch->squares[place].flags & PG_SQUARE_MINE) == 0) {
    patch->squares[place].flags |= PG_SQUARE_MINE;
    patch->n_covered--;
    patch->n_unflagged++;
  }
  pg_knowledge_learn(patch, place);
}

/* Returns how many safe cells stay covered in the patch around `centre`, with the mine of `changed`
 * added or removed. `changed` may be NULL. */
static int
play_patch(const Mender *mender, PgPoint centre, const PgPoint *changed)
{
  const PgRepairTask *task = mender->task;
  PgRect area = pg_grid_area_around(mender->task->original, centre, PATCH_REACH);
  g_autoptr(PgGrid) grid = pg_copy_cells(task->layout.grid, area);
  PgKnowledge patch;
  int covered;

  pg_knowledge_init(&patch, grid, NULL);
  if (changed != NULL)
    pg_knowledge_toggle(
        &patch, pg_knowledge_place(&patch, (PgPoint){changed->x - area.x, changed->y - area.y}));
  for (int i = 0; i < area.width * area.height; i++) {
    PgPoint cell = {area.x + i % area.width, area.y + i / area.width};
    int reach = MAX(ABS(cell.x - centre.x), ABS(cell.y - centre.y));

    if ((get_square(mender, cell)->flags & PG_SQUARE_KNOWN) &&
        (reach > MIDDLE_REACH || pg_point_equal(cell, task->start)))
      give_cell(mender, &patch, cell, area, reach == PATCH_REACH);
  }
  reason_without_total(&patch, task->layout.deadline);
  covered = (int)patch.n_covered;
  pg_knowledge_clear(&patch);
  return covered;
}

/* A change that offsets the surplus, or brings the clicks nearer, saves a change elsewhere. */
static int
weigh_side_effects(const Mender *mender, PgPoint cell)
{
  const PgRepairTask *task = mender->task;
  const PgLayout *layout = &task->layout;
  gboolean removing = pg_grid_get(layout->grid, cell.x, cell.y);
  int offset = CLAMP(removing ? task->surplus : -task->surplus, -4, 4);
  gint64 clicks = mender->clicks + pg_neighbourhood_change_in_singles(layout->grid, cell);

  return WORTH_OF_BALANCE * offset / 2 +
         (int)pg_click_range_distance(layout->clicks, mender->clicks) -
         (int)pg_click_range_distance(layout->clicks, clicks);
}

/* Finds the change near `centre` that helps most. Returns FALSE if none may be made. */
static gboolean
choose_change(const Mender *mender, PgPoint centre, PgPoint *best)
{
  const PgLayout *layout = &mender->task->layout;
  PgRect area = pg_grid_area_around(mender->task->original, centre, CHANGE_REACH);
  int covered = play_patch(mender, centre, NULL), most = G_MININT;

  for (int i = 0; i < area.width * area.height; i++) {
    PgPoint cell = {area.x + i % area.width, area.y + i / area.width};
    int gain, worth;

    if (!pg_layout_is_free(layout, cell) || !pg_knowledge_is_at_edge(&mender->knowledge, cell))
      continue;
    gain = covered - play_patch(mender, centre, &cell);
    /* Filling cells one by one, with nothing to follow, would wall logic in. */
    if (gain <= 0 || (gain == 1 && covered > 1 && !pg_grid_get(layout->grid, cell.x, cell.y)))
      continue;
    worth = WORTH_OF_CELL * (gain == covered ? ENOUGH_CELLS + 1 : MIN(gain, ENOUGH_CELLS)) +
            weigh_side_effects(mender, cell) + (int)pg_random_below(layout->random, WORTH_OF_CELL);
    if (worth > most) {
      most = worth;
      *best = cell;
    }
  }
  return most != G_MININT;
}

/* The numbers at which logic stops are taken off the frontier, or it would try them all again after
 * each change. They come back to it when a neighbour changes. */
static void
play_on(Mender *mender)
{
  PgKnowledge *knowledge = &mender->knowledge;

  reason_without_total(knowledge, mender->task->layout.deadline);
  while (knowledge->waiting[PG_STAGE_FRONTIER].length > 0) {
    PgPlace number = pg_knowledge_next(knowledge, PG_STAGE_FRONTIER);

    g_array_append_val(mender->stuck, number);
  }
}

static void
change(Mender *mender, PgPoint cell)
{
  mender->clicks += pg_neighbourhood_change_in_singles(mender->task->layout.grid, cell);
  pg_repair_task_toggle(mender->task, cell);
  pg_knowledge_toggle(&mender->knowledge, pg_knowledge_place(&mender->knowledge, cell));
}

/* Removes the unknown mines around `number`, if they are all free. */
static void
clear_around(Mender *mender, PgPlace number)
{
  const PgKnowledge *knowledge = &mender->knowledge;
  guint mines = knowledge->squares[number].unknown & knowledge->squares[number].mines;

  PG_FOR_NEIGHBOURS (i, mines) {
    if (!pg_layout_is_free(&mender->task->layout,
                           pg_knowledge_point(knowledge, number + knowledge->around[i])))
      return;
  }
  PG_FOR_NEIGHBOURS (i, mines)
    change(mender, pg_knowledge_point(knowledge, number + knowledge->around[i]));
}

/* Removes the flag of the wall that is nearest to the walled-off `centre`. */
static void
open_wall(Mender *mender, PgPoint centre)
{
  for (int reach = 1; reach <= WALL_REACH; reach++) {
    PgRect area = pg_grid_area_around(mender->task->original, centre, reach);

    for (int i = 0; i < area.width * area.height; i++) {
      PgPoint cell = {area.x + i % area.width, area.y + i / area.width};

      if ((get_square(mender, cell)->flags & PG_SQUARE_KNOWN) &&
          pg_knowledge_is_at_edge(&mender->knowledge, cell) &&
          pg_layout_is_free(&mender->task->layout, cell)) {
        change(mender, cell);
        return;
      }
    }
  }
}

/* Returns a covered cell beside a `number` that logic is stuck at. Without such a number, flags
 * wall off what is left: `number` is then 0, and the cell is the next covered one on the board. */
static PgPlace
find_covered(Mender *mender, PgPlace *number)
{
  const PgKnowledge *knowledge = &mender->knowledge;

  for (GArray *stuck = mender->stuck; stuck->len > 0; g_array_set_size(stuck, stuck->len - 1)) {
    const PgSquare *square = &knowledge->squares[g_array_index(stuck, PgPlace, stuck->len - 1)];
    guint safe = square->unknown & ~square->mines;

    *number = g_array_index(stuck, PgPlace, stuck->len - 1);
    if (safe != 0)
      return *number + knowledge->around[pg_lowest_bit(safe)];
  }
  *number = 0;
  while (!pg_knowledge_is_covered(knowledge, mender->walled_off))
    mender->walled_off = (mender->walled_off + 1) % (knowledge->stride * (knowledge->height + 2));
  return mender->walled_off;
}

/* Each way is tried only if the one before has left logic stuck. The last is a lucky guess, which
 * lets the game go on to the other places. */
static void
mend_next_place(Mender *mender)
{
  PgKnowledge *knowledge = &mender->knowledge;
  PgPlace number, place = find_covered(mender, &number);
  PgPoint centre = pg_knowledge_point(knowledge, place), best = {0};
  guint n_covered = knowledge->n_covered, n_stuck = mender->stuck->len;

  if (knowledge->known.length > 1 && choose_change(mender, centre, &best)) {
    change(mender, best);
    play_on(mender);
    if (knowledge->n_covered < n_covered || !pg_knowledge_is_covered(knowledge, place))
      return;
  }
  if (number != 0)
    clear_around(mender, number);
  else
    open_wall(mender, centre);
  play_on(mender);
  if (pg_knowledge_is_covered(knowledge, place) && (number != 0 || mender->stuck->len == n_stuck)) {
    pg_knowledge_start(knowledge, centre);
    play_on(mender);
  }
}

guint
pg_mend_guesses(PgRepairTask *task)
{
  g_autoptr(GArray) stuck = g_array_new(FALSE, FALSE, sizeof(PgPlace));
  Mender mender = {task, .stuck = stuck, .clicks = pg_mines_count_clicks(task->layout.grid)};
  PgKnowledge *knowledge = &mender.knowledge;
  guint n_places = 0;

  if (pg_knowledge_init(knowledge, task->layout.grid, task->layout.deadline->cancellable)) {
    pg_knowledge_start(knowledge, task->start);
    play_on(&mender);
    for (; knowledge->n_covered > 0 && !pg_repair_task_is_late(task); n_places++) {
      mend_next_place(&mender);
      pg_repair_task_report_round(task, (double)knowledge->known.length /
                                            (knowledge->width * knowledge->height));
    }
  }
  pg_knowledge_clear(knowledge);
  return n_places;
}
