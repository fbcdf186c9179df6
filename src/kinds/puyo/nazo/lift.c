/* Two searches look for the pairs. The first takes the chain apart from the top, a pair at a time,
 * which is quick however many there are. If puyos were lifted from under others, that cannot work,
 * and the second tries every pairing in every place. The game itself judges each step of both. */
#include "kinds/puyo/nazo/lift.h"

#include "kinds/puyo/gravity.h"
#include "kinds/puyo/nazo/game.h"

enum {
  MAX_PAIRS = PG_PUYO_WIDTH * PG_PUYO_TSU_HEIGHT / 2
};

/* A suggested puyo is worth its height, which keeps the field level, and these on top. A puyo that
 * the chain does not need could go anywhere, and would give the puzzle many solutions. */
enum {
  WORTH_OF_NEED = 100,
  WORTH_OF_TWO_COLORS = 30,
};

typedef struct {
  const PgPuzzle *chain;
  const PgGrid *rest; /* The field without the picked puyos. */
  PgPuyoGoal goal;
  guint n_pairs;
  PgPuyoTurn pairs[MAX_PAIRS];
  int in_column[PG_PUYO_WIDTH]; /* The picked puyos of each column that are yet to be taken off. */
  int of_color[PG_PUYO_N_COLORS +
               1];       /* The picked puyos of each colour that are yet to be placed. */
  GHashTable *dead_ends; /* The values of `in_column` that have been tried, packed. */
  guint tries_left;
  gboolean gave_up;
  GCancellable *cancellable;
} Pairing;

static PgPuzzle *
make_puzzle(const Pairing *pairing, const PgGrid *field, const PgPuyoTurn *pairs, guint n_pairs)
{
  g_autoptr(PgPuzzle) puzzle = pg_puzzle_with_grid(pairing->chain, field);
  PgPuyoSetup setup = {pg_puyo_get_setup(puzzle)->rules, pairing->goal, n_pairs, pairs};

  return pg_puyo_with_setup(puzzle, &setup);
}

/* A chain goal looks at one turn alone, so each pair can be a game of its own. */
static PgNazoGame *
start_turn(const Pairing *pairing, const PgGrid *field, guint index)
{
  g_autoptr(PgPuzzle) puzzle = make_puzzle(pairing, field, &pairing->pairs[index], 1);

  return pg_nazo_game_new(puzzle);
}

static gboolean
goes_to_plan(const Pairing *pairing, const PgNazoGame *played, guint index)
{
  return played != NULL &&
         played->verdict == (index + 1 == pairing->n_pairs ? PG_NAZO_SOLVED : PG_NAZO_OUT_OF_PAIRS);
}

static PgCell
take_top(PgGrid *field, int x)
{
  for (int y = 0; y < field->height; y++) {
    PgCell cell = pg_grid_get(field, x, y);

    if (cell != PG_CELL_EMPTY) {
      pg_grid_set(field, x, y, PG_CELL_EMPTY);
      return cell;
    }
  }
  g_assert_not_reached();
}

/* A pair lies in one column or in two neighbours, so each run of columns needs an even count. */
static gboolean
can_pair_up(const int in_column[PG_PUYO_WIDTH])
{
  int sum = 0;

  for (int x = 0; x < PG_PUYO_WIDTH; x++) {
    if (in_column[x] < 0 || (in_column[x] == 0 && sum % 2 != 0))
      return FALSE;
    sum += in_column[x];
  }
  return TRUE;
}

static gboolean
is_new_state(Pairing *pairing)
{
  guint key = 0;

  for (int x = 0; x < PG_PUYO_WIDTH; x++)
    key = key * (PG_PUYO_TSU_HEIGHT + 1) + pairing->in_column[x];
  return g_hash_table_add(pairing->dead_ends, GUINT_TO_POINTER(key));
}

/* Takes back `move`, notes its pair at `index`, and returns the field before the move. Returns NULL
 * if playing that pair would not give `after`. */
static PgGrid *
take_back(Pairing *pairing, const PgGrid *after, PgPuyoMove move, guint index)
{
  g_autoptr(PgGrid) before = pg_grid_fork(after);
  PgCell second = take_top(before, pg_nazo_second_column(move));
  PgCell pivot = take_top(before, move.column);

  if (!pg_puyo_is_color(pivot) || !pg_puyo_is_color(second))
    return NULL;
  pairing->pairs[index] = (PgPuyoTurn){.pivot = pivot, .second = second, .move = move};

  g_autoptr(PgNazoGame) game = start_turn(pairing, before, index);
  g_autoptr(PgNazoGame) played = pg_nazo_game_play(game, move);

  if (!goes_to_plan(pairing, played, index) || !pg_grid_equal(played->placed, after) ||
      (played->verdict != PG_NAZO_SOLVED && played->outcome.chains > 0))
    return NULL;
  return g_steal_pointer(&before);
}

/* NOLINTBEGIN(misc-no-recursion): each call is one pair, and there are at most MAX_PAIRS. */
static gboolean
take_apart(Pairing *pairing, const PgGrid *field, guint n_left)
{
  if (n_left == 0)
    return pg_grid_equal(field, pairing->rest);
  if (!is_new_state(pairing) || g_cancellable_is_cancelled(pairing->cancellable))
    return FALSE;

  for (int i = 0; i < 2 * PG_PUYO_WIDTH - 1; i++) {
    PgPuyoMove move = {i % 2 == 0 ? PG_PUYO_UP : PG_PUYO_RIGHT, i / 2};
    int other = (i + 1) / 2;
    g_autoptr(PgGrid) before = NULL;
    gboolean found;

    pairing->in_column[move.column]--;
    pairing->in_column[other]--;
    if (can_pair_up(pairing->in_column))
      before = take_back(pairing, field, move, n_left - 1);
    found = before != NULL && take_apart(pairing, before, n_left - 1);
    pairing->in_column[move.column]++;
    pairing->in_column[other]++;
    if (found)
      return TRUE;
  }
  return FALSE;
}

static gboolean try_pairings(Pairing *pairing, const PgGrid *field, guint index);

static gboolean
try_places(Pairing *pairing, const PgGrid *field, guint index)
{
  g_autoptr(PgNazoGame) game = start_turn(pairing, field, index);
  PgPuyoMove moves[PG_NAZO_MAX_MOVES];
  guint n_moves = pg_nazo_game_list_moves(game, moves);

  for (guint i = 0; i < n_moves; i++) {
    pairing->gave_up = pairing->tries_left == 0 || g_cancellable_is_cancelled(pairing->cancellable);
    if (pairing->gave_up)
      return FALSE;
    pairing->tries_left--;
    pairing->pairs[index].move = moves[i];

    g_autoptr(PgNazoGame) played = pg_nazo_game_play(game, moves[i]);

    if (goes_to_plan(pairing, played, index) && try_pairings(pairing, played->field, index + 1))
      return TRUE;
  }
  return FALSE;
}

static gboolean
try_pairings(Pairing *pairing, const PgGrid *field, guint index)
{
  gboolean found = index == pairing->n_pairs;

  for (PgCell a = PG_PUYO_RED; pg_puyo_is_color(a); a++) {
    for (PgCell b = a; pg_puyo_is_color(b) && !found && !pairing->gave_up; b++) {
      pairing->of_color[a]--;
      pairing->of_color[b]--;
      if (pairing->of_color[a] >= 0 && pairing->of_color[b] >= 0) {
        pairing->pairs[index] = (PgPuyoTurn){.pivot = a, .second = b};
        found = try_places(pairing, field, index);
      }
      pairing->of_color[a]++;
      pairing->of_color[b]++;
    }
  }
  return found;
}
/* NOLINTEND(misc-no-recursion) */

static guint
count_chains(const PgPuzzle *puzzle, const PgGrid *field)
{
  g_autoptr(PgPuzzle) drawn = pg_puzzle_with_grid(puzzle, field);
  PgPuyoOutcome outcome;

  pg_puyo_solve(drawn, &outcome, NULL, NULL);
  return outcome.chains;
}

/* Whether the picked puyos are the tops of their columns, or look just like them. */
static gboolean
lifts_only_tops(const Pairing *pairing, const PgGrid *whole)
{
  g_autoptr(PgGrid) field = pg_grid_fork(whole);

  for (int x = 0; x < PG_PUYO_WIDTH; x++) {
    for (int i = 0; i < pairing->in_column[x]; i++)
      take_top(field, x);
  }
  return pg_grid_equal(field, pairing->rest);
}

static PgLiftVerdict
find_pairs(Pairing *pairing)
{
  g_autoptr(PgGrid) whole = pg_puyo_settle(pairing->chain->grid);

  if (count_chains(pairing->chain, pairing->rest) > 0)
    return PG_LIFT_STILL_POPS;
  if (lifts_only_tops(pairing, whole) && take_apart(pairing, whole, pairing->n_pairs))
    return PG_LIFT_REBUILDS;
  if (try_pairings(pairing, pairing->rest, 0))
    return PG_LIFT_SOLVABLE;
  return pairing->gave_up ? PG_LIFT_GAVE_UP : PG_LIFT_UNSOLVABLE;
}

static PgCell
get_picked(const PgPuzzle *chain, const GArray *picked, guint index)
{
  PgPoint cell = g_array_index(picked, PgPoint, index);

  return pg_grid_get(chain->grid, cell.x, cell.y);
}

/* Takes the lowest puyo of `color` out of `cells`, from column x if that has one. */
static PgPoint
take_lowest(const PgGrid *field, GArray *cells, PgCell color, int x)
{
  guint best = 0;
  int best_rank = -1;
  PgPoint cell;

  for (guint i = 0; i < cells->len; i++) {
    PgPoint other = g_array_index(cells, PgPoint, i);
    int rank = other.y + (other.x == x ? field->height : 0);

    if (pg_grid_get(field, other.x, other.y) == color && rank > best_rank) {
      best = i;
      best_rank = rank;
    }
  }
  cell = g_array_index(cells, PgPoint, best);
  g_array_remove_index(cells, best);
  return cell;
}

static GArray *
sort_into_pairs(const Pairing *pairing, const GArray *picked)
{
  g_autoptr(GArray) left = g_array_copy((GArray *)picked);
  GArray *sorted = g_array_new(FALSE, FALSE, sizeof(PgPoint));

  for (guint i = 0; i < pairing->n_pairs; i++) {
    const PgPuyoTurn *pair = &pairing->pairs[i];
    PgPoint pivot = take_lowest(pairing->chain->grid, left, pair->pivot, pair->move.column);
    PgPoint second =
        take_lowest(pairing->chain->grid, left, pair->second, pg_nazo_second_column(pair->move));

    g_array_append_val(sorted, pivot);
    g_array_append_val(sorted, second);
  }
  return sorted;
}

PgGrid *
pg_nazo_remove_picked(const PgGrid *field, const GArray *picked)
{
  PgGrid *holed = pg_grid_fork(field);

  for (guint i = 0; i < picked->len; i++) {
    PgPoint cell = g_array_index(picked, PgPoint, i);

    pg_grid_set(holed, cell.x, cell.y, PG_CELL_EMPTY);
  }
  return holed;
}

gboolean
pg_lift_has_solution(const PgLift *lift)
{
  return lift->verdict == PG_LIFT_REBUILDS || lift->verdict == PG_LIFT_SOLVABLE;
}

PgLift *
pg_nazo_lift(const PgPuzzle *chain, const GArray *picked, guint max_tries,
             GCancellable *cancellable)
{
  g_autoptr(PgGrid) holed = pg_nazo_remove_picked(chain->grid, picked);
  g_autoptr(PgGrid) rest = NULL;
  g_autoptr(GHashTable) dead_ends = g_hash_table_new(NULL, NULL);
  Pairing pairing = {
      .chain = chain,
      .goal = {.kind = PG_PUYO_GOAL_CHAIN, .n = (int)count_chains(chain, chain->grid)},
      .n_pairs = picked->len / 2,
      .dead_ends = dead_ends,
      .tries_left = max_tries,
      .cancellable = cancellable,
  };
  PgLift lift;

  for (guint i = 0; i < picked->len; i++) {
    PgPoint cell = g_array_index(picked, PgPoint, i);

    pairing.in_column[cell.x]++;
    pairing.of_color[get_picked(chain, picked, i)]++;
  }
  pairing.rest = rest = pg_puyo_settle(holed);
  lift.verdict = find_pairs(&pairing);
  if (g_cancellable_is_cancelled(cancellable))
    return NULL;
  if (pg_lift_has_solution(&lift)) {
    lift.picked = sort_into_pairs(&pairing, picked);
  } else {
    lift.picked = g_array_copy((GArray *)picked);
    for (guint i = 0; i < pairing.n_pairs; i++)
      pairing.pairs[i] = (PgPuyoTurn){.pivot = get_picked(chain, picked, 2 * i),
                                      .second = get_picked(chain, picked, 2 * i + 1)};
  }
  lift.puzzle = make_puzzle(&pairing, rest, pairing.pairs, pairing.n_pairs);
  return g_memdup2(&lift, sizeof lift);
}

/* Adds the highest puyo of column x that is not yet picked. Returns its worth,
 * or 0 if there is no such puyo. */
static int
pick_top(const PgPuzzle *chain, PgGrid *rest, int x, GArray *picked)
{
  g_autoptr(PgGrid) spoiled = pg_grid_fork(chain->grid);
  int heights[PG_PUYO_WIDTH];

  pg_nazo_measure_heights(rest, heights);
  if (heights[x] == 0 || !pg_puyo_is_color(take_top(rest, x)))
    return 0;

  PgPoint cell = {x, rest->height - heights[x]};

  g_array_append_val(picked, cell);
  pg_grid_set(spoiled, cell.x, cell.y, PG_PUYO_GARBAGE);
  return heights[x] +
         (count_chains(chain, spoiled) != count_chains(chain, chain->grid) ? WORTH_OF_NEED : 0);
}

PgLift *
pg_nazo_lift_more(const PgPuzzle *chain, const GArray *picked, GCancellable *cancellable)
{
  guint n_wanted = picked->len / 2 * 2 + 2;
  PgLift *best = NULL;
  int best_worth = 0;

  for (int i = 0; i < 2 * PG_PUYO_WIDTH - 1; i++) {
    g_autoptr(GArray) more = g_array_copy((GArray *)picked);
    g_autoptr(PgGrid) rest = pg_nazo_remove_picked(chain->grid, picked);
    g_autoptr(PgLift) lift = NULL;
    int worth = pick_top(chain, rest, i / 2, more);

    if (picked->len % 2 == 0)
      worth += pick_top(chain, rest, (i + 1) / 2, more);
    if (more->len < n_wanted)
      continue;
    if (get_picked(chain, more, n_wanted - 1) != get_picked(chain, more, n_wanted - 2))
      worth += WORTH_OF_TWO_COLORS;
    if (worth > best_worth)
      lift = pg_nazo_lift(chain, more, 0, cancellable);
    if (lift != NULL && lift->verdict == PG_LIFT_REBUILDS) {
      g_clear_pointer(&best, pg_lift_free);
      best = g_steal_pointer(&lift);
      best_worth = worth;
    }
  }
  if (g_cancellable_is_cancelled(cancellable))
    g_clear_pointer(&best, pg_lift_free);
  return best;
}

void
pg_lift_free(PgLift *lift)
{
  g_array_unref(lift->picked);
  pg_puzzle_unref(lift->puzzle);
  g_free(lift);
}
