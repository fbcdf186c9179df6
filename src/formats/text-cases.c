/* Goes through the lines of a text: holds boards to what headers promise, and notes what is neither
 * a header nor a board. */
#include "formats/text-reader.h"

#include "core/error.h"
#include "mines/mines.h"

#include <glib/gi18n.h>

enum {
  MOOYO_WIDTH = 10,
  MOST_SKIP_NOTES = 20,
  WIDEST_ANSWER = 3,
};

/* What a line with the number of cases promises. */
typedef struct {
  guint line, count;
  guint before;      /* Puzzles that were read before it. */
  gboolean of_sizes; /* Whether each case starts with its size. */
} Promise;

typedef struct {
  PgTextReader reader;
  PgLine line; /* Each step moves it from the first line that it reads to the last. */
  Promise promise;
  gboolean after_size; /* Whether the latest board had a header, */
  gboolean after_skip; /* and whether text was skipped since. */
  guint mooyo_fields;
  guint skip_first, skip_last, skip_notes;
  guint unlisted_line; /* Where skipped text starts that has no note of its own. */
} Walk;

static guint
count_puzzles(const Walk *walk)
{
  return walk->reader.intake->reading->collection->puzzles->len;
}

static gboolean
owes_cases(const Walk *walk)
{
  return count_puzzles(walk) - walk->promise.before < walk->promise.count;
}

static void
note_skipped(Walk *walk)
{
  const PgIntake *intake = walk->reader.intake;
  guint first = walk->skip_first;

  walk->skip_first = 0;
  if (first == 0 || walk->unlisted_line != 0)
    return;
  if (walk->skip_notes++ == MOST_SKIP_NOTES)
    walk->unlisted_line = first;
  else if (first == walk->skip_last)
    pg_intake_note(intake, first, _("Ignored text that is not part of a board"));
  else
    pg_intake_note(intake, first,
                   _("Ignored text from here to line %u, which is not part of a board"),
                   walk->skip_last);
}

/* Skips the lines from the current one to `last`. */
static gboolean
skip(Walk *walk, const PgLine *last, GError **error)
{
  if (!last->tidied)
    return FALSE;
  if (walk->skip_first == 0)
    walk->skip_first = walk->line.number;
  walk->skip_last = last->number;
  walk->after_skip = TRUE;
  walk->line = *last;
  return !g_cancellable_set_error_if_cancelled(walk->reader.intake->options->cancellable, error);
}

static gboolean
refuse_count(const Walk *walk, GError **error)
{
  return pg_fail(error, PG_ERROR_INVALID, walk->promise.line,
                 ngettext("This line promises %u case, but the text has %u",
                          "This line promises %u cases, but the text has %u", walk->promise.count),
                 walk->promise.count, count_puzzles(walk) - walk->promise.before);
}

static gboolean
read_block(Walk *walk, const PgBlock *block, GError **error)
{
  /* Boards that follow the promised ones after other text are another example. */
  if (!owes_cases(walk) && walk->after_skip)
    walk->promise = (Promise){0};

  note_skipped(walk);
  if (!pg_text_read_block(&walk->reader, block, error))
    return FALSE;
  walk->line = block->last;
  walk->after_size = block->sized;
  walk->after_skip = FALSE;
  return TRUE;
}

static gboolean
keeps_promise(const Walk *walk, GError **error)
{
  return walk->promise.count == 0 ||
         count_puzzles(walk) - walk->promise.before == walk->promise.count ||
         refuse_count(walk, error);
}

static gboolean
read_count(Walk *walk, guint count, gboolean of_sizes, GError **error)
{
  if (count == 0)
    return pg_fail(error, PG_ERROR_INVALID, walk->line.number,
                   _("No board was found: this line says that there are 0 cases"));
  if (!keeps_promise(walk, error) || !pg_budget_check(&(PgBudget){.puzzles = count}, error))
    return pg_fail_at(error, walk->line.number);

  note_skipped(walk);
  walk->promise = (Promise){walk->line.number, count, count_puzzles(walk), of_sizes};
  if (of_sizes)
    walk->reader.intake->reading->format = &pg_format_swea;
  return TRUE;
}

/* The header says where the board ends, so blank lines mean nothing. */
static gboolean
read_sized(Walk *walk, guint height, guint width, guint pop, GError **error)
{
  const PgTextReader *reader = &walk->reader;
  guint header = walk->line.number;
  PgBlock block = {.last = walk->line, .width = width, .sized = TRUE, .pop = pop};
  PgLine line = walk->line;

  if (height == 0 || width == 0)
    return pg_fail(error, PG_ERROR_INVALID, header, _("The size of a board must be above 0"));
  if (!pg_intake_check_size(reader->intake, &pg_mines_kind, width, height, error))
    return pg_fail_at(error, header);

  for (; block.height < height; block.height++) {
    if (!pg_line_next(&line) ||
        (line.length != width &&
         !(block.height == 0 ? pg_block_starts_at(reader, &line)
                             : pg_block_goes_on(reader, &block.last, &line))))
      return pg_fail(error, PG_ERROR_INVALID, header,
                     ngettext("This line promises %u row, but the board has %u",
                              "This line promises %u rows, but the board has %u", height),
                     height, (guint)block.height);
    if (block.height == 0)
      block.first = line;
    block.last = line;
  }
  if (!read_block(walk, &block, error))
    return FALSE;
  if (pg_line_next(&line) && line.gap <= block.last.gap &&
      pg_block_goes_on(reader, &block.last, &line))
    return pg_fail(error, PG_ERROR_INVALID, line.number,
                   _("The board has more rows than line %u promises"), header);
  return TRUE;
}

static gboolean
is_mooyo(const Walk *walk, guint height, guint second, PgLine line)
{
  if (second == MOOYO_WIDTH && walk->reader.intake->options->kind == &pg_mines_kind)
    return FALSE;

  /* Only if the numbers could be a size does it take more than the first row to tell. */
  for (guint y = 0; y < (second == MOOYO_WIDTH ? height : 1); y++, pg_line_next(&line)) {
    if (line.length != MOOYO_WIDTH || !pg_span_is_all(pg_line_span(&line), PG_DIGITS))
      return FALSE;
    if (line.rest == line.end)
      break;
  }
  return TRUE;
}

static gboolean
is_above_row(const Walk *walk, const PgLine *line)
{
  PgLine next = *line;

  return pg_line_next(&next) && pg_block_starts_at(&walk->reader, &next);
}

static gboolean
read_pair(Walk *walk, guint first, guint second, GError **error)
{
  PgLine next = walk->line;

  if (first == 0 && second == 0 && walk->after_size)
    return TRUE;
  if (!is_above_row(walk, &walk->line))
    return skip(walk, &walk->line, error);

  pg_line_next(&next);
  if (!is_mooyo(walk, MIN(first, PG_PUYO_MAX_SIDE), second, next))
    return read_sized(walk, first, second, 0, error);
  if (second == 0 || second > PG_PUYO_MAX_POP)
    return pg_fail(error, second == 0 ? PG_ERROR_INVALID : PG_ERROR_LIMIT, walk->line.number,
                   _("The size of a group that pops must be from 1 to the limit of %d"),
                   PG_PUYO_MAX_POP);
  walk->mooyo_fields++;
  return read_sized(walk, first, MOOYO_WIDTH, second, error);
}

/* Whether a line is the header of one board. Only the first header is taken on trust. */
static gboolean
is_size(const Walk *walk, const PgLine *line)
{
  gboolean first = count_puzzles(walk) == 0;
  PgLine next = *line;
  guint height, width;

  if (pg_line_read_number(line, &height))
    width = height;
  else if (!pg_line_read_pair(line, &height, &width))
    return FALSE;
  if (!pg_line_next(&next))
    return first;
  return is_above_row(walk, line) && (first || next.length == width);
}

static gboolean
is_lone_number(const PgLine *line)
{
  PgLine next = *line;
  guint number;

  return pg_line_read_number(line, &number) &&
         !(pg_line_next(&next) && next.length == line->length);
}

/* Each case may have its answer under it, just above the size of the next. */
static gboolean
read_promised_case(Walk *walk, guint number, GError **error)
{
  PgLine next = walk->line;

  if (count_puzzles(walk) > 0 && !is_above_row(walk, &next) && pg_line_next(&next) &&
      is_size(walk, &next))
    return skip(walk, &walk->line, error);
  return read_sized(walk, number, number, 0, error);
}

/* A number is the size of a board, a count of cases, or an answer. What follows tells which. */
static gboolean
read_number(Walk *walk, guint number, GError **error)
{
  gboolean first = count_puzzles(walk) == 0 && walk->promise.count == 0;
  PgLine next = walk->line;
  PgBlock block;

  if (owes_cases(walk) && walk->promise.of_sizes)
    return read_promised_case(walk, number, error);
  if (!pg_line_next(&next))
    return first && walk->skip_first == 0 ? read_count(walk, number, TRUE, error)
                                          : skip(walk, &walk->line, error);
  gboolean lettered = first && pg_block_find_lettered(&walk->reader, &next, number, &block);
  /* One line of digits under a number is a size, however large. */
  if ((!lettered && !pg_block_find(&walk->reader, &next, &block)) || is_lone_number(&next)) {
    gboolean another = walk->promise.of_sizes && !owes_cases(walk);
    if ((first || another) && is_size(walk, &next))
      return read_count(walk, number, TRUE, error);
    return skip(walk, &walk->line, error);
  }

  gboolean square = block.width == number && block.height == number;
  gboolean fields = pg_text_choose_kind(&walk->reader, &block) == &pg_puyo_kind ||
                    (block.width == PG_PUYO_WIDTH && block.height % PG_PUYO_CLASSIC_HEIGHT == 0 &&
                     pg_block_is_all(&block, "."));
  if (square || (!fields && (first || walk->after_size) && !pg_block_is_all(&block, PG_DIGITS)))
    return read_sized(walk, number, number, 0, error);
  if (!first)
    return skip(walk, &walk->line, error);
  walk->reader.previous = &pg_puyo_kind;
  return read_count(walk, number, FALSE, error) && read_block(walk, &block, error);
}

/* Amid other text, “...” is an ellipsis, “***” a ruled line, and “by” a word. */
static gboolean
is_stray_line(const Walk *walk, const PgBlock *block)
{
  PgSpan text = pg_line_span(&block->first);
  PgLine next = block->first;
  gboolean followed = pg_line_next(&next);

  if (block->height > 1)
    return FALSE;
  if (pg_span_is_all(text, "rgbypomex"))
    return followed || walk->after_skip;
  return (pg_span_is(text, "...") || pg_span_is(text, "***")) &&
         (walk->after_skip ||
          (followed && !g_ascii_isdigit(*next.text) && !pg_block_starts_at(&walk->reader, &next)));
}

/* Some digits and signs are cells, but a block of nothing else is likely answers or a ruled line.
 */
static gboolean
is_decoration(const Walk *walk, const PgBlock *block)
{
  if (block->width <= WIDEST_ANSWER && count_puzzles(walk) > 0 && *block->first.text != '0' &&
      pg_block_is_all(block, PG_DIGITS))
    return TRUE;
  return (block->width != PG_PUYO_WIDTH || block->height == 1) &&
         pg_block_is_all(block, PG_PUYO_SIGNS);
}

/* “======” under a title of six letters is not a row of iron. */
static gboolean
is_underline(const Walk *walk)
{
  return walk->skip_first != 0 && walk->skip_last + 1 == walk->line.number &&
         pg_span_is_all(pg_line_span(&walk->line), "=");
}

static gboolean
read_step(Walk *walk, GError **error)
{
  gboolean wants_size = owes_cases(walk) && walk->promise.of_sizes;
  guint first, second;
  PgBlock block;

  if (pg_line_read_pair(&walk->line, &first, &second))
    return read_pair(walk, first, second, error);
  if (pg_line_read_number(&walk->line, &first) &&
      (wants_size || !pg_block_starts_at(&walk->reader, &walk->line)))
    return read_number(walk, first, error);
  if (is_underline(walk) || !pg_block_find(&walk->reader, &walk->line, &block))
    return skip(walk, &walk->line, error);
  if (is_decoration(walk, &block) || is_stray_line(walk, &block))
    return skip(walk, &block.last, error);
  if (wants_size)
    return pg_fail(error, PG_ERROR_INVALID, walk->line.number,
                   _("The size of case %u was expected here, as one number above 0"),
                   count_puzzles(walk) - walk->promise.before + 1);
  /* After a judge's cases, a grid without a size is a picture of the answer. */
  if (walk->promise.of_sizes)
    return skip(walk, &block.last, error);
  return read_block(walk, &block, error);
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

gboolean
pg_text_read_lines(PgIntake *intake, const PgLine *first, GError **error)
{
  Walk walk = {.line = *first};

  pg_text_reader_init(&walk.reader, intake);
  do {
    if (!read_step(&walk, error))
      return FALSE;
  } while (pg_line_next(&walk.line));

  if (!keeps_promise(&walk, error))
    return FALSE;
  if (count_puzzles(&walk) == 0)
    return pg_fail(error, PG_ERROR_INVALID, first->number, _("No board was found in this text"));

  note_skipped(&walk);
  if (walk.unlisted_line != 0)
    pg_intake_note(intake, walk.unlisted_line,
                   _("Ignored more text between the boards from here on"));
  pg_text_note_assumptions(&walk.reader);
  if (walk.mooyo_fields == count_puzzles(&walk))
    intake->reading->format = &pg_format_mooyo;
  else if (holds_only_classic_fields(intake->reading->collection))
    intake->reading->format = &pg_format_boj;
  return TRUE;
}
