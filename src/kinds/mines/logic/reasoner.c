#include "kinds/mines/logic/reasoner.h"

#include "kinds/mines/logic/census.h"
#include "kinds/mines/logic/patterns.h"
#include "kinds/mines/logic/suppose.h"

enum {
  SOME_PATIENCE = 300,
  GREAT_PATIENCE = 200000,
  TURNS_BETWEEN_CLOCKS = 1024,
};

/* What suppositions have shown since the latest step. */
typedef struct {
  GArray *cells;   /* Those that differ in some witness. They carry PG_SQUARE_DOUBTED. */
  int fewer, more; /* The most mines that a witness takes from the frontier, and adds to it. */
  gboolean too_hard;
  gboolean whole; /* Whether all the frontier has been queued for them. */
  guint patience;
} Doubts;

static void
drop_doubts(PgKnowledge *knowledge, Doubts *doubts)
{
  GArray *cells = doubts->cells;

  for (guint i = 0; i < cells->len; i++)
    knowledge->squares[g_array_index(cells, PgPlace, i)].flags &= ~PG_SQUARE_DOUBTED;
  if (cells->len > 0)
    g_array_set_size(cells, 0);
  *doubts = (Doubts){.cells = cells, .patience = SOME_PATIENCE};
}

static void
doubt(PgKnowledge *knowledge, Doubts *doubts, const PgPlace *cells, guint n_cells)
{
  for (guint i = 0; i < n_cells; i++)
    knowledge->squares[cells[i]].flags |= PG_SQUARE_DOUBTED;
  g_array_append_vals(doubts->cells, cells, n_cells);
}

static gboolean
try_suppositions(PgKnowledge *knowledge, Doubts *doubts, PgPlace number)
{
  PG_FOR_NEIGHBOURS (i, knowledge->squares[number].unknown) {
    PgPlace cell = number + knowledge->around[i];
    PgWitness witness;

    if (knowledge->squares[cell].flags & PG_SQUARE_DOUBTED)
      continue;
    switch (pg_logic_suppose(knowledge, cell, doubts->patience, &witness)) {
    case PG_SUPPOSED_IMPOSSIBLE:
      return TRUE;
    case PG_SUPPOSED_POSSIBLE:
      doubt(knowledge, doubts, witness.flips, witness.n_flips);
      doubts->fewer = MAX(doubts->fewer, -witness.extra_mines);
      doubts->more = MAX(doubts->more, witness.extra_mines);
      break;
    case PG_SUPPOSED_TOO_HARD:
    default:
      doubt(knowledge, doubts, &cell, 1);
      doubts->too_hard = TRUE;
    }
  }
  return FALSE;
}

/* A change can force a cell far away, so before giving up, the whole frontier is asked again. */
static void
queue_frontier(PgKnowledge *knowledge, Doubts *doubts)
{
  PgPlaces *frontier = &knowledge->waiting[PG_STAGE_FRONTIER];
  guint length = frontier->length;

  frontier->length = 0;
  for (guint k = 0; k < length; k++) {
    PgPlace number = frontier->places[k];

    knowledge->squares[number].flags &= ~(1U << PG_STAGE_FRONTIER);
    if (knowledge->squares[number].unknown != 0)
      pg_knowledge_queue(knowledge, PG_STAGE_SUPPOSE, number);
  }
  doubts->whole = TRUE;
}

/* Whether the interior can make up for every witness, and is itself in doubt. */
static gboolean
total_cannot_help(PgKnowledge *knowledge, const Doubts *doubts)
{
  PgInterior interior = pg_logic_count_interior(knowledge);

  return doubts->fewer <= interior.safe && doubts->more <= interior.mines &&
         (interior.safe == 0) == (interior.mines == 0);
}

/* Takes the next number that waits for a rule. Returns FALSE if there is none. */
static gboolean
take_turn(PgKnowledge *knowledge, Doubts *doubts)
{
  PgStage stage = PG_STAGE_NUMBER;
  PgPlace number;
  gboolean stepped;

  while (knowledge->waiting[stage].length == 0)
    if (++stage == PG_STAGE_FRONTIER)
      return FALSE;
  number = pg_knowledge_next(knowledge, stage);
  if (knowledge->squares[number].unknown == 0)
    return TRUE;

  if (stage == PG_STAGE_NUMBER)
    stepped = pg_logic_try_number(knowledge, number);
  else if (stage == PG_STAGE_PAIR)
    stepped = pg_logic_try_pairs(knowledge, number);
  else
    stepped = try_suppositions(knowledge, doubts, number);

  if (stepped)
    drop_doubts(knowledge, doubts);
  pg_knowledge_queue(knowledge, stepped ? PG_STAGE_NUMBER : stage + 1, number);
  return TRUE;
}

static PgLogicVerdict
reason(PgKnowledge *knowledge, Doubts *doubts, const PgDeadline *deadline, PgProgress *progress)
{
  for (guint turn = 1; knowledge->n_covered > 0; turn++) {
    PgCensusResult census;

    if (turn % TURNS_BETWEEN_CLOCKS == 0 || doubts->patience == GREAT_PATIENCE) {
      if (pg_deadline_has_passed(deadline))
        return PG_LOGIC_UNKNOWN;
      pg_progress_set(progress, knowledge->known.length,
                      (guint64)knowledge->width * knowledge->height);
    }
    if (take_turn(knowledge, doubts))
      continue;
    if (!doubts->whole) {
      queue_frontier(knowledge, doubts);
      continue;
    }
    if (!doubts->too_hard && total_cannot_help(knowledge, doubts))
      return PG_LOGIC_STUCK;

    census = pg_logic_take_census(knowledge, deadline);
    if (census == PG_CENSUS_NOTHING_FORCED)
      return PG_LOGIC_STUCK;
    if (census == PG_CENSUS_TOO_LARGE && (!doubts->too_hard || doubts->patience == GREAT_PATIENCE))
      return PG_LOGIC_UNKNOWN;
    drop_doubts(knowledge, doubts);
    if (census == PG_CENSUS_TOO_LARGE)
      doubts->patience = GREAT_PATIENCE;
  }
  return PG_LOGIC_CLEARS;
}

PgLogicVerdict
pg_logic_reason(PgKnowledge *knowledge, const PgDeadline *deadline, PgProgress *progress)
{
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(PgPlace));
  Doubts doubts = {.cells = cells, .patience = SOME_PATIENCE};
  PgLogicVerdict verdict = reason(knowledge, &doubts, deadline, progress);

  drop_doubts(knowledge, &doubts);
  return verdict;
}
