#include "kinds/puyo/scenes.h"

#include <glib/gi18n.h>
#include <math.h>

/* This flag is stored among a cell's PgMarks, and gives the cell the link's number as its label. */
enum {
  MARK_LABELED = 1 << 30
};

typedef struct {
  PgScene parent;
  PgGrid *field;
  PgRect visible;
  guint32 *marks; /* The marks of each cell, in reading order. */
  guint link;
  guint8 effect;           /* The effect of the cells that flash or burst. */
  PgGrid *before, *popped; /* The field on either side of the pop that left traces; or NULL. */
} FieldScene;

static guint32 *
marks_at(const FieldScene *scene, int x, int y)
{
  return &scene->marks[y * scene->field->width + x];
}

/* An outlined puyo joins only outlined ones, so that the outline is closed. */
static guint8
find_joins(const FieldScene *scene, PgPoint at, PgCell color)
{
  guint32 outlined = *marks_at(scene, at.x, at.y) & PG_MARK_ACTIVE;
  guint8 sides = 0;

  for (int side = 0; side < PG_PUYO_N_SIDES; side++) {
    PgPoint neighbor = pg_puyo_neighbor(at, side);

    if (pg_rect_contains(scene->visible, neighbor) &&
        pg_grid_get(scene->field, neighbor.x, neighbor.y) == color &&
        (*marks_at(scene, neighbor.x, neighbor.y) & PG_MARK_ACTIVE) == outlined)
      sides |= 1 << side;
  }
  return sides;
}

/* Returns the colour that popped in a cell, or PG_CELL_EMPTY. */
static PgCell
find_trace(const FieldScene *scene, PgPoint at)
{
  if (scene->popped == NULL || pg_grid_get(scene->popped, at.x, at.y) != PG_CELL_EMPTY)
    return PG_CELL_EMPTY;

  PgCell cell = pg_grid_get(scene->before, at.x, at.y);
  return pg_puyo_is_color(cell) ? cell : PG_CELL_EMPTY;
}

static PgSpot
read_spot(const FieldScene *scene, PgPoint at)
{
  guint32 marks = *marks_at(scene, at.x, at.y);
  PgSpot spot = {
      .cell = pg_grid_get(scene->field, at.x, at.y),
      .tint = find_trace(scene, at),
      .marks = marks & ~MARK_LABELED,
      .effect = marks & (PG_MARK_ACTIVE | PG_MARK_POPPING) ? scene->effect : 0,
      .label = marks & MARK_LABELED ? scene->link : 0,
  };

  if (!pg_rect_contains(scene->visible, at))
    spot.marks |= PG_MARK_HIDDEN;
  else if (pg_puyo_is_color(spot.cell))
    spot.joined_sides = find_joins(scene, at, spot.cell);
  return spot;
}

static void
read_row(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  for (int i = 0; i < count; i++)
    spots[i] = read_spot((const FieldScene *)scene, (PgPoint){x + i * stride, y});
}

static void
clear_scene(PgScene *parent)
{
  FieldScene *scene = (FieldScene *)parent;

  pg_grid_unref(scene->field);
  g_free(scene->marks);
  g_clear_pointer(&scene->before, pg_grid_unref);
  g_clear_pointer(&scene->popped, pg_grid_unref);
}

static char *
describe_cell(const PgScene *scene, PgPoint cell)
{
  PgCell trace = find_trace((const FieldScene *)scene, cell);

  if (trace == PG_CELL_EMPTY)
    return NULL;
  /* Translators: read aloud for a cell; %s is a colour. */
  return g_strdup_printf(_("%s popped here"), _(pg_puyo_kind.cell_names[trace]));
}

PgScene *
pg_puyo_scene_marked(const PgPuzzle *puzzle, const PgGrid *field, guint32 *marks)
{
  static const PgSceneClass class = {read_row, clear_scene, describe_cell};
  FieldScene *scene = pg_scene_new(sizeof(FieldScene), &class, puzzle);

  scene->field = pg_grid_ref(field);
  scene->visible = pg_puyo_visible_area(field, pg_puyo_get_setup(puzzle)->rules);
  scene->marks = marks;
  return &scene->parent;
}

static FieldScene *
field_scene_new(const PgPuzzle *puzzle, const PgGrid *field)
{
  guint32 *marks = g_new0(guint32, (gsize)field->width * field->height);

  return (FieldScene *)pg_puyo_scene_marked(puzzle, field, marks);
}

PgScene *
pg_puyo_scene_add_traces(PgScene *scene, const PgGrid *before, const PgGrid *popped)
{
  FieldScene *field_scene = (FieldScene *)scene;

  field_scene->before = pg_grid_ref(before);
  field_scene->popped = pg_grid_ref(popped);
  return scene;
}

static void
mark_groups(FieldScene *scene, const GArray *groups, guint link)
{
  scene->link = link;
  for (guint i = 0; groups != NULL && i < groups->len; i++) {
    const GArray *cells = g_array_index(groups, PgPuyoGroup, i).cells;

    for (guint j = 0; j < cells->len; j++) {
      PgPoint cell = g_array_index(cells, PgPoint, j);
      *marks_at(scene, cell.x, cell.y) = PG_MARK_ACTIVE | (j == 0 ? MARK_LABELED : 0);
    }
  }
}

PgScene *
pg_puyo_sketch(const PgPuzzle *puzzle)
{
  return pg_puyo_scene_start(puzzle, NULL);
}

PgScene *
pg_puyo_scene_start(const PgPuzzle *puzzle, const GArray *groups)
{
  FieldScene *scene = field_scene_new(puzzle, puzzle->grid);
  g_autoptr(GArray) falls = pg_puyo_list_falls(puzzle->grid);
  gboolean fall_first = pg_puyo_get_setup(puzzle)->rules.fall_first;

  mark_groups(scene, groups, 1);

  /* Groups that were found after a fall have their marks moved back up, the highest first. */
  for (guint i = falls->len; i > 0; i--) {
    PgPuyoFall fall = g_array_index(falls, PgPuyoFall, i - 1);
    guint32 *drawn = marks_at(scene, fall.x, fall.from);
    guint32 *landed = marks_at(scene, fall.x, fall.to);

    if (fall_first) {
      *drawn = *landed;
      *landed = 0;
    }
    *drawn |= PG_MARK_FLOATING;
  }
  return &scene->parent;
}

PgScene *
pg_puyo_scene_floating(const PgPuzzle *puzzle, const PgGrid *field)
{
  FieldScene *scene = field_scene_new(puzzle, field);
  g_autoptr(GArray) falls = pg_puyo_list_falls(field);

  for (guint i = 0; i < falls->len; i++) {
    PgPuyoFall fall = g_array_index(falls, PgPuyoFall, i);

    *marks_at(scene, fall.x, fall.from) = PG_MARK_FLOATING;
  }
  return &scene->parent;
}

PgScene *
pg_puyo_scene_flashing(const PgPuzzle *puzzle, const PgGrid *field, const GArray *groups,
                       guint link, double progress)
{
  FieldScene *scene = field_scene_new(puzzle, field);

  mark_groups(scene, groups, link);
  scene->effect = (guint8)lround(PG_EFFECT_MAX * fabs(sin(2 * G_PI * progress)));
  return &scene->parent;
}

PgScene *
pg_puyo_scene_bursting(const PgPuzzle *puzzle, const PgGrid *field, const PgGrid *popped,
                       double progress)
{
  FieldScene *scene = field_scene_new(puzzle, field);

  for (int y = 0; y < field->height; y++) {
    for (int x = 0; x < field->width; x++) {
      if (pg_grid_get(field, x, y) != PG_CELL_EMPTY && pg_grid_get(popped, x, y) == PG_CELL_EMPTY)
        *marks_at(scene, x, y) = PG_MARK_POPPING;
    }
  }
  scene->effect = (guint8)lround(PG_EFFECT_MAX * progress);
  return pg_puyo_scene_add_traces(&scene->parent, field, popped);
}

static int
longest_fall(const GArray *falls)
{
  int longest = 0;

  for (guint i = 0; i < falls->len; i++) {
    PgPuyoFall fall = g_array_index(falls, PgPuyoFall, i);
    longest = MAX(longest, fall.to - fall.from);
  }
  return longest;
}

PgScene *
pg_puyo_scene_falling(const PgPuzzle *puzzle, const PgGrid *field, double progress)
{
  g_autoptr(GArray) falls = pg_puyo_list_falls(field);
  g_autoptr(PgGrid) resting = pg_grid_fork(field);
  GArray *movers = g_array_new(FALSE, FALSE, sizeof(PgMover));
  /* All pieces speed up alike, so none overtakes another and the short falls end early. */
  double distance = longest_fall(falls) * fmin(progress * progress, 1);

  for (guint i = 0; i < falls->len; i++) {
    PgPuyoFall fall = g_array_index(falls, PgPuyoFall, i);
    PgMover mover = {{.cell = pg_grid_get(field, fall.x, fall.from)}, fall.x, fall.from + distance};

    pg_grid_set(resting, fall.x, fall.from, PG_CELL_EMPTY);
    if (mover.y < fall.to)
      g_array_append_val(movers, mover);
    else
      pg_grid_set(resting, fall.x, fall.to, mover.spot.cell);
  }

  FieldScene *scene = field_scene_new(puzzle, resting);
  scene->parent.movers = movers;
  return &scene->parent;
}
