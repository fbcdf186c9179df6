/* Single cells change only near a toggled mine, but openings join and split at any distance. So
 * every opening gets a label, and so does every wall: a group of cells that are not zeros, joined
 * along their sides, with the outside of the board as one more.
 *
 * Removing a mine adds zeros, and the labels around them tell how many openings they join. Adding
 * a mine adds to the walls, and the labels tell how many of those it joins. Euler's formula does
 * the rest: openings minus the walls that they enclose is a sum over blocks of 2 x 2 cells. */
#include "kinds/mines/heat.h"

#include "kinds/mines/around.h"
#include "kinds/mines/neighbourhood.h"
#include "kinds/mines/scenes.h"
#include "model/numbering.h"

#include <glib/gi18n.h>

enum {
  MARGIN = 2,
  SIDE = 2 * MARGIN + 1,
  /* Labels of openings are positive, and those of walls negative. */
  NEW_OPENING = G_MAXINT32,
  NEW_WALL = -G_MAXINT32,
};

typedef struct {
  int stride, n_rows;
  gint32 *labels; /* A label for each cell, including a margin around the board. */
} Labels;

/* Spreads `label` over the cells that hold the same as `start`, which is NEW_OPENING or NEW_WALL.
 * Stepping off a row's end lands in the margin of the next, which is the same wall. */
static void
label_group(Labels *map, int start, gint32 label, GArray *stack, GCancellable *cancellable)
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
    label_group(map, i, map->labels[i] > 0 ? i + 1 : -i - 1, stack, cancellable);
  }
}

/* Gives cell `place` of `near` to the openings or the walls, by the sign of its new `label`.
 * Returns the change in the number of those openings or walls. */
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

/* Returns four times the neighbourhood's share of the Euler number of the zeros. */
static int
euler_quarters(const PgNeighbourhood *cells)
{
  /* One zero in a block counts 1, three count -1, and two that touch at a corner -2. */
  static const gint8 of_block[16] = {0, 1, 1, 0, 1, 0, -2, -1, 1, -2, 0, -1, 0, -1, -1, 0};
  int sum = 0;

  for (int y = 0; y < SIDE - 1; y++)
    for (int x = 0; x < SIDE - 1; x++)
      sum += of_block[(cells->zeros[y] >> x & 3) | (cells->zeros[y + 1] >> x & 3) << 2];
  return sum;
}

static int
change_in_openings(const Labels *map, PgPoint cell, gboolean removing,
                   const PgNeighbourhood *before, const PgNeighbourhood *after)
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
  PgNeighbourhood before, after;

  pg_neighbourhood_toggle(grid, cell, &before, &after);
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
  g_autofree gint8 *heat = g_new0(gint8, (gsize)grid->width * grid->height);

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

typedef struct {
  PgScene parent;
  gint8 *changes;
} HeatScene;

static int
change_at(const HeatScene *scene, PgPoint cell)
{
  return scene->changes[cell.y * scene->parent.puzzle->grid->width + cell.x];
}

static void
read_heat(const PgScene *parent, int x, int y, int stride, int count, PgSpot *spots)
{
  const HeatScene *scene = (const HeatScene *)parent;

  for (int i = 0; i < count; i++)
    spots[i].figure = PG_HEAT_ZERO + change_at(scene, (PgPoint){x + i * stride, y});
}

static void
clear_heat(PgScene *scene)
{
  g_free(((HeatScene *)scene)->changes);
}

static char *
describe_change(const PgScene *scene, PgPoint cell)
{
  int change = change_at((const HeatScene *)scene, cell);
  int size = ABS(change);

  if (pg_grid_get(scene->puzzle->grid, cell.x, cell.y) == PG_MINE) {
    if (change == 0)
      return g_strdup(_("removing it changes nothing"));
    return g_strdup_printf(
        change > 0 ? ngettext("removing it adds %d click", "removing it adds %d clicks", size)
                   : ngettext("removing it saves %d click", "removing it saves %d clicks", size),
        size);
  }
  if (change == 0)
    return g_strdup(_("a mine here changes nothing"));
  return g_strdup_printf(
      change > 0 ? ngettext("a mine here adds %d click", "a mine here adds %d clicks", size)
                 : ngettext("a mine here saves %d click", "a mine here saves %d clicks", size),
      size);
}

static void
append_cell(GString *text, const HeatScene *scene, PgPoint cell)
{
  g_autofree char *change = describe_change(&scene->parent, cell);
  gboolean is_mine = pg_grid_get(scene->parent.puzzle->grid, cell.x, cell.y) == PG_MINE;
  PgPoint numbers = pg_cell_numbers(scene->parent.puzzle->grid, cell);

  g_string_append(text, text->len > 0 ? "\n" : "");
  g_string_append_printf(
      text, is_mine ? _("The mine at row %d, column %d: %s.") : _("Row %d, column %d: %s."),
      numbers.y, numbers.x, change);
}

static char *
name_extremes(const HeatScene *scene)
{
  const PgGrid *grid = scene->parent.puzzle->grid;
  GString *text = g_string_new(NULL);
  int lowest = 0, highest = 0;

  for (int i = 1; i < grid->width * grid->height; i++) {
    lowest = scene->changes[i] < scene->changes[lowest] ? i : lowest;
    highest = scene->changes[i] > scene->changes[highest] ? i : highest;
  }
  if (scene->changes[lowest] < 0)
    append_cell(text, scene, pg_grid_point(grid, lowest));
  if (scene->changes[highest] > 0)
    append_cell(text, scene, pg_grid_point(grid, highest));
  if (text->len == 0)
    g_string_append(text, _("No single mine changes the clicks."));
  return g_string_free(text, FALSE);
}

PgScene *
pg_mines_heat_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits, char **summary)
{
  static const PgSceneClass class = {read_heat, clear_heat, describe_change};
  gint8 *changes = pg_mines_measure_heat(puzzle->grid, limits);
  HeatScene *scene;

  if (changes == NULL)
    return NULL;
  scene = pg_scene_new(sizeof *scene, &class, puzzle);
  scene->parent.base = pg_mines_sketch_new(puzzle);
  scene->changes = changes;
  *summary = name_extremes(scene);
  return &scene->parent;
}
