/* Makes puzzles to order on a worker, and adds them to the document as one edit. */
#pragma once

#include "document/document.h"

#include <adwaita.h>

/* Properties: "document", which is given at construction; "form", the rows of the chosen game;
 * "summary", which says what will be made or why nothing can be; "status", which is "ready",
 * "refused" or "running"; and "can-generate". */
#define PG_TYPE_GENERATE_DIALOG (pg_generate_dialog_get_type())
G_DECLARE_FINAL_TYPE(PgGenerateDialog, pg_generate_dialog, PG, GENERATE_DIALOG, AdwWindow)

/* A window keeps its dialog, so that the options stay as the user left them. */
void pg_generate_dialog_show(GtkWindow *window, PgDocument *document);
