#include "ui/board/board-pane.h"
#include "ui/stage.h"

static void
test_the_tools_suit_the_kind(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_BOARD_PANE, mines("..*"));
  g_autoptr(PgPuzzle) field = puyos("RG");

  g_assert_nonnull(stage_find(stage, "Symmetry"));
  g_assert_false(stage_is_enabled(stage, "gravity"));
  pg_document_append(stage->document, field);
  g_assert_null(stage_find(stage, "Symmetry"));
  stage_click(stage, "Insert Into Column (I)");
  assert_string(pg_studio_get_editor(stage->studio), "tool", "insert");
}

static void
test_further_colours_wait_until_wanted(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_BOARD_PANE, puyos("RG"));
  const PgSwatch *extra = pg_puyo_kind.swatches;
  g_autofree char *tooltip = NULL;

  while (!extra->is_extra)
    extra++;
  g_assert_cmpint(extra - pg_puyo_kind.swatches, ==, 5);
  tooltip = g_strdup_printf("%s (%s)", extra->name, extra->key);
  g_assert_null(stage_find(stage, tooltip));
  stage_activate(stage, "brush", g_variant_new_int32(extra->cell));
  g_assert_nonnull(stage_find(stage, tooltip));
}

static void
test_a_puzzle_brings_its_own_colours(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_BOARD_PANE, puyos("R7"));
  const PgSwatch *seventh = &pg_puyo_kind.swatches[6];
  g_autofree char *tooltip = g_strdup_printf("%s (7)", seventh->name);

  g_assert_nonnull(stage_find(stage, tooltip));
}

static void
test_a_mode_takes_the_tools_away(void)
{
  g_autoptr(Stage) stage = stage_new(PG_TYPE_BOARD_PANE, mines("..*"));

  pg_studio_play(stage->studio, PG_PLAY_TRY_IT);
  g_assert_null(stage_find(stage, "Brush (B)"));
  g_assert_null(stage_find(stage, "Next Step"));
  g_assert_false(stage_is_enabled(stage, "brush"));
  pg_studio_play(stage->studio, PG_PLAY_NONE);
  g_assert_nonnull(stage_find(stage, "Brush (B)"));
}

int
main(int argc, char **argv)
{
  stage_init(&argc, &argv);
  g_test_add_func("/board-pane/the-tools-suit-the-kind", test_the_tools_suit_the_kind);
  g_test_add_func("/board-pane/further-colours-wait-until-wanted",
                  test_further_colours_wait_until_wanted);
  g_test_add_func("/board-pane/a-puzzle-brings-its-own-colours",
                  test_a_puzzle_brings_its_own_colours);
  g_test_add_func("/board-pane/a-mode-takes-the-tools-away", test_a_mode_takes_the_tools_away);
  return g_test_run();
}
