#include "kinds/puyo/what-if-scene.h"

#include "base/words.h"
#include "kinds/puyo/scenes.h"

#include <glib/gi18n.h>

enum {
  MAX_LISTED_HINTS = 4
};

/* The hints are its movers. */
typedef struct {
  PgScene parent;
  PgScene *sketch;
} WhatIfScene;

static void
read_row(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  pg_scene_read(((const WhatIfScene *)scene)->sketch, x, y, stride, count, spots);
}

static void
clear_scene(PgScene *scene)
{
  pg_scene_unref(((WhatIfScene *)scene)->sketch);
}

static char *
describe_cell(const PgScene *scene, PgPoint cell)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < scene->movers->len; i++) {
    const PgMover *ghost = &g_array_index(scene->movers, PgMover, i);
    guint chains = ghost->spot.figure;

    if (ghost->x != cell.x || (int)ghost->y != cell.y)
      continue;
    if (text->len > 0)
      g_string_append(text, C_("list separator", ", "));
    /* Translators: what one more puyo would do in a cell. The first %s is "red", "green"… */
    g_string_append_printf(text, ngettext("%s makes %s chain", "%s makes %s chains", chains),
                           _(pg_puyo_kind.cell_names[ghost->spot.cell]), pg_numeral(chains).text);
  }
  return text->len > 0 ? g_strdup(text->str) : NULL;
}

/* How many hints, from `first` on, are for its cell. */
static guint
count_sharing(const GArray *hints, guint first)
{
  const PgPuyoHint *run = &g_array_index(hints, PgPuyoHint, first);
  guint count = 1;

  while (first + count < hints->len && pg_point_equal(run[count].cell, run->cell))
    count++;
  return count;
}

static GArray *
make_ghosts(const GArray *hints)
{
  GArray *ghosts = g_array_sized_new(FALSE, FALSE, sizeof(PgMover), hints->len);

  while (ghosts->len < hints->len) {
    guint count = count_sharing(hints, ghosts->len);

    for (guint place = 0; place < count; place++) {
      const PgPuyoHint *hint = &g_array_index(hints, PgPuyoHint, ghosts->len);
      PgSpot spot = {
          .cell = hint->color,
          .around = pg_share(place, count),
          .marks = PG_MARK_GHOST,
          .figure = hint->chains,
      };

      g_array_append_vals(ghosts, &(PgMover){spot, hint->cell.x, hint->cell.y}, 1);
    }
  }
  return ghosts;
}

static int
compare_longest_first(gconstpointer a, gconstpointer b)
{
  return (int)((const PgPuyoHint *)b)->chains - (int)((const PgPuyoHint *)a)->chains;
}

/* Reorders the hints. */
static char *
summarize(PgPuyoWhatIf *what_if)
{
  GArray *hints = what_if->hints;
  guint listed = MIN(hints->len, MAX_LISTED_HINTS);
  guint rest = hints->len - listed;
  GString *text = g_string_new(NULL);

  g_array_sort(hints, compare_longest_first);
  for (guint i = 0; i < listed; i++) {
    const PgPuyoHint *hint = &g_array_index(hints, PgPuyoHint, i);

    g_string_append_printf(
        /* Translators: what one more puyo would do. The first %s is "red", "green"… */
        text,
        ngettext("Column %d: %s makes %s chain", "Column %d: %s makes %s chains", hint->chains),
        hint->cell.x + 1, _(pg_puyo_kind.cell_names[hint->color]), pg_numeral(hint->chains).text);
    g_string_append_c(text, '\n');
  }
  if (rest > 0) {
    g_string_append_printf(text,
                           ngettext("%s more is on the board.", "%s more are on the board.", rest),
                           pg_numeral(rest).text);
    g_string_append_c(text, '\n');
  }
  if (!what_if->complete)
    g_string_append(text, _("Gave up before trying every place."));
  else if (listed == 0 && what_if->chains == 0)
    g_string_append(text, _("No single puyo sets off a chain."));
  else if (listed == 0)
    g_string_append(text, _("No single puyo makes the chain longer."));
  return g_strchomp(g_string_free(text, FALSE));
}

PgScene *
pg_puyo_what_if_scene(const PgPuzzle *puzzle, const PgSearchLimits *limits, char **summary)
{
  static const PgSceneClass class = {read_row, clear_scene, describe_cell};
  g_autoptr(PgPuyoWhatIf) what_if = pg_puyo_what_if(puzzle, limits);
  WhatIfScene *scene;

  if (what_if == NULL)
    return NULL;
  scene = pg_scene_new(sizeof *scene, &class, puzzle);
  scene->sketch = pg_puyo_sketch(puzzle);
  scene->parent.movers = make_ghosts(what_if->hints);
  *summary = summarize(what_if);
  return &scene->parent;
}
