#include "studio/lessons.h"

#include <glib/gi18n.h>

const PgLesson *
pg_lesson_find(const char *id)
{
  for (const PgLesson *const *lesson = pg_lessons; *lesson != NULL; lesson++) {
    if (g_str_equal((*lesson)->id, id))
      return *lesson;
  }
  return g_str_equal(pg_examples.id, id) ? &pg_examples : NULL;
}

static gboolean
has_titles_of(const PgCollection *collection, const PgLesson *lesson)
{
  return collection->puzzles->len > 0 &&
         g_strcmp0(collection->title, lesson->title != NULL ? _(lesson->title) : NULL) == 0 &&
         g_strcmp0(pg_collection_get(collection, 0)->texts[PG_TEXT_TITLE],
                   _(lesson->boards[0].title)) == 0;
}

const PgLesson *
pg_lesson_recognize(const PgCollection *collection)
{
  for (const PgLesson *const *lesson = pg_lessons; *lesson != NULL; lesson++) {
    if (has_titles_of(collection, *lesson))
      return *lesson;
  }
  return has_titles_of(collection, &pg_examples) ? &pg_examples : NULL;
}

static PgPuzzle *
make_puzzle(const PgLessonBoard *board)
{
  g_autoptr(PgPuzzle) bare = board->make(board->rows);
  g_autoptr(PgPuzzle) titled = pg_puzzle_with_text(bare, PG_TEXT_TITLE, _(board->title));

  return pg_puzzle_with_text(titled, PG_TEXT_NOTES, board->notes != NULL ? _(board->notes) : "");
}

PgCollection *
pg_lesson_to_collection(const PgLesson *lesson)
{
  PgCollection *collection = pg_collection_new();

  if (lesson->title != NULL)
    collection->title = g_strdup(_(lesson->title));
  for (guint i = 0; i < lesson->n_boards; i++)
    g_ptr_array_add(collection->puzzles, make_puzzle(&lesson->boards[i]));
  return collection;
}

PgSource *
pg_lesson_to_source(const PgLesson *lesson)
{
  g_autoptr(PgCollection) collection = pg_lesson_to_collection(lesson);
  g_autoptr(GBytes) bytes = pg_write_bytes(&pg_format_popgrid, collection, NULL, NULL, NULL);

  return pg_source_new_for_bytes(bytes, collection->title ? collection->title : _("Examples"));
}

PgPuzzle *
pg_lesson_board_crop(const PgLessonBoard *board)
{
  g_autoptr(PgPuzzle) whole = board->make(board->rows);
  g_autoptr(PgPuzzle) bottom = pg_kind_parse_literal(whole->kind, board->rows, NULL);
  const PgGrid *grid = whole->grid;
  int height = CLAMP(grid->width, bottom->grid->height, grid->height);
  g_autoptr(PgGrid) cropped = pg_grid_new(grid->width, height, grid->depth);

  for (int y = 0; y < height; y++) {
    for (int x = 0; x < grid->width; x++)
      pg_grid_set(cropped, x, y, pg_grid_get(grid, x, grid->height - height + y));
  }
  return pg_puzzle_new(whole->kind, cropped, NULL);
}
