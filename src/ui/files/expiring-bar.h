/* A message about an import or a copy, which hides itself once it no longer applies. */
#pragma once

#include "document/document.h"

#include <adwaita.h>

typedef enum {
  PG_EXPIRES_WITH_LIST,   /* When a puzzle is added or removed, as by undoing an import. */
  PG_EXPIRES_WITH_PUZZLE, /* When the puzzle in view is edited or left. */
} PgExpiry;

#define PG_TYPE_EXPIRING_BAR (pg_expiring_bar_get_type())
G_DECLARE_FINAL_TYPE(PgExpiringBar, pg_expiring_bar, PG, EXPIRING_BAR, AdwBin)

/* Inserts the new bar after `sibling`, whose box owns it. */
PgExpiringBar *pg_expiring_bar_new(PgDocument *document, GtkWidget *sibling);
void pg_expiring_bar_show(PgExpiringBar *self, PgExpiry expiry, const char *text);
void pg_expiring_bar_hide(PgExpiringBar *self);
