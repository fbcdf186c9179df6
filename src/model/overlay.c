#include "model/overlay.h"

#include "model/kind.h"

#include <glib/gi18n.h>

const PgOverlay *
pg_overlays_of(const PgKind *kind)
{
  static const PgOverlay only_solution[] = {{.id = "solution", .label = N_("Solution")}, {0}};

  return kind != NULL && kind->overlays != NULL ? kind->overlays : only_solution;
}

const PgOverlay *
pg_overlay_find(const PgKind *kind, const char *id)
{
  for (const PgOverlay *overlay = pg_overlays_of(kind); overlay->id != NULL; overlay++) {
    if (g_strcmp0(overlay->id, id) == 0)
      return overlay;
  }
  return pg_overlays_of(kind);
}
