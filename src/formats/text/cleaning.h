/* The stages that take boards out of whatever they were pasted in, in the order in which they run.
 * Each takes linear time. None of them decides what is a board, and none drops a cell: what a stage
 * does not understand stays as it is, or becomes the line's fault. */
#pragma once

#include "formats/text/characters.h"

/* The “> ” of a quoted message. */
void pg_clean_quote_marks(PgLines *lines);
/* Comments, docstrings and Markdown fences. */
void pg_clean_comments(PgLines *lines);
/* The strings and lists of a program. */
void pg_clean_literals(PgLines *lines);
/* Words after a row, as in “RRGGB. <- floor”. */
void pg_clean_remarks(PgLines *lines);
/* Row numbers and column letters. */
void pg_clean_rulers(PgLines *lines);
/* Walls, floors and the lines of a table. */
void pg_clean_walls(PgLines *lines);
/* Fields between commas, semicolons, tabs or bars, of which an empty one may be a cell. */
void pg_clean_records(PgLines *lines);
/* Spaces that are empty cells. */
void pg_clean_spaces(PgLines *lines);
/* Whatever still stands between cells, or between rows on one line. */
void pg_clean_separators(PgLines *lines);
