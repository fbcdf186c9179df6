/* A message about an import or a copy, which hides itself once it no longer applies. */
#pragma once

#include "studio/messages.h"

#include <adwaita.h>

#define PG_TYPE_EXPIRING_BAR (pg_expiring_bar_get_type())
G_DECLARE_FINAL_TYPE(PgExpiringBar, pg_expiring_bar, PG, EXPIRING_BAR, AdwBin)

/* Inserts the new bar after `sibling`, whose box owns it. */
PgExpiringBar *pg_expiring_bar_new(PgDocument *document, GtkWidget *sibling);
void pg_expiring_bar_show(PgExpiringBar *self, PgExpiry expiry, const char *text);
void pg_expiring_bar_hide(PgExpiringBar *self);
