#include "judge/puyo/fields.h"

#include "judge/problems/input-source.h"
#include "kinds/puyo/generator.h"
#include "model/transforms.h"

enum {
  POP = 4,
  CROWDED_FIELDS = 3,
  CROWDING_TRIES = 1000,
  SHORTEST_CHAIN = 12,
  LONGEST_CHAIN = 17,
};

/* Nothing pops in a full field of two colours that alternate. The other colours are for groups. */
static PgGrid *
make_checkerboard(const PgJudge *judge)
{
  PgGrid *grid = pg_grid_new(judge->width, judge->max_height, pg_puyo_kind.depth);

  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++)
      pg_grid_set(grid, x, y, (x + y) % 2 == 0 ? PG_PUYO_YELLOW : PG_PUYO_PURPLE);
  }
  return grid;
}

static void
paint(PgGrid *grid, PgRect area, PgCell color)
{
  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++)
      pg_grid_set(grid, x, y, color);
  }
}

static void
add_field(GPtrArray *inputs, const char *name, const PgGrid *grid)
{
  pg_named_inputs_add(inputs, name, pg_input_take(pg_puyo_new(grid, PG_PUYO_CLASSIC)));
}

static void
add_on_both_sides(GPtrArray *inputs, const char *name, const PgGrid *grid)
{
  g_autoptr(PgGrid) mirrored = pg_cells_mirror(grid);

  add_field(inputs, name, grid);
  add_field(inputs, name, mirrored);
}

/* The only group lies along one edge and ends in a corner, so a scan that skips that row or column
 * misses the group. `line` is the group's place in the top left corner. */
static void
add_lines(const PgJudge *judge, const char *name, PgRect line, GPtrArray *inputs)
{
  g_autoptr(PgGrid) top = make_checkerboard(judge);

  paint(top, line, PG_PUYO_RED);

  g_autoptr(PgGrid) bottom = pg_cells_flip(top);

  add_on_both_sides(inputs, name, top);
  add_on_both_sides(inputs, name, bottom);
}

/* All of a column pops but its top puyo, which is needed at the bottom. */
static void
add_longest_fall(const PgJudge *judge, GPtrArray *inputs)
{
  g_autoptr(PgGrid) grid = make_checkerboard(judge);

  paint(grid, (PgRect){0, 1, 1, grid->height - 1}, PG_PUYO_RED);
  paint(grid, (PgRect){1, grid->height - 1, POP - 1, 1}, PG_PUYO_GREEN);
  pg_grid_set(grid, 0, 0, PG_PUYO_GREEN);
  add_on_both_sides(inputs, "longest-fall", grid);
}

/* Only the foot of a full column pops, and its top puyo is needed one row lower. The group that it
 * joins reaches into a top corner, which is otherwise seldom part of a second link. */
static void
add_tallest_fall(const PgJudge *judge, GPtrArray *inputs)
{
  g_autoptr(PgGrid) grid = make_checkerboard(judge);

  paint(grid, (PgRect){2, grid->height - 1, POP, 1}, PG_PUYO_RED);
  paint(grid, (PgRect){0, 1, 2, 1}, PG_PUYO_GREEN);
  pg_grid_set(grid, 0, 0, PG_PUYO_GREEN);
  pg_grid_set(grid, 2, 0, PG_PUYO_GREEN);
  add_on_both_sides(inputs, "tallest-fall", grid);
}

/* A group has the shape of a U, so a search must go up into a top corner for one of its tips. If
 * that tip is left behind, it falls beside three puyos of its colour and makes a link too many. */
static void
add_hook(const PgJudge *judge, GPtrArray *inputs)
{
  g_autoptr(PgGrid) grid = make_checkerboard(judge);

  paint(grid, (PgRect){0, 0, 3, 2}, PG_PUYO_RED);
  pg_grid_set(grid, 1, 0, PG_PUYO_BLUE);
  paint(grid, (PgRect){0, grid->height - POP, 1, POP}, PG_PUYO_GREEN);
  paint(grid, (PgRect){1, POP + 1, POP - 1, 1}, PG_PUYO_RED);
  add_on_both_sides(inputs, "hook", grid);
}

/* The field is tiled with groups of the least size that the judge allows. */
static void
add_most_groups(const PgJudge *judge, GPtrArray *inputs)
{
  g_autoptr(PgGrid) grid = make_checkerboard(judge);
  int pop = judge->names_pop ? 1 : POP;

  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++)
      pg_grid_set(grid, x, y, (x + y / pop) % 2 == 0 ? PG_PUYO_RED : PG_PUYO_GREEN);
  }
  pg_named_inputs_add(inputs, "most-groups",
                      pg_input_take(pg_puyo_new(grid, (PgPuyoRules){.pop = pop})));
}

/* Random puyos are recoloured as long as nothing pops. Most groups end up one puyo too small, so a
 * program that counts a diagonal neighbour or one beyond an edge sees a pop. */
static void
add_crowded(const PgJudge *judge, GRand *random, GPtrArray *inputs)
{
  g_autoptr(PgGrid) grid = make_checkerboard(judge);

  for (int i = 0; i < CROWDING_TRIES; i++) {
    g_autoptr(PgGrid) changed = pg_grid_fork(grid);
    int x = pg_random_between(random, 0, grid->width - 1);
    int y = pg_random_between(random, 0, grid->height - 1);

    pg_grid_set(changed, x, y, g_rand_boolean(random) ? PG_PUYO_RED : PG_PUYO_GREEN);

    g_autoptr(PgPuzzle) field = pg_puyo_new(changed, PG_PUYO_CLASSIC);

    if (pg_judge_solve(field) == 0) {
      pg_grid_unref(grid);
      grid = g_steal_pointer(&changed);
    }
  }
  add_field(inputs, "crowded", grid);
}

void
pg_fields_add_edge_cases(const PgProblem *problem, GRand *random, GPtrArray *inputs)
{
  const PgJudge *judge = problem->judge;

  add_lines(judge, "group-in-edge-row", (PgRect){0, 0, POP, 1}, inputs);
  add_lines(judge, "group-in-edge-column", (PgRect){0, 0, 1, POP}, inputs);
  add_longest_fall(judge, inputs);
  add_tallest_fall(judge, inputs);
  add_hook(judge, inputs);
  add_most_groups(judge, inputs);
  for (int i = 0; i < CROWDED_FIELDS; i++)
    add_crowded(judge, random, inputs);
}

void
pg_fields_add_chains(GPtrArray *inputs)
{
  for (int chains = SHORTEST_CHAIN; chains <= LONGEST_CHAIN; chains++) {
    for (int colors = 3; colors <= 5; colors++) {
      PgPuyoGeneratorOptions options = {.chains = chains, .colors = colors};
      g_autoptr(GPtrArray) fields = pg_generate(&pg_puyo_generator, &options, 2,
                                                10 * chains + colors, PG_SEARCH_UNLIMITED, NULL);

      pg_named_inputs_add_boards(inputs, "chain", fields, 1);
    }
  }
}
