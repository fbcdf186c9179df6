#include "studio/interim-scene.h"

enum {
  CHUNK = 256,
  SOLUTION_MARKS = PG_MARK_ACTIVE | PG_MARK_BORDER | PG_MARK_GUESS,
};

typedef struct {
  PgScene parent;
  PgScene *sketch, *solved;
} InterimScene;

static void
copy_marks(PgSpot *spot, const PgSpot *solved)
{
  /* Without its figure, a cell beside the stroke would flash its own number. */
  spot->figure = solved->figure;
  if (spot->cell != solved->cell || spot->detail != solved->detail)
    return;
  spot->tint = solved->tint;
  spot->label = solved->label;
  spot->marks |= solved->marks & SOLUTION_MARKS;
}

static void
read_interim(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const InterimScene *self = (const InterimScene *)scene;
  PgSpot solved[CHUNK];

  pg_scene_read(self->sketch, x, y, stride, count, spots);
  for (int first = 0; first < count; first += CHUNK) {
    int length = MIN(CHUNK, count - first);

    pg_scene_read(self->solved, x + first * stride, y, stride, length, solved);
    for (int i = 0; i < length; i++)
      copy_marks(&spots[first + i], &solved[i]);
  }
}

static void
clear_interim(PgScene *scene)
{
  InterimScene *self = (InterimScene *)scene;

  pg_scene_unref(self->sketch);
  pg_scene_unref(self->solved);
}

/* Returns those movers of `solved` whose cells are still empty in the drawing. */
static GArray *
copy_movers(const PgScene *solved, const PgGrid *drawing)
{
  GArray *kept = g_array_new(FALSE, FALSE, sizeof(PgMover));

  for (guint i = 0; i < solved->movers->len; i++) {
    const PgMover *mover = &g_array_index(solved->movers, PgMover, i);

    if (pg_grid_get(drawing, mover->x, (int)mover->y) == PG_CELL_EMPTY)
      g_array_append_vals(kept, mover, 1);
  }
  return kept;
}

PgScene *
pg_interim_scene_new(const PgPuzzle *puzzle, const PgScene *solved)
{
  static const PgSceneClass class = {read_interim, clear_interim};
  InterimScene *self = pg_scene_new(sizeof *self, &class, puzzle);

  self->sketch = puzzle->kind->sketch(puzzle);
  self->solved = pg_scene_ref(solved);
  if (solved->movers != NULL)
    self->parent.movers = copy_movers(solved, puzzle->grid);
  return &self->parent;
}
