#include "toy.h"

int toy_details_cleared;

static void
clear_details(gpointer details)
{
  toy_details_cleared++;
}

static gboolean
details_equal(gconstpointer a, gconstpointer b)
{
  return a != NULL && b != NULL && g_int_equal(a, b);
}

const PgKind toy_kind = {
    .id = "toy",
    .depth = PG_GRID_BYTES,
    .symbols = ".ab",
    .clear_details = clear_details,
    .details_equal = details_equal,
};

PgPuzzle *
toy_puzzle(const char *rows)
{
  return pg_kind_parse_literal(&toy_kind, rows, NULL);
}

PgPuzzle *
toy_with_number(const PgPuzzle *puzzle, int number)
{
  gpointer details = g_atomic_rc_box_dup(sizeof number, &number);
  PgPuzzle *derived = pg_puzzle_with_details(puzzle, details);

  g_atomic_rc_box_release(details);
  return derived;
}
