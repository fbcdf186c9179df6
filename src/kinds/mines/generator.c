/* An attempt first lays mines at random until a board meets the options. If none does, the last
 * board is improved: first its clicks are tuned, and then its guesses are removed. */
#include "kinds/mines/generator.h"

#include "base/error.h"
#include "base/random.h"
#include "kinds/mines/layout.h"
#include "kinds/mines/logic/no-guess.h"
#include "kinds/mines/logic/reasoner.h"
#include "kinds/mines/neighbourhood.h"
#include "kinds/mines/solver.h"

#include <glib/gi18n.h>

typedef struct {
  const PgMinesGeneratorOptions *options;
  PgLayout layout; /* Its safe area surrounds the start, if the board has one. */
  PgPoint start;
} Attempt;

static void
renew_grid(Attempt *attempt)
{
  g_clear_pointer(&attempt->layout.grid, pg_grid_unref);
  attempt->layout.grid =
      pg_grid_new(attempt->options->width, attempt->options->height, PG_GRID_BITS);
}

static void
fill_rows(Attempt *attempt, int mines)
{
  for (int i = 0; mines > 0; i++) {
    PgPoint cell = {i % attempt->options->width, i / attempt->options->width};

    if (!pg_rect_contains(attempt->layout.safe_area, cell)) {
      pg_layout_toggle(&attempt->layout, cell);
      mines--;
    }
  }
}

/* Fills rows from a corner, which gives about the fewest clicks that there can be. */
static void
pack_mines(Attempt *attempt)
{
  renew_grid(attempt);
  fill_rows(attempt, attempt->options->mines);
}

/* Counts the cells that may hold a mine. */
static int
count_room(const Attempt *attempt)
{
  PgRect safe_area = attempt->layout.safe_area;

  return attempt->options->width * attempt->options->height - safe_area.width * safe_area.height;
}

/* Every layout that leaves the safe area free is equally likely. */
static void
lay_mines_at_random(Attempt *attempt)
{
  const PgMinesGeneratorOptions *options = attempt->options;
  int room = count_room(attempt);
  /* Placing whichever are fewer, mines or safe cells, makes most random picks succeed. */
  gboolean crowded = options->mines > room / 2;

  renew_grid(attempt);
  if (crowded)
    fill_rows(attempt, room);
  for (int left = crowded ? room - options->mines : options->mines; left > 0;) {
    PgPoint cell = pg_layout_random_cell(&attempt->layout);

    if (pg_layout_can_pick(&attempt->layout, cell, crowded)) {
      pg_layout_toggle(&attempt->layout, cell);
      left--;
    }
  }
}

/* As pg_layout_tune_clicks(), but the board may have no mine that can move. */
static gboolean
tune_clicks(Attempt *attempt, guint min_moves)
{
  const PgMinesGeneratorOptions *options = attempt->options;
  PgLayout *layout = &attempt->layout;

  if (options->mines == 0 || options->mines == count_room(attempt))
    return pg_click_range_distance(layout->clicks, pg_mines_count_clicks(layout->grid)) == 0;
  return pg_layout_tune_clicks(layout, min_moves);
}

/* Guesses are removed by repair. Logic plays the board, and wherever it is stuck, the cells beside
 * a number are changed until it can go on. That may spoil earlier deductions, so the board is
 * played again, round after round, until a round needs no change. */

enum {
  MAX_ROUNDS = 200,
  NUMBERS_FOR_EACH_CHANGE = 24, /* A long frontier is changed in many places at once. */
  CANDIDATES = 4,
};

typedef struct {
  Attempt *attempt;
  PgKnowledge knowledge;
  int surplus;   /* The mines beyond the count asked for. Changes are chosen to keep this near 0. */
  gint64 clicks; /* An estimate, which follows only the single cells. */
} Repair;

static int
change_in_singles(const Repair *repair, PgPoint cell)
{
  return pg_neighbourhood_change_in_singles(repair->attempt->layout.grid, cell);
}

static void
toggle_known(Repair *repair, PgPlace place)
{
  PgPoint cell = pg_knowledge_point(&repair->knowledge, place);

  repair->surplus += pg_grid_get(repair->attempt->layout.grid, cell.x, cell.y) ? -1 : 1;
  repair->clicks += change_in_singles(repair, cell);
  pg_layout_toggle(&repair->attempt->layout, cell);
  pg_knowledge_toggle(&repair->knowledge, place);
}

/* Returns the neighbours to toggle so that a number's unknown ones are all mines, or all safe. */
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
  return pg_bits_count(cells) + pg_click_range_distance(repair->attempt->layout.clicks, clicks);
}

static void
settle_a_number(Repair *repair)
{
  const PgPlaces *frontier = &repair->knowledge.waiting[PG_STAGE_FRONTIER];
  PgPlace best = 0;
  guint least = G_MAXUINT;

  for (int k = 0; k < CANDIDATES; k++) {
    PgPlace number =
        frontier->places[pg_random_below(repair->attempt->layout.random, frontier->length)];
    guint cost = cost_of_settling(repair, number);

    if (cost < least) {
      least = cost;
      best = number;
    }
  }
  PG_FOR_NEIGHBOURS (i, cells_to_settle(repair, best))
    toggle_known(repair, best + repair->knowledge.around[i]);
}

/* With no frontier, flagged mines wall off the remaining cells. Some of the mines are removed. */
static void
open_flag_walls(Repair *repair)
{
  const PgPlaces *known = &repair->knowledge.known;
  guint first = pg_random_below(repair->attempt->layout.random, known->length);
  guint gaps = 1 + known->length / 4096;

  for (guint k = 0; k < known->length && gaps > 0; k++) {
    PgPlace place = known->places[(first + k) % known->length];
    const PgSquare *square = &repair->knowledge.squares[place];
    gboolean beside_gap = FALSE;

    if (square->unknown == 0 || pg_square_is_open(square))
      continue;
    for (int i = 0; i < 8; i++) {
      const PgSquare *neighbour = &square[repair->knowledge.around[i]];

      beside_gap |= pg_square_is_open(neighbour) && neighbour->unknown != 0;
    }
    if (!beside_gap) {
      toggle_known(repair, place);
      gaps--;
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
      PgPoint cell = pg_layout_pick(&repair->attempt->layout, repair->surplus > 0);
      guint cost = pg_click_range_distance(repair->attempt->layout.clicks,
                                           repair->clicks + change_in_singles(repair, cell));

      if (cost < least) {
        least = cost;
        best = cell;
      }
    }
    toggle_known(repair, pg_knowledge_place(&repair->knowledge, best));
  }
}

/* Returns whether logic cleared the board without a change. */
static gboolean
play_round(Repair *repair)
{
  PgKnowledge *knowledge = &repair->knowledge;
  const PgPlaces *frontier = &knowledge->waiting[PG_STAGE_FRONTIER];
  const PgDeadline *deadline = repair->attempt->layout.deadline;
  gboolean untouched = TRUE;

  pg_knowledge_start(knowledge, repair->attempt->start);
  while (!pg_deadline_has_passed(deadline)) {
    if (pg_logic_reason(knowledge, deadline, NULL) == PG_LOGIC_CLEARS)
      return untouched;
    untouched = FALSE;
    if (frontier->length == 0)
      open_flag_walls(repair);
    for (guint k = 0; k < frontier->length; k += NUMBERS_FOR_EACH_CHANGE)
      settle_a_number(repair);
  }
  return FALSE;
}

/* Moves mines until no guess is needed and the clicks are in the range. */
static gboolean
remove_guesses(Attempt *attempt)
{
  gboolean done = FALSE;

  for (int round = 0; round < MAX_ROUNDS && !done; round++) {
    Repair repair = {.attempt = attempt};

    if (pg_deadline_has_passed(attempt->layout.deadline) || !tune_clicks(attempt, 0))
      return FALSE;
    repair.clicks = pg_mines_count_clicks(attempt->layout.grid);
    pg_knowledge_init(&repair.knowledge, attempt->layout.grid, NULL);
    done = play_round(&repair);
    pg_knowledge_forget(&repair.knowledge);
    restore_mine_count(&repair);
    pg_knowledge_clear(&repair.knowledge);
  }
  return done;
}

/* An attempt puts these steps together. */

enum {
  /* Random layouts have no bias, so they are tried first, up to this many cells in all. */
  RANDOM_LAYOUT_CELLS = 100000
};

static gboolean
check_options(gconstpointer data, GError **error)
{
  const PgMinesGeneratorOptions *options = data;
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
  return pg_click_range_check((PgClickRange){options->min_clicks, options->max_clicks}, n_cells,
                              options->mines, error);
}

/* Players expect to start on an opening, so there is one wherever the options leave room for it. */
static void
choose_start(Attempt *attempt)
{
  const PgMinesGeneratorOptions *options = attempt->options;
  int n_safe = options->width * options->height - options->mines;
  int x = (int)pg_random_below(attempt->layout.random, options->width);
  PgRect cell = {x, (int)pg_random_below(attempt->layout.random, options->height), 1, 1};
  PgRect around =
      pg_rect_intersect(pg_rect_grow(cell, 1), (PgRect){0, 0, options->width, options->height});
  int clicks_left = n_safe - around.width * around.height;

  attempt->start = (PgPoint){cell.x, cell.y};
  attempt->layout.safe_area =
      clicks_left >= 0 && options->min_clicks <= clicks_left + 1U ? around : cell;
}

static gboolean
meets_options(const Attempt *attempt)
{
  const PgMinesGeneratorOptions *options = attempt->options;
  PgSearchLimits limits = {.threads = 1, .cancellable = attempt->layout.deadline->cancellable};

  return pg_click_range_distance(attempt->layout.clicks,
                                 pg_mines_count_clicks(attempt->layout.grid)) == 0 &&
         (!options->no_guess ||
          pg_mines_check_no_guess(attempt->layout.grid, &attempt->start, &limits).verdict ==
              PG_LOGIC_CLEARS);
}

static gboolean
make_board(Attempt *attempt)
{
  const PgMinesGeneratorOptions *options = attempt->options;
  int n_cells = options->width * options->height;

  lay_mines_at_random(attempt);
  for (int layouts = MIN(RANDOM_LAYOUT_CELLS / n_cells, 200); layouts > 0; layouts--) {
    if (meets_options(attempt))
      return TRUE;
    lay_mines_at_random(attempt);
  }
  if (!tune_clicks(attempt, 0)) {
    /* The board still takes too many clicks. Scattering packed mines is easier than gathering
     * scattered ones. */
    if (pg_deadline_has_passed(attempt->layout.deadline) ||
        pg_mines_count_clicks(attempt->layout.grid) < options->min_clicks)
      return FALSE;
    pack_mines(attempt);
    if (!tune_clicks(attempt, 10 * MIN(options->mines, 10000)))
      return FALSE;
  }
  return !options->no_guess || remove_guesses(attempt);
}

/* Among very many mines, logic reaches the safe cells only if most of them lie together. Returns
 * FALSE if the safe area cannot grow. */
static gboolean
widen_safe_area(Attempt *attempt)
{
  const PgMinesGeneratorOptions *options = attempt->options;
  int n_safe = options->width * options->height - options->mines;
  PgRect wider = pg_rect_intersect(
      pg_rect_grow(attempt->layout.safe_area, 1 + attempt->layout.safe_area.width / 8),
      pg_grid_bounds(attempt->layout.grid));
  int area = wider.width * wider.height;

  if (n_safe > options->mines ||
      area == attempt->layout.safe_area.width * attempt->layout.safe_area.height ||
      (gint64)area + options->min_clicks > n_safe)
    return FALSE;
  attempt->layout.safe_area = wider;
  return TRUE;
}

static PgPuzzle *
make_attempt(PgRandom *random, const PgDeadline *deadline, gconstpointer data)
{
  const PgMinesGeneratorOptions *options = data;
  Attempt attempt = {options,
                     {.random = random,
                      .deadline = deadline,
                      .clicks = {options->min_clicks, options->max_clicks}}};
  g_autoptr(PgPuzzle) puzzle = NULL;
  gboolean made;

  if (attempt.options->no_guess)
    choose_start(&attempt);
  do
    made = make_board(&attempt);
  while (!made && attempt.options->no_guess && !pg_deadline_has_passed(deadline) &&
         widen_safe_area(&attempt));
  if (made)
    puzzle = pg_puzzle_new(&pg_mines_kind, attempt.layout.grid, NULL);
  pg_grid_unref(attempt.layout.grid);
  if (puzzle != NULL && attempt.options->no_guess)
    return pg_mines_with_start(puzzle, &attempt.start);
  return g_steal_pointer(&puzzle);
}

static const char *
advise(gconstpointer options)
{
  return _("Try a wider range of clicks, or fewer mines.");
}

static PgPuzzle *
make_blank(gconstpointer data)
{
  const PgMinesGeneratorOptions *options = data;
  g_autoptr(PgPuzzle) board = pg_mines_new(options->width, options->height);
  PgPoint longest_start = {options->width - 1, options->height - 1};

  return pg_mines_with_start(board, options->no_guess ? &longest_start : NULL);
}

static const char *
name_puzzles(gconstpointer options)
{
  return C_("title", "Board");
}

const PgGenerator pg_mines_generator = {
    .kind = &pg_mines_kind,
    .options_size = sizeof(PgMinesGeneratorOptions),
    .check = check_options,
    .attempt = make_attempt,
    .advise = advise,
    .make_blank = make_blank,
    .name = name_puzzles,
};
