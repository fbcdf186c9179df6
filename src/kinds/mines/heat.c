/* Single cells change only near a toggled mine, but openings join and split at any distance. So
 * every opening gets a label, and so does every wall: a group of cells that are not zeros, joined
 * along their sides, with the outside of the board as one more.
 *
 * Removing a mine adds zeros, and the labels around them tell how many openings they join. Adding
 * a mine adds to the walls, and the labels tell how many of those it joins. Euler's formula does
 * the rest: openings minus the walls that they enclose is a sum over blocks of 2 x 2 cells. */
#include "kinds/mines/heat.h"

#include "kinds/mines/around.h"
#include "kinds/mines/patch.h"

enum {
  MARGIN = 2,
  SIDE = 2 * MARGIN + 1,
  /* Labels of openings are positive, and those of walls negative. */
  NEW_OPENING = G_MAXINT32,
  NEW_WALL = -G_MAXINT32,
};

typedef struct {
  int stride, n_rows;
  gint32 *labels; /* With the margin. */
} Labels;

/* Spreads `label` over the cells that hold the same as `start`, which is NEW_OPENING or NEW_WALL.
 * Stepping off a row's end lands in the margin of the next, which is the same wall. */
static void
spread(Labels *map, int start, gint32 label, GArray *stack, GCancellable *cancellable)
{
  const int stride = map->stride, n_places = map->stride * map->n_rows;
  const int steps[] = {-stride, stride, -1, 1, -stride - 1, -stride + 1, stride - 1, stride + 1};
  gint32 unlabelled = map->labels[start];
  guint length = 1;

  map->labels[start] = label;
  g_array_index(stack, int, 0) = start;
  for (guint n_done = 1; length > 0; n_done++) {
    int place = g_array_index(stack, int, --length);

    if (n_done % 65536 == 0 && g_cancellable_is_cancelled(cancellable))
      return;
    if (length + G_N_ELEMENTS(steps) > stack->len)
      g_array_set_size(stack, 2 * stack->len);
    for (int i = 0; i < (label > 0 ? 8 : 4); i++) {
      int next = place + steps[i];

      if (next >= 0 && next < n_places && map->labels[next] == unlabelled) {
        map->labels[next] = label;
        g_array_index(stack, int, length++) = next;
      }
    }
  }
}

static void
label_board(Labels *map, const PgGrid *grid, GCancellable *cancellable)
{
  g_autoptr(GArray) stack = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(int)), 64);
  int n_places = map->stride * map->n_rows;

  for (int i = 0; i < n_places; i++)
    map->labels[i] = NEW_WALL;
  for (int y = 0; y < grid->height && !g_cancellable_is_cancelled(cancellable); y++) {
    for (int x = 0; x < grid->width; x++) {
      if (pg_mines_is_zero(grid, (PgPoint){x, y}))
        map->labels[(y + MARGIN) * map->stride + x + MARGIN] = NEW_OPENING;
    }
  }
  for (int i = 0; i < n_places; i++) {
    if (ABS(map->labels[i]) != NEW_OPENING)
      continue;
    if (g_cancellable_is_cancelled(cancellable))
      return;
    spread(map, i, map->labels[i] > 0 ? i + 1 : -i - 1, stack, cancellable);
  }
}

/* Gives the middle cell `place` to the openings or the walls, by the sign of its new `label`.
 * Returns the change in their number. */
static int
join(gint32 near[SIDE * SIDE], int place, gint32 label)
{
  static const int steps[] = {-SIDE, SIDE, -1, 1, -SIDE - 1, -SIDE + 1, SIDE - 1, SIDE + 1};
  int change = 1;

  near[place] = label;
  for (int i = 0; i < (label > 0 ? 8 : 4); i++) {
    gint32 other = near[place + steps[i]];

    if (other == label || (other > 0) != (label > 0))
      continue;
    change--;
    for (int k = 0; k < SIDE * SIDE; k++)
      near[k] = near[k] == other ? label : near[k];
  }
  return change;
}

/* Four times the patch's share of the Euler number of the zeros. */
static int
euler_quarters(const PgPatch *patch)
{
  /* One zero in a block counts 1, three count -1, and two that touch at a corner -2. */
  static const gint8 of_block[16] = {0, 1, 1, 0, 1, 0, -2, -1, 1, -2, 0, -1, 0, -1, -1, 0};
  int sum = 0;

  for (int y = 0; y < SIDE - 1; y++)
    for (int x = 0; x < SIDE - 1; x++)
      sum += of_block[(patch->zeros[y] >> x & 3) | (patch->zeros[y + 1] >> x & 3) << 2];
  return sum;
}

static int
change_in_openings(const Labels *map, PgPoint cell, gboolean removing, const PgPatch *before,
                   const PgPatch *after)
{
  gint32 near[SIDE * SIDE];
  int change = 0;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      near[y * SIDE + x] = map->labels[(cell.y + y) * map->stride + cell.x + x];
  for (int y = 1; y < SIDE - 1; y++) {
    for (int x = 1; x < SIDE - 1; x++) {
      int place = y * SIDE + x;

      if ((before->zeros[y] ^ after->zeros[y]) >> x & 1)
        change += join(near, place, removing ? NEW_OPENING - place : NEW_WALL + place);
    }
  }
  return removing ? change : change + (euler_quarters(after) - euler_quarters(before)) / 4;
}

static int
measure_cell(const Labels *map, const PgGrid *grid, PgPoint cell)
{
  PgPatch before, after;

  pg_patch_toggle(grid, cell, &before, &after);
  if (memcmp(before.zeros, after.zeros, sizeof before.zeros) == 0)
    return after.n_singles - before.n_singles;
  return after.n_singles - before.n_singles +
         change_in_openings(map, cell, pg_grid_get(grid, cell.x, cell.y), &before, &after);
}

gint8 *
pg_mines_measure_heat(const PgGrid *grid, const PgSearchLimits *limits)
{
  Labels map = {.stride = grid->width + 2 * MARGIN, .n_rows = grid->height + 2 * MARGIN};
  g_autofree gint32 *labels = g_new0(gint32, (gsize)map.stride * map.n_rows);
  g_autofree gint8 *heat = g_new(gint8, (gsize)grid->width * grid->height);

  map.labels = labels;
  label_board(&map, grid, limits->cancellable);
  for (int y = 0; y < grid->height; y++) {
    if (g_cancellable_is_cancelled(limits->cancellable))
      return NULL;
    for (int x = 0; x < grid->width; x++)
      heat[y * grid->width + x] = (gint8)measure_cell(&map, grid, (PgPoint){x, y});
    pg_progress_set(limits->progress, y + 1, grid->height);
  }
  return g_steal_pointer(&heat);
}
