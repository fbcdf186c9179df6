/* The fewest clicks that clear a board, when a left click, a flag and a chord count one each. To
 * chord is to click a number whose mines are all flagged, which opens its other neighbours. */
#pragma once

#include "base/search-limits.h"
#include "kinds/mines/mines.h"

typedef enum {
  PG_CLICK_OPEN,
  PG_CLICK_FLAG,
  PG_CLICK_CHORD,
} PgClickKind;

typedef struct {
  guint16 x, y;
  guint8 kind; /* A PgClickKind. */
} PgClick;

typedef enum {
  PG_PATH_PROVED,      /* No path is shorter. */
  PG_PATH_TOO_WIDE,    /* A proof would pass the cap on states or memory. */
  PG_PATH_OUT_OF_TIME, /* The search ran out of time. */
} PgPathStatus;

/* A path is a list of legal clicks that clear the board. It is immutable and atomically counted. */
typedef struct {
  GArray *clicks; /* PgClicks. */
  PgPathStatus status;
} PgChordPath;

PgChordPath *pg_chord_path_ref(const PgChordPath *path);
void pg_chord_path_unref(PgChordPath *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgChordPath, pg_chord_path_unref)

/* Returns the path of the greedy ZiNi method: the shortest of its eight scan orders or, on a board
 * of over 512 × 512 cells, of the orders begun in time. The status is PG_PATH_OUT_OF_TIME, since no
 * proof was tried. Returns NULL only when cancelled. */
PgChordPath *pg_mines_zini(const PgGrid *grid, const PgSearchLimits *limits);

/* Returns the shortest path, or else the best one found. The result is never longer than `bound`, a
 * path of the same board, or than ZiNi's if `bound` is NULL. Returns NULL only when cancelled. */
PgChordPath *pg_mines_fewest_clicks(const PgGrid *grid, const PgChordPath *bound,
                                    const PgSearchLimits *limits);
