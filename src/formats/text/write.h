/* What the writers of text share, and what a kind tells them about itself. */
#pragma once

#include "formats/formats.h"

/* The type of PgFormat.write. */
typedef GBytes *PgWriter(const PgCollection *collection, GPtrArray *losses,
                         GCancellable *cancellable, GError **error);

/* What a puzzle has, or a format holds, besides the cells. */
typedef enum {
  PG_HOLDS_CELLS_ONLY = 0,
  PG_HOLDS_START = 1 << 0,
  PG_HOLDS_PAIRS = 1 << 1,
  PG_HOLDS_GOAL = 1 << 2,
} PgHolds;

/* Any field may be zero. A kind without a table is written as rows of its symbols. */
typedef struct {
  const PgKind *kind;
  const char *const *emoji; /* For each value of a cell. */
  gboolean shows_counts;    /* Whether an open, empty cell shows PgSpot.around in a round. */
  char empty_letter;        /* The capital that an empty board needs to be read as this kind. */
  gboolean is_padded;       /* Whether the text reader fills a small board out to full size. */

  /* Appends what stands above the rows. The default is a line “R C” if `needs_size`. */
  void (*append_header)(GString *text, const PgPuzzle *puzzle, gboolean needs_size);
  /* `read` is the puzzle that the written rows gave back, or NULL if that is not of this kind. */
  gboolean (*keeps_rules)(const PgPuzzle *written, const PgPuzzle *read);
  PgHolds (*list_details)(const PgPuzzle *puzzle);

  /* The error of a format for this kind that is given no such puzzle. Translate it with _(). */
  const char *none_error;
  /* The loss in a format for another kind. */
  char *(*describe_left_out)(guint count);
} PgKindText;

extern const PgKindText pg_mines_text;
extern const PgKindText pg_position_text;
extern const PgKindText pg_puyo_text;

/* The kind's table, or an empty one. */
const PgKindText *pg_kind_get_text(const PgKind *kind);

/* Appends a line for each row, with a character of `symbols` for each cell. */
void pg_text_append_grid(GString *text, const PgGrid *grid, const char *symbols);

/* Fails if cancelled, or with PG_ERROR_LIMIT if a text of this size could not be opened. */
gboolean pg_text_may_grow(guint64 bytes, GCancellable *cancellable, GError **error);

/* Returns the puzzles of one kind in their places, with NULL for the others, and adds those to
 * `losses`. The array owns nothing. Fails if there is no puzzle of the kind. */
GPtrArray *pg_text_pick(const PgCollection *collection, const PgKind *kind, GPtrArray *losses,
                        GError **error);

/* The same without the NULL entries. */
GPtrArray *pg_text_pick_packed(const PgCollection *collection, const PgKind *kind,
                               GPtrArray *losses, GError **error);

/* Adds to `losses` the texts of the collection and of `puzzles`, which may have NULL entries, and
 * the details that are not in `holds`, a set of PgHolds. */
void pg_text_name_losses(const PgCollection *collection, const GPtrArray *puzzles, guint holds,
                         GPtrArray *losses);

/* How the cells of a format are written. */
typedef struct {
  void (*append_row)(GString *text, const PgPuzzle *puzzle, int y); /* Without an end of line. */
  gunichar capital_a; /* Starts the alphabet of PgKindText.empty_letter; 0 if there is none. */
} PgRowStyle;

/* An `append_row` for the symbols of the puzzle's kind. */
void pg_text_append_symbols(GString *text, const PgPuzzle *puzzle, int y);

/* Writes `puzzles` as rows alone, or under their sizes if they would otherwise be read back as
 * something else. */
GBytes *pg_text_write_boards(const PgCollection *collection, const GPtrArray *puzzles,
                             PgRowStyle style, GPtrArray *losses, GCancellable *cancellable,
                             GError **error);
