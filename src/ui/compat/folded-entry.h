/* Lets an entry hold a text of any length. The time that GTK takes to move the cursor grows with
 * the square of a line's length, so the entry shows the start of a long text, and "⋯" stands for
 * the rest. That mark is deleted, cut and copied as the rest would be. */
#pragma once

#include <gtk/gtk.h>

/* From now on, use the functions below instead of GtkEditable's own for the text of `entry`. */
void pg_folded_entry_attach(GtkEditable *entry);
void pg_folded_entry_set_text(GtkEditable *entry, const char *text);
char *pg_folded_entry_dup_text(GtkEditable *entry);
