#include "kinds/puyo/extend/preview-scene.h"

#include "base/words.h"
#include "kinds/puyo/scenes.h"
#include "model/annotations.h"

#include <glib/gi18n.h>

typedef struct {
  PgScene parent;
  PgGrowth *growth;
} GrowthScene;

static const PgGrowthCell *
get_cell(const PgScene *scene, int x, int y)
{
  return pg_growth_cell(((const GrowthScene *)scene)->growth, x,
                        scene->puzzle->grid->height - 1 - y);
}

/* A ghost carries the number of the link that pops it. */
static void
read_ghosts(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  for (int i = 0; i < count; i++) {
    const PgGrowthCell *cell = get_cell(scene, x + i * stride, y);

    if (cell->is_added) {
      spots[i].cell =
          pg_grid_get(((const GrowthScene *)scene)->growth->puzzle->grid, x + i * stride, y);
      spots[i].marks |= PG_MARK_GHOST;
      spots[i].label = cell->link;
    }
  }
}

static void
clear_scene(PgScene *scene)
{
  pg_growth_unref(((GrowthScene *)scene)->growth);
}

static char *
describe_cell(const PgScene *scene, PgPoint at)
{
  const PgGrowthCell *cell = get_cell(scene, at.x, at.y);

  if (cell->is_added && cell->link > 0)
    /* Translators: read aloud for a suggested puyo. */
    return g_strdup_printf(_("added, pops in chain %s"), pg_numeral(cell->link).text);
  if (cell->is_added)
    return g_strdup(_("added, does not pop"));
  if (cell->rise == 0)
    return NULL;
  return g_strdup_printf(ngettext("raised by %d row", "raised by %d rows", cell->rise), cell->rise);
}

/* In each column, an arrow leads to the lowest piece that is raised from where it stood. */
static PgPuzzle *
add_arrows(const PgGrowth *growth)
{
  const PgGrid *grid = growth->puzzle->grid;
  g_autofree PgAnnotation *arrows = g_new(PgAnnotation, grid->width);
  g_autoptr(PgAnnotations) annotations = NULL;
  guint count = 0;

  for (int x = 0; x < grid->width; x++) {
    for (int row = 0; row < grid->height; row++) {
      int y = grid->height - 1 - row, rise = pg_growth_cell(growth, x, row)->rise;

      if (rise > 0) {
        arrows[count++] = (PgAnnotation){PG_ANNOTATION_ARROW, {x, y + rise}, {x, y}};
        break;
      }
    }
  }
  annotations = pg_annotations_with_items(NULL, arrows, count);
  return pg_puzzle_with_annotations(growth->puzzle, annotations);
}

PgScene *
pg_growth_scene_new(const PgGrowth *growth)
{
  static const PgSceneClass class = {read_ghosts, clear_scene, describe_cell};
  g_autoptr(PgGrid) own = pg_growth_copy_own_pieces(growth);
  guint32 *marks = g_new0(guint32, (gsize)own->width * own->height);

  for (int y = 0; y < own->height; y++) {
    for (int x = 0; x < own->width; x++) {
      if (pg_growth_cell(growth, x, own->height - 1 - y)->rise > 0)
        marks[y * own->width + x] = PG_MARK_ACTIVE;
    }
  }

  /* The scene's drawing has no ghosts, or an arrow that starts on one would not be shown. */
  g_autoptr(PgPuzzle) annotated = add_arrows(growth);
  g_autoptr(PgPuzzle) puzzle = pg_puzzle_with_grid(annotated, own);
  GrowthScene *scene = pg_scene_new(sizeof *scene, &class, puzzle);

  scene->growth = pg_growth_ref(growth);
  scene->parent.base = pg_puyo_scene_marked(puzzle, own, marks);
  return &scene->parent;
}
