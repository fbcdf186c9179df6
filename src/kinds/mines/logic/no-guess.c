#include "kinds/mines/logic/no-guess.h"

#include "kinds/mines/logic/mine-total.h"
#include "kinds/mines/logic/reasoner.h"

static PgProof *
proof_new(void)
{
  PgProof *proof = g_new0(PgProof, 1);

  proof->steps = g_array_new(FALSE, FALSE, sizeof(PgDeduction));
  proof->cells = g_array_new(FALSE, FALSE, sizeof(guint32));
  proof->numbers = g_array_new(FALSE, FALSE, sizeof(guint32));
  return proof;
}

void
pg_proof_free(PgProof *proof)
{
  g_array_unref(proof->steps);
  g_array_unref(proof->cells);
  g_array_unref(proof->numbers);
  g_clear_pointer(&proof->chances, g_array_unref);
  g_free(proof);
}

PgReason
pg_proof_get_level(const PgProof *proof)
{
  PgReason level = PG_REASON_NUMBER;

  for (guint k = 0; k < proof->steps->len; k++)
    level = MAX(level, g_array_index(proof->steps, PgDeduction, k).reason);
  return level;
}

/* Logic that is stuck has drawn every conclusion from the cells that it opened. None of those cells
 * can do better as a start, so they are ruled out without being tried. */
typedef struct {
  PgKnowledge *knowledge;
  const PgDeadline *deadline;
  PgGrid *ruled_out;
  PgNoGuess best;
  guint best_reach;
} StartFinder;

static PgLogicVerdict
play_from(PgKnowledge *knowledge, PgPoint start, const PgDeadline *deadline, PgProgress *progress)
{
  pg_knowledge_start(knowledge, start);
  return pg_logic_reason(knowledge, deadline, progress);
}

static void
rule_out_known(StartFinder *finder)
{
  const PgPlaces *known = &finder->knowledge->known;

  for (guint k = 0; k < known->length; k++) {
    PgPoint cell = pg_knowledge_point(finder->knowledge, known->places[k]);

    if (pg_logic_is_cancelled(finder->deadline->cancellable, k))
      return;
    pg_grid_set(finder->ruled_out, cell.x, cell.y, 1);
  }
}

/* Returns how many cells became known. */
static guint
try_start(StartFinder *finder, PgPoint start)
{
  PgKnowledge *knowledge = finder->knowledge;
  PgLogicVerdict verdict = play_from(knowledge, start, finder->deadline, NULL);
  guint reach = knowledge->known.length;

  if (verdict == PG_LOGIC_CLEARS || reach > finder->best_reach) {
    finder->best_reach = reach;
    finder->best.has_start = TRUE;
    finder->best.start = start;
  }
  if (verdict != PG_LOGIC_STUCK)
    finder->best.verdict = verdict;
  /* This holds for PG_LOGIC_UNKNOWN too: the known cells lead at best to the same hard position. */
  rule_out_known(finder);
  pg_knowledge_forget(knowledge);
  return reach;
}

static gboolean
is_untried(const StartFinder *finder, PgPoint cell, gboolean zero)
{
  const PgSquare *square = &finder->knowledge->squares[pg_knowledge_place(finder->knowledge, cell)];

  return (square->flags & (PG_SQUARE_MINE | PG_SQUARE_KNOWN)) == 0 &&
         (square->mines == 0) == zero && !pg_grid_get(finder->ruled_out, cell.x, cell.y);
}

/* Tries zeros or else numbers, until one works or `enough` cells have been known in all. */
static void
try_starts(StartFinder *finder, gboolean zeros, guint64 enough, PgProgress *progress)
{
  const PgKnowledge *knowledge = finder->knowledge;
  guint n_cells = knowledge->width * knowledge->height;
  guint64 spent = 0;

  for (guint k = 0; k < n_cells && spent < enough && finder->best.verdict != PG_LOGIC_CLEARS; k++) {
    PgPoint cell = {(int)k % knowledge->width, (int)k / knowledge->width};

    if (pg_logic_is_cancelled(finder->deadline->cancellable, k))
      return;
    if (!is_untried(finder, cell, zeros))
      continue;
    if (pg_deadline_has_passed(finder->deadline)) {
      finder->best.verdict = PG_LOGIC_UNKNOWN;
      return;
    }
    pg_progress_set(progress, zeros ? k : n_cells + k, 2 * (guint64)n_cells);
    spent += try_start(finder, cell);
  }
}

/* Opens every opening at once. If even that leaves a guess, no opening is a start. */
static void
try_all_openings(StartFinder *finder)
{
  PgKnowledge *knowledge = finder->knowledge;

  for (int y = 0; y < knowledge->height; y++) {
    if (g_cancellable_is_cancelled(knowledge->cancellable))
      return;
    for (int x = 0; x < knowledge->width; x++) {
      if (is_untried(finder, (PgPoint){x, y}, TRUE))
        pg_knowledge_learn(knowledge, pg_knowledge_place(knowledge, (PgPoint){x, y}));
    }
  }
  pg_knowledge_end_step(knowledge, PG_REASON_START);
  if (pg_logic_reason(knowledge, finder->deadline, NULL) == PG_LOGIC_STUCK)
    rule_out_known(finder);
  pg_knowledge_forget(knowledge);
}

static PgNoGuess
find_start(PgKnowledge *knowledge, const PgDeadline *deadline, PgProgress *progress)
{
  /* This many cells are enough to try every opening of an ordinary board, and to name the best. */
  const guint64 first_look = 200000;
  g_autoptr(PgGrid) ruled_out = pg_grid_new(knowledge->width, knowledge->height, PG_GRID_BITS);
  StartFinder finder = {
      .knowledge = knowledge,
      .deadline = deadline,
      .ruled_out = ruled_out,
      .best.verdict = knowledge->n_covered == 0 ? PG_LOGIC_CLEARS : PG_LOGIC_STUCK,
  };

  try_starts(&finder, TRUE, first_look, progress);
  if (finder.best.verdict != PG_LOGIC_CLEARS)
    try_all_openings(&finder);
  try_starts(&finder, TRUE, G_MAXUINT64, progress);
  try_starts(&finder, FALSE, G_MAXUINT64, progress);
  return finder.best;
}

PgNoGuess
pg_mines_check_no_guess(const PgGrid *grid, const PgPoint *start, const PgSearchLimits *limits)
{
  PgDeadline deadline = pg_deadline_start(limits);
  PgKnowledge knowledge;
  PgNoGuess result = {PG_LOGIC_UNKNOWN, start != NULL, start != NULL ? *start : (PgPoint){0}};

  if (pg_knowledge_init(&knowledge, grid, limits->cancellable)) {
    if (start == NULL)
      result = find_start(&knowledge, &deadline, limits->progress);
    else
      result.verdict = play_from(&knowledge, *start, &deadline, limits->progress);
  }
  pg_knowledge_clear(&knowledge);
  if (g_cancellable_is_cancelled(limits->cancellable))
    result.verdict = PG_LOGIC_UNKNOWN;
  return result;
}

static PgProof *
prove(const PgGrid *grid, PgPoint start, gboolean with_chances, const PgSearchLimits *limits)
{
  g_autoptr(PgProof) proof = proof_new();
  PgDeadline deadline = pg_deadline_start(limits);
  PgKnowledge knowledge;

  if (pg_knowledge_init(&knowledge, grid, limits->cancellable)) {
    knowledge.proof = proof;
    proof->verdict = play_from(&knowledge, start, &deadline, limits->progress);
    proof->n_covered = knowledge.n_covered;
    if (with_chances && proof->verdict == PG_LOGIC_STUCK &&
        !g_cancellable_is_cancelled(limits->cancellable))
      pg_logic_record_chances(&knowledge, &deadline);
  }
  pg_knowledge_clear(&knowledge);
  return g_cancellable_is_cancelled(limits->cancellable) ? NULL : g_steal_pointer(&proof);
}

PgProof *
pg_mines_prove(const PgGrid *grid, PgPoint start, const PgSearchLimits *limits)
{
  return prove(grid, start, FALSE, limits);
}

PgProof *
pg_mines_prove_with_chances(const PgGrid *grid, PgPoint start, const PgSearchLimits *limits)
{
  return prove(grid, start, TRUE, limits);
}
