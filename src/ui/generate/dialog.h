/* Makes puzzles to order, and adds them to the document. */
#pragma once

#include "document/document.h"

#include <adwaita.h>

void pg_generate_dialog_show(GtkWindow *window, PgDocument *document);
