/* The drawing and playback keys need the focus on the board, so the focus returns there by itself:
 * after a click or an editing key, after a menu closes, and when the widget that has it goes away.
 *
 * Text fields and drop-downs keep the focus, and so does anything inside a widget with the style
 * class "keeps-focus". The keyboard can take the focus anywhere. */
#pragma once

#include <gtk/gtk.h>

/* The keeper lasts as long as `window`, and moves the focus with "win.focus-board". */
void pg_focus_keeper_attach(GtkWindow *window);

/* Returns whether the user is typing in `window`, or is in a list or a widget that keeps the focus.
 */
gboolean pg_focus_is_in_use(GtkWindow *window);
/* Moves the focus from `focus` to the board, unless that widget is one that keeps it. */
void pg_focus_hand_over(GtkWidget *focus);
