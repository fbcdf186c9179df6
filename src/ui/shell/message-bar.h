/* A bar under the header for what is too long or too important for a toast. It stays until it is
 * closed, and does not stop the user from working. */
#pragma once

#include <adwaita.h>

/* Properties: "text", which hides the bar when NULL, as its button makes it; and "is-error". */
#define PG_TYPE_MESSAGE_BAR (pg_message_bar_get_type())
G_DECLARE_FINAL_TYPE(PgMessageBar, pg_message_bar, PG, MESSAGE_BAR, AdwBin)
