/* There are four rules. From the easiest, they look at one number, at two numbers, for a
 * contradiction (contradiction.c) and at the mine total (mine-total.c). A number that yields no
 * step by one rule is queued for the next, and the mine total is used only when every queue is
 * empty. */
#include "kinds/mines/logic/reasoner.h"

#include "kinds/mines/logic/contradiction.h"
#include "kinds/mines/logic/knowledge.h"
#include "kinds/mines/logic/mine-total.h"

/* Two numbers share cells only if they are at most this far apart. */
enum {
  REACH = 2
};

static void
learn_neighbours(PgKnowledge *knowledge, PgPlace number, guint set)
{
  PG_FOR_NEIGHBOURS (i, set)
    pg_knowledge_learn(knowledge, number + knowledge->around[i]);
}

static gboolean
try_number(PgKnowledge *knowledge, PgPlace number)
{
  const PgSquare *square = &knowledge->squares[number];
  guint missing = square->unknown & square->mines;

  if (missing != 0 && missing != square->unknown)
    return FALSE;
  pg_knowledge_cite(knowledge, number);
  learn_neighbours(knowledge, number, square->unknown);
  pg_knowledge_end_step(knowledge, PG_REASON_NUMBER);
  return TRUE;
}

/* Returns the neighbours of a cell that also touch the cell (dx, dy) away from it. */
static guint
shared_with(int dx, int dy)
{
  static const guint8 columns[] = {0x29, 0x6b, 0xff, 0xd6, 0x94};
  static const guint8 rows[] = {0x07, 0x1f, 0xff, 0xf8, 0xe0};

  return columns[dx + REACH] & rows[dy + REACH];
}

/* If the heavy number lacks as many more mines than the light one as it has cells of its own, those
 * cells are all mines, and the light number's own cells are all safe. The shared cells hold the
 * same mines for both numbers, so it is enough to test whether the truth looks like that. */
static gboolean
outweighs(const PgSquare *heavy, guint heavy_own, const PgSquare *light, guint light_own)
{
  return (heavy_own & ~heavy->mines) == 0 && (light_own & light->mines) == 0;
}

static gboolean
try_pairs(PgKnowledge *knowledge, PgPlace number)
{
  const PgSquare *a = &knowledge->squares[number];

  for (int dy = -REACH; dy <= REACH; dy++) {
    for (int dx = -REACH; dx <= REACH; dx++) {
      PgPlace other = number + dy * knowledge->stride + dx;
      const PgSquare *b = &knowledge->squares[other];
      guint a_own = a->unknown & ~shared_with(dx, dy);
      guint b_own = b->unknown & ~shared_with(-dx, -dy);

      if (!pg_square_is_open(b) || a_own == a->unknown || (a_own | b_own) == 0)
        continue;
      if (outweighs(a, a_own, b, b_own) || outweighs(b, b_own, a, a_own)) {
        pg_knowledge_cite(knowledge, number);
        pg_knowledge_cite(knowledge, other);
        learn_neighbours(knowledge, number, a_own);
        learn_neighbours(knowledge, other, b_own);
        pg_knowledge_end_step(knowledge, PG_REASON_PAIR);
        return TRUE;
      }
    }
  }
  return FALSE;
}

enum {
  FEW_TRIES = 300,
  MANY_TRIES = 200000,
  TURNS_BETWEEN_CLOCKS = 1024,
};

/* The cells for which no contradiction has been found since the latest step. */
typedef struct {
  GArray *cells;   /* The PgPlaces that carry PG_SQUARE_UNFORCED. */
  int fewer, more; /* The most mines that a witness takes from the frontier, and adds to it. */
  gboolean too_hard;
  gboolean queued_all; /* Whether the whole frontier has been queued for a contradiction. */
  guint max_tries;
} Unforced;

static void
forget_unforced(PgKnowledge *knowledge, Unforced *unforced)
{
  GArray *cells = unforced->cells;

  for (guint i = 0; i < cells->len; i++)
    knowledge->squares[g_array_index(cells, PgPlace, i)].flags &= ~PG_SQUARE_UNFORCED;
  if (cells->len > 0)
    g_array_set_size(cells, 0);
  *unforced = (Unforced){.cells = cells, .max_tries = FEW_TRIES};
}

static void
mark_unforced(PgKnowledge *knowledge, Unforced *unforced, const PgPlace *cells, guint n_cells)
{
  for (guint i = 0; i < n_cells; i++)
    knowledge->squares[cells[i]].flags |= PG_SQUARE_UNFORCED;
  g_array_append_vals(unforced->cells, cells, n_cells);
}

static gboolean
try_contradictions(PgKnowledge *knowledge, Unforced *unforced, PgPlace number)
{
  PG_FOR_NEIGHBOURS (i, knowledge->squares[number].unknown) {
    PgPlace cell = number + knowledge->around[i];
    PgWitness witness;

    if (knowledge->squares[cell].flags & PG_SQUARE_UNFORCED)
      continue;
    switch (pg_logic_try_contradiction(knowledge, cell, unforced->max_tries, &witness)) {
    case PG_FLIP_IMPOSSIBLE:
      return TRUE;
    case PG_FLIP_POSSIBLE:
      mark_unforced(knowledge, unforced, witness.flips, witness.n_flips);
      unforced->fewer = MAX(unforced->fewer, -witness.extra_mines);
      unforced->more = MAX(unforced->more, witness.extra_mines);
      break;
    case PG_FLIP_TOO_HARD:
    default:
      mark_unforced(knowledge, unforced, &cell, 1);
      unforced->too_hard = TRUE;
    }
  }
  return FALSE;
}

/* A step can force a cell far away, so the whole frontier is tried again before giving up. */
static void
queue_frontier(PgKnowledge *knowledge, Unforced *unforced)
{
  PgPlaces *frontier = &knowledge->waiting[PG_STAGE_FRONTIER];
  guint length = frontier->length;

  frontier->length = 0;
  for (guint k = 0; k < length; k++) {
    PgPlace number = frontier->places[k];

    knowledge->squares[number].flags &= ~(1U << PG_STAGE_FRONTIER);
    if (knowledge->squares[number].unknown != 0)
      pg_knowledge_queue(knowledge, PG_STAGE_CONTRADICTION, number);
  }
  unforced->queued_all = TRUE;
}

/* Whether the interior can make up the mines of every witness, and is not forced itself. */
static gboolean
total_cannot_help(PgKnowledge *knowledge, const Unforced *unforced)
{
  PgInterior interior = pg_logic_count_interior(knowledge);

  return unforced->fewer <= interior.safe && unforced->more <= interior.mines &&
         (interior.safe == 0) == (interior.mines == 0);
}

/* Takes the next number that waits for a rule. Returns FALSE if there is none. */
static gboolean
take_turn(PgKnowledge *knowledge, Unforced *unforced)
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
    stepped = try_number(knowledge, number);
  else if (stage == PG_STAGE_PAIR)
    stepped = try_pairs(knowledge, number);
  else
    stepped = try_contradictions(knowledge, unforced, number);

  if (stepped)
    forget_unforced(knowledge, unforced);
  pg_knowledge_queue(knowledge, stepped ? PG_STAGE_NUMBER : stage + 1, number);
  return TRUE;
}

static PgLogicVerdict
reason(PgKnowledge *knowledge, Unforced *unforced, const PgDeadline *deadline, PgProgress *progress)
{
  for (guint turn = 1; knowledge->n_covered > 0; turn++) {
    PgMineTotalResult total;

    if (turn % TURNS_BETWEEN_CLOCKS == 0 || unforced->max_tries == MANY_TRIES) {
      if (pg_deadline_has_passed(deadline))
        return PG_LOGIC_UNKNOWN;
      pg_progress_set(progress, knowledge->known.length,
                      (guint64)knowledge->width * knowledge->height);
    }
    if (take_turn(knowledge, unforced))
      continue;
    if (!unforced->queued_all) {
      queue_frontier(knowledge, unforced);
      continue;
    }
    if (!unforced->too_hard && total_cannot_help(knowledge, unforced))
      return PG_LOGIC_STUCK;

    total = pg_logic_try_mine_total(knowledge, deadline);
    if (total == PG_MINE_TOTAL_NOTHING_FORCED)
      return PG_LOGIC_STUCK;
    if (total == PG_MINE_TOTAL_TOO_LARGE &&
        (!unforced->too_hard || unforced->max_tries == MANY_TRIES))
      return PG_LOGIC_UNKNOWN;
    forget_unforced(knowledge, unforced);
    if (total == PG_MINE_TOTAL_TOO_LARGE)
      unforced->max_tries = MANY_TRIES;
  }
  return PG_LOGIC_CLEARS;
}

PgLogicVerdict
pg_logic_reason(PgKnowledge *knowledge, const PgDeadline *deadline, PgProgress *progress)
{
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(PgPlace));
  Unforced unforced = {.cells = cells, .max_tries = FEW_TRIES};
  PgLogicVerdict verdict = reason(knowledge, &unforced, deadline, progress);

  forget_unforced(knowledge, &unforced);
  return verdict;
}
