#include "kinds/puyo/link-numbers.h"

#include "base/words.h"
#include "kinds/puyo/plain.h"
#include "kinds/puyo/scenes.h"

#include <glib/gi18n.h>

typedef struct {
  PgScene parent;
  guint *links; /* The link of each cell of the drawing, in reading order; 0 if the piece stays. */
  guint n_numbered;
} NumberedScene;

static guint *
link_at(const NumberedScene *scene, int x, int y)
{
  return &scene->links[y * scene->parent.puzzle->grid->width + x];
}

static void
read_row(const PgScene *parent, int x, int y, int stride, int count, PgSpot *spots)
{
  const NumberedScene *scene = (const NumberedScene *)parent;

  for (int i = 0; i < count; i++)
    spots[i].label = *link_at(scene, x + i * stride, y);
}

static void
clear_scene(PgScene *scene)
{
  g_free(((NumberedScene *)scene)->links);
}

static char *
describe_cell(const PgScene *scene, PgPoint cell)
{
  guint link = *link_at((const NumberedScene *)scene, cell.x, cell.y);

  /* Translators: a link of a chain. */
  return link > 0 ? g_strdup_printf(_("pops in link %s"), pg_numeral(link).text) : NULL;
}

/* Falling keeps the order of a column, so its nth piece is the nth of those in the drawing that
 * have no number yet. */
static void
number_column(NumberedScene *scene, int x, const PgGrid *before, const PgGrid *popped, guint link)
{
  const PgGrid *drawing = scene->parent.puzzle->grid;
  int drawn = 0;

  for (int y = 0; y < before->height; y++) {
    if (pg_grid_get(before, x, y) == PG_CELL_EMPTY)
      continue;
    while (pg_grid_get(drawing, x, drawn) == PG_CELL_EMPTY || *link_at(scene, x, drawn) != 0)
      drawn++;
    if (pg_grid_get(popped, x, y) == PG_CELL_EMPTY) {
      *link_at(scene, x, drawn) = link;
      scene->n_numbered++;
    }
    drawn++;
  }
}

/* Returns FALSE when the chain is over. */
static gboolean
number_next_link(NumberedScene *scene, PgPuyoChain *chain)
{
  g_autoptr(PgGrid) before = pg_grid_fork(chain->field);
  g_autoptr(PgGrid) popped = pg_grid_fork(before);
  g_autoptr(GArray) groups = pg_puyo_chain_next(chain);

  if (groups == NULL)
    return FALSE;

  PgPuyoPop pop = pg_puyo_groups_pop(groups, popped, chain->rules);
  for (int i = 0; i < pop.columns.count; i++)
    number_column(scene, pop.columns.x[i], before, popped, chain->outcome.chains);
  return TRUE;
}

static char *
summarize(guint n_numbered)
{
  if (n_numbered == 0)
    return g_strdup(_("Nothing pops yet."));
  return g_strdup_printf(ngettext("%s puyo pops.", "%s puyos pop.", n_numbered),
                         pg_numeral(n_numbered).text);
}

PgScene *
pg_puyo_link_numbers_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits, char **summary)
{
  static const PgSceneClass class = {read_row, clear_scene, describe_cell};
  g_autoptr(PgPuyoChain) chain = pg_puyo_chain_new(puzzle);
  NumberedScene *scene = pg_scene_new(sizeof *scene, &class, puzzle);

  scene->parent.base = pg_puyo_sketch(puzzle);
  scene->links = g_new0(guint, (gsize)puzzle->grid->width * puzzle->grid->height);
  while (!g_cancellable_is_cancelled(limits->cancellable)) {
    if (!number_next_link(scene, chain)) {
      *summary = summarize(scene->n_numbered);
      return &scene->parent;
    }
  }
  pg_scene_unref(&scene->parent);
  return NULL;
}
