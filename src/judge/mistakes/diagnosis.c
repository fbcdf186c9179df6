#include "judge/mistakes/diagnosis.h"

#include "base/parallel.h"
#include "judge/problems/inputs.h"
#include "judge/shrink/shrink.h"

#include <glib/gi18n.h>

enum {
  DENSE_BOARDS = 200,
  MAX_PROBE_CELLS = 400,
  CONFIRMING_WRONG = 16, /* Boards on which the mistake shows. */
  CONFIRMING_RIGHT = 8,
  EXAMPLE_STARTS = 2,
  EXAMPLE_TRIES = 150,
};

static void
add_probes(GPtrArray *probes, const GPtrArray *boards)
{
  for (guint i = 0; i < boards->len; i++) {
    const PgPuzzle *board = boards->pdata[i];

    if (board->grid->width * board->grid->height <= MAX_PROBE_CELLS)
      g_ptr_array_add(probes, pg_puzzle_ref(board));
  }
}

/* A probe is a small board on which the program may be run to tell mistakes apart. */
static GPtrArray *
list_probes(const PgProblem *problem)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  g_autoptr(GPtrArray) stored = pg_inputs_stored(problem);
  g_autoptr(GPtrArray) small = pg_shrink_list_small_boards(problem);
  GPtrArray *probes = pg_puzzle_array_new();

  for (guint i = 0; i < stored->len; i++)
    add_probes(probes, ((const PgNamedInput *)stored->pdata[i])->input);
  for (guint full = probes->len + DENSE_BOARDS; probes->len < full;) {
    g_autoptr(GPtrArray) dense = pg_inputs_generate(problem, random);

    add_probes(probes, dense);
  }
  add_probes(probes, small);
  return probes;
}

static gboolean
gives_answers(const PgMistake *mistake, const GPtrArray *input, const GArray *answers)
{
  for (guint i = 0; answers != NULL && i < input->len; i++) {
    if (pg_mistake_solve(mistake, input->pdata[i]) != g_array_index(answers, gint64, i))
      return FALSE;
  }
  return answers != NULL;
}

void
pg_diagnosis_narrow(const PgSubmission *submission, GPtrArray *mistakes, const GPtrArray *input)
{
  g_autoptr(GArray) answers =
      mistakes->len > 0 ? submission->get_answers(input, submission->data) : NULL;

  for (guint i = mistakes->len; i-- > 0;) {
    if (!gives_answers(mistakes->pdata[i], input, answers))
      g_ptr_array_remove_index(mistakes, i);
  }
}

/* Returns the probe on which most pairs of the mistakes disagree, or NULL if all always agree. */
static const PgPuzzle *
choose_best_probe(const GPtrArray *probes, const GPtrArray *mistakes)
{
  g_autofree gint64 *answers = g_new(gint64, mistakes->len);
  const PgPuzzle *best = NULL;
  guint most = 0;

  for (guint i = 0; i < probes->len && 2 * most < mistakes->len * (mistakes->len - 1); i++) {
    guint pairs = 0;

    for (guint a = 0; a < mistakes->len; a++) {
      answers[a] = pg_mistake_solve(mistakes->pdata[a], probes->pdata[i]);
      for (guint b = 0; b < a; b++)
        pairs += answers[a] != answers[b];
    }
    if (pairs > most) {
      most = pairs;
      best = probes->pdata[i];
    }
  }
  return best;
}

typedef struct {
  const PgSubmission *submission;
  const PgMistake *mistake;
  const GPtrArray *boards;
} Confirmation;

static gboolean
contradicts(guint index, gpointer data)
{
  const Confirmation *confirmation = data;
  g_autoptr(GPtrArray) input = pg_input_take(pg_puzzle_ref(confirmation->boards->pdata[index]));
  g_autoptr(GArray) answers =
      confirmation->submission->get_answers(input, confirmation->submission->data);

  return !gives_answers(confirmation->mistake, input, answers);
}

/* Adds up to `count` of the probes on which the mistake shows, or does not, evenly spread. */
static void
choose_boards(const PgMistake *mistake, const GPtrArray *probes, gboolean shows, guint count,
              GPtrArray *chosen)
{
  g_autoptr(GPtrArray) fitting = g_ptr_array_new();

  for (guint i = 0; i < probes->len; i++) {
    if (pg_mistake_shows(mistake, probes->pdata[i]) == shows)
      g_ptr_array_add(fitting, probes->pdata[i]);
  }
  count = MIN(count, fitting->len);
  for (guint i = 0; i < count; i++)
    g_ptr_array_add(chosen, fitting->pdata[i * fitting->len / count]);
}

/* The last mistake left is tested further, since the program's fault may not be a known one. */
static gboolean
confirm(const PgSubmission *submission, const PgMistake *mistake, const GPtrArray *probes)
{
  g_autoptr(GPtrArray) boards = g_ptr_array_new();

  choose_boards(mistake, probes, TRUE, CONFIRMING_WRONG, boards);
  choose_boards(mistake, probes, FALSE, CONFIRMING_RIGHT, boards);
  return pg_find_first(0, boards->len, submission->threads, contradicts,
                       &(Confirmation){submission, mistake, boards}) == boards->len;
}

GPtrArray *
pg_diagnose(const PgSubmission *submission, const GPtrArray *failure)
{
  GPtrArray *mistakes = g_ptr_array_new();

  for (const PgMistake *const *each = pg_mistakes_of_problem(submission->problem); *each; each++)
    g_ptr_array_add(mistakes, (gpointer)*each);
  pg_diagnosis_narrow(submission, mistakes, failure);
  if (mistakes->len == 0)
    return mistakes;

  g_autoptr(GPtrArray) probes = list_probes(submission->problem);
  const PgPuzzle *probe;

  while ((probe = choose_best_probe(probes, mistakes)) != NULL) {
    g_autoptr(GPtrArray) input = pg_input_take(pg_puzzle_ref(probe));

    pg_diagnosis_narrow(submission, mistakes, input);
  }
  if (mistakes->len > 0 && !confirm(submission, mistakes->pdata[0], probes))
    g_ptr_array_set_size(mistakes, 0);
  return mistakes;
}

static gboolean
mistake_fails(const GPtrArray *input, gpointer mistake)
{
  return pg_mistake_shows(mistake, input->pdata[0]);
}

GPtrArray *
pg_mistake_find_example(const PgProblem *problem, const PgMistake *mistake)
{
  g_autoptr(GPtrArray) probes = list_probes(problem);
  g_autoptr(GPtrArray) starts = g_ptr_array_new();
  PgShrinker shrinker = {
      .problem = problem, .fails = mistake_fails, .data = (gpointer)mistake, .threads = 1};
  GPtrArray *best = NULL;

  for (guint i = 0; i < probes->len; i++) {
    g_autoptr(GPtrArray) input = pg_input_take(pg_puzzle_ref(probes->pdata[i]));

    if ((best == NULL || pg_shrink_compare(problem, input, best) < 0) &&
        pg_mistake_shows(mistake, probes->pdata[i])) {
      g_clear_pointer(&best, g_ptr_array_unref);
      best = g_steal_pointer(&input);
    }
  }
  if (best == NULL)
    return NULL;

  g_autoptr(GPtrArray) smallest_probe = g_ptr_array_ref(best);

  g_ptr_array_add(starts, smallest_probe->pdata[0]);
  choose_boards(mistake, probes, TRUE, EXAMPLE_STARTS, starts);
  for (guint i = 0; i < starts->len; i++) {
    g_autoptr(GPtrArray) input = pg_input_take(pg_puzzle_ref(starts->pdata[i]));

    pg_shrink(&shrinker, &input);
    pg_shrink_further(&shrinker, &input, EXAMPLE_TRIES);
    if (pg_shrink_compare(problem, input, best) < 0) {
      g_ptr_array_unref(best);
      best = g_steal_pointer(&input);
    }
  }
  return best;
}

char *
pg_diagnose_missing_reset(const PgSubmission *submission, const GPtrArray *failure)
{
  if (failure->len < 2)
    return NULL;

  g_autoptr(GArray) together = submission->get_answers(failure, submission->data);
  gboolean adds_up = together != NULL;
  gint64 total = 0;

  for (guint i = 0; i < failure->len; i++) {
    g_autoptr(GPtrArray) input = pg_input_take(pg_puzzle_ref(failure->pdata[i]));
    g_autoptr(GArray) alone = submission->get_answers(input, submission->data);
    gint64 right = pg_judge_solve(failure->pdata[i]);

    if (alone == NULL || g_array_index(alone, gint64, 0) != right)
      return NULL;
    total += right;
    adds_up = adds_up && g_array_index(together, gint64, i) == total;
  }
  if (adds_up)
    return g_strdup(_("Each case is right on its own, but together the answers add up. Reset the "
                      "count at the start of every case."));
  return g_strdup(_("Each case is right on its own, but not after another. Reset the visited "
                    "marks, and whatever else is kept between cases."));
}
