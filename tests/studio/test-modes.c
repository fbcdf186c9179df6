#include "model/numbering.h"
#include "studio/studio.h"
#include "support/fixtures.h"

#include <math.h>

#define TWO_LINKS "G.../RG../RG../RRG."

static PgMode *
try_it(PgStudio *studio, PgPuzzle *puzzle)
{
  g_autoptr(PgPuzzle) owned = puzzle;
  g_autoptr(PgMode) mode = owned->kind->try_it(owned);

  pg_document_append(pg_studio_get_document(studio), owned);
  pg_studio_set_mode(studio, mode);
  return mode;
}

static gboolean
has_heading(PgMode *mode, const char *heading)
{
  g_auto(PgModeStatus) status = pg_mode_describe(mode);

  return g_str_equal(status.heading, heading);
}

static void
assert_sentence(PgMode *mode, const char *sentence)
{
  g_auto(PgModeStatus) status = pg_mode_describe(mode);

  g_assert_cmpstr(status.sentence, ==, sentence);
}

static guint
marks_at(PgStudio *studio, int x, int y)
{
  return pg_scene_get(pg_studio_get_scene(studio), x, y).marks;
}

static void
open_at(PgMode *mode, int x, int y)
{
  pg_mode_press(mode, (PgPoint){x, y}, PG_PRESS_PRIMARY);
}

static void
test_ending(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  PgDocument *document = pg_studio_get_document(studio);
  PgMode *mode = try_it(studio, mines("..*"));
  g_autoptr(PgPuzzle) titled = pg_puzzle_with_text(pg_mode_get_puzzle(mode), PG_TEXT_TITLE, "A");
  g_autoptr(PgPuzzle) edited = puyos("RR");

  g_object_add_weak_pointer(G_OBJECT(mode), (gpointer *)&mode);
  pg_document_replace(document, titled);
  g_assert_cmpuint(marks_at(studio, 1, 0), ==, PG_MARK_COVERED);
  append_mines(document, "..*");
  g_assert_null(mode);
  g_assert_cmpuint(pg_scene_get(pg_studio_get_scene(studio), 2, 0).cell, ==, PG_MINE);

  try_it(studio, mines("*.."));
  pg_document_replace(document, edited);
  g_assert_null(pg_studio_get_mode(studio));
}

static void
test_waiting_moves(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  PgMode *mode = try_it(studio, mines("..*/..*/**."));

  open_at(mode, 1, 0);
  open_at(mode, 2, 0);
  pg_mode_undo(mode);
  open_at(mode, 9, 9);
  open_at(mode, 0, 0);
  open_at(mode, 2, 2);
  wait_until(has_heading(mode, "Clicks: 3 · Minimum: 2 · Wasted: 1"));
  assert_sentence(
      mode, "Cleared, with 1 click too many. A blank cell would have opened the crossed one.");
  pg_mode_undo(mode);
  assert_sentence(mode, "No mine is around it, so one click opened 3 cells.");
  pg_mode_restart(mode);
  g_assert_true(has_heading(mode, "Clicks: 0 · Minimum: 2"));
  g_assert_cmpuint(marks_at(studio, 1, 0), ==, PG_MARK_COVERED);
}

static gboolean
has_sentence(PgMode *mode, const char *start)
{
  g_auto(PgModeStatus) status = pg_mode_describe(mode);

  return g_str_has_prefix(status.sentence, start);
}

static void
test_try_it_shows_the_mines(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  PgMode *mode = try_it(studio, mines("..*/..*/**."));

  g_assert_false(pg_studio_covers_cells(studio));
  g_assert_cmpuint(pg_scene_get(pg_studio_get_scene(studio), 2, 0).cell, ==, PG_MINE);
  pg_mode_press(mode, (PgPoint){0, 0}, PG_PRESS_SECONDARY);
  open_at(mode, 2, 0);
  wait_until(has_sentence(mode, "That is a mine."));
  g_assert_true(has_heading(mode, "Clicks: 0 · Minimum: 2"));
  g_assert_cmpuint(marks_at(studio, 0, 0), ==, PG_MARK_COVERED);

  open_at(mode, 1, 1);
  wait_until(has_sentence(mode, "Wasted: row 1, column 1 has no mine around it"));
  g_assert_cmpuint(marks_at(studio, 1, 1), ==, PG_MARK_WRONG);
  pg_numbering_set_origin(pg_numbering_get_default(), PG_ORIGIN_BOTTOM);
  g_assert_true(has_sentence(mode, "Wasted: row 3, column 1 "));
  pg_numbering_set_origin(pg_numbering_get_default(), PG_ORIGIN_ONE);

  open_at(mode, 1, 1);
  wait_until(has_sentence(mode, "This cell is already open."));
  g_assert_true(has_heading(mode, "Clicks: 1 · Minimum: 2 · Wasted: 1"));
}

static void
test_the_game_does_not_scold(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  PgMode *mode;

  append_mines(pg_studio_get_document(studio), "..*/..*/**.");
  pg_studio_play(studio, PG_PLAY_GAME);
  mode = pg_studio_get_mode(studio);
  g_assert_true(pg_studio_covers_cells(studio));
  open_at(mode, 1, 1);
  wait_until(has_sentence(mode, "Safe."));
  g_assert_cmpuint(marks_at(studio, 1, 1), ==, 0);
  g_assert_cmpuint(pg_scene_get(pg_studio_get_scene(studio), 2, 0).cell, ==, PG_CELL_EMPTY);
  open_at(mode, 0, 0);
  open_at(mode, 2, 2);
  wait_until(has_heading(mode, "Clicks: 3 · Minimum: 2, even with chords · Mines: 0"));

  g_auto(PgModeStatus) status = pg_mode_describe(mode);

  g_assert_cmpstr(status.sentence, ==, "Cleared! With the mines in view, it takes 2 clicks.");
  g_assert_cmpint(status.tone, ==, PG_TONE_GOOD);
}

static void
test_quiz(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  PgMode *mode = try_it(studio, puyos(TWO_LINKS));

  wait_until(has_heading(mode, "How many chains?"));
  g_assert_cmpuint(marks_at(studio, 0, 3), ==, 0);
  g_assert_true(pg_mode_key(mode, "2"));
  g_assert_true(pg_mode_key(mode, "Return"));

  open_at(mode, 1, 1);
  g_assert_cmpuint(marks_at(studio, 1, 2), ==, PG_MARK_CHOSEN);
  pg_mode_command(mode, PG_COMMAND_PROCEED);
  assert_sentence(mode, "The crossed ones stay. What pops is outlined: 4 red.");
  g_assert_cmpuint(marks_at(studio, 1, 2), ==, PG_MARK_WRONG);
  g_assert_cmpuint(marks_at(studio, 0, 3), ==, PG_MARK_ACTIVE);
  pg_mode_command(mode, PG_COMMAND_PROCEED);
  pg_mode_advance(mode, 0.1);
  assert_sentence(mode, "What pops: 4 red.");
  pg_mode_advance(mode, INFINITY);
  g_assert_cmpuint(marks_at(studio, 0, 3), ==, 0);

  open_at(mode, 0, 3);
  pg_mode_command(mode, PG_COMMAND_PROCEED);
  pg_mode_advance(mode, INFINITY);
  assert_sentence(mode, "Right: 4 green. Mark what pops next, if anything.");
  pg_mode_command(mode, PG_COMMAND_PROCEED);
  g_assert_true(has_heading(mode, "Answer: 2 chains"));
  assert_sentence(mode, "Your guess of 2 was right. You got 2 of 3 questions right.");
}

static void
test_guess_alone(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  PgMode *mode = try_it(studio, puyos(TWO_LINKS));

  wait_until(has_heading(mode, "How many chains?"));
  pg_mode_set_number(mode, 3);
  pg_mode_command(mode, PG_COMMAND_FINISH);
  pg_mode_advance(mode, INFINITY);
  assert_sentence(mode, "Your guess was 3.");
  pg_mode_undo(mode);
  g_assert_true(has_heading(mode, "How many chains?"));

  pg_mode_press(mode, (PgPoint){0, 3}, PG_PRESS_SECONDARY);
  pg_mode_command(mode, PG_COMMAND_PROCEED);
  assert_sentence(mode, "You missed some. What pops is outlined: 4 red.");
}

static PgTone
get_tone(PgMode *mode)
{
  g_auto(PgModeStatus) status = pg_mode_describe(mode);

  return status.tone;
}

static void
test_show_all(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  PgMode *mode = try_it(studio, puyos(TWO_LINKS));

  wait_until(has_heading(mode, "How many chains?"));
  pg_mode_command(mode, PG_COMMAND_FINISH);
  pg_mode_advance(mode, INFINITY);
  g_assert_true(has_heading(mode, "Answer: 2 chains"));
  g_assert_cmpint(get_tone(mode), ==, PG_TONE_NEUTRAL);

  pg_mode_restart(mode);
  pg_mode_key(mode, "0");
  pg_mode_command(mode, PG_COMMAND_FINISH);
  pg_mode_advance(mode, INFINITY);
  assert_sentence(mode, "Your guess was 0.");

  pg_mode_restart(mode);
  pg_mode_key(mode, "2");
  pg_mode_command(mode, PG_COMMAND_FINISH);
  pg_mode_advance(mode, INFINITY);
  g_assert_cmpint(get_tone(mode), ==, PG_TONE_GOOD);
}

static void
test_a_board_of_its_own(void)
{
  g_autoptr(PgStudio) studio = pg_studio_new();
  g_autoptr(PgPuzzle) field = puyos(TWO_LINKS);
  PgDocument *document = pg_studio_get_document(studio);
  PgEditor *editor = pg_studio_get_editor(studio);

  append_mines(document, "..*");
  pg_document_append(document, field);
  pg_studio_play(studio, PG_PLAY_GAME);
  pg_editor_move_cursor(editor, (PgPoint){5, 12});
  g_assert_cmpint(pg_studio_get_scene(studio)->puzzle->grid->height, ==, 13);
  g_assert_cmpint(pg_editor_get_cursor(editor).y, ==, 12);
  g_assert_null(pg_studio_get_marked_puzzle(studio));
  pg_studio_set_mode(studio, NULL);
  g_assert_cmpint(pg_studio_get_scene(studio)->puzzle->grid->height, ==, 4);
  g_assert_cmpint(pg_editor_get_cursor(editor).y, ==, 3);

  /* Practice ends with its field, and a game that turns to the field goes on as Try It. */
  pg_studio_play(studio, PG_PLAY_GAME);
  pg_document_turn(document, -1);
  g_assert_null(pg_studio_get_mode(studio));
  pg_studio_play(studio, PG_PLAY_GAME);
  pg_document_turn(document, 1);
  wait_until(has_heading(pg_studio_get_mode(studio), "How many chains?"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/modes/ending", test_ending);
  g_test_add_func("/modes/waiting-moves", test_waiting_moves);
  g_test_add_func("/modes/try-it-shows-the-mines", test_try_it_shows_the_mines);
  g_test_add_func("/modes/the-game-does-not-scold", test_the_game_does_not_scold);
  g_test_add_func("/modes/quiz", test_quiz);
  g_test_add_func("/modes/guess-alone", test_guess_alone);
  g_test_add_func("/modes/show-all", test_show_all);
  g_test_add_func("/modes/a-board-of-its-own", test_a_board_of_its_own);
  return g_test_run();
}
