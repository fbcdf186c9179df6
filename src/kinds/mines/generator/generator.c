#include "kinds/mines/generator/generator.h"

#include "base/error.h"
#include "kinds/mines/generator/draft.h"
#include "kinds/mines/logic/no-guess.h"
#include "kinds/mines/solver.h"
#include "model/attempts.h"

#include <glib/gi18n.h>

enum {
  /* Dealing until a board passes favours none, so it comes first, for this many cells in all. */
  CELLS_DEALT = 100000
};

/* A single cell touches a mine. So does each cell around an opening; an opening has at least two
 * of those, or else one of its own, and none of them serves more than two openings. */
static guint
most_clicks(const PgMinesGeneratorOptions *options)
{
  return MIN(options->width * options->height - options->mines, MAX(1, 8 * options->mines));
}

gboolean
pg_mines_generator_check(const PgMinesGeneratorOptions *options, GError **error)
{
  int n_cells;

  if (MIN(options->width, options->height) < 1 ||
      MAX(options->width, options->height) > PG_MINES_MAX_SIDE)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("A board has from 1 to %d cells a side."),
                   PG_MINES_MAX_SIDE);
  n_cells = options->width * options->height;
  if (options->mines < 0 || options->mines > n_cells)
    return pg_fail(error, PG_ERROR_INVALID, 0,
                   ngettext("A board of this size holds at most %d mine.",
                            "A board of this size holds at most %d mines.", n_cells),
                   n_cells);
  if (options->no_guess && options->mines == n_cells)
    return pg_fail(error, PG_ERROR_INVALID, 0,
                   _("A board without guesses needs a safe cell to start from."));
  if (options->min_clicks > options->max_clicks)
    return pg_fail(error, PG_ERROR_INVALID, 0, _("The range of clicks ends before it starts."));
  if (options->max_clicks == 0 && options->mines < n_cells)
    return pg_fail(error, PG_ERROR_INVALID, 0,
                   _("A board with a safe cell takes at least 1 click."));
  if (options->min_clicks > most_clicks(options))
    return pg_fail(error, PG_ERROR_INVALID, 0,
                   ngettext("With this size and these mines, no board takes more than %u click.",
                            "With this size and these mines, no board takes more than %u clicks.",
                            most_clicks(options)),
                   most_clicks(options));
  return TRUE;
}

/* Players expect to start on an opening, so there is one wherever the wish leaves room for it. */
static void
choose_start(PgMinesDraft *draft)
{
  const PgMinesGeneratorOptions *options = draft->options;
  int n_safe = options->width * options->height - options->mines;
  int x = (int)pg_random_below(draft->random, options->width);
  PgRect cell = {x, (int)pg_random_below(draft->random, options->height), 1, 1};
  PgRect around =
      pg_rect_intersect(pg_rect_grow(cell, 1), (PgRect){0, 0, options->width, options->height});
  int clicks_left = n_safe - around.width * around.height;

  draft->start = (PgPoint){cell.x, cell.y};
  draft->clearing = clicks_left >= 0 && options->min_clicks <= clicks_left + 1U ? around : cell;
}

static gboolean
meets_options(const PgMinesDraft *draft)
{
  const PgMinesGeneratorOptions *options = draft->options;
  PgSearchLimits limits = {.threads = 1, .cancellable = draft->deadline->cancellable};

  return pg_mines_draft_distance(draft, pg_mines_count_clicks(draft->grid)) == 0 &&
         (!options->no_guess ||
          pg_mines_check_no_guess(draft->grid, &draft->start, &limits).verdict == PG_LOGIC_CLEARS);
}

static gboolean
make_board(PgMinesDraft *draft)
{
  const PgMinesGeneratorOptions *options = draft->options;
  int n_cells = options->width * options->height;

  pg_mines_draft_deal(draft);
  for (int deals = MIN(CELLS_DEALT / n_cells, 200); deals > 0; deals--) {
    if (meets_options(draft))
      return TRUE;
    pg_mines_draft_deal(draft);
  }
  if (!pg_mines_draft_tune(draft, 0)) {
    /* It is easier to scatter a heap of mines than to gather one. */
    if (pg_deadline_has_passed(draft->deadline) ||
        pg_mines_count_clicks(draft->grid) < options->min_clicks)
      return FALSE;
    pg_mines_draft_pack(draft);
    if (!pg_mines_draft_tune(draft, 10 * MIN(options->mines, 10000)))
      return FALSE;
  }
  return !options->no_guess || pg_mines_draft_remove_guesses(draft);
}

/* Among very many mines, logic reaches the safe cells only if most of them lie together. Returns
 * FALSE if the clearing cannot grow. */
static gboolean
widen_clearing(PgMinesDraft *draft)
{
  const PgMinesGeneratorOptions *options = draft->options;
  int n_safe = options->width * options->height - options->mines;
  PgRect wider = pg_rect_intersect(pg_rect_grow(draft->clearing, 1 + draft->clearing.width / 8),
                                   pg_grid_bounds(draft->grid));
  int area = wider.width * wider.height;

  if (n_safe > options->mines || area == draft->clearing.width * draft->clearing.height ||
      (gint64)area + options->min_clicks > n_safe)
    return FALSE;
  draft->clearing = wider;
  return TRUE;
}

static PgPuzzle *
attempt(PgRandom *random, const PgDeadline *deadline, gconstpointer data)
{
  PgMinesDraft draft = {.options = data, .random = random, .deadline = deadline};
  g_autoptr(PgPuzzle) puzzle = NULL;
  gboolean made;

  if (draft.options->no_guess)
    choose_start(&draft);
  do
    made = make_board(&draft);
  while (!made && draft.options->no_guess && !pg_deadline_has_passed(deadline) &&
         widen_clearing(&draft));
  if (made)
    puzzle = pg_puzzle_new(&pg_mines_kind, draft.grid, NULL);
  pg_grid_unref(draft.grid);
  if (puzzle != NULL && draft.options->no_guess)
    return pg_mines_with_start(puzzle, &draft.start);
  return g_steal_pointer(&puzzle);
}

GPtrArray *
pg_mines_generate(const PgMinesGeneratorOptions *options, guint count, guint64 seed,
                  const PgSearchLimits *limits, GError **error)
{
  PgAttempts attempts = {.attempt = attempt,
                         .data = options,
                         .advice = _("Try a wider range of clicks, or fewer mines.")};

  if (!pg_mines_generator_check(options, error))
    return NULL;
  return pg_attempts_run(&attempts, count, seed, limits, error);
}

static gboolean
check_options(gconstpointer options, GError **error)
{
  return pg_mines_generator_check(options, error);
}

static PgPuzzle *
make_blank(gconstpointer data)
{
  const PgMinesGeneratorOptions *options = data;
  g_autoptr(PgPuzzle) board = pg_mines_new(options->width, options->height);
  PgPoint longest_start = {options->width - 1, options->height - 1};

  return pg_mines_with_start(board, options->no_guess ? &longest_start : NULL);
}

static GPtrArray *
make_puzzles(gconstpointer options, guint count, guint64 seed, const PgSearchLimits *limits,
             GError **error)
{
  return pg_mines_generate(options, count, seed, limits, error);
}

static const char *
name_puzzles(gconstpointer options)
{
  return C_("title", "Board");
}

const PgGenerator pg_mines_generator = {
    &pg_mines_kind, sizeof(PgMinesGeneratorOptions), check_options, make_blank, make_puzzles,
    name_puzzles,
};
