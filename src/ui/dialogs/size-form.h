/* Asks for the kind and size of a new board. */
#pragma once

#include "document/document.h"

#include <adwaita.h>

/* Property "valid": whether the size is within the limits of the kind. */
#define PG_TYPE_SIZE_FORM (pg_size_form_get_type())
G_DECLARE_FINAL_TYPE(PgSizeForm, pg_size_form, PG, SIZE_FORM, AdwBin)

/* Appends the board to `document`, unless the user cancels. */
void pg_size_form_ask(GtkWindow *parent, PgDocument *document);
