/* The fewest clicks that open every safe cell, which players call 3BV. */
#pragma once

#include "model/grid.h"

#include <gio/gio.h>

typedef struct {
  guint clicks;   /* One for each opening, and one for each island cell. */
  guint openings; /* 8-connected groups of zeros. */
  guint islands;  /* 8-connected groups of numbers that touch no zero. */
  guint mines;
} PgMinesFigures;

/* This is the fast, bit-parallel twin of plain.h. Returns FALSE only when cancelled. */
gboolean pg_mines_solve(const PgGrid *grid, PgMinesFigures *figures, GCancellable *cancellable);
/* Counts only the clicks, which is quicker because the islands need no counting. */
guint pg_mines_count_clicks(const PgGrid *grid);
