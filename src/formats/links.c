#include "formats/links.h"

#include "core/error.h"
#include "formats/link-scan.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  /* How far into a text its first link is looked for, so that a large board pays nothing. */
  HEAD_BYTES = 64 * 1024,
  MAX_NOTES = 100,
};

typedef struct {
  PgIntake intake;
  const PgFormat *format; /* Of the links so far. */
  PgWord previous;        /* The last link. */
  guint noted_line;       /* The last line on which text was skipped, or 0. */
  guint n_notes;          /* About skipped text. */
  gsize link_bytes;       /* Of the links so far, each with an end of line. */
  GError *stranger;       /* About the first address of an unknown site. */
} Reader;

static const PgFormat *
find_format(const PgLink *link)
{
  for (const PgFormat *const *format = pg_formats_list(); link != NULL && *format != NULL;
       format++) {
    if ((*format)->recognize_link != NULL && (*format)->recognize_link(link))
      return *format;
  }
  return NULL;
}

/* An unknown address beside other text is left to plain text: it may be the source of a board. */
static gboolean
recognize_links(GBytes *input)
{
  const char *end;
  const char *start = pg_input_text(input, &end);
  gsize head = MIN(end - start, HEAD_BYTES);
  gboolean only_addresses = TRUE;
  PgWord word = pg_word_begin(start, start + head);

  if (!pg_link_is_possible(start, head) || !pg_word_next(&word))
    return FALSE;
  do {
    g_autofree PgLink *link = pg_link_new(word.text, word.length);
    if (find_format(link) != NULL)
      return TRUE;
    only_addresses &= link != NULL && pg_link_is_address(link);
  } while (pg_word_next(&word));
  return only_addresses;
}

static void
note(Reader *reader, guint line, const char *text)
{
  guint count = reader->n_notes++;

  if (count < MAX_NOTES)
    pg_intake_note(&reader->intake, line, "%s", text);
  else if (count == MAX_NOTES)
    pg_intake_note(&reader->intake, line, _("More text was skipped from here on"));
}

/* One note covers the text from one link to the next. */
static void
skip_text(Reader *reader, guint line)
{
  if (reader->noted_line == 0 ||
      (reader->noted_line <= reader->previous.line && reader->noted_line != line)) {
    note(reader, line, _("Text that is not a link to a puzzle was skipped"));
    reader->noted_line = line;
  }
}

static void
skip_stranger(Reader *reader, const PgLink *link, guint line)
{
  g_autofree char *cause = g_strdup_printf(
      _("This link to %.80s holds no puzzle that Popgrid knows how to read, and links are never "
        "fetched"),
      link->host);

  note(reader, line, cause);
  if (reader->stranger == NULL)
    pg_fail(&reader->stranger, PG_ERROR_UNSUPPORTED, line, "%s", cause);
}

static PgPuzzle *
decode(Reader *reader, const PgFormat *format, PgLink *link, guint line, GError **error)
{
  link->intake = &reader->intake;
  link->line = line;
  return format->read_link(link, error);
}

/* How many notes a link gives, or G_MAXUINT if it is broken. It adds none to the reading. */
static guint
try_decode(Reader *reader, const PgFormat *format, PgLink *link, PgPuzzle **puzzle)
{
  GArray *notes = reader->intake.reading->notes;
  guint before = notes->len;

  *puzzle = decode(reader, format, link, 0, NULL);

  guint added = notes->len - before;
  g_array_set_size(notes, before);
  return *puzzle != NULL ? added : G_MAXUINT;
}

static gboolean
is_in_prose(const Reader *reader, PgWord word)
{
  if (reader->noted_line != 0)
    return TRUE;
  if (!pg_word_next(&word))
    return FALSE;

  g_autofree PgLink *next = pg_link_new(word.text, word.length);
  return find_format(next) == NULL;
}

/* A final full stop is part of the link unless the link reads better without it. */
static PgPuzzle *
decode_word(Reader *reader, const PgFormat *format, PgLink *link, const PgWord *word,
            GError **error)
{
  if (word->is_cut) {
    pg_fail(error, PG_ERROR_INVALID, 0, _("This link was cut short where it ends in “…”"));
    return NULL;
  }
  if (word->text[word->length - 1] != '.')
    return decode(reader, format, link, word->line, error);

  g_autofree PgLink *shorter = pg_link_new(word->text, word->length - 1);
  if (find_format(shorter) != format)
    return decode(reader, format, link, word->line, error);

  g_autoptr(PgPuzzle) with = NULL;
  g_autoptr(PgPuzzle) without = NULL;
  guint doubts_with = try_decode(reader, format, link, &with);
  guint doubts_without = try_decode(reader, format, shorter, &without);

  if (with == NULL || doubts_without < doubts_with)
    return decode(reader, format, shorter, word->line, error);
  if (without != NULL && !pg_grid_equal(with->grid, without->grid) && is_in_prose(reader, *word))
    pg_intake_note(&reader->intake, word->line,
                   _("The last “.” of this link was read as part of its field; if it ends a "
                     "sentence, remove it, because it moves every piece"));
  return decode(reader, format, link, word->line, error);
}

/* As in <a href="LINK">LINK</a>. */
static gboolean
repeats(const PgWord *word, const PgWord *previous)
{
  return previous->text != NULL && word->line == previous->line &&
         word->length == previous->length && word->text[-1] == '>' &&
         memcmp(word->text, previous->text, word->length) == 0;
}

static gboolean
read_word(Reader *reader, const PgWord *word, GError **error)
{
  g_autofree PgLink *link = pg_link_new(word->text, word->length);
  const PgFormat *format = find_format(link);

  if (format == NULL) {
    if (link != NULL && pg_link_is_address(link))
      skip_stranger(reader, link, word->line);
    else
      skip_text(reader, word->line);
    return !g_cancellable_set_error_if_cancelled(reader->intake.options->cancellable, error);
  }
  if (word->is_label || repeats(word, &reader->previous))
    return TRUE;

  g_autoptr(PgPuzzle) puzzle = decode_word(reader, format, link, word, error);
  if (puzzle == NULL || !pg_intake_add(&reader->intake, puzzle, word->text + word->length, error))
    return pg_fail_at(error, word->line);

  reader->format = reader->format == NULL || reader->format == format ? format : &pg_format_links;
  reader->previous = *word;
  reader->link_bytes += word->length + strlen("\r\n");
  return TRUE;
}

/* Rows come in too many forms to be told from prose here, so the reader of text is asked. */
static void
note_boards(const Reader *reader, GBytes *input)
{
  const PgIntake *intake = &reader->intake;
  PgReadOptions options = {.cancellable = intake->options->cancellable};
  g_autoptr(PgReading) text = pg_reading_new(&pg_format_text);
  g_autoptr(GError) error = NULL;

  if (reader->noted_line == 0 && reader->link_bytes >= g_bytes_get_size(input))
    return;
  if (pg_format_text.read(input, &options, text, &error) || text->collection->puzzles->len > 0 ||
      g_error_matches(error, PG_ERROR, PG_ERROR_AMBIGUOUS))
    pg_intake_note(intake, 0,
                   _("Only the links were read, and a board written as rows was skipped; to open "
                     "it, remove the links"));
}

static gboolean
read_links(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  Reader reader = {.intake = pg_intake_begin(input, options, reading)};
  PgWord word = pg_word_begin(reader.intake.start, reader.intake.end);
  gboolean ok = TRUE;

  while (ok && pg_word_next(&word))
    ok = read_word(&reader, &word, error);

  g_autoptr(GError) stranger = reader.stranger;
  if (!ok)
    return FALSE;

  /* Prose may link to anything, but in a bare list every line is meant as a puzzle. */
  if (stranger != NULL && (reader.format == NULL || reader.noted_line == 0)) {
    g_propagate_error(error, g_steal_pointer(&stranger));
    return FALSE;
  }
  if (reader.format == NULL)
    return pg_fail(error, PG_ERROR_INVALID, word.line, _("No link to a puzzle was found"));
  reading->format = reader.format;
  note_boards(&reader, input);
  return !g_cancellable_set_error_if_cancelled(options->cancellable, error);
}

const PgFormat pg_format_links = {
    .id = "links",
    .name = N_("Share links"),
    .extension = "txt",
    .recognize = recognize_links,
    .read = read_links,
};

gboolean
pg_is_link(const char *argument)
{
  PgWord word = pg_word_begin(argument, argument + strlen(argument));

  if (!pg_word_next(&word) || g_ascii_strncasecmp(argument, "file:", strlen("file:")) == 0 ||
      *argument == '/' || *argument == '.')
    return FALSE;

  g_autofree PgLink *link = pg_link_new(word.text, word.length);
  return link != NULL && (pg_link_is_address(link) || find_format(link) != NULL) &&
         !g_file_test(argument, G_FILE_TEST_EXISTS);
}

PgReading *
pg_read_link(const char *argument, const PgReadOptions *options, GError **error)
{
  g_autoptr(GBytes) input = g_bytes_new(argument, strlen(argument));

  return pg_read_bytes(input, options, error);
}
