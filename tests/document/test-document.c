#include "base/size-limits.h"
#include "support/fixtures.h"

/* The puzzles joined by spaces, with the one in view in brackets. */
static void
assert_puzzles(PgDocument *document, const char *expected)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < pg_document_get_length(document); i++) {
    const PgPuzzle *puzzle = pg_collection_get(pg_document_get_collection(document), i);
    g_autofree char *rows = test_rows(puzzle->kind, puzzle->grid);

    g_string_append_printf(text, i == pg_document_get_index(document) ? "[%s] " : "%s ", rows);
  }
  g_assert_cmpstr(g_strchomp(text->str), ==, expected);
}

static void
test_undo_goes_back_to_empty(void)
{
  g_autoptr(PgDocument) document = pg_document_new();

  append_mines(document, "*");
  g_assert_true(pg_document_is_modified(document));
  pg_document_undo(document);
  pg_document_undo(document);
  g_assert_null(pg_document_get_puzzle(document));
  g_assert_false(pg_document_is_modified(document));
  pg_document_redo(document);
  pg_document_redo(document);
  assert_puzzles(document, "[*]");
}

static void
test_a_splice_is_one_step(void)
{
  g_autoptr(PgDocument) document = pg_document_new();
  g_autoptr(PgPuzzle) a = mines("*.");
  g_autoptr(PgPuzzle) b = mines(".*");

  append_mines(document, "*");
  append_mines(document, "**");
  append_mines(document, "***");
  g_assert_true(pg_document_splice(document, 1, 1, (const PgPuzzle *[]){a, b}, 2, 1));
  assert_puzzles(document, "* [*.] .* ***");
  pg_document_undo(document);
  assert_puzzles(document, "* ** [***]");
  pg_document_redo(document);
  assert_puzzles(document, "* [*.] .* ***");
  g_assert_true(pg_document_splice(document, 0, 3, NULL, 0, 0));
  assert_puzzles(document, "[***]");
}

static void
test_undo_shows_the_puzzle_that_it_changes(void)
{
  g_autoptr(PgDocument) document = pg_document_new();
  g_autoptr(PgPuzzle) edited = mines("*.");

  append_mines(document, ".");
  append_mines(document, "..");
  pg_document_replace(document, edited);
  pg_document_show(document, 0);
  assert_puzzles(document, "[.] *.");
  pg_document_undo(document);
  assert_puzzles(document, ". [..]");
}

static void
test_an_equal_puzzle_is_no_edit(void)
{
  g_autoptr(PgDocument) document = pg_document_new();
  g_autoptr(PgPuzzle) same = mines("*.");
  const int *changes = count_signal(document, "changed");

  append_mines(document, "*.");
  g_assert_true(pg_document_replace(document, same));
  g_assert_cmpint(*changes, ==, 1);
}

static void
test_modified_follows_the_saved_version(void)
{
  g_autoptr(PgDocument) document = pg_document_new();
  guint64 saved;

  append_mines(document, ".");
  saved = pg_document_get_version(document);
  append_mines(document, "*");
  pg_document_mark_saved(document, saved);
  g_assert_true(pg_document_is_modified(document));
  pg_document_undo(document);
  g_assert_false(pg_document_is_modified(document));
  pg_document_undo(document);
  append_mines(document, "**");
  g_assert_true(pg_document_is_modified(document));

  pg_document_reset(document, pg_collection_new());
  g_assert_false(pg_document_is_modified(document));
  g_assert_false(pg_document_can_undo(document));
}

static void
test_an_edit_past_a_limit_is_refused(void)
{
  g_autoptr(PgDocument) document = pg_document_new();
  g_autoptr(PgPuzzle) huge = pg_mines_new(PG_MINES_MAX_SIDE, PG_MINES_MAX_SIDE);
  const GString *cause = record_message(document, "refused");
  const guint fitting = PG_MAX_TOTAL_CELLS / (PG_MINES_MAX_SIDE * PG_MINES_MAX_SIDE);

  for (guint i = 0; i < fitting; i++)
    g_assert_true(pg_document_append(document, huge));
  g_assert_false(pg_document_append(document, huge));
  g_assert_cmpuint(cause->len, >, 0);
  g_assert_cmpuint(pg_document_get_length(document), ==, fitting);
  pg_document_undo(document);
  g_assert_true(pg_document_append(document, huge));
}

static void
test_names_are_one_line(void)
{
  g_autoptr(PgDocument) document = pg_document_new();
  g_autoptr(PgPuzzle) plain = mines(".");
  g_autoptr(PgPuzzle) titled = pg_puzzle_with_text(plain, PG_TEXT_TITLE, "Two\nlines");
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  pg_document_append(document, titled);
  pg_document_append(document, plain);
  first = pg_document_name_puzzle(document, 0);
  second = pg_document_name_puzzle(document, 1);
  g_assert_cmpstr(first, ==, "Two lines");
  g_assert_cmpstr(second, ==, "Puzzle 2");
}

static void
test_duplicate_move_and_delete(void)
{
  g_autoptr(PgDocument) document = pg_document_new();

  append_mines(document, "*");
  append_mines(document, "**");
  append_mines(document, "***");
  move_puzzle(document, 0, 2);
  assert_puzzles(document, "** *** [*]");
  move_puzzle(document, 1, 0);
  pg_document_duplicate(document);
  assert_puzzles(document, "*** [***] ** *");
  delete_shown(document);
  assert_puzzles(document, "*** [**] *");
  pg_document_show(document, 2);
  delete_shown(document);
  assert_puzzles(document, "*** [**]");
  for (int i = 0; i < 5; i++)
    pg_document_undo(document);
  assert_puzzles(document, "[*] ** ***");
  pg_document_redo(document);
  assert_puzzles(document, "** *** [*]");
}

static void
test_typing_is_one_step(gconstpointer data)
{
  PgField field = GPOINTER_TO_INT(data);
  g_autoptr(PgDocument) document = pg_document_new();
  g_autofree char *longest = g_strnfill(PG_MAX_TEXT_BYTES, 'x');
  g_autofree char *too_long = g_strnfill(PG_MAX_TEXT_BYTES + 1, 'x');

  append_mines(document, "*");
  pg_document_type(document, field, "a");
  pg_document_type(document, field, "ab");
  pg_document_mark_saved(document, pg_document_get_version(document));
  pg_document_type(document, field, "abc");
  pg_document_type(document, field, "abcd");
  pg_document_end_typing(document);
  g_assert_true(pg_document_type(document, field, longest));
  g_assert_false(pg_document_type(document, field, too_long));
  g_assert_cmpstr(pg_document_get_field(document, field), ==, longest);

  pg_document_undo(document);
  g_assert_cmpstr(pg_document_get_field(document, field), ==, "abcd");
  pg_document_undo(document);
  g_assert_cmpstr(pg_document_get_field(document, field), ==, "ab");
  g_assert_false(pg_document_is_modified(document));
  pg_document_undo(document);
  g_assert_cmpstr(pg_document_get_field(document, field), ==, "");
  pg_document_redo(document);
  g_assert_cmpstr(pg_document_get_field(document, field), ==, "ab");
}

static void
test_a_scratch_puzzle_is_kept_only_if_edited(void)
{
  g_autoptr(PgDocument) document = pg_document_new();
  g_autoptr(GPtrArray) puzzles = pg_puzzle_array_new();
  g_autoptr(PgPuzzle) edited = mines("*.");

  append_mines(document, "..");
  pg_document_mark_saved(document, pg_document_get_version(document));
  g_ptr_array_add(puzzles, mines("**"));
  pg_document_show_scratch(document, puzzles);
  g_assert_true(pg_document_get_puzzle(document) == puzzles->pdata[0]);
  g_assert_false(pg_document_is_modified(document));
  pg_document_turn(document, 1);
  g_assert_false(pg_document_has_scratch(document));
  g_assert_cmpuint(pg_document_get_length(document), ==, 1);

  pg_document_show_scratch(document, puzzles);
  append_mines(document, "...");
  g_assert_false(pg_document_has_scratch(document));
  g_assert_cmpint(pg_document_get_puzzle(document)->grid->width, ==, 3);

  /* What the user draws on one must not go missing. */
  pg_document_show_scratch(document, puzzles);
  guint64 view_serial = pg_document_get_view_serial(document);
  g_assert_true(pg_document_replace(document, edited));
  g_assert_cmpuint(pg_document_get_view_serial(document), ==, view_serial);
  g_assert_true(pg_collection_get(pg_document_get_collection(document), 2) == edited);
}

static GArray *
indexes_of(const char *digits)
{
  GArray *indexes = pg_indexes_new(0, 0);

  for (; *digits != '\0'; digits++)
    g_array_append_vals(indexes, &(guint){*digits - '0'}, 1);
  return indexes;
}

static PgDocument *
new_lettered_document(const char *letters)
{
  PgDocument *document = pg_document_new();

  for (; *letters != '\0'; letters++) {
    append_mines(document, ".");
    pg_document_type(document, PG_FIELD_TITLE, (char[]){*letters, '\0'});
  }
  return document;
}

/* The title of the puzzle in view is in capitals. */
static void
assert_letters(PgDocument *document, const char *expected)
{
  g_autoptr(GString) letters = g_string_new(NULL);

  for (guint i = 0; i < pg_document_get_length(document); i++) {
    g_autofree char *name = pg_document_name_puzzle(document, i);

    g_string_append_c(letters,
                      i == pg_document_get_index(document) ? g_ascii_toupper(*name) : *name);
  }
  g_assert_cmpstr(letters->str, ==, expected);
}

static void
test_editing_several_puzzles(void)
{
  g_autoptr(PgDocument) document = new_lettered_document("abcde");
  g_autoptr(GArray) some = indexes_of("41");
  g_autoptr(GArray) top = indexes_of("01");

  pg_document_move_all(document, some, top);
  assert_letters(document, "Ebacd");
  pg_document_retag(document, top, "", "easy");
  g_assert_cmpstr(pg_document_get_field(document, PG_FIELD_TAGS), ==, "easy");
  pg_document_delete_all(document, some);
  assert_letters(document, "Eac");
  pg_document_delete_all(document, top);
  assert_letters(document, "C");

  pg_document_undo(document);
  pg_document_undo(document);
  assert_letters(document, "Ebacd");
  pg_document_undo(document);
  g_assert_cmpstr(pg_document_get_field(document, PG_FIELD_TAGS), ==, "");
  pg_document_undo(document);
  assert_letters(document, "abcdE");
  pg_document_redo(document);
  assert_letters(document, "Ebacd");
}

static void
test_turning_follows_an_order(void)
{
  g_autoptr(PgDocument) document = new_lettered_document("abcde");
  g_autoptr(GArray) order = indexes_of("302");

  pg_document_set_order(document, order, 0);
  g_assert_false(pg_document_can_turn(document, -1));
  pg_document_turn(document, 1);
  assert_letters(document, "abcDe");
  delete_shown(document);
  assert_letters(document, "Abce");
  pg_document_turn(document, 1);
  assert_letters(document, "aBce");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/document/undo-goes-back-to-empty", test_undo_goes_back_to_empty);
  g_test_add_func("/document/a-splice-is-one-step", test_a_splice_is_one_step);
  g_test_add_func("/document/undo-shows-the-puzzle-that-it-changes",
                  test_undo_shows_the_puzzle_that_it_changes);
  g_test_add_func("/document/an-equal-puzzle-is-no-edit", test_an_equal_puzzle_is_no_edit);
  g_test_add_func("/document/modified-follows-the-saved-version",
                  test_modified_follows_the_saved_version);
  g_test_add_func("/document/an-edit-past-a-limit-is-refused",
                  test_an_edit_past_a_limit_is_refused);
  g_test_add_func("/document/names-are-one-line", test_names_are_one_line);
  g_test_add_func("/document/duplicate-move-and-delete", test_duplicate_move_and_delete);
  g_test_add_data_func("/document/typing-is-one-step/notes", GINT_TO_POINTER(PG_FIELD_NOTES),
                       test_typing_is_one_step);
  g_test_add_data_func("/document/typing-is-one-step/document-title",
                       GINT_TO_POINTER(PG_FIELD_DOCUMENT_TITLE), test_typing_is_one_step);
  g_test_add_func("/document/a-scratch-puzzle-is-kept-only-if-edited",
                  test_a_scratch_puzzle_is_kept_only_if_edited);
  g_test_add_func("/document/editing-several-puzzles", test_editing_several_puzzles);
  g_test_add_func("/document/turning-follows-an-order", test_turning_follows_an_order);
  return g_test_run();
}
