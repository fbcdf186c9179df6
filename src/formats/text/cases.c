#include "formats/text/cases.h"

#include "base/error.h"
#include "formats/text/boards.h"
#include "formats/text/strays.h"
#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"

#include <glib/gi18n.h>

enum {
  MOOYO_WIDTH = 10,
  MOST_SKIP_NOTES = 20,
};

/* What a line with the number of cases announces. */
typedef struct {
  guint line, count;
  guint before;      /* The number of puzzles that were read before that line. */
  gboolean of_sizes; /* Whether each case starts with its size. */
} CaseCount;

typedef struct {
  PgBoardReader boards;
  const PgLine
      *line; /* Each reading function moves this from the first line that it reads to the last. */
  const PgLine *unread; /* The lines from this one up to `line` were skipped, and await a note. */
  CaseCount announced;
  PgBlockSetting setting;
  gboolean after_size;     /* Whether the latest board had a header. */
  PgDimensions dimensions; /* The latest header of a position. */
  guint mooyo_fields;
  guint skip_notes;
  guint unlisted_line; /* Where skipped text starts that has no note of its own. */
  guint doubtful_line; /* Where the first doubtful block starts, or 0. */
  PgBlock spare;       /* The latest block with the role PG_BLOCK_IS_SPARE. */
  guint n_spares;      /* The number of such blocks. */
} Walk;

static guint
count_puzzles(const Walk *walk)
{
  return walk->boards.reader->reading->collection->puzzles->len;
}

static gboolean
expects_cases(const Walk *walk)
{
  return count_puzzles(walk) - walk->announced.before < walk->announced.count;
}

static gboolean
find_block(const Walk *walk, const PgLine *first, PgBlock *block)
{
  return pg_block_find(first, walk->boards.reader->options->kind == &pg_puyo_kind, block);
}

/* Notes what was skipped above `first`, and counts the lines from there to `last` as read. */
static void
take_lines(Walk *walk, const PgLine *first, const PgLine *last)
{
  const PgReader *reader = walk->boards.reader;
  const PgLine *from = walk->unread, *to = first - 1;

  walk->line = last;
  walk->unread = last + 1;
  while (from <= to && (from->flags & PG_LINE_RULER))
    from++;
  while (from <= to && (to->flags & PG_LINE_RULER))
    to--;
  if (from > to || walk->unlisted_line != 0)
    return;

  if (walk->skip_notes++ == MOST_SKIP_NOTES)
    walk->unlisted_line = from->number;
  else if (from->number == to->number)
    pg_reader_note(reader, from->number, _("Ignored text that is not part of a board"));
  else
    pg_reader_note(reader, from->number,
                   _("Ignored text from here to line %u, which is not part of a board"),
                   to->number);
}

static gboolean
check_ruler(const PgLine *ruler, const PgBlock *block, GError **error)
{
  if (!(ruler->flags & PG_LINE_RULER) || ruler->length == block->width)
    return TRUE;
  return pg_fail(error, PG_ERROR_INVALID, ruler->number,
                 ngettext("This line names %u column, but the board is %u wide",
                          "This line names %u columns, but the board is %u wide", ruler->length),
                 ruler->length, (guint)block->width);
}

static gboolean
read_block(Walk *walk, const PgBlock *block, GError **error)
{
  const PgLine *last = pg_block_last(block);

  /* Boards that follow the announced ones after other text are another example. */
  if (!expects_cases(walk) && walk->unread < block->first)
    walk->announced = (CaseCount){0};

  take_lines(walk, block->first, last);
  walk->after_size = block->sized;
  walk->setting.after_board = !pg_block_is_all(block, PG_DIGITS);
  return pg_board_reader_read(&walk->boards, block, error) &&
         (block->first->gap > last->gap || check_ruler(block->first - 1, block, error));
}

static gboolean
check_case_count(const Walk *walk, GError **error)
{
  guint found = count_puzzles(walk) - walk->announced.before;

  return walk->announced.count == 0 || found == walk->announced.count ||
         pg_fail(error, PG_ERROR_INVALID, walk->announced.line,
                 ngettext("This line promises %u case, but the text has %u",
                          "This line promises %u cases, but the text has %u",
                          walk->announced.count),
                 walk->announced.count, found);
}

static gboolean
read_count(Walk *walk, guint count, gboolean of_sizes, GError **error)
{
  if (count == 0)
    return pg_fail(error, PG_ERROR_INVALID, walk->line->number,
                   _("No board was found: this line says that there are 0 cases"));
  if (!check_case_count(walk, error) ||
      !pg_file_usage_check(&(PgFileUsage){.puzzles = count}, error))
    return pg_fail_at(error, walk->line->number);

  take_lines(walk, walk->line, walk->line);
  walk->announced = (CaseCount){walk->line->number, count, count_puzzles(walk), of_sizes};
  if (of_sizes)
    walk->boards.reader->reading->format = &pg_format_swea;
  return TRUE;
}

/* The line under a header, past the letters of the columns. */
static const PgLine *
skip_ruler(const PgLine *header)
{
  return header + 1 + ((header[1].flags & PG_LINE_RULER) != 0);
}

static gboolean
is_above_row(const PgLine *header)
{
  return pg_line_starts_board(skip_ruler(header));
}

/* Whether the line under a board of a stated size is one row too many. A short number there is an
 * answer or the next header. */
static gboolean
has_extra_row(const PgBlock *block)
{
  const PgLine *last = pg_block_last(block), *next = last + 1;

  if (pg_line_read_number(next, NULL) &&
      (next->length == 1 || (next->length == 2 && !pg_block_has_any(block, PG_DIGITS)) ||
       (next->length < 4 && next[1].length != next->length && is_above_row(next))))
    return FALSE;
  return next->gap <= (block->height > 1 ? last->gap : MIN(last->gap, 1)) &&
         pg_line_continues(next, last);
}

/* The header says where the board ends, so blank lines mean nothing. */
static gboolean
read_sized(Walk *walk, guint height, guint width, guint pop, GError **error)
{
  const PgLine *header = walk->line, *first = skip_ruler(header);
  PgBlock block;

  if (height == 0 || width == 0)
    return pg_fail(error, PG_ERROR_INVALID, header->number,
                   _("The size of a board must be above 0"));
  if (!pg_reader_check_size(walk->boards.reader, &pg_mines_kind, width, height, error))
    return pg_fail_at(error, header->number);

  for (const PgLine *line = first; line < first + height; line++) {
    if ((line->flags & PG_LINE_MARKUP) || pg_is_capitalized(pg_line_span(line)) ||
        (line->length != width &&
         !(line == first ? pg_line_starts_board(line) : pg_line_continues(line, line - 1))))
      return pg_fail(error, PG_ERROR_INVALID, header->number,
                     ngettext("This line promises %u row, but the board has %u",
                              "This line promises %u rows, but the board has %u", height),
                     height, (guint)(line - first));
  }
  pg_block_init(&block, first, height);
  block.width = width;
  block.sized = TRUE;
  block.pop = pop;
  block.dimensions = header->flags & PG_LINE_DIMENSIONS ? &walk->dimensions : NULL;

  if (!expects_cases(walk) && walk->unread < header)
    walk->announced = (CaseCount){0};
  take_lines(walk, header, first - 1);
  if (!read_block(walk, &block, error))
    return FALSE;
  return !has_extra_row(&block) ||
         pg_fail(error, PG_ERROR_INVALID, first[height].number,
                 _("The board has more rows than line %u promises"), header->number);
}

static gboolean
is_mooyo(const Walk *walk, guint height, guint second)
{
  const PgLine *line = skip_ruler(walk->line);

  if (second == MOOYO_WIDTH && walk->boards.reader->options->kind == &pg_mines_kind)
    return FALSE;

  /* More than the first row is looked at only if the numbers could also be a size. */
  for (guint y = 0; y < (second == MOOYO_WIDTH ? height : 1) && line < walk->boards.lines->end;
       y++, line++) {
    if (line->length != MOOYO_WIDTH || (line->flags & PG_LINE_POSITION) ||
        !pg_span_is_all(pg_line_span(line), PG_DIGITS))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_pair(Walk *walk, guint first, guint second, GError **error)
{
  if (first == 0 && second == 0 && walk->after_size) {
    take_lines(walk, walk->line, walk->line);
    return TRUE;
  }
  /* Among boards with sizes, a size with no rows under it means that its board is missing. */
  if (!is_above_row(walk->line) && !(second == 1 && walk->line[1].length == 1) &&
      !(walk->after_size && walk->unread == walk->line) &&
      !pg_line_read_pair(walk->line + 1, NULL, NULL))
    return TRUE;
  if (!is_mooyo(walk, MIN(first, PG_PUYO_MAX_SIDE), second))
    return read_sized(walk, first, second, 0, error);
  if (second == 0 || second > PG_PUYO_MAX_POP)
    return pg_fail(error, second == 0 ? PG_ERROR_INVALID : PG_ERROR_LIMIT, walk->line->number,
                   _("The size of a group that pops must be from 1 to the limit of %d"),
                   PG_PUYO_MAX_POP);
  walk->mooyo_fields++;
  return read_sized(walk, first, MOOYO_WIDTH, second, error);
}

/* One number is the side of a square. */
static gboolean
read_size(const PgLine *line, guint *height, guint *width)
{
  return (pg_line_read_number(line, height) && pg_line_read_number(line, width)) ||
         pg_line_read_pair(line, height, width);
}

/* Whether a line is the header of one board. Only the first header is accepted without a test. */
static gboolean
is_size(const Walk *walk, const PgLine *line)
{
  gboolean first = count_puzzles(walk) == 0;
  guint height, width;

  if (!read_size(line, &height, &width))
    return FALSE;
  if (line + 1 == walk->boards.lines->end)
    return first;
  return (is_above_row(line) && (first || skip_ruler(line)->length == width)) ||
         (width == 1 && line[1].length == 1 && pg_span_has_any(pg_line_span(line + 1), "0"));
}

static gboolean
is_lone_number(const PgLine *line)
{
  return pg_line_read_number(line, NULL) && line[1].length != line->length;
}

/* The rows of a small grid of 0 and 1 look like more numbers. */
static gboolean
is_above_digit_square(const Walk *walk, const PgLine *first, guint side)
{
  if (side == 1)
    return walk->after_size && pg_span_is(pg_line_span(first), "0");
  for (const PgLine *line = first; line < first + side; line++) {
    if (line->length != side || !pg_span_is_all(pg_line_span(line), "01"))
      return FALSE;
  }
  return side > 0 && (walk->setting.knows_kind || !walk->setting.after_board);
}

static gboolean
is_before_all_cases(const Walk *walk)
{
  return count_puzzles(walk) == 0 && walk->announced.count == 0;
}

/* Above rows, a number is the side of a square board or a count of Puyo fields. */
static gboolean
read_number_above_block(Walk *walk, guint number, const PgBlock *block, GError **error)
{
  gboolean first = is_before_all_cases(walk);
  gboolean square = block->width == number && block->height == number;
  gboolean fields = pg_board_reader_choose_kind(&walk->boards, block) == &pg_puyo_kind ||
                    (block->width == PG_PUYO_WIDTH && block->height % PG_PUYO_CLASSIC_HEIGHT == 0 &&
                     pg_block_is_all(block, "."));
  gboolean may_be_size = !fields && (first || walk->after_size);

  if (square || (may_be_size && (block->width == number || !pg_block_is_all(block, PG_DIGITS))))
    return read_sized(walk, number, number, 0, error);
  if (!first)
    return TRUE;
  walk->boards.previous = &pg_puyo_kind;
  return read_count(walk, number, FALSE, error) && read_block(walk, block, error);
}

/* A number is the size of a board, a count of cases, or an answer. What follows tells which. */
static gboolean
read_number(Walk *walk, guint number, GError **error)
{
  gboolean first = is_before_all_cases(walk);
  const PgLine *next = skip_ruler(walk->line);
  PgBlock block;

  /* Each case may have its answer under it, just above the size of the next. */
  if (expects_cases(walk) && walk->announced.of_sizes)
    return (count_puzzles(walk) > 0 && !is_size(walk, walk->line) && is_size(walk, next)) ||
           read_sized(walk, number, number, 0, error);
  if ((walk->after_size || first) && is_above_digit_square(walk, next, number))
    return read_sized(walk, number, number, 0, error);
  if (next == walk->boards.lines->end)
    return !first || walk->unread < walk->line || read_count(walk, number, TRUE, error);

  gboolean lettered = first && pg_block_find_lettered(next, number, &block);
  /* One line of digits under a number is a size, however large. */
  if ((!lettered && !find_block(walk, next, &block)) || is_lone_number(next)) {
    gboolean another = walk->announced.of_sizes && !expects_cases(walk);
    return !((first || another) && is_size(walk, next)) || read_count(walk, number, TRUE, error);
  }

  return read_number_above_block(walk, number, &block, error);
}

/* Whether the line is a size such as “9x9”, or “9x9x10” with the number of mines. A row of counts
 * can be spelled the same, but then does not give the size of the rows under it. */
static gboolean
read_dimensions_of(const PgLine *line, const PgBlock *rows, PgDimensions *size)
{
  return pg_line_read_dimensions(line, size) && size->width > 1 && size->height > 1 &&
         ((size->width == rows->width && size->height == rows->height) ||
          (size->width == rows->height && size->height == rows->width));
}

/* The number of mines in such a header tells a game in progress from a board. */
static gboolean
read_under_dimensions(Walk *walk, const PgBlock *block, PgDimensions size, GError **error)
{
  const PgLine *header = block->first - 1;
  guint found = 0;

  for (const PgLine *line = block->first; line <= pg_block_last(block); line++)
    found +=
        pg_span_count(pg_line_span(line), pg_block_is_all(block, "01") ? "1" : PG_MINE_SPELLINGS);
  if (size.has_mines && size.mines != found)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, header->number,
                   ngettext("This line promises %u mine, but the board shows %u; either a cell is "
                            "wrong, or this is a game in progress",
                            "This line promises %u mines, but the board shows %u; either a cell is "
                            "wrong, or this is a game in progress",
                            size.mines),
                   size.mines, found);
  take_lines(walk, header, header);
  return read_block(walk, block, error);
}

/* As above a layout, the height may come first. */
static gboolean
read_position_header(Walk *walk, GError **error)
{
  const PgDimensions *size = &walk->dimensions;
  PgBlock rows;

  pg_line_read_dimensions(walk->line, &walk->dimensions);
  if (walk->line[1].length == size->height && pg_block_find(walk->line + 1, FALSE, &rows) &&
      rows.height == size->width)
    return read_sized(walk, size->width, size->height, 0, error);
  return read_sized(walk, size->height, size->width, 0, error);
}

static gboolean
lacks_one_row(const PgLine *header, const PgBlock *block)
{
  guint height, width;

  return read_size(header, &height, &width) && height == block->height + 1 && width == block->width;
}

static gboolean
read_rows(Walk *walk, PgBlock *block, GError **error)
{
  PgBlockRole role = pg_block_get_role(block, walk->setting);
  PgDimensions size;
  PgBlock rows;

  if (role == PG_BLOCK_IS_SPARE) {
    walk->spare = *block;
    walk->n_spares++;
  }
  walk->line = pg_block_last(block);
  if (role == PG_BLOCK_IS_STRAY || role == PG_BLOCK_IS_SPARE)
    return TRUE;
  if (expects_cases(walk) && walk->announced.of_sizes)
    return pg_fail(error, PG_ERROR_INVALID, block->first->number,
                   _("The size of case %u was expected here, as one number above 0"),
                   count_puzzles(walk) - walk->announced.before + 1);
  /* After a judge's cases, a grid without a size is a picture of the answer. */
  if (walk->announced.of_sizes || (walk->mooyo_fields > 0 && pg_block_is_all(block, PG_DIGITS)))
    return TRUE;

  /* A header must not be skipped as prose just because the first row under it is broken. */
  if (walk->unread + 1 < block->first && block->first->gap <= block->first[-1].gap &&
      !(block->first[-1].flags & PG_LINE_MARKUP) && lacks_one_row(block->first - 2, block))
    return pg_fail(error, PG_ERROR_INVALID, block->first[-1].number,
                   _("This is not a row, but line %u promises one here"), block->first[-2].number);
  if (role == PG_BLOCK_IS_DOUBTFUL && walk->doubtful_line == 0)
    walk->doubtful_line = block->first->number;
  if (block->height > 1 && g_ascii_isdigit(*block->first->text)) {
    pg_block_init(&rows, block->first + 1, block->height - 1);
    if (read_dimensions_of(block->first, &rows, &size))
      return read_under_dimensions(walk, &rows, size, error);
  }
  return read_block(walk, block, error);
}

static gboolean
read_step(Walk *walk, GError **error)
{
  gboolean wants_size = expects_cases(walk) && walk->announced.of_sizes;
  guint first, second;
  PgBlock block;

  if (g_cancellable_set_error_if_cancelled(walk->boards.reader->options->cancellable, error))
    return FALSE;
  if (walk->line->flags & PG_LINE_DIMENSIONS)
    return read_position_header(walk, error);
  if (pg_line_read_pair(walk->line, &first, &second))
    return read_pair(walk, first, second, error);
  if (pg_line_read_number(walk->line, &first) && (wants_size || !pg_line_starts_board(walk->line)))
    return read_number(walk, first, error);
  if (!find_block(walk, walk->line, &block))
    return TRUE;
  /* Lines that were skipped as prose may now prove to be broken rows. */
  if (pg_block_get_role(&block, walk->setting) != PG_BLOCK_IS_STRAY || block.height > 1)
    pg_block_extend_upward(&block, walk->unread);
  return read_rows(walk, &block, error);
}

static gboolean
has_prose(const PgLines *lines)
{
  for (const PgLine *line = lines->begin; line < lines->end; line++) {
    if (!pg_line_is_finished(line) && !pg_line_starts_board(line) &&
        !pg_line_read_number(line, NULL) && !pg_line_read_pair(line, NULL, NULL))
      return TRUE;
  }
  return FALSE;
}

static gboolean
holds_only_classic_fields(const PgCollection *collection)
{
  for (guint i = 0; i < collection->puzzles->len; i++) {
    const PgPuzzle *puzzle = pg_collection_get(collection, i);
    if (puzzle->kind != &pg_puyo_kind || puzzle->grid->width != PG_PUYO_WIDTH ||
        puzzle->grid->height != PG_PUYO_CLASSIC_HEIGHT)
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_whole(Walk *walk, GError **error)
{
  if (count_puzzles(walk) == 0 && walk->n_spares == 1 && !walk->setting.has_prose &&
      !read_block(walk, &walk->spare, error))
    return FALSE;
  if (!check_case_count(walk, error))
    return FALSE;
  if (count_puzzles(walk) == 0)
    return pg_fail(error, PG_ERROR_INVALID, walk->boards.lines->begin->number,
                   _("No board was found in this text"));
  return walk->doubtful_line == 0 || count_puzzles(walk) == 1 ||
         pg_fail(error, PG_ERROR_INVALID, walk->doubtful_line,
                 _("These cells could be a board of their own or belong to another; remove them, "
                   "or put a line with the numbers of rows and columns above them"));
}

gboolean
pg_text_read_cases(PgReader *reader, const PgLines *lines, GError **error)
{
  Walk walk = {
      {reader, lines},
      lines->begin,
      lines->begin,
      .setting = {has_prose(lines), lines->dropped.first != 0, reader->options->kind != NULL}};

  for (; walk.line < lines->end; walk.line++) {
    if (!read_step(&walk, error))
      return FALSE;
  }
  if (!check_whole(&walk, error))
    return FALSE;

  take_lines(&walk, lines->end, lines->end);
  if (walk.unlisted_line != 0)
    pg_reader_note(reader, walk.unlisted_line,
                   _("Ignored more text between the boards from here on"));
  pg_board_reader_note_assumptions(&walk.boards);
  if (walk.mooyo_fields == count_puzzles(&walk))
    reader->reading->format = &pg_format_mooyo;
  else if (holds_only_classic_fields(reader->reading->collection))
    reader->reading->format = &pg_format_boj;
  else if (count_puzzles(&walk) == 1 && walk.dimensions.has_mines)
    reader->reading->format = &pg_format_mine;
  else if (lines->seeks_positions) /* A count of cases does not make it a judge's input. */
    reader->reading->format = &pg_format_text;
  return TRUE;
}
