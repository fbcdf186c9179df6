#include "kinds/puyo/link-numbers.h"

#include "base/words.h"
#include "kinds/puyo/nazo/ghosts.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/nazo/searches.h"
#include "kinds/puyo/plain.h"
#include "kinds/puyo/scenes.h"

#include <glib/gi18n.h>

typedef struct {
  PgScene parent;
  PgGrid *pieces; /* The drawing, with the ghosts of any moves stacked on it. */
  guint *links;   /* The link of each of those pieces, in reading order; 0 if it stays. */
  guint n_popped;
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

  for (int i = 0; i < count; i++) {
    if (spots[i].cell != PG_CELL_EMPTY)
      spots[i].label = *link_at(scene, x + i * stride, y);
  }
}

static void
clear_scene(PgScene *scene)
{
  pg_grid_unref(((NumberedScene *)scene)->pieces);
  g_free(((NumberedScene *)scene)->links);
}

static char *
describe_cell(const PgScene *scene, PgPoint cell)
{
  guint link = *link_at((const NumberedScene *)scene, cell.x, cell.y);

  /* Translators: one round of pops, as players call it; %s is its number. */
  return link > 0 ? g_strdup_printf(_("pops in chain %s"), pg_numeral(link).text) : NULL;
}

/* Falling keeps the order of a column, so its nth piece from the floor is the nth of `pieces` that
 * has no number yet. */
static void
number_column(NumberedScene *scene, int x, const PgGrid *before, const PgGrid *popped, guint link)
{
  int drawn = before->height - 1;

  for (int y = before->height - 1; y >= 0; y--) {
    if (pg_grid_get(before, x, y) == PG_CELL_EMPTY)
      continue;
    while (drawn >= 0 && (pg_grid_get(scene->pieces, x, drawn) == PG_CELL_EMPTY ||
                          *link_at(scene, x, drawn) != 0))
      drawn--;
    if (pg_grid_get(popped, x, y) == PG_CELL_EMPTY) {
      scene->n_popped++;
      if (drawn >= 0) /* A late piece may have had no room among the ghosts. */
        *link_at(scene, x, drawn) = link;
    }
    drawn--;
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

/* `field` holds the pieces that have no number yet, or the lower ones of each column. */
static void
number_chain(NumberedScene *scene, const PgPuzzle *field, GCancellable *cancellable)
{
  g_autoptr(PgPuyoChain) chain = pg_puyo_chain_new(field);

  while (!g_cancellable_is_cancelled(cancellable) && number_next_link(scene, chain))
    continue;
}

static void
number_game(NumberedScene *scene, const GArray *moves, GCancellable *cancellable)
{
  const PgPuzzle *puzzle = scene->parent.puzzle;
  g_autoptr(PgNazoGame) game = pg_nazo_game_new(puzzle);
  GArray *ghosts = scene->parent.movers = pg_nazo_list_ghosts(puzzle, moves);

  for (guint i = 0; i < ghosts->len; i++) {
    const PgMover *ghost = &g_array_index(ghosts, PgMover, i);

    pg_grid_set(scene->pieces, ghost->x, (int)ghost->y, ghost->spot.cell);
  }
  for (guint turn = 0; turn < moves->len; turn++) {
    g_autoptr(PgNazoGame) before = g_steal_pointer(&game);
    g_autoptr(PgPuzzle) landed = NULL;

    game = pg_nazo_game_play(before, g_array_index(moves, PgPuyoMove, turn));
    landed = pg_puzzle_with_grid(puzzle, game->placed);
    number_chain(scene, landed, cancellable);
  }
  for (guint i = 0; i < ghosts->len; i++) {
    PgMover *ghost = &g_array_index(ghosts, PgMover, i);

    ghost->spot.label = *link_at(scene, ghost->x, (int)ghost->y);
  }
}

static char *
summarize(const NumberedScene *scene)
{
  if (scene->n_popped > 0)
    return g_strdup_printf(ngettext("%s puyo pops.", "%s puyos pop.", scene->n_popped),
                           pg_numeral(scene->n_popped).text);
  if (scene->parent.movers == NULL && pg_nazo_is_puzzle(scene->parent.puzzle))
    return g_strdup(_("Choose a solution to see what it pops."));
  return g_strdup(_("Nothing pops yet."));
}

/* `moves` may be NULL. */
static PgScene *
make_scene(const PgPuzzle *puzzle, const GArray *moves, GCancellable *cancellable, char **summary)
{
  static const PgSceneClass class = {read_row, clear_scene, describe_cell};
  NumberedScene *scene = pg_scene_new(sizeof *scene, &class, puzzle);

  scene->parent.base = pg_puyo_sketch(puzzle);
  scene->pieces = pg_grid_fork(puzzle->grid);
  scene->links = g_new0(guint, (gsize)puzzle->grid->width * puzzle->grid->height);
  if (moves != NULL)
    number_game(scene, moves, cancellable);
  else
    number_chain(scene, puzzle, cancellable);
  if (g_cancellable_is_cancelled(cancellable)) {
    pg_scene_unref(&scene->parent);
    return NULL;
  }
  *summary = summarize(scene);
  return &scene->parent;
}

PgScene *
pg_puyo_link_numbers_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits, char **summary)
{
  return make_scene(puzzle, NULL, limits->cancellable, summary);
}

PgScene *
pg_puyo_link_numbers_for_steps(const PgTimeline *steps, const PgSearchLimits *limits,
                               char **summary)
{
  g_autoptr(GArray) moves = pg_nazo_replay_dup_moves(steps);

  return make_scene(steps->puzzle, moves, limits->cancellable, summary);
}
