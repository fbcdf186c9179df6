/* A link is a shape that is pushed into a stage: the field as it stands when that link is to pop.
 *
 * At the head, the stage is the drawing. The shape must tear the first link apart, and its pop puts
 * that link together again. At the tail, the stage is what the chain leaves. The shape's puyos then
 * go into the drawing anywhere among the pieces that will be gone by then, so that the last link
 * keeps them apart until it pops. A smaller shape completes a group that the chain leaves. */
#include "kinds/puyo/extend/insertions.h"

#include <string.h>

enum {
  SHAPE_DRAWS = 2000, /* So many draws meet every shape of four puyos. */
  MAX_SHAPES = 96,
  SCATTERINGS = 2, /* The random ways, for each place, to spread a tail's puyos among the others. */
};

typedef struct {
  int size, width;
  int rows[PG_MAX_SHAPE_WIDTH], counts[PG_MAX_SHAPE_WIDTH]; /* The lowest row of all is 0. */
} Shape;

static Shape
draw_shape(int size, PgRandom *random)
{
  Shape shape = {size, 1 + (int)pg_random_below(random, MIN(size, PG_MAX_SHAPE_WIDTH))};
  int lowest = 0;

  for (int i = 0; i < size; i++)
    shape.counts[i < shape.width ? i : (int)pg_random_below(random, shape.width)]++;
  for (int i = 1; i < shape.width; i++) {
    shape.rows[i] = shape.rows[i - 1] + 1 - shape.counts[i] +
                    (int)pg_random_below(random, shape.counts[i - 1] + shape.counts[i] - 1);
    lowest = MIN(lowest, shape.rows[i]);
  }
  for (int i = 0; i < shape.width; i++)
    shape.rows[i] -= lowest;
  return shape;
}

GArray *
pg_list_link_shapes(int pop, PgRandom *random)
{
  GArray *shapes = g_array_new(FALSE, FALSE, sizeof(Shape));

  for (int i = 0; i < SHAPE_DRAWS && shapes->len < MAX_SHAPES; i++) {
    Shape shape = draw_shape(i % 2 == 0 ? pop : 1 + (int)pg_random_below(random, pop), random);
    guint at = 0;

    while (at < shapes->len && memcmp(&g_array_index(shapes, Shape, at), &shape, sizeof shape) != 0)
      at++;
    if (at == shapes->len)
      g_array_append_val(shapes, shape);
  }
  return shapes;
}

typedef struct {
  int top;                       /* The row above the column's highest piece on the stage. */
  gint16 from[PG_PUYO_MAX_SIDE]; /* For each row of the stage, its piece's row in the drawing. */
} StageColumn;

typedef struct {
  const PgGrowth *growth;
  PgChainEnds end;
  PgPuyoRules rules;
  StageColumn *stage;
  PgRandom *random;
  PgInsertionFunc visit;
  gpointer data;
} Lister;

static void
set_stage(Lister *lister, int x)
{
  const PgGrowth *growth = lister->growth;
  StageColumn *column = &lister->stage[x];

  column->top = growth->columns[x].floor;
  for (int row = column->top; row < growth->columns[x].top; row++) {
    if (lister->end == PG_CHAIN_HEAD || (pg_growth_cell(growth, x, row)->link == 0 &&
                                         pg_growth_piece(growth, x, row) != PG_CELL_EMPTY))
      column->from[column->top++] = (gint16)row;
  }
}

static guint
find_color_bit(const Lister *lister, int x, int row)
{
  if (x < 0 || x >= lister->growth->puzzle->grid->width || row < lister->growth->columns[x].floor ||
      row >= lister->stage[x].top)
    return 0;
  return 1U << pg_growth_piece(lister->growth, x, lister->stage[x].from[row]);
}

/* Returns the colours that touch the shape on the stage. */
static guint
find_colors_around(const Lister *lister, const Shape *shape, int left, int bottom)
{
  guint colors = 0;

  for (int i = 0; i < shape->width; i++) {
    int x = left + i, low = bottom + shape->rows[i];

    colors |= find_color_bit(lister, x, low - 1) | find_color_bit(lister, x, low);
    for (int row = low; row < low + shape->counts[i]; row++) {
      for (int j = i - 1; j <= i + 1; j += 2) {
        int above = j >= 0 && j < shape->width ? row - bottom - shape->rows[j] : -1;

        if (above < 0)
          colors |= find_color_bit(lister, left + j, row);
        else if (above >= shape->counts[j])
          colors |= find_color_bit(lister, left + j, row - shape->counts[j]);
      }
    }
  }
  return colors;
}

/* The rows of the drawing at which a puyo can enter, to end up in `row` of the stage. */
typedef struct {
  int lowest, highest;
} Slot;

static Slot
find_slot(const Lister *lister, int x, int row)
{
  const PgGrowthColumn *column = &lister->growth->columns[x];
  const StageColumn *stage = &lister->stage[x];

  row = MIN(row, stage->top);
  return (Slot){row > column->floor ? stage->from[row - 1] + 1 : column->floor,
                row < stage->top ? stage->from[row] : column->top};
}

/* Whether puyos at this slot can make a difference to the link that they are to be next to. */
static gboolean
meets_chain(const Lister *lister, int x, Slot slot)
{
  const PgGrowthColumn *column = &lister->growth->columns[x];

  if (lister->end == PG_CHAIN_HEAD)
    return slot.highest < column->trigger;
  return lister->growth->n_links == 0 || (column->last >= 0 && column->last < slot.highest);
}

static void
add_run(PgInsertion *insertion, int x, int row, int count, gboolean is_prop)
{
  if (count > 0)
    insertion->runs[insertion->n_runs++] =
        (PgPuyoRun){(gint16)x, (gint16)row, (gint16)count, .is_prop = is_prop};
}

/* The first way puts every puyo as high as it can go, which raises the fewest others. */
static void
visit_ways(const Lister *lister, const Shape *shape, int left, const Slot *slots,
           const int *n_props, guint colors)
{
  for (int way = 0; way <= (lister->end == PG_CHAIN_TAIL ? SCATTERINGS : 0); way++) {
    PgInsertion insertion = {lister->end};
    gboolean is_new = way == 0;

    for (int i = 0; i < shape->width; i++) {
      Slot slot = slots[i];
      int n_low = 0, low = slot.highest;

      if (way > 0 && slot.lowest < slot.highest && pg_random_below(lister->random, 2) == 0) {
        n_low = 1 + (int)pg_random_below(lister->random, shape->counts[i]);
        low = slot.lowest + (int)pg_random_below(lister->random, slot.highest - slot.lowest);
        is_new = TRUE;
      }
      for (int n = 0; n < n_props[i]; n++)
        add_run(&insertion, left + i, low, 1, TRUE);
      add_run(&insertion, left + i, low, n_low, FALSE);
      add_run(&insertion, left + i, slot.highest, shape->counts[i] - n_low, FALSE);
    }
    if (is_new)
      lister->visit(&insertion, colors, lister->data);
  }
}

/* Returns FALSE if the shape has no place at this height or above it. */
static gboolean
try_place(const Lister *lister, const Shape *shape, int left, int bottom)
{
  int visible = lister->growth->puzzle->grid->height - lister->rules.hidden_rows;
  gboolean is_whole = shape->size == lister->rules.pop;
  gboolean meets = !is_whole;
  Slot slots[PG_MAX_SHAPE_WIDTH] = {0};
  int n_props[PG_MAX_SHAPE_WIDTH] = {0}, all_props = 0;

  for (int i = 0; i < shape->width; i++) {
    const PgGrowthColumn *column = &lister->growth->columns[left + i];
    int row = bottom + shape->rows[i];

    if (row < column->floor)
      return TRUE;
    n_props[i] = MAX(row - lister->stage[left + i].top, 0);
    all_props += n_props[i];
    if (all_props > PG_MAX_PROPS || row + shape->counts[i] > visible ||
        column->top + n_props[i] + shape->counts[i] > column->ceiling)
      return FALSE;
    slots[i] = find_slot(lister, left + i, row);
    meets |= meets_chain(lister, left + i, slots[i]);
  }
  if (meets) {
    guint around = find_colors_around(lister, shape, left, bottom);

    visit_ways(lister, shape, left, slots, n_props, is_whole ? ~around : around);
  }
  return TRUE;
}

void
pg_list_insertions(const PgGrowth *growth, PgChainEnds end, const GArray *shapes, PgRandom *random,
                   PgInsertionFunc visit, gpointer data)
{
  const PgGrid *grid = growth->puzzle->grid;
  g_autofree StageColumn *stage = g_new0(StageColumn, grid->width);
  Lister lister = {growth, end, pg_puyo_get_setup(growth->puzzle)->rules, stage, random,
                   visit,  data};

  for (int x = 0; x < grid->width; x++)
    set_stage(&lister, x);
  for (guint i = 0; i < shapes->len; i++) {
    const Shape *shape = &g_array_index(shapes, Shape, i);

    if (end == PG_CHAIN_HEAD && shape->size < lister.rules.pop)
      continue;
    for (int left = 0; left + shape->width <= grid->width; left++) {
      for (int bottom = 0; try_place(&lister, shape, left, bottom);)
        bottom++;
    }
  }
}
