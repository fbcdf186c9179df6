/* Lets a text view hold paragraphs of any length. GTK lays out a whole paragraph at every key, so
 * the view shows a very long one in pieces, and joins them when the text is read or copied. */
#pragma once

#include <gtk/gtk.h>

void pg_split_paragraphs_attach(GtkTextView *view);
/* Use this instead of the buffer's own text. */
char *pg_split_paragraphs_dup_text(GtkTextView *view);
