/* Small things that several widgets need. */
#pragma once

#include "base/signals.h"
#include "paint/painter.h"

#include <adwaita.h>

/* Returns the painter's style that matches the desktop's. */
PgStyle pg_get_style(void);
/* Calls `restyle(widget)` whenever pg_get_style() or the widget's scale factor changes. */
void pg_watch_style(GtkWidget *widget, GCallback restyle);

/* Takes over `surface`, an ARGB32 image, without copying its pixels. */
GdkTexture *pg_texture_take_surface(cairo_surface_t *surface);
/* Does the same for a surface without transparent pixels, whose texture is quicker to draw. */
GdkTexture *pg_texture_take_opaque_surface(cairo_surface_t *surface);

void pg_set_accessible_name(gpointer widget, const char *name);
void pg_set_accessible_description(gpointer widget, const char *description);
void pg_name_drop_down(GtkDropDown *choice, const char *name);

/* Returns a left-aligned label that ellipsizes. `css_class` may be NULL. */
GtkWidget *pg_label_new(const char *css_class);
/* Returns a right-aligned label for a number. */
GtkWidget *pg_figure_label_new(void);
/* Returns a dim label for the number at the start of a list's row. */
GtkWidget *pg_row_number_label_new(void);
/* Sets the text of a label, and hides the label if `text` is NULL. */
void pg_show_text(gpointer label, const char *text);
/* The bar pulses while `fraction` is too small to see. Call this also when the job ends, since a
 * bar that has pulsed keeps the frame clock running, even when hidden. */
void pg_show_progress(GtkProgressBar *bar, gboolean running, double fraction);
/* Returns an icon that screen readers skip. */
GtkWidget *pg_decorative_icon_new(const char *name);
void pg_set_css_class(gpointer widget, const char *css_class, gboolean wanted);
/* Returns a text such as "30 × 16". */
char *pg_describe_size(const PgGrid *grid);

void pg_enable_action(gpointer action_map, const char *name, gboolean enabled);
void pg_set_action_state(gpointer action_map, const char *name, GVariant *state);
/* Adds a shortcut to a GtkShortcutController, and takes over `action`. `keys` has the syntax of
 * gtk_shortcut_trigger_parse_string(). The controller owns the result. */
GtkShortcut *pg_add_shortcut(GtkEventController *controller, const char *keys,
                             GtkShortcutAction *action);

/* Sends the keyboard to the board, for a key such as Enter that ends work in `widget`. Clicks,
 * closing menus and vanishing widgets need no call: see shell/focus-keeper.h. */
void pg_focus_board(GtkWidget *widget);

/* Returns the application's settings, which are borrowed. */
GSettings *pg_get_settings(void);
