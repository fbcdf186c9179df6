/* The writers of plain text, each a PgFormat.write, and what they share. */
#pragma once

#include "formats/formats.h"

typedef GBytes *PgWriter(const PgCollection *collection, GPtrArray *losses,
                         GCancellable *cancellable, GError **error);

PgWriter pg_write_rows, pg_write_emoji, pg_write_discord;
PgWriter pg_write_swea, pg_write_boj, pg_write_mooyo, pg_write_expected;
PgWriter pg_write_rounds;

/* Mooyo Mooyo's symbols, for a field of colours alone. */
#define PG_MOOYO_DIGITS "0123456789"

/* Appends a line for each row, with a character of `symbols` for each cell. */
void pg_text_append_grid(GString *text, const PgGrid *grid, const char *symbols);

/* Fails if cancelled, or with PG_ERROR_LIMIT if a text of this size could not be opened. */
gboolean pg_text_may_grow(guint64 bytes, GCancellable *cancellable, GError **error);

/* The puzzles of one kind in their places, with NULL for the others, whose loss it names. The array
 * owns nothing. Fails if there is no such puzzle. */
GPtrArray *pg_text_pick(const PgCollection *collection, const PgKind *kind, GPtrArray *losses,
                        GError **error);

/* What a format holds besides the cells. */
typedef enum {
  PG_HOLDS_CELLS_ONLY = 0,
  PG_HOLDS_START = 1 << 0,
  PG_HOLDS_PAIRS = 1 << 1,
  PG_HOLDS_GOAL = 1 << 2,
} PgHolds;

/* Names the words of the collection and of `puzzles`, which may have NULL entries, and whatever
 * else they have that is not in `holds`, a set of PgHolds. */
void pg_text_name_losses(const PgCollection *collection, const GPtrArray *puzzles, guint holds,
                         GPtrArray *losses);
