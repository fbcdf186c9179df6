#include "kinds/mines/repair/preview-scene.h"

#include "kinds/mines/repair/repair.h"
#include "kinds/mines/scenes.h"
#include "model/annotations.h"
#include "model/numbering.h"

#include <glib/gi18n.h>

enum {
  MAX_ARROWS = 100, /* More arrows would hide the board. */
  /* On a larger board the cells are too small to stand out by their own marks. */
  MAX_SIDE_WITHOUT_CIRCLES = 64,
};

typedef struct {
  PgScene parent;
  GArray *moves;
  PgGrid *changed; /* A bit for each cell that a mine leaves or lands in. */
} MovesScene;

/* A mine that has left is shown faded, as under a cover. */
static void
read_moves(const PgScene *parent, int x, int y, int stride, int count, PgSpot *spots)
{
  const MovesScene *scene = (const MovesScene *)parent;

  for (int i = 0; i < count; i++) {
    if (!pg_grid_get(scene->changed, x + i * stride, y))
      continue;
    spots[i].marks |= spots[i].cell == PG_MINE ? PG_MARK_CURRENT : PG_MARK_COVERED | PG_MARK_WRONG;
    spots[i].cell = PG_MINE;
  }
}

static void
clear_moves(PgScene *parent)
{
  MovesScene *scene = (MovesScene *)parent;

  g_array_unref(scene->moves);
  pg_grid_unref(scene->changed);
}

static char *
describe_move(const PgScene *parent, PgPoint cell)
{
  const MovesScene *scene = (const MovesScene *)parent;

  for (guint i = 0; i < scene->moves->len; i++) {
    PgMineMove move = g_array_index(scene->moves, PgMineMove, i);
    gboolean leaves = pg_point_equal(cell, move.from);
    PgPoint other = pg_cell_numbers(parent->puzzle->grid, leaves ? move.to : move.from);

    if (leaves || pg_point_equal(cell, move.to))
      return g_strdup_printf(leaves ? _("this mine moves to row %d, column %d")
                                    : _("this mine comes from row %d, column %d"),
                             other.y, other.x);
  }
  return NULL;
}

static PgPuzzle *
annotate(const PgPuzzle *board, const GArray *moves, PgRect locked)
{
  PgAnnotation marks[1 + 2 * MAX_ARROWS];
  g_autoptr(PgAnnotations) annotations = NULL;
  guint count = 0;

  if (!pg_rect_is_empty(locked))
    marks[count++] = (PgAnnotation){PG_ANNOTATION_HIGHLIGHT,
                                    {locked.x, locked.y},
                                    {locked.x + locked.width - 1, locked.y + locked.height - 1}};
  for (guint i = 0; moves != NULL && moves->len <= MAX_ARROWS && i < moves->len; i++) {
    PgMineMove move = g_array_index(moves, PgMineMove, i);

    marks[count++] = (PgAnnotation){PG_ANNOTATION_ARROW, move.from, move.to};
    if (MAX(board->grid->width, board->grid->height) > MAX_SIDE_WITHOUT_CIRCLES)
      marks[count++] = (PgAnnotation){PG_ANNOTATION_CIRCLE, move.to, move.to};
  }
  annotations = pg_annotations_with_items(NULL, marks, count);
  return pg_puzzle_with_annotations(board, annotations);
}

PgScene *
pg_repair_scene_new(const PgPuzzle *board, GArray *moves, PgRect locked)
{
  static const PgSceneClass class = {read_moves, clear_moves, describe_move};
  g_autoptr(PgPuzzle) annotated = annotate(board, moves, locked);
  MovesScene *scene;

  if (moves == NULL)
    return pg_mines_sketch_new(annotated);
  scene = pg_scene_new(sizeof *scene, &class, annotated);
  scene->parent.base = pg_mines_sketch_new(annotated);
  scene->moves = g_array_ref(moves);
  scene->changed = pg_grid_new(board->grid->width, board->grid->height, PG_GRID_BITS);
  for (guint i = 0; i < moves->len; i++) {
    PgMineMove move = g_array_index(moves, PgMineMove, i);

    pg_grid_set(scene->changed, move.from.x, move.from.y, 1);
    pg_grid_set(scene->changed, move.to.x, move.to.y, 1);
  }
  return &scene->parent;
}
