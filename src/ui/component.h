/* A component is a part of the window that follows the studio, and has actions of its own.
 *
 * Its template binds to the studio's properties and to its own, and passes "studio" on to the
 * components inside it. It is a GActionMap, and lends its actions to the window that it is in, so
 * that a menu or a key anywhere reaches them as "win.NAME". */
#pragma once

#include "studio/studio.h"

#include <adwaita.h>

/* Property "studio": this is set once, before the component is shown. */
#define PG_TYPE_COMPONENT (pg_component_get_type())
G_DECLARE_DERIVABLE_TYPE(PgComponent, pg_component, PG, COMPONENT, AdwBin)

struct _PgComponentClass {
  AdwBinClass parent_class;

  /* Connects to the studio, which the components inside have by then. May be NULL. */
  void (*attach)(PgComponent *self, PgStudio *studio);
};

/* `self` is any component. A template reads properties before there is a studio, and even before
 * its own children are set. This function returns NULL until then. */
PgStudio *pg_component_get_studio(gpointer self);
/* Returns NULL while the component is in no window. */
GtkWindow *pg_component_get_window(gpointer self);

/* Keeps the component's action `name` enabled while the boolean `property` of `source` is true. */
void pg_component_enable_with(gpointer self, const char *name, gpointer source,
                              const char *property);
/* Adds an action whose state is a key of the application's settings. */
void pg_component_add_setting(gpointer self, const char *key);
