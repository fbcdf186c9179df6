/* Edits of a whole board. What a puzzle holds besides its cells follows them, and its texts stay.
 * Any of these is quick enough for the main loop, on the largest board too. */
#pragma once

#include "kinds/puyo/puyo.h"

typedef enum {
  PG_RESHAPE_MIRROR,
  PG_RESHAPE_FLIP,
  PG_RESHAPE_ROTATE_RIGHT,
  PG_RESHAPE_ROTATE_LEFT,
  PG_RESHAPE_SHIFT_LEFT,
  PG_RESHAPE_SHIFT_RIGHT,
  PG_RESHAPE_CLEAR,
  PG_RESHAPE_SWAP,
  PG_RESHAPE_RANDOM,
  PG_RESHAPE_RESIZE,
  PG_RESHAPE_RULES,
} PgReshapeOp;

/* An edit, as a value that can be previewed and then made. */
typedef struct {
  PgReshapeOp op;
  PgCell colors[2];      /* SWAP */
  int percent, n_colors; /* RANDOM */
  guint64 seed;          /* RANDOM */
  PgRect frame;          /* RESIZE and RULES: the new board, in the cells of the old one. */
  PgPuyoRules rules;     /* RULES */
} PgReshape;

/* Where columns or rows are added or taken away. */
typedef enum {
  PG_EDGE_START, /* Left or top. */
  PG_EDGE_END,
  PG_EDGE_BOTH,
} PgEdge;

/* How a kind of puzzle is reshaped, as a constant table. */
typedef struct {
  guint board_ops, selection_ops; /* A bit for each PgReshapeOp that makes sense there. */
  int n_colors;
  int usual_colors, usual_percent; /* For a random fill. */
  PgEdge usual_row_edge;
  int (*min_height)(const PgPuzzle *puzzle);
  /* `before` with the reshaped `cells`, and with details that have followed them. */
  PgPuzzle *(*follow)(const PgPuzzle *before, const PgGrid *cells, const PgReshape *reshape);
  /* Adds a translated sentence, which the array frees, for each thing that a new frame costs.
   * `n_cut` cells that are not empty lie outside it. */
  void (*list_losses)(const PgPuzzle *before, const PgPuzzle *after, guint n_cut,
                      GPtrArray *sentences);
  /* A translated sentence on what another edit has cost, or NULL. The function may be NULL. */
  const char *(*remark)(const PgPuzzle *before, const PgPuzzle *after);
} PgShaper;

extern const PgShaper pg_mines_shaper;
extern const PgShaper pg_puyo_shaper;

const PgShaper *pg_shaper_for_kind(const PgKind *kind);

gboolean pg_reshape_suits(const PgKind *kind, PgReshapeOp op, gboolean on_selection);
/* Whether the edit is of the whole board even while there is a selection. */
gboolean pg_reshape_sets_frame(PgReshapeOp op);

/* Fails only for a frame or rules that would pass a limit. */
PgPuzzle *pg_reshape_puzzle(const PgPuzzle *puzzle, const PgReshape *reshape, GError **error);
/* For the cells of a selection. The edit must not be one that sets a frame. */
PgGrid *pg_reshape_piece(const PgKind *kind, const PgGrid *piece, const PgReshape *reshape);
/* What an edit that set a frame has cost, a translated sentence a line; NULL if nothing. */
char *pg_reshape_describe_losses(const PgPuzzle *before, const PgPuzzle *after);

/* The frame that gives `grid` this size. */
PgRect pg_reshape_frame(const PgGrid *grid, int width, int height, PgEdge columns, PgEdge rows);
/* Gives a Puyo field these rules, 6 columns and `height` rows, from its bottom left corner. */
PgReshape pg_reshape_to_standard(const PgPuzzle *field, PgPuyoRules rules, int height);

/* Whether a Puyo field is 13 x 6 under Tsu's rules, as pairs and goals need. Any pop limit does. */
gboolean pg_field_is_tsu(const PgPuzzle *field);
/* Makes it so. Show pg_reshape_describe_losses() before the result replaces the field. */
PgPuzzle *pg_field_to_tsu(const PgPuzzle *field);
