/* Asks for the details of a reshaping edit beside a live preview, and then makes it. The document
 * stays as it is until then, so cancelling has nothing to take back. */
#pragma once

#include "document/editor/reshaping.h"

#include <adwaita.h>

/* Properties: "valid"; "size", of the latest valid result; and "warning", which says what the edit
 * would lose or why it cannot be made. */
#define PG_TYPE_RESHAPE_DIALOG (pg_reshape_dialog_get_type())
G_DECLARE_FINAL_TYPE(PgReshapeDialog, pg_reshape_dialog, PG, RESHAPE_DIALOG, AdwBin)

/* `form_type` is the subclass of PgReshapeForm that asks about `op`. */
void pg_reshape_dialog_ask(GtkWindow *parent, PgEditor *editor, PgDocument *document,
                           PgReshapeOp op, GType form_type);
