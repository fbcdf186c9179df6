#include "formats/mines/binary.h"

#include "base/error.h"
#include "formats/mines/layout.h"

#include <glib/gi18n.h>

enum {
  HEAD_BYTES = 512,
  END_OF_FILE = 0x1A, /* DOS ends a text with it. */
  ESCAPE = 0x1B,      /* A terminal colours text with it. */
};

PgBinary
pg_binary_of(GBytes *input)
{
  return (PgBinary){g_bytes_get_data(input, NULL), g_bytes_get_size(input)};
}

guint
pg_binary_u8(PgBinary file, gsize offset)
{
  return offset < file.size ? file.data[offset] : 0;
}

guint
pg_binary_u16(PgBinary file, gsize offset)
{
  return pg_binary_u8(file, offset) << 8 | pg_binary_u8(file, offset + 1);
}

gboolean
pg_binary_require(PgBinary file, gsize size, GError **error)
{
  return file.size >= size ||
         pg_fail(error, PG_ERROR_INVALID, 0,
                 _("The data is cut short at byte %u, before all the mines are given"),
                 (guint)file.size);
}

gboolean
pg_binary_is_not_text(PgBinary file)
{
  for (gsize i = 0; i < MIN(file.size, HEAD_BYTES); i++) {
    guint8 byte = file.data[i];
    if (byte < '\t' || (byte > '\r' && byte < ' ' && byte != END_OF_FILE && byte != ESCAPE))
      return TRUE;
  }
  return FALSE;
}

PgMineList
pg_mine_list_at(PgBinary file, gsize offset, guint origin)
{
  return (PgMineList){
      .width = pg_binary_u8(file, offset),
      .height = pg_binary_u8(file, offset + 1),
      .count = pg_binary_u16(file, offset + 2),
      .size_offset = offset,
      .offset = offset + 4,
      .origin = origin,
  };
}

gsize
pg_mine_list_end(const PgMineList *list)
{
  return list->offset + 2 * (gsize)list->count;
}

gboolean
pg_mine_list_is_plausible(const PgMineList *list)
{
  return list->width > 0 && list->height > 0 && list->count <= list->width * list->height;
}

static PgPoint
mine_at(const PgMineList *list, PgBinary file, gsize offset)
{
  int first = (int)pg_binary_u8(file, offset) - (int)list->origin;
  int second = (int)pg_binary_u8(file, offset + 1) - (int)list->origin;

  return list->row_first ? (PgPoint){second, first} : (PgPoint){first, second};
}

gboolean
pg_mine_list_check(const PgMineList *list, PgBinary file, GError **error)
{
  guint8 seen[256][256 / 8] = {0};

  if (!pg_binary_require(file, list->offset, error))
    return FALSE;
  if (!pg_mine_list_is_plausible(list))
    return pg_fail(error, PG_ERROR_INVALID, 0,
                   _("The board at byte %u is impossible: its size is %u x %u and its mine count "
                     "is %u"),
                   (guint)list->size_offset, list->width, list->height, list->count);

  for (gsize offset = list->offset; offset < pg_mine_list_end(list); offset += 2) {
    PgPoint mine = mine_at(list, file, offset);

    if (!pg_binary_require(file, offset + 2, error))
      return FALSE;
    if (mine.x < 0 || mine.x >= (int)list->width || mine.y < 0 || mine.y >= (int)list->height)
      return pg_fail(error, PG_ERROR_INVALID, 0,
                     _("The mine at byte %u lies outside the board of %u x %u cells"),
                     (guint)offset, list->width, list->height);
    if (seen[mine.y][mine.x / 8] & 1 << mine.x % 8)
      return pg_fail(error, PG_ERROR_INVALID, 0,
                     _("The mine at byte %u is on the same cell as an earlier one"), (guint)offset);
    seen[mine.y][mine.x / 8] |= 1 << mine.x % 8;
  }
  return TRUE;
}

gboolean
pg_mine_list_read(const PgMineList *list, PgBinary file, PgReader *reader, GError **error)
{
  if (!pg_mine_list_check(list, file, error))
    return FALSE;

  g_autoptr(PgGrid) grid = pg_layout_new(reader, list->width, list->height, error);
  if (grid == NULL)
    return FALSE;
  for (gsize offset = list->offset; offset < pg_mine_list_end(list); offset += 2) {
    PgPoint mine = mine_at(list, file, offset);
    pg_grid_set(grid, mine.x, mine.y, PG_MINE);
  }
  return pg_layout_add(reader, grid, reader->end, error);
}

gboolean
pg_binary_is_mbf(PgBinary file)
{
  PgMineList list = pg_mine_list_at(file, 0, 0);

  return file.size == pg_mine_list_end(&list) && pg_mine_list_check(&list, file, NULL);
}
