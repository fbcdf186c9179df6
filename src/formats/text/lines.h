/* A text as a list of lines, which the stages of cleaning.h rewrite until only headers, bare rows
 * and prose are left. */
#pragma once

#include "base/span.h"

#include <gio/gio.h>

typedef enum {
  PG_LINE_BARE = 1 << 0,     /* The line has only the judges' cells, so the stages skip it. */
  PG_LINE_CELLS = 1 << 1,    /* The line was written cell by cell, so it is no header. */
  PG_LINE_MARKUP = 1 << 2,   /* The line is certainly no row; a fence, for example. */
  PG_LINE_RULER = 1 << 3,    /* The line named the columns, and has a character for each. */
  PG_LINE_LABELLED = 1 << 4, /* The line had a row number. */
  PG_LINE_QUOTED = 1 << 5,   /* The line was a string, so its spaces may be cells. */
  PG_LINE_WALLED = 1 << 6,   /* The line stood between walls, so its spaces may be cells. */
  PG_LINE_CODE = 1 << 7,     /* The line is from a program, so it may be any string. */
  PG_LINE_SPOILERS = 1 << 8, /* The cells were spoilers, which only Minesweeper uses. */
  PG_LINE_REMOVED = 1 << 9,  /* pg_lines_compact() will drop the line and leave no gap. */

  /* pg_mark_positions() sets these. */
  PG_LINE_POSITION = 1 << 10,     /* The line is a row of a position. */
  PG_LINE_UNCLEAR_DOTS = 1 << 11, /* That holds only if the dots that it had are covered cells. */
  PG_LINE_DIMENSIONS = 1 << 12,   /* The line is the header of a position. */
} PgLineFlags;

enum {
  /* A gap that no board spans. */
  PG_GAP_BREAK = G_MAXUINT8,
  PG_MAX_TEXT_LINES = 8000000,
};

typedef struct {
  const char *text;
  guint length;
  guint number; /* In the input, from 1. Rows that shared a line share its number. */
  guint fault;  /* If not 0, the line is a broken row: see pg_lines_get_fault(). */
  guint16 flags;
  guint8 gap;           /* The number of blank lines just above this line. */
  guint8 empty_symbols; /* A bit for each different symbol that became an empty cell. */
} PgLine;

typedef struct {
  guint first, last; /* 0 if there are none. */
} PgLineRange;

/* The lines run from `begin` up to `end`. Lines of markup stand before and after them, at a
 * distance of PG_GAP_BREAK, so that every line has two neighbours. */
typedef struct {
  PgLine *begin, *end;
  PgLineRange dropped;      /* Where words beside a row, such as code or remarks, were taken out. */
  gboolean seeks_positions; /* Whether the text may hold games in progress: see read.h. */
  GArray *array;
  GStringChunk *storage;
  GPtrArray *faults;
} PgLines;

/* The lines point into `text`, which must outlive them. Characters are given one spelling. */
PgLines *pg_lines_new(PgSpan text, gboolean seeks_positions, GCancellable *cancellable,
                      GError **error);
void pg_lines_free(PgLines *lines);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgLines, pg_lines_free)

/* For a stage that adds lines: it fills a new array, which then replaces the old one. */
GArray *pg_lines_new_array(const PgLines *lines);
void pg_lines_take_array(PgLines *lines, GArray *array);

/* Takes out the removed lines, and turns blank ones into gaps. With `keep_empty_rows`, white space
 * that could be a row of empty cells stays. */
void pg_lines_compact(PgLines *lines, gboolean keep_empty_rows);

/* Gives `line` a copy of `text`. */
void pg_lines_rewrite(PgLines *lines, PgLine *line, const GString *text);
void pg_lines_note_dropped(PgLines *lines, const PgLine *line);

/* Keeps a message for the case that `line` proves to be part of a board. A line keeps its first
 * message. */
void pg_lines_set_fault(PgLines *lines, PgLine *line, const char *message);
/* Appends a placeholder for a token that is no cell, and makes that the line's fault. */
void pg_append_foreign_cell(GString *row, PgSpan token, PgLines *lines, PgLine *line);
const char *pg_lines_get_fault(const PgLines *lines, const PgLine *line);

/* Whether the line is a header that ends in `width`, or names that many columns. */
gboolean pg_line_states_width(const PgLine *line, gsize width);

/* A header such as “9x9”, or “9x9x10” with the number of mines. */
typedef struct {
  guint width, height, mines;
  gboolean has_mines;
} PgDimensions;

gboolean pg_line_read_dimensions(const PgLine *line, PgDimensions *dimensions);

/* The nearest line that is more than white space, or could be a row of empty cells. */
PgLine *pg_line_above(PgLine *line);
PgLine *pg_line_below(PgLine *line);
/* How many blank lines lie between `line` and pg_line_above() it. */
guint pg_line_distance(const PgLine *line);

static inline PgSpan
pg_line_span(const PgLine *line)
{
  return (PgSpan){line->text, line->text + line->length};
}

static inline PgSpan
pg_line_trimmed(const PgLine *line)
{
  return pg_span_trim(pg_line_span(line));
}

/* `span` must outlive the lines, as a part of the line's own text does. */
static inline void
pg_line_set_span(PgLine *line, PgSpan span)
{
  line->text = span.start;
  line->length = pg_span_length(span);
}

/* Whether a stage has nothing to take out of the line. */
static inline gboolean
pg_line_is_finished(const PgLine *line)
{
  return (line->flags & (PG_LINE_BARE | PG_LINE_CELLS | PG_LINE_MARKUP)) != 0;
}
