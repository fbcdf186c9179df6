#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"

static gboolean
alike(const PgPuzzle *a, const PgPuzzle *b)
{
  g_autoptr(GBytes) first = a->kind->canonical_form(a);
  g_autoptr(GBytes) second = b->kind->canonical_form(b);

  return g_bytes_equal(first, second);
}

/* Makes edits at random, which are among `ops`, and expects one form throughout. */
static void
assert_form_survives(const PgPuzzle *puzzle, const PgReshapeOp *ops, int n_ops)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(PgPuzzle) edited = pg_puzzle_ref(puzzle);

  for (int i = 0; i < 200; i++) {
    g_autoptr(PgPuzzle) previous = edited;
    PgReshape reshape = {ops[g_rand_int_range(random, 0, n_ops)],
                         {g_rand_int_range(random, 1, 5), g_rand_int_range(random, 5, 10)}};

    edited = pg_reshape_puzzle(previous, &reshape, NULL);
    g_assert_true(alike(puzzle, edited));
  }
}

static void
test_boards(void)
{
  static const PgReshapeOp ops[] = {PG_RESHAPE_MIRROR, PG_RESHAPE_FLIP, PG_RESHAPE_ROTATE_LEFT};
  g_autoptr(PgPuzzle) board = pg_kind_parse_literal(&pg_mines_kind, "**../*.../....", NULL);
  g_autoptr(PgPuzzle) other = pg_kind_parse_literal(&pg_mines_kind, "**../.*../....", NULL);
  g_autoptr(PgPuzzle) started = pg_mines_with_start(board, &(PgPoint){3, 1});

  assert_form_survives(board, ops, G_N_ELEMENTS(ops));
  assert_form_survives(started, ops, G_N_ELEMENTS(ops));
  g_assert_false(alike(board, other));
  g_assert_false(alike(board, started));
}

/* `pairs` has the symbols of two pairs. The goal is to clear the colour `cleared`. */
static PgPuzzle *
new_nazo(const char *rows, const char *pairs, PgCell cleared)
{
  g_autoptr(PgPuzzle) field = pg_kind_parse_literal(&pg_puyo_kind, rows, NULL);
  const char *symbols = pg_puyo_kind.symbols;
  PgPuyoTurn turns[3] = {[2] = {.dropped = PG_PUYO_GARBAGE, .counts = {1, 2}}};

  for (int i = 0; i < 2; i++, pairs += 2) {
    turns[i].pivot = strchr(symbols, pairs[0]) - symbols;
    turns[i].second = strchr(symbols, pairs[1]) - symbols;
  }
  return pg_puyo_with_setup(
      field, &(PgPuyoSetup){PG_PUYO_CLASSIC, {PG_PUYO_GOAL_CLEAR, .clear = cleared}, 3, turns});
}

static void
test_fields(void)
{
  static const PgReshapeOp ops[] = {PG_RESHAPE_MIRROR, PG_RESHAPE_SWAP};
  static const struct {
    const char *rows, *pairs;
    PgCell cleared;
    gboolean is_alike;
  } others[] = {
      {"RRG#..", "YBRY", PG_PUYO_RED, TRUE},    {"RRG#..", "YBBR", PG_PUYO_RED, TRUE},
      {"RRG#..", "BYYR", PG_PUYO_GREEN, FALSE}, {"RRG#..", "BYYG", PG_PUYO_RED, FALSE},
      {"RRG#..", "YRBY", PG_PUYO_RED, FALSE},   {"GGR#..", "BYYR", PG_PUYO_RED, FALSE},
      {"RRGP..", "BYYR", PG_PUYO_RED, FALSE},   {"..#GRR", "BYYR", PG_PUYO_RED, FALSE},
  };
  g_autoptr(PgPuzzle) nazo = new_nazo("RRG#..", "BYYR", PG_PUYO_RED);

  assert_form_survives(nazo, ops, G_N_ELEMENTS(ops));
  for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
    g_autoptr(PgPuzzle) other = new_nazo(others[i].rows, others[i].pairs, others[i].cleared);

    g_assert_cmpint(alike(nazo, other), ==, others[i].is_alike);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/canonical-form/boards", test_boards);
  g_test_add_func("/canonical-form/fields", test_fields);
  return g_test_run();
}
