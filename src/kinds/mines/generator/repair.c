/* Takes the guesses out of a board. Logic plays it, and wherever it is stuck, the cells beside a
 * number are changed until it goes on. That may spoil earlier deductions, so the board is played
 * again, round after round, until a round needs no change. */
#include "kinds/mines/bits.h"
#include "kinds/mines/generator/draft.h"
#include "kinds/mines/logic/reasoner.h"
#include "kinds/mines/patch.h"
#include "kinds/mines/solver.h"

enum {
  MAX_ROUNDS = 200,
  NUMBERS_FOR_EACH_CHANGE = 24, /* A long frontier is changed in many places at once. */
  CANDIDATES = 4,
};

typedef struct {
  PgMinesDraft *draft;
  PgKnowledge knowledge;
  int surplus;   /* Mines over the wished count. Changes are chosen to keep it near 0. */
  gint64 clicks; /* An estimate, by the single cells. */
} Repair;

static int
change_in_singles(const Repair *repair, PgPoint cell)
{
  PgPatch before, after;

  pg_patch_toggle(repair->draft->grid, cell, &before, &after);
  return after.n_singles - before.n_singles;
}

static void
toggle(Repair *repair, PgPlace place)
{
  PgPoint cell = pg_knowledge_point(&repair->knowledge, place);

  repair->surplus += pg_grid_get(repair->draft->grid, cell.x, cell.y) ? -1 : 1;
  repair->clicks += change_in_singles(repair, cell);
  pg_mines_draft_toggle(repair->draft, cell);
  pg_knowledge_toggle(&repair->knowledge, place);
}

/* The neighbours to toggle so that a number's unknown ones are all mines, or all safe. */
static guint
cells_to_settle(const Repair *repair, PgPlace number)
{
  const PgSquare *square = &repair->knowledge.squares[number];

  return square->unknown & (repair->surplus < 0 ? ~square->mines : square->mines);
}

static guint
cost_of_settling(const Repair *repair, PgPlace number)
{
  guint cells = cells_to_settle(repair, number);
  gint64 clicks = repair->clicks;

  PG_FOR_NEIGHBOURS (i, cells) {
    clicks += change_in_singles(
        repair, pg_knowledge_point(&repair->knowledge, number + repair->knowledge.around[i]));
  }
  return pg_bits_count(cells) + pg_mines_draft_distance(repair->draft, clicks);
}

static void
settle_a_number(Repair *repair)
{
  const PgPlaces *frontier = &repair->knowledge.waiting[PG_STAGE_FRONTIER];
  PgPlace best = 0;
  guint least = G_MAXUINT;

  for (int k = 0; k < CANDIDATES; k++) {
    PgPlace number = frontier->places[pg_random_below(repair->draft->random, frontier->length)];
    guint cost = cost_of_settling(repair, number);

    if (cost < least) {
      least = cost;
      best = number;
    }
  }
  PG_FOR_NEIGHBOURS (i, cells_to_settle(repair, best))
    toggle(repair, best + repair->knowledge.around[i]);
}

/* With no frontier, flags wall off what is left. Removes some of them. */
static void
breach_walls(Repair *repair)
{
  const PgPlaces *known = &repair->knowledge.known;
  guint first = pg_random_below(repair->draft->random, known->length);
  guint breaches = 1 + known->length / 4096;

  for (guint k = 0; k < known->length && breaches > 0; k++) {
    PgPlace place = known->places[(first + k) % known->length];
    const PgSquare *square = &repair->knowledge.squares[place];
    gboolean by_a_breach = FALSE;

    if (square->unknown == 0 || pg_square_is_open(square))
      continue;
    for (int i = 0; i < 8; i++) {
      const PgSquare *neighbour = &square[repair->knowledge.around[i]];

      by_a_breach |= pg_square_is_open(neighbour) && neighbour->unknown != 0;
    }
    if (!by_a_breach) {
      toggle(repair, place);
      breaches--;
    }
  }
}

static void
restore_mine_count(Repair *repair)
{
  while (repair->surplus != 0) {
    PgPoint best = {0};
    guint least = G_MAXUINT;

    for (int k = 0; k < CANDIDATES; k++) {
      PgPoint cell = pg_mines_draft_pick(repair->draft, repair->surplus > 0);
      guint cost =
          pg_mines_draft_distance(repair->draft, repair->clicks + change_in_singles(repair, cell));

      if (cost < least) {
        least = cost;
        best = cell;
      }
    }
    toggle(repair, pg_knowledge_place(&repair->knowledge, best));
  }
}

/* Returns whether the board was cleared as it stood. */
static gboolean
play_round(Repair *repair)
{
  PgKnowledge *knowledge = &repair->knowledge;
  const PgPlaces *frontier = &knowledge->waiting[PG_STAGE_FRONTIER];
  const PgDeadline *deadline = repair->draft->deadline;
  gboolean untouched = TRUE;

  pg_knowledge_start(knowledge, repair->draft->start);
  while (!pg_deadline_has_passed(deadline)) {
    if (pg_logic_reason(knowledge, deadline, NULL) == PG_LOGIC_CLEARS)
      return untouched;
    untouched = FALSE;
    if (frontier->length == 0)
      breach_walls(repair);
    for (guint k = 0; k < frontier->length; k += NUMBERS_FOR_EACH_CHANGE)
      settle_a_number(repair);
  }
  return FALSE;
}

gboolean
pg_mines_draft_remove_guesses(PgMinesDraft *draft)
{
  gboolean done = FALSE;

  for (int round = 0; round < MAX_ROUNDS && !done; round++) {
    Repair repair = {.draft = draft};

    if (pg_deadline_has_passed(draft->deadline) || !pg_mines_draft_tune(draft, 0))
      return FALSE;
    repair.clicks = pg_mines_count_clicks(draft->grid);
    pg_knowledge_init(&repair.knowledge, draft->grid, NULL);
    done = play_round(&repair);
    pg_knowledge_forget(&repair.knowledge);
    restore_mine_count(&repair);
    pg_knowledge_clear(&repair.knowledge);
  }
  return done;
}
