/* The lessons of the gallery, and the examples of the first start. They are tables in the source,
 * so that gettext finds their words. */
#pragma once

#include "document/storage/source.h"

typedef struct {
  const char *title, *notes; /* Translate them with _(). The notes may be NULL. */
  const char *rows;          /* The bottom rows, as for pg_kind_parse_literal(). */
  /* This function makes the whole board from `rows`. */
  PgPuzzle *(*make)(const char *rows);
} PgLessonBoard;

typedef struct {
  const char *id;              /* What the settings call the lesson, in any language. */
  const char *title, *summary; /* Translate them with _(). NULL in the examples. */
  const PgLessonBoard *boards;
  guint n_boards;
} PgLesson;

/* The list ends with NULL. */
extern const PgLesson *const pg_lessons[];
extern const PgLesson pg_examples;

/* These two also know the examples, and return NULL for anything that is not bundled. */
const PgLesson *pg_lesson_find(const char *id);
/* A collection is known by its title and that of its first puzzle, so other edits do not matter. */
const PgLesson *pg_lesson_recognize(const PgCollection *collection);

/* The titles and notes of the result are translated. */
PgCollection *pg_lesson_to_collection(const PgLesson *lesson);
/* The source opens as a document that has no file and is not modified. */
PgSource *pg_lesson_to_source(const PgLesson *lesson);

/* Returns the board for a thumbnail, without the empty rows that make it taller than wide. */
PgPuzzle *pg_lesson_board_crop(const PgLessonBoard *board);
