/* What the binary formats share. Numbers are big-endian, and errors name a byte, counted from 0. */
#pragma once

#include "formats/reader.h"

typedef struct {
  const guint8 *data;
  gsize size;
} PgBinary;

PgBinary pg_binary_of(GBytes *input);
/* Past the end these give zeros, so a header can be read first and its length checked after. */
guint pg_binary_u8(PgBinary file, gsize offset);
guint pg_binary_u16(PgBinary file, gsize offset);
/* Fails if the file has fewer than `size` bytes. */
gboolean pg_binary_require(PgBinary file, gsize size, GError **error);
/* Whether there is a byte near the start that no text in UTF-8 or a code page has. */
gboolean pg_binary_is_not_text(PgBinary file);

/* Mines as pairs of bytes. */
typedef struct {
  guint width, height, count;
  gsize size_offset; /* Where the width is stated. */
  gsize offset;      /* Where the first pair is. */
  guint origin;      /* The number of the first row and column. */
  gboolean row_first;
} PgMineList;

/* The list under a header of width, height and count, which is all there is to an MBF file. */
PgMineList pg_mine_list_at(PgBinary file, gsize offset, guint origin);
gsize pg_mine_list_end(const PgMineList *list);
/* Whether the board has cells, and enough of them for the mines. */
gboolean pg_mine_list_is_plausible(const PgMineList *list);
/* Whether the list is all there, and its mines are on the board and differ. */
gboolean pg_mine_list_check(const PgMineList *list, PgBinary file, GError **error);
/* Checks the list and adds its board to the reading. */
gboolean pg_mine_list_read(const PgMineList *list, PgBinary file, PgReader *reader, GError **error);

/* Whether this is an MBF file without a fault. MBF has no signature, so a valid file may start like
 * any of the replays. The text of a board never passes, because its pairs of bytes repeat. */
gboolean pg_binary_is_mbf(PgBinary file);
