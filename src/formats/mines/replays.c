/* The mines of four binary replay formats. What follows them in a file is not looked at. */
#include "formats/mines/formats.h"

#include "base/error.h"
#include "formats/mines/binary.h"
#include "formats/mines/layout.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
may_be_replay(PgBinary file)
{
  return pg_binary_is_not_text(file) && !pg_binary_is_mbf(file);
}

static PgReader
begin_replay(GBytes *input, const PgReadOptions *options, PgReading *reading)
{
  PgReader reader = pg_reader_begin(input, options, reading);

  pg_reader_note(&reader, 0, _("Only the mines of this replay were read, and not the moves"));
  return reader;
}

/* RMV: the lengths of its sections come first. The board is a time stamp and then an MBF. */

static gboolean
recognize_rmv(GBytes *input)
{
  PgBinary file = pg_binary_of(input);

  return file.size > 4 && memcmp(file.data, "*rmv", 4) == 0 && file.data[4] == 0;
}

static gboolean
read_rmv(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  PgReader reader = begin_replay(input, options, reading);
  PgBinary file = pg_binary_of(input);
  guint version = pg_binary_u16(file, 4);

  if (!pg_binary_require(file, 6, error))
    return FALSE;
  if (version != 1 && version != 2)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
                   _("Byte 4 says that this is RMV version %u; Popgrid reads versions 1 and 2"),
                   version);

  gsize header = version == 1 ? 28 + pg_binary_u16(file, 10) : 30;
  gsize board = header + pg_binary_u16(file, 12) + pg_binary_u16(file, 14);
  PgMineList list = pg_mine_list_at(file, board + 4, 0);
  return pg_mine_list_read(&list, file, &reader, error);
}

const PgFormat pg_format_rmv = {
    .id = "rmv",
    .name = N_("Viennasweeper replay"),
    .extension = "rmv",
    .kind = &pg_mines_kind,
    .recognize = recognize_rmv,
    .read = read_rmv,
};

/* AVF: a level, the mines, and soon after them a summary such as "[0|...|B28T4.07]". */

enum {
  AVF_LEVEL_OFFSET = 5,
  AVF_BEGINNER = 3,
  AVF_CUSTOM = 6,
  AVF_USUAL_VERSION = 52,
  AVF_SUMMARY_REACH = 1024,
};

/* The level must be one that exists. */
static PgMineList
find_avf_mines(PgBinary file)
{
  static const PgMineList levels[] = {{8, 8, 10}, {16, 16, 40}, {30, 16, 99}};
  guint level = pg_binary_u8(file, AVF_LEVEL_OFFSET);
  PgMineList list = pg_mine_list_at(file, AVF_LEVEL_OFFSET + 1, 1);

  if (level == AVF_CUSTOM) {
    list.width++;
    list.height++;
  } else {
    list = levels[level - AVF_BEGINNER];
    list.offset = AVF_LEVEL_OFFSET + 1;
    list.origin = 1;
  }
  list.row_first = TRUE;
  return list;
}

static gboolean
has_avf_summary(PgBinary file, const PgMineList *list)
{
  gsize start = pg_mine_list_end(list);

  for (gsize i = start; i + 2 < MIN(file.size, start + AVF_SUMMARY_REACH); i++) {
    const guint8 *text = file.data + i;
    if (text[0] == '[' && text[1] >= '0' && text[1] <= '3' && text[2] == '|')
      return TRUE;
  }
  return FALSE;
}

static gboolean
recognize_avf(GBytes *input)
{
  PgBinary file = pg_binary_of(input);
  guint level = pg_binary_u8(file, AVF_LEVEL_OFFSET);

  if (level < AVF_BEGINNER || level > AVF_CUSTOM || !may_be_replay(file))
    return FALSE;

  PgMineList list = find_avf_mines(file);
  gboolean may_be_cut = file.size < pg_mine_list_end(&list) + AVF_SUMMARY_REACH;
  return has_avf_summary(file, &list) || (may_be_cut && file.data[0] == AVF_USUAL_VERSION);
}

static gboolean
read_avf(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  PgReader reader = begin_replay(input, options, reading);
  PgBinary file = pg_binary_of(input);
  PgMineList list = find_avf_mines(file);

  if (!pg_mine_list_read(&list, file, &reader, error))
    return FALSE;
  /* Without a summary, these bytes could as well be a damaged MBF. */
  return has_avf_summary(file, &list) ||
         pg_fail(error, PG_ERROR_INVALID, 0,
                 _("The data is cut short at byte %u, before the summary of the game"),
                 (guint)file.size);
}

const PgFormat pg_format_avf = {
    .id = "avf",
    .name = N_("Minesweeper Arbiter replay"),
    .extension = "avf",
    .kind = &pg_mines_kind,
    .recognize = recognize_avf,
    .read = read_avf,
};

/* MVF: an MBF at a place that depends on the release. */

enum {
  MVF_SIGNATURE = 0x114D,
  MVF_RELEASE_OFFSET = 27, /* The last digit of a year. */
  MVF_LEAST_WIDTH = 5,     /* A smaller first byte is the version of an EVF. */
  MVF_LEAST_EVENT_BYTES = 32,
};

static gboolean
has_mvf_signature(PgBinary file)
{
  return file.size > 4 && memcmp(file.data, "\x11Mine", 5) == 0;
}

static gboolean
find_mvf_mines(PgBinary file, PgMineList *list, GError **error)
{
  guint start = pg_binary_u16(file, 0);
  guint release = pg_binary_u8(file, MVF_RELEASE_OFFSET);

  *list = start == 0 ? pg_mine_list_at(file, 30, 1) : pg_mine_list_at(file, 0, 0);
  if (start != MVF_SIGNATURE)
    return TRUE;
  if (!pg_binary_require(file, MVF_RELEASE_OFFSET + 1, error))
    return FALSE;
  if (release < '5' || release > '8')
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
                   _("Byte %d names a release of Minesweeper Clone that Popgrid does not know"),
                   MVF_RELEASE_OFFSET);
  *list = pg_mine_list_at(file, release == '6' || release == '7' ? 84 : 97, 1);
  return TRUE;
}

static gboolean
recognize_mvf(GBytes *input)
{
  PgBinary file = pg_binary_of(input);
  PgMineList list;

  if (has_mvf_signature(file))
    return TRUE;
  if (!may_be_replay(file) || !find_mvf_mines(file, &list, NULL) || list.count == 0 ||
      list.width < MVF_LEAST_WIDTH || file.size < pg_mine_list_end(&list) + MVF_LEAST_EVENT_BYTES ||
      !pg_mine_list_check(&list, file, NULL))
    return FALSE;

  /* If what follows is more mines and not events, this is an MBF with too low a count. */
  list.count += MVF_LEAST_EVENT_BYTES / 2;
  return !pg_mine_list_check(&list, file, NULL);
}

static gboolean
read_mvf(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  PgReader reader = begin_replay(input, options, reading);
  PgBinary file = pg_binary_of(input);
  PgMineList list;

  return find_mvf_mines(file, &list, error) && pg_mine_list_read(&list, file, &reader, error);
}

const PgFormat pg_format_mvf = {
    .id = "mvf",
    .name = N_("Minesweeper Clone replay"),
    .extension = "mvf",
    .kind = &pg_mines_kind,
    .recognize = recognize_mvf,
    .read = read_mvf,
};

/* EVF: a header, some strings, and a bit for each cell. */

enum {
  EVF_LAST_VERSION = 4,
  EVF_TRANSCODED = 0x08,
  EVF_LEAST_CELL_SIZE = 5,
};

typedef struct {
  guint version, width, height, mines, cell_size, clicks;
  gsize offset; /* Where the height is. The other figures follow it. */
} EvfHeader;

static EvfHeader
read_evf_header(PgBinary file)
{
  guint version = pg_binary_u8(file, 0);
  gsize offset = version < 3 ? 2 : 3;

  return (EvfHeader){
      .version = version,
      .height = pg_binary_u8(file, offset),
      .width = pg_binary_u8(file, offset + 1),
      .mines = pg_binary_u16(file, offset + 2),
      .cell_size = pg_binary_u8(file, offset + 4),
      .clicks = pg_binary_u16(file, offset + 7),
      .offset = offset,
  };
}

/* Returns where the cells start, which may be past the end of the file. */
static gsize
find_evf_cells(PgBinary file, const EvfHeader *header)
{
  gsize offset = header->offset + 12;
  guint strings = header->version < 2 ? 7 : 8;

  if (header->version == 4) {
    offset = 34;
    strings = pg_binary_u8(file, 1) & EVF_TRANSCODED ? 6 : 4;
  }
  while (strings > 0)
    strings -= pg_binary_u8(file, offset++) == 0;
  return header->version == 4 ? offset + 2 + pg_binary_u16(file, offset) : offset;
}

static gboolean
recognize_evf(GBytes *input)
{
  PgBinary file = pg_binary_of(input);
  EvfHeader header = read_evf_header(file);
  guint cells = header.width * header.height;

  return header.version <= EVF_LAST_VERSION && cells > 0 && header.mines + header.clicks <= cells &&
         header.cell_size >= EVF_LEAST_CELL_SIZE && may_be_replay(file);
}

static gboolean
read_evf(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  PgReader reader = begin_replay(input, options, reading);
  PgBinary file = pg_binary_of(input);
  EvfHeader header = read_evf_header(file);
  gsize offset = find_evf_cells(file, &header);
  gsize length = pg_layout_count_units(header.width, header.height, 8);

  if (!pg_binary_require(file, offset + length, error))
    return FALSE;

  g_autoptr(PgGrid) grid = pg_layout_new(&reader, header.width, header.height, error);
  if (grid == NULL)
    return FALSE;
  /* Stray bits after the last cell are ignored, because the mine count is checked below. */
  for (gsize i = 0; i < length; i++)
    pg_layout_unpack(grid, i, 8, file.data[offset + i]);

  guint mines = pg_layout_count_mines(grid);
  if (mines != header.mines)
    return pg_fail(error, PG_ERROR_INVALID, 0,
                   _("The mine count of the board at byte %u is %u, but the header says %u"),
                   (guint)offset, mines, header.mines);
  return pg_layout_add(&reader, grid, reader.end, error);
}

const PgFormat pg_format_evf = {
    .id = "evf",
    .name = N_("Metasweeper replay"),
    .extension = "evf",
    .kind = &pg_mines_kind,
    .recognize = recognize_evf,
    .read = read_evf,
};
