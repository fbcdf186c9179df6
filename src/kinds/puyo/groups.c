#include "kinds/puyo/groups.h"

static void
clear_group(gpointer data)
{
  PgPuyoGroup *group = data;

  g_array_unref(group->cells);
}

GArray *
pg_puyo_groups_new(void)
{
  GArray *groups = g_array_new(FALSE, FALSE, sizeof(PgPuyoGroup));

  g_array_set_clear_func(groups, clear_group);
  return groups;
}

static int
compare_cells(gconstpointer a_data, gconstpointer b_data)
{
  const PgPoint *a = a_data;
  const PgPoint *b = b_data;

  return a->y != b->y ? a->y - b->y : a->x - b->x;
}

void
pg_puyo_groups_add(GArray *groups, PgCell color, const PgPoint *cells, int count)
{
  PgPuyoGroup group = {color, g_array_sized_new(FALSE, FALSE, sizeof(PgPoint), count)};

  g_array_append_vals(group.cells, cells, count);
  g_array_sort(group.cells, compare_cells);
  g_array_append_val(groups, group);
}

static int
compare_groups(gconstpointer a_data, gconstpointer b_data)
{
  const PgPuyoGroup *a = a_data;
  const PgPuyoGroup *b = b_data;

  return compare_cells(a->cells->data, b->cells->data);
}

void
pg_puyo_groups_sort(GArray *groups)
{
  g_array_sort(groups, compare_groups);
}

typedef struct {
  PgGrid *grid;
  PgRect visible;
  PgPuyoTally *tally;
  guint8 column_has_gap[PG_PUYO_MAX_SIDE];
} Popping;

static void
remove_piece(Popping *popping, PgPoint at)
{
  pg_grid_set(popping->grid, at.x, at.y, PG_CELL_EMPTY);
  popping->column_has_gap[at.x] = TRUE;
}

/* Each popping puyo hits its neighbours once, so a hard puyo goes when two of them touch it. */
static void
hit_piece(Popping *popping, PgPoint at)
{
  PgCell cell = pg_grid_get(popping->grid, at.x, at.y);

  if (cell == PG_PUYO_HARD)
    pg_grid_set(popping->grid, at.x, at.y, PG_PUYO_GARBAGE);
  else if (cell == PG_PUYO_GARBAGE || cell == PG_PUYO_POINT || cell == PG_PUYO_SUN)
    remove_piece(popping, at);

  popping->tally->point_puyos += cell == PG_PUYO_POINT;
  popping->tally->sun_puyos += cell == PG_PUYO_SUN;
}

static void
pop_puyo(Popping *popping, PgPoint at)
{
  remove_piece(popping, at);
  for (int side = 0; side < PG_PUYO_N_SIDES; side++) {
    PgPoint neighbor = pg_puyo_neighbor(at, side);

    if (pg_rect_contains(popping->visible, neighbor))
      hit_piece(popping, neighbor);
  }
}

PgPuyoPop
pg_puyo_groups_pop(const GArray *groups, PgGrid *grid, PgPuyoRules rules)
{
  PgPuyoPop pop = {0};
  Popping popping = {grid, pg_puyo_visible_area(grid, rules), &pop.tally};

  for (guint i = 0; i < groups->len; i++) {
    const PgPuyoGroup *group = &g_array_index(groups, PgPuyoGroup, i);

    pg_puyo_tally_group(&pop.tally, group->color, (int)group->cells->len, rules.pop);
    for (guint j = 0; j < group->cells->len; j++)
      pop_puyo(&popping, g_array_index(group->cells, PgPoint, j));
  }

  for (int x = 0; x < grid->width; x++) {
    if (popping.column_has_gap[x])
      pop.columns.x[pop.columns.count++] = (guint8)x;
  }
  return pop;
}
