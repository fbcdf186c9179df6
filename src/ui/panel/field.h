/* Binds a text widget to a field of the document. Each keystroke goes into the document at once, so
 * saving, closing and showing another puzzle have nothing to collect first. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

/* `widget` is a GtkEntry or a GtkTextView. The binding lasts as long as the widget does. */
void pg_field_bind(GtkWidget *widget, PgDocument *document, PgField field);
