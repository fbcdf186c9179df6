#include "studio/collection/list.h"
#include "support/fixtures.h"

/* `copy` follows the list through "items-changed" alone, as a view does. */
typedef struct {
  PgDocument *document;
  PgPuzzleList *list;
  GListStore *copy;
  GString *changes;
} Fixture;

/* No listener may find the list changed before "items-changed" has said so. */
static void
assert_length_is_known(Fixture *fixture)
{
  guint length = g_list_model_get_n_items(G_LIST_MODEL(fixture->list));

  g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(fixture->copy)), ==, length);
  g_assert_cmpuint(pg_puzzle_list_find_position(fixture->list, PG_NO_INDEX), ==, PG_NO_INDEX);
}

static void
on_items_changed(GListModel *list, guint position, guint n_removed, guint n_added, Fixture *fixture)
{
  g_autoptr(GPtrArray) added = g_ptr_array_new_with_free_func(g_object_unref);

  for (guint i = 0; i < n_added; i++) {
    g_ptr_array_add(added, g_list_model_get_item(list, position + i));
    g_signal_connect_swapped(added->pdata[i], "notify::index", G_CALLBACK(assert_length_is_known),
                             fixture);
  }
  g_list_store_splice(fixture->copy, position, n_removed, added->pdata, n_added);
  assert_length_is_known(fixture);
  g_string_append_printf(fixture->changes, "%u-%u+%u ", position, n_removed, n_added);
}

static void
add(Fixture *fixture, const char *title, const char *rows)
{
  append_mines(fixture->document, rows);
  pg_document_type(fixture->document, PG_FIELD_TITLE, title);
}

static char *
get_text(Fixture *fixture, guint position, const char *property)
{
  g_autoptr(GObject) item = g_list_model_get_item(G_LIST_MODEL(fixture->copy), position);
  char *text;

  g_object_get(item, property, &text, NULL);
  return text;
}

static void
assert_copy_is_true(Fixture *fixture)
{
  for (guint i = 0; i <= g_list_model_get_n_items(G_LIST_MODEL(fixture->copy)); i++) {
    g_autoptr(PgPuzzleItem) held = g_list_model_get_item(G_LIST_MODEL(fixture->copy), i);
    g_autoptr(PgPuzzleItem) asked = g_list_model_get_item(G_LIST_MODEL(fixture->list), i);

    g_assert_true(held == asked);
    if (held != NULL)
      g_assert_cmpuint(pg_puzzle_item_get_index(held), ==,
                       pg_puzzle_list_get_index(fixture->list, i));
  }
}

static void
assert_listed(Fixture *fixture, const char *property, const char *expected)
{
  g_autoptr(GString) texts = g_string_new(NULL);

  wait_until(!pg_puzzle_list_is_busy(fixture->list));
  assert_copy_is_true(fixture);
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(fixture->copy)); i++) {
    g_autofree char *text = get_text(fixture, i, property);

    g_string_append_printf(texts, "%s%s", i > 0 ? "|" : "", text);
  }
  g_assert_cmpstr(texts->str, ==, expected);
}

static void
set_up(Fixture *fixture, gconstpointer data)
{
  fixture->document = pg_document_new();
  fixture->list = pg_puzzle_list_new(fixture->document);
  fixture->copy = g_list_store_new(PG_TYPE_PUZZLE_ITEM);
  fixture->changes = g_string_new(NULL);
  g_signal_connect(fixture->list, "items-changed", G_CALLBACK(on_items_changed), fixture);
  g_signal_connect_swapped(fixture->list, "notify", G_CALLBACK(assert_length_is_known), fixture);
  g_signal_connect_swapped(fixture->document, "notify", G_CALLBACK(assert_length_is_known),
                           fixture);
  add(fixture, "Week 10", "*.*.");
  add(fixture, "week 2", "..");
  add(fixture, "", ".*.*");
  add(fixture, "Apple", ".*.*.");
  g_string_truncate(fixture->changes, 0);
}

static void
tear_down(Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object(fixture->list);
  g_object_unref(fixture->copy);
  g_assert_finalize_object(fixture->document);
  g_string_free(fixture->changes, TRUE);
}

static void
test_edits_are_announced_exactly(Fixture *fixture, gconstpointer data)
{
  pg_document_type(fixture->document, PG_FIELD_TITLE, "Pear");
  pg_document_show(fixture->document, 1);
  delete_shown(fixture->document);
  assert_listed(fixture, "name", "Week 10|Puzzle 2|Pear");
  pg_document_undo(fixture->document);
  move_puzzle(fixture->document, 1, 2);
  assert_listed(fixture, "name", "Week 10|Puzzle 2|week 2|Pear");
  pg_document_reset(fixture->document, pg_collection_new());
  g_assert_cmpstr(fixture->changes->str, ==, "1-1+0 1-0+1 1-2+2 0-4+0 ");
}

static void
test_searching(Fixture *fixture, gconstpointer data)
{
  g_object_set(fixture->list, "query", "2 clicks", NULL);
  assert_listed(fixture, "name", "Week 10|Puzzle 3");
  pg_document_turn(fixture->document, 1);
  pg_document_turn(fixture->document, 1);
  g_assert_cmpuint(pg_document_get_index(fixture->document), ==, 2);
  g_assert_false(pg_document_can_turn(fixture->document, 1));

  g_autoptr(PgPuzzle) edited = mines("...");

  pg_document_replace(fixture->document, edited);
  assert_listed(fixture, "name", "Week 10");
  pg_document_type(fixture->document, PG_FIELD_TAGS, "easy");
  g_object_set(fixture->list, "query", "puzzle 3 easy", NULL);
  assert_listed(fixture, "detail", "easy");
}

static void
test_an_edit_ends_a_match_but_keeps_the_place(Fixture *fixture, gconstpointer data)
{
  g_autoptr(GArray) all = pg_indexes_new(0, 4);

  pg_document_retag(fixture->document, all, "", "homework");
  g_object_set(fixture->list, "query", "homework", NULL);
  assert_listed(fixture, "name", "Week 10|week 2|Puzzle 3|Apple");
  pg_document_show(fixture->document, 1);
  pg_document_type(fixture->document, PG_FIELD_TAGS, "");
  assert_listed(fixture, "name", "Week 10|Puzzle 3|Apple");
  g_assert_true(pg_document_can_turn(fixture->document, -1));
  pg_document_turn(fixture->document, 1);
  g_assert_cmpuint(pg_document_get_index(fixture->document), ==, 2);

  pg_document_undo(fixture->document);
  pg_document_undo(fixture->document);
  assert_listed(fixture, "name", "");
}

static void
test_the_detail_tells_what_was_found(Fixture *fixture, gconstpointer data)
{
  pg_document_type(fixture->document, PG_FIELD_AUTHOR, "Night Class 3");
  pg_document_type(fixture->document, PG_FIELD_TAGS, "easy, week 3");
  g_object_set(fixture->list, "query", "class 3", NULL);
  assert_listed(fixture, "detail", "Night Class 3");
  g_object_set(fixture->list, "query", "week 3 apple", NULL);
  assert_listed(fixture, "detail", "week 3");
  g_object_set(fixture->list, "query", "night easy", NULL);
  assert_listed(fixture, "detail", "Night Class 3, easy");
  g_object_set(fixture->list, "query", "apple", NULL);
  assert_listed(fixture, "detail", "easy, week 3");
}

static void
test_an_edit_sorts_again_only_for_the_key(Fixture *fixture, gconstpointer data)
{
  g_object_set(fixture->list, "sort-key", PG_SORT_TITLE, NULL);
  assert_listed(fixture, "name", "Apple|week 2|Week 10|Puzzle 3");
  pg_document_type(fixture->document, PG_FIELD_NOTES, "A note");
  g_assert_false(pg_puzzle_list_is_busy(fixture->list));
  pg_document_type(fixture->document, PG_FIELD_TITLE, "Zebra");
  assert_listed(fixture, "name", "week 2|Week 10|Zebra|Puzzle 3");
}

static void
test_hidden_answers_are_not_sorted(Fixture *fixture, gconstpointer data)
{
  g_object_set(fixture->list, "hides-answers", TRUE, "sort-key", PG_SORT_FIGURE, NULL);
  assert_listed(fixture, "name", "Week 10|week 2|Puzzle 3|Apple");
  g_object_set(fixture->list, "hides-answers", FALSE, NULL);
  assert_listed(fixture, "name", "week 2|Week 10|Puzzle 3|Apple");
  g_object_set(fixture->list, "hides-answers", TRUE, NULL);
  assert_listed(fixture, "name", "week 2|Week 10|Puzzle 3|Apple");
}

static void
note_notification(GString *signals)
{
  g_string_append_c(signals, 'n');
}

static void
note_change(GString *signals)
{
  g_string_append_c(signals, 'c');
}

static void
test_the_document_notifies_after_it_has_changed(Fixture *fixture, gconstpointer data)
{
  g_autoptr(GString) signals = g_string_new(NULL);

  g_signal_connect_swapped(fixture->document, "notify::length", G_CALLBACK(note_notification),
                           signals);
  g_signal_connect_swapped(fixture->document, "changed", G_CALLBACK(note_change), signals);
  delete_shown(fixture->document);
  pg_document_reset(fixture->document, pg_collection_new());
  g_assert_cmpstr(signals->str, ==, "cncn");
}

static void
test_hidden_answers(Fixture *fixture, gconstpointer data)
{
  g_object_set(fixture->list, "query", "3 clicks", "hides-answers", TRUE, NULL);
  assert_listed(fixture, "name", "Apple");
  assert_listed(fixture, "spoken-figure", "");
  g_object_set(fixture->list, "query", "2 clicks", NULL);
  assert_listed(fixture, "name", "");
  g_object_set(fixture->list, "hides-answers", FALSE, NULL);
  assert_listed(fixture, "spoken-figure", "Answer: 2 clicks|Answer: 2 clicks");
}

static void
test_sorting(Fixture *fixture, gconstpointer data)
{
  guint64 version = pg_document_get_version(fixture->document);

  g_object_set(fixture->list, "sort-key", PG_SORT_FIGURE, "reversed", TRUE, NULL);
  assert_listed(fixture, "figure", "3 clicks|2 clicks|2 clicks|1 click");
  g_object_set(fixture->list, "sort-key", PG_SORT_TITLE, "reversed", FALSE, NULL);
  assert_listed(fixture, "name", "Apple|week 2|Week 10|Puzzle 3");
  g_assert_cmpuint(pg_document_get_version(fixture->document), ==, version);

  pg_puzzle_list_keep_order(fixture->list);
  g_assert_false(pg_puzzle_list_is_sorted(fixture->list));
  assert_listed(fixture, "name", "Apple|week 2|Week 10|Puzzle 4");
  pg_document_undo(fixture->document);
  assert_listed(fixture, "name", "Week 10|week 2|Puzzle 3|Apple");
}

static void
test_duplicates(Fixture *fixture, gconstpointer data)
{
  add(fixture, "Again", "..");
  g_object_set(fixture->list, "shows-duplicates", TRUE, NULL);
  assert_listed(fixture, "name", "Week 10|Puzzle 3|week 2|Again");
  assert_listed(fixture, "detail", "|Variant||Exact copy");
  delete_shown(fixture->document);
  assert_listed(fixture, "name", "Week 10|Puzzle 3");
  pg_document_undo(fixture->document);
  assert_listed(fixture, "name", "Week 10|Puzzle 3|week 2|Again");
}

/* Edits, queries and orders follow each other before the workers have answered. */
static void
test_random_changes(Fixture *fixture, gconstpointer data)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  PgDocument *document = fixture->document;

  for (int i = 0; i < 400; i++)
    append_mines(document, i % 3 == 0 ? "*." : "..*..");
  for (int i = 0; i < 400; i++) {
    int length = (int)pg_document_get_length(document);

    switch (g_rand_int_range(random, 0, 8)) {
    case 0:
      delete_shown(document);
      break;
    case 1:
      pg_document_duplicate(document);
      break;
    case 2:
      move_puzzle(document, pg_document_get_index(document), g_rand_int_range(random, 0, length));
      break;
    case 3:
      pg_document_undo(document);
      break;
    case 4:
      g_object_set(fixture->list, "query", g_rand_boolean(random) ? "2 clicks" : "", NULL);
      break;
    case 5:
      g_object_set(fixture->list, "sort-key", g_rand_int_range(random, 0, PG_SORT_SIZE + 1), NULL);
      break;
    case 6:
      g_object_set(fixture->list, "shows-duplicates", g_rand_boolean(random), NULL);
      break;
    default:
      wait_until(!pg_puzzle_list_is_busy(fixture->list));
    }
    assert_copy_is_true(fixture);
  }
}

static void
add_test(const char *path, void (*test)(Fixture *, gconstpointer))
{
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  add_test("/puzzle-list/edits-are-announced-exactly", test_edits_are_announced_exactly);
  add_test("/puzzle-list/searching", test_searching);
  add_test("/puzzle-list/hidden-answers", test_hidden_answers);
  add_test("/puzzle-list/sorting", test_sorting);
  add_test("/puzzle-list/duplicates", test_duplicates);
  add_test("/puzzle-list/random-changes", test_random_changes);
  add_test("/puzzle-list/ending-a-match", test_an_edit_ends_a_match_but_keeps_the_place);
  add_test("/puzzle-list/detail", test_the_detail_tells_what_was_found);
  add_test("/puzzle-list/sorting-again", test_an_edit_sorts_again_only_for_the_key);
  add_test("/puzzle-list/hidden-order", test_hidden_answers_are_not_sorted);
  add_test("/puzzle-list/order-of-signals", test_the_document_notifies_after_it_has_changed);
  return g_test_run();
}
