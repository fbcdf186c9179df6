/* The least kind of puzzle that the core can be tested with. Its cells are ".ab", and its details
 * are a boxed int. */
#pragma once

#include "model/kind.h"

extern const PgKind toy_kind;
/* How many details have been freed. */
extern int toy_details_cleared;

PgPuzzle *toy_puzzle(const char *rows);
PgPuzzle *toy_with_number(const PgPuzzle *puzzle, int number);

#define assert_rect(rect, x_, y_, width_, height_)                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    PgRect actual = (rect);                                                                        \
    g_assert_cmpint(actual.x, ==, x_);                                                             \
    g_assert_cmpint(actual.y, ==, y_);                                                             \
    g_assert_cmpint(actual.width, ==, width_);                                                     \
    g_assert_cmpint(actual.height, ==, height_);                                                   \
  }                                                                                                \
  G_STMT_END
