#include "studio/overlay-table.h"

#include "kinds/mines/heat-scene.h"
#include "kinds/mines/mines.h"
#include "kinds/puyo/link-numbers.h"
#include "kinds/puyo/what-if-scene.h"
#include "studio/logic-searches.h"

#include <glib/gi18n.h>

static const PgOverlay overlays[] = {
    {.kind = &pg_mines_kind, .id = "solution", .label = N_("Solution")},
    {
        .kind = &pg_mines_kind,
        .id = "guesses",
        .label = N_("Guesses"),
        .legend = N_("Logic stops at the question marks, and never reaches the tinted cells."),
        .make = pg_logic_guesses_scene,
    },
    {
        .kind = &pg_mines_kind,
        .id = "heat-map",
        .label = N_("Heat Map"),
        .legend = N_("How the clicks change if you add or remove the mine in a cell."),
        .make = pg_mines_heat_scene,
        .quick_cells = 512 * 512,
    },
    /* Translators: marks the groups that pop first. Keep it short. */
    {.kind = &pg_puyo_kind, .id = "solution", .label = N_("First Pop")},
    {
        .kind = &pg_puyo_kind,
        .id = "what-if",
        .label = N_("What If"),
        .legend = N_("Where one more puyo sets off a chain or makes it longer, and how long it "
                     "then is."),
        .make = pg_puyo_what_if_scene,
    },
    {
        .kind = &pg_puyo_kind,
        .id = "link-numbers",
        .label = N_("Pop Order"),
        .legend = N_("Each puyo shows the link in which it pops. Those without a number stay."),
        .make = pg_puyo_link_numbers_scene,
    },
};

const PgOverlay *
pg_overlay_next(const PgKind *kind, const PgOverlay *previous)
{
  for (gsize i = previous != NULL ? previous - overlays + 1 : 0; i < G_N_ELEMENTS(overlays); i++) {
    if (overlays[i].kind == kind)
      return &overlays[i];
  }
  return NULL;
}

const PgOverlay *
pg_overlay_find(const PgKind *kind, const char *id)
{
  const PgOverlay *overlay = NULL;

  while ((overlay = pg_overlay_next(kind, overlay)) != NULL) {
    if (g_strcmp0(overlay->id, id) == 0)
      return overlay;
  }
  return kind != NULL ? pg_overlay_next(kind, NULL) : &overlays[0];
}
