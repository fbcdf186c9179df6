#include "formats/links.h"

#include "base/error.h"
#include "formats/link-scan.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  /* The first link is looked for only this far into a text, so that a large board is not slowed. */
  HEAD_BYTES = 64 * 1024,
  MAX_NOTES = 100,
};

typedef struct {
  PgReader reader;
  const PgFormat *format; /* The format of the links so far. */
  PgWord previous;        /* The last link. */
  guint noted_line;       /* The last line on which text was skipped, or 0. */
  guint n_notes;          /* The number of notes about skipped text. */
  gsize link_bytes;       /* The size of the links so far, each with an end of line. */
  GError *unknown_site;   /* The error for the first address of an unknown site. */
} LinkReader;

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
  const char *start = pg_span_of_bytes(input).start;
  gsize head = MIN(g_bytes_get_size(input), HEAD_BYTES);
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
note(LinkReader *self, guint line, const char *text)
{
  guint count = self->n_notes++;

  if (count < MAX_NOTES)
    pg_reader_note(&self->reader, line, "%s", text);
  else if (count == MAX_NOTES)
    pg_reader_note(&self->reader, line, _("More text was skipped from here on"));
}

/* One note covers the text from one link to the next. */
static void
skip_text(LinkReader *self, guint line)
{
  if (self->noted_line == 0 ||
      (self->noted_line <= self->previous.line && self->noted_line != line)) {
    note(self, line, _("Text that is not a link to a puzzle was skipped"));
    self->noted_line = line;
  }
}

static void
skip_unknown_site(LinkReader *self, const PgLink *link, guint line)
{
  g_autofree char *cause = g_strdup_printf(
      _("This link to %.80s holds no puzzle that Popgrid knows how to read, and links are never "
        "fetched"),
      link->host);

  note(self, line, cause);
  if (self->unknown_site == NULL)
    pg_fail(&self->unknown_site, PG_ERROR_UNSUPPORTED, line, "%s", cause);
}

static PgPuzzle *
decode(LinkReader *self, const PgFormat *format, PgLink *link, guint line, GError **error)
{
  link->reader = &self->reader;
  link->line = line;
  return format->read_link(link, error);
}

/* How many notes a link gives, or G_MAXUINT if it is broken. It adds none to the reading. */
static guint
try_decode(LinkReader *self, const PgFormat *format, PgLink *link, PgPuzzle **puzzle)
{
  GArray *notes = self->reader.reading->notes;
  guint before = notes->len;

  *puzzle = decode(self, format, link, 0, NULL);

  guint added = notes->len - before;
  g_array_set_size(notes, before);
  return *puzzle != NULL ? added : G_MAXUINT;
}

static gboolean
is_in_prose(const LinkReader *self, PgWord word)
{
  if (self->noted_line != 0)
    return TRUE;
  if (!pg_word_next(&word))
    return FALSE;

  g_autofree PgLink *next = pg_link_new(word.text, word.length);
  return find_format(next) == NULL;
}

/* A final full stop is part of the link unless the link reads better without it. */
static PgPuzzle *
decode_word(LinkReader *self, const PgFormat *format, PgLink *link, const PgWord *word,
            GError **error)
{
  if (word->is_cut) {
    pg_fail(error, PG_ERROR_INVALID, 0, _("This link was cut short where it ends in “…”"));
    return NULL;
  }
  if (word->text[word->length - 1] != '.')
    return decode(self, format, link, word->line, error);

  g_autofree PgLink *shorter = pg_link_new(word->text, word->length - 1);
  if (find_format(shorter) != format)
    return decode(self, format, link, word->line, error);

  g_autoptr(PgPuzzle) with = NULL;
  g_autoptr(PgPuzzle) without = NULL;
  guint notes_with = try_decode(self, format, link, &with);
  guint notes_without = try_decode(self, format, shorter, &without);

  if (with == NULL || notes_without < notes_with)
    return decode(self, format, shorter, word->line, error);
  if (without != NULL && !pg_grid_equal(with->grid, without->grid) && is_in_prose(self, *word))
    pg_reader_note(&self->reader, word->line,
                   _("The last “.” of this link was read as part of its field; if it ends a "
                     "sentence, remove it, because it moves every piece"));
  return decode(self, format, link, word->line, error);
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
read_word(LinkReader *self, const PgWord *word, GError **error)
{
  g_autofree PgLink *link = pg_link_new(word->text, word->length);
  const PgFormat *format = find_format(link);

  if (format == NULL) {
    if (link != NULL && pg_link_is_address(link))
      skip_unknown_site(self, link, word->line);
    else
      skip_text(self, word->line);
    return !g_cancellable_set_error_if_cancelled(self->reader.options->cancellable, error);
  }
  if (word->is_label || repeats(word, &self->previous))
    return TRUE;

  g_autoptr(PgPuzzle) puzzle = decode_word(self, format, link, word, error);
  if (puzzle == NULL || !pg_reader_add(&self->reader, puzzle, word->text + word->length, error))
    return pg_fail_at(error, word->line);

  self->format = self->format == NULL || self->format == format ? format : &pg_format_links;
  self->previous = *word;
  self->link_bytes += word->length + strlen("\r\n");
  return TRUE;
}

/* Rows come in too many forms to be told from prose here, so the reader of text is asked. */
static void
note_boards(const LinkReader *self, GBytes *input)
{
  const PgReader *reader = &self->reader;
  PgReadOptions options = {.cancellable = reader->options->cancellable};
  g_autoptr(PgReading) text = pg_reading_new(&pg_format_text);
  g_autoptr(GError) error = NULL;

  if (self->noted_line == 0 && self->link_bytes >= g_bytes_get_size(input))
    return;
  if (pg_format_text.read(input, &options, text, &error) || text->collection->puzzles->len > 0 ||
      g_error_matches(error, PG_ERROR, PG_ERROR_AMBIGUOUS))
    pg_reader_note(reader, 0,
                   _("Only the links were read, and a board written as rows was skipped; to open "
                     "it, remove the links"));
}

static gboolean
read_links(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error)
{
  LinkReader self = {.reader = pg_reader_begin(input, options, reading)};
  PgWord word = pg_word_begin(self.reader.start, self.reader.end);
  gboolean ok = TRUE;

  while (ok && pg_word_next(&word))
    ok = read_word(&self, &word, error);

  g_autoptr(GError) unknown_site = self.unknown_site;
  if (!ok)
    return FALSE;

  /* Prose may link to anything, but in a bare list every line is meant as a puzzle. */
  if (unknown_site != NULL && (self.format == NULL || self.noted_line == 0)) {
    g_propagate_error(error, g_steal_pointer(&unknown_site));
    return FALSE;
  }
  if (self.format == NULL)
    return pg_fail(error, PG_ERROR_INVALID, word.line, _("No link to a puzzle was found"));
  reading->format = self.format;
  note_boards(&self, input);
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
