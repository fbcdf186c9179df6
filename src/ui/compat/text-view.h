/* A text view that lays itself out before it is drawn.
 *
 * If its text, cursor or style changes just before a frame, GtkTextView catches up while it is
 * drawn. That moves its scrollbar in mid-frame, and GTK then warns and leaves the bar out.
 * Tried: GTK 4.8 to 4.14 and 4.22 all do, so the class works alike on every release. */
#pragma once

#include <gtk/gtk.h>

#define PG_TYPE_TEXT_VIEW (pg_text_view_get_type())
G_DECLARE_FINAL_TYPE(PgTextView, pg_text_view, PG, TEXT_VIEW, GtkTextView)
