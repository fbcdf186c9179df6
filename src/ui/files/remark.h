/* A note about an import or a copy, which goes away by itself once it no longer applies. */
#pragma once

#include "document/document.h"

#include <adwaita.h>

typedef enum {
  PG_REMARK_ON_LIST,   /* Holds until a puzzle is added or removed, as by undoing the import. */
  PG_REMARK_ON_PUZZLE, /* Holds until the puzzle in view is edited or left. */
} PgRemarkSubject;

#define PG_TYPE_REMARK (pg_remark_get_type())
G_DECLARE_FINAL_TYPE(PgRemark, pg_remark, PG, REMARK, AdwBin)

/* Takes its place under `sibling`, whose box owns it. */
PgRemark *pg_remark_new(PgDocument *document, GtkWidget *sibling);
void pg_remark_show(PgRemark *self, PgRemarkSubject subject, const char *text);
void pg_remark_hide(PgRemark *self);
