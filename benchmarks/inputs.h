/* Seeded puzzles, the same in every run. The arrays own their PgPuzzles. */
#pragma once

#include "formats/formats.h"

enum {
  BENCH_EXPERT_WIDTH = 30,
  BENCH_EXPERT_HEIGHT = 16,
  BENCH_EXPERT_MINES = 99,
};

/* Square boards on which each cell is a mine with a chance of `percent`. */
GPtrArray *bench_make_boards(guint count, int side, guint percent);
GPtrArray *bench_make_expert_boards(guint count);
/* Settled 6 x 12 fields of four colours. Each column has from `lowest` to 12 puyos. */
GPtrArray *bench_make_fields(guint count, int lowest);
/* Tsu puzzles of four colours from the generator. */
GPtrArray *bench_make_chains(guint count, int chains, int pairs);

GBytes *bench_write(GPtrArray *puzzles, const PgFormat *format);
/* Bare rows, with `row_end` after each and one more line break after each puzzle. */
GBytes *bench_write_rows(GPtrArray *puzzles, const char *row_end);
