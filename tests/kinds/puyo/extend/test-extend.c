#include "kinds/puyo/extend/extend.h"
#include "kinds/puyo/extend/preview-scene.h"
#include "kinds/puyo/fields.h"
#include "kinds/puyo/nazo/lift.h"
#include "kinds/puyo/plain.h"
#include "model/annotations.h"

#include <string.h>

#define EMPTY_ROWS "....../....../....../....../....../....../....../....../....../"
#define STAIRS EMPTY_ROWS THREE_CHAIN

static PgExtension *
extend(const PgPuzzle *field, guint chains, PgChainEnds ends, guint64 seed)
{
  return pg_puyo_extend(field, &(PgExtendOptions){chains, ends, seed}, PG_SEARCH_UNLIMITED);
}

/* For each link, by the plain solver: how many groups it has, and how many puyos of each colour. */
static GStrv
list_links(const PgPuzzle *field)
{
  g_autoptr(PgPuyoChain) chain = pg_puyo_chain_new(field);
  g_autoptr(GStrvBuilder) links = g_strv_builder_new();

  for (;;) {
    g_autoptr(GArray) groups = pg_puyo_chain_next(chain);
    char link[] = "0000000000";

    if (groups == NULL)
      return g_strv_builder_end(links);
    for (guint i = 0; i < groups->len; i++) {
      const PgPuyoGroup *group = &g_array_index(groups, PgPuyoGroup, i);

      link[0]++;
      link[group->color] = (char)(link[group->color] + group->cells->len);
    }
    g_strv_builder_add(links, link);
  }
}

/* Without the ghosts, and with the raised pieces put back, the author's field is left. */
static void
assert_keeps_pieces(const PgPuzzle *field, const PgGrowth *growth)
{
  const PgGrid *grid = growth->puzzle->grid;
  g_autoptr(PgScene) scene = pg_growth_scene_new(growth);
  g_autoptr(PgGrid) own = pg_grid_new(grid->width, grid->height, grid->depth);
  g_autoptr(PgGrid) settled = pg_puyo_settle(field->grid);
  guint n_outlined = 0;

  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++) {
      PgSpot spot = pg_scene_get(scene, x, y);

      g_assert_cmpint(spot.cell, ==, pg_grid_get(grid, x, y));
      n_outlined += (spot.marks & PG_MARK_ACTIVE) != 0;
      if (spot.cell != PG_CELL_EMPTY && !(spot.marks & PG_MARK_GHOST))
        pg_grid_set(own, x, y + pg_growth_cell(growth, x, grid->height - 1 - y)->rise, spot.cell);
    }
  }
  g_assert_true(pg_grid_equal(own, settled) || pg_grid_equal(own, field->grid));
  g_assert_cmpuint(n_outlined, ==, growth->n_raised);
}

static void
assert_extends(const PgPuzzle *field, const PgExtension *extension, PgChainEnds ends)
{
  const PgGrowth *growth = extension->growth;
  g_auto(GStrv) old = list_links(field);
  g_auto(GStrv) new = list_links(growth->puzzle);
  guint n_old = g_strv_length(old);

  g_assert_cmpuint(extension->old_chains, ==, n_old);
  g_assert_cmpuint(growth->n_links, ==, g_strv_length(new));
  g_assert_cmpuint(growth->n_links, <=, extension->wanted_chains);
  g_assert_cmpuint(growth->n_links, >, n_old);
  for (guint i = 0; i < n_old; i++)
    g_assert_cmpstr(new[growth->n_head + i], ==, old[i]);
  if (ends == PG_CHAIN_TAIL)
    g_assert_cmpuint(growth->n_head, ==, 0);
  if (ends == PG_CHAIN_HEAD && n_old > 0)
    g_assert_cmpuint(growth->n_head + n_old, ==, growth->n_links);
  assert_keeps_pieces(field, growth);
}

/* The fields have floating puyos, walls and special pieces, and some are too wide for bitboards. */
static void
test_random_fields(void)
{
  static const char *const palettes[] = {"RGB...", "RRGGBBYY#%+....", "RRRGGGBBB=!....."};
  g_autoptr(GRand) rand = g_rand_new_with_seed(21);
  guint n_reached = 0;

  for (int i = 0; i < 36; i++) {
    int width = g_rand_int_range(rand, 4, 10), height = g_rand_int_range(rand, 9, 13);
    PgPuyoRules rules = {g_rand_int_range(rand, 3, 6), g_rand_int_range(rand, 0, 3), i % 2};
    PgChainEnds ends = PG_CHAIN_HEAD + i / 3 % 3;
    g_autoptr(PgGrid) grid = field_random_grid(rand, width, height, palettes[i % 3]);

    for (int y = 0; y < height - 4; y++)
      memset(pg_grid_edit_row(grid, y), PG_CELL_EMPTY, width);

    g_autoptr(PgPuzzle) field = pg_puyo_new(grid, rules);
    guint wanted = field_solve(field, NULL).chains + 2;
    g_autoptr(PgExtension) extension = extend(field, wanted, ends, i);

    if (extension->growth != NULL)
      assert_extends(field, extension, ends);
    n_reached += pg_extension_count_chains(extension) == wanted;
  }
  g_assert_cmpuint(n_reached, >=, 27);
}

static gboolean
rebuilds_from_top(const PgGrowth *growth, int x)
{
  int y = PG_PUYO_TSU_HEIGHT - growth->columns[x].top;
  g_autoptr(GArray) picked = g_array_new(FALSE, FALSE, sizeof(PgPoint));
  g_autoptr(PgLift) lift = NULL;

  if (growth->columns[x].top < 2)
    return FALSE;
  g_array_append_vals(picked, ((PgPoint[]){{x, y}, {x, y + 1}}), 2);
  lift = pg_nazo_lift(growth->puzzle, picked, 0, NULL);
  return lift->verdict == PG_LIFT_REBUILDS;
}

static void
test_long_chain_makes_a_puzzle(void)
{
  g_autoptr(PgPuzzle) field = field_new(STAIRS, PG_PUYO_TSU);
  g_autoptr(PgExtension) extension = extend(field, 14, PG_CHAIN_HEAD, 1);
  g_autofree char *rows = test_rows(&pg_puyo_kind, extension->growth->puzzle->grid);
  gboolean rebuilds = FALSE;

  assert_extends(field, extension, PG_CHAIN_HEAD);
  g_assert_null(pg_extension_phrase_shortfall(extension));
  g_assert_cmpuint(strspn(rows, "RGY./"), ==, strlen(rows));
  g_assert_cmpint(extension->growth->columns[2].top, <, 12);
  g_assert_true(extension->can_be_fired);
  for (int x = 0; x < PG_PUYO_WIDTH; x++)
    rebuilds |= rebuilds_from_top(extension->growth, x);
  g_assert_true(rebuilds);
}

static void
test_seeds(void)
{
  g_autoptr(PgPuzzle) field = field_new(STAIRS, PG_PUYO_TSU);
  g_autoptr(PgExtension) first = extend(field, 6, PG_CHAIN_BOTH, 1);
  g_autoptr(PgExtension) again = extend(field, 6, PG_CHAIN_BOTH, 1);
  g_autoptr(PgExtension) other = extend(field, 6, PG_CHAIN_BOTH, 2);

  g_assert_true(pg_grid_equal(first->growth->puzzle->grid, again->growth->puzzle->grid));
  g_assert_false(pg_grid_equal(first->growth->puzzle->grid, other->growth->puzzle->grid));
  g_assert_cmpuint(first->growth->n_raised, ==, 0);
}

static void
test_missing_trigger(void)
{
  g_autoptr(PgPuzzle) field = field_new(EMPTY_ROWS ".Y..../.YG.../.RYG../RRYGG.", PG_PUYO_TSU);
  g_autoptr(PgExtension) extension = extend(field, 3, PG_CHAIN_BOTH, 1);

  assert_grid(extension->growth->puzzle->grid, STAIRS);
}

/* The four reds stand in a row, and this seed raises an end of it. */
static void
test_marks_follow(void)
{
  const PgAnnotation circles[] = {{PG_ANNOTATION_CIRCLE, {0, 3}, {0, 3}},
                                  {PG_ANNOTATION_CIRCLE, {3, 3}, {3, 3}}};
  g_autoptr(PgAnnotations) marks = pg_annotations_with_items(NULL, circles, 2);
  g_autoptr(PgPuzzle) bare = field_new("..../..../..../RRRR", PG_PUYO_CLASSIC);
  g_autoptr(PgPuzzle) field = pg_puzzle_with_annotations(bare, marks);
  g_autoptr(PgExtension) extension = extend(field, 2, PG_CHAIN_HEAD, 1);
  g_autoptr(PgPuzzle) extended = pg_growth_apply(extension->growth, field);

  g_assert_false(pg_annotations_equal(extended->annotations, marks));
  for (int i = 0; i < 2; i++) {
    PgPoint cell = extended->annotations->items[i].from;

    g_assert_cmpint(pg_grid_get(extended->grid, cell.x, cell.y), ==, PG_PUYO_RED);
  }
}

static void
test_cancelled(void)
{
  g_autoptr(PgPuzzle) field = field_new(STAIRS, PG_PUYO_TSU);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(PgExtension) extension = NULL;

  g_cancellable_cancel(cancellable);
  extension = pg_puyo_extend(field, &(PgExtendOptions){9, PG_CHAIN_BOTH},
                             &(PgSearchLimits){1, .cancellable = cancellable});
  g_assert_false(extension->finished);
  g_assert_null(extension->growth);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/extend/random-fields", test_random_fields);
  g_test_add_func("/extend/makes-a-puzzle", test_long_chain_makes_a_puzzle);
  g_test_add_func("/extend/seeds", test_seeds);
  g_test_add_func("/extend/missing-trigger", test_missing_trigger);
  g_test_add_func("/extend/marks-follow", test_marks_follow);
  g_test_add_func("/extend/cancelled", test_cancelled);
  return g_test_run();
}
