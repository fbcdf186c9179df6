/* Minesweeper as a kind of puzzle. */
#pragma once

#include "model/kind.h"

enum {
  PG_MINE = 1,
  PG_MINES_MAX_SIDE = 4096,
};

extern const PgKind pg_mines_kind;
extern const PgArt pg_mines_art;
extern const PgKindJson pg_mines_json;
extern const PgShaper pg_mines_shaper;

static inline gboolean
pg_is_mines_board(const PgPuzzle *puzzle)
{
  return puzzle->kind == &pg_mines_kind;
}

/* A board without mines. */
PgPuzzle *pg_mines_new(int width, int height);

/* Finds the cell that a player opens first. Returns FALSE if the board has no such cell. */
gboolean pg_mines_get_start(const PgPuzzle *puzzle, PgPoint *start);
/* `start` must be on the board, or NULL to remove the start. */
PgPuzzle *pg_mines_with_start(const PgPuzzle *puzzle, const PgPoint *start);
/* As PgKind.details_equal. */
gboolean pg_mines_details_equal(gconstpointer a, gconstpointer b);

/* As PgKind.canonical_form. */
GBytes *pg_mines_canonical_form(const PgPuzzle *puzzle);
/* The canonical form of a puzzle of any kind that turning and mirroring leave the same. `describe`
 * returns what counts besides the cells. */
GBytes *pg_mines_least_image(const PgPuzzle *puzzle, gint64 (*describe)(const PgPuzzle *image));
/* As PgKind.trace. */
PgTrace *pg_mines_trace_new(const PgPuzzle *puzzle, PgTraceOptions options,
                            GCancellable *cancellable);
/* As PgKind.try_it: the mines are in view, and the player tries to match the fewest clicks. */
PgMode *pg_mines_try_it(const PgPuzzle *puzzle);
/* As PgKind.play_game: the mines are covered, and the player has flags and chords. */
PgMode *pg_mines_play_game(const PgPuzzle *puzzle);
