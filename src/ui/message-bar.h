/* A bar under the header for what is too long or too important for a toast. It stays until it is
 * closed, and does not stop the user from working. */
#pragma once

#include <adwaita.h>

#define PG_TYPE_MESSAGE_BAR (pg_message_bar_get_type())
G_DECLARE_FINAL_TYPE(PgMessageBar, pg_message_bar, PG, MESSAGE_BAR, AdwBin)

void pg_message_bar_show_error(PgMessageBar *self, const char *text);
void pg_message_bar_show_info(PgMessageBar *self, const char *text);
void pg_message_bar_hide(PgMessageBar *self);
