/* How a search is getting on: its progress with a button to stop it, or why it ended early with a
 * button to search again. It shows only for a search that is long or unfinished. */
#pragma once

#include "studio/studio.h"

#include <gtk/gtk.h>

/* Property "search": the PgLiveResult, which is set once.
 * Properties for the template: "needed", "unfinished", "reason", "command" and "command-tooltip".
 */
#define PG_TYPE_SEARCH_STATUS (pg_search_status_get_type())
G_DECLARE_FINAL_TYPE(PgSearchStatus, pg_search_status, PG, SEARCH_STATUS, GtkBox)

/* Keeps `search` active for as long as `section` is mapped. */
void pg_search_while_mapped(PgLiveResult *search, GtkWidget *section);
