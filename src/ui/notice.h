/* A bar under the header for what is too long or too important for a toast. It stays until it is
 * closed, and does not stop the user from working. */
#pragma once

#include <adwaita.h>

#define PG_TYPE_NOTICE (pg_notice_get_type())
G_DECLARE_FINAL_TYPE(PgNotice, pg_notice, PG, NOTICE, AdwBin)

void pg_notice_show_error(PgNotice *self, const char *text);
void pg_notice_show_note(PgNotice *self, const char *text);
void pg_notice_hide(PgNotice *self);
