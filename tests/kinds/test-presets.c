#include "kinds/kinds.h"
#include "support/fixtures.h"

static void
assert_preset(const char *id, const PgKind *kind, int width, int height)
{
  const PgPreset *preset = pg_preset_find(id);
  g_autoptr(PgPuzzle) usual = preset->make(preset->width, preset->height);
  g_autoptr(PgPuzzle) smallest = preset->make(1, preset->min_height);
  g_autoptr(PgGrid) blank = pg_grid_new(width, height, kind->depth);
  g_autoptr(PgAnswer) answer = kind->solve(smallest, NULL);

  g_assert_true(preset->kind == kind && usual->kind == kind);
  g_assert_true(pg_grid_equal(usual->grid, blank));
  g_assert_nonnull(answer);
}

static void
test_boards_are_blank_and_of_the_usual_sizes(void)
{
  assert_preset("beginner", &pg_mines_kind, 9, 9);
  assert_preset("intermediate", &pg_mines_kind, 16, 16);
  assert_preset("expert", &pg_mines_kind, 30, 16);
  assert_preset("classic", &pg_puyo_kind, 6, 12);
  assert_preset("tsu", &pg_puyo_kind, 6, 13);
  g_assert_null(pg_preset_find("other"));
}

static void
test_fields_have_their_rules(void)
{
  g_autoptr(PgPuzzle) classic = pg_preset_find("classic")->make(4, 4);
  g_autoptr(PgPuzzle) tsu = pg_preset_find("tsu")->make(4, 4);

  g_assert_cmpint(pg_puyo_get_setup(classic)->rules.hidden_rows, ==, 0);
  g_assert_false(pg_puyo_get_setup(classic)->rules.fall_first);
  g_assert_cmpint(pg_puyo_get_setup(tsu)->rules.hidden_rows, ==, 1);
  g_assert_true(pg_puyo_get_setup(tsu)->rules.fall_first);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/presets/boards-are-blank-and-of-the-usual-sizes",
                  test_boards_are_blank_and_of_the_usual_sizes);
  g_test_add_func("/presets/fields-have-their-rules", test_fields_have_their_rules);
  return g_test_run();
}
