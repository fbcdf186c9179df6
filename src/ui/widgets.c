#include "ui/widgets.h"

#include "config.h"
#include "ui/compat/texture.h"

#include <glib/gi18n.h>

/* Below this fraction, a progress bar would look empty and still. */
#define LEAST_VISIBLE_PROGRESS 0.01

PgStyle
pg_get_style(void)
{
  AdwStyleManager *manager = adw_style_manager_get_default();

  return (adw_style_manager_get_dark(manager) ? PG_STYLE_DARK : PG_STYLE_LIGHT) |
         (adw_style_manager_get_high_contrast(manager) ? PG_STYLE_HIGH_CONTRAST : 0);
}

void
pg_watch_style(GtkWidget *widget, GCallback restyle)
{
  pg_listen(adw_style_manager_get_default(), "notify::dark", restyle, widget);
  pg_listen(adw_style_manager_get_default(), "notify::high-contrast", restyle, widget);
  g_signal_connect(widget, "notify::scale-factor", restyle, NULL);
}

static GdkTexture *
take_surface(cairo_surface_t *surface, GdkMemoryFormat format)
{
  int height = cairo_image_surface_get_height(surface);
  gsize stride = cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) pixels = NULL;

  cairo_surface_flush(surface);
  pixels = g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), height * stride,
                                      (GDestroyNotify)cairo_surface_destroy, surface);
  return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height, format, pixels,
                                stride);
}

GdkTexture *
pg_texture_take_surface(cairo_surface_t *surface)
{
  return take_surface(surface, GDK_MEMORY_DEFAULT);
}

GdkTexture *
pg_texture_take_opaque_surface(cairo_surface_t *surface)
{
  return take_surface(surface, pg_compat_get_opaque_format());
}

void
pg_set_accessible_name(gpointer widget, const char *name)
{
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
pg_set_accessible_description(gpointer widget, const char *description)
{
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

/* The focus goes to the inner button, which GTK 4.8 leaves without a name. Later releases name
 * both after the chosen item, which does not say what is being chosen. */
void
pg_name_drop_down(GtkDropDown *choice, const char *name)
{
  gpointer parts[] = {choice, gtk_widget_get_first_child(GTK_WIDGET(choice))};

  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
    gtk_accessible_reset_relation(parts[i], GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    pg_set_accessible_name(parts[i], name);
  }
}

void
pg_show_text(gpointer label, const char *text)
{
  gtk_label_set_text(label, text != NULL ? text : "");
  gtk_widget_set_visible(label, text != NULL);
}

void
pg_show_progress(GtkProgressBar *bar, gboolean running, double fraction)
{
  if (running && fraction < LEAST_VISIBLE_PROGRESS)
    gtk_progress_bar_pulse(bar);
  else
    gtk_progress_bar_set_fraction(bar, fraction);
}

GtkWidget *
pg_label_new(const char *css_class)
{
  /* GTK warns about a text that is narrower than its ellipsis, as one Hangul syllable can be. */
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "width-chars", 2, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class(label, css_class);
  return label;
}

GtkWidget *
pg_figure_label_new(void)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0F, NULL);

  gtk_widget_add_css_class(label, "numeric");
  return label;
}

GtkWidget *
pg_row_number_label_new(void)
{
  return g_object_new(GTK_TYPE_LABEL, "xalign", 1.0F, "width-chars", 2, "css-classes",
                      (const char *[]){"numeric", "aside", NULL}, NULL);
}

GtkWidget *
pg_decorative_icon_new(const char *name)
{
  return g_object_new(GTK_TYPE_IMAGE, "icon-name", name, "accessible-role",
                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void
pg_set_css_class(gpointer widget, const char *css_class, gboolean wanted)
{
  if (wanted)
    gtk_widget_add_css_class(widget, css_class);
  else
    gtk_widget_remove_css_class(widget, css_class);
}

char *
pg_describe_size(const PgGrid *grid)
{
  /* Translators: the size of a board: columns, then rows. */
  return g_strdup_printf(_("%d × %d"), grid->width, grid->height);
}

void
pg_enable_action(gpointer action_map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(action_map, name)),
                              enabled);
}

void
pg_set_action_state(gpointer action_map, const char *name, GVariant *state)
{
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(action_map, name)), state);
}

GtkShortcut *
pg_add_shortcut(GtkEventController *controller, const char *keys, GtkShortcutAction *action)
{
  GtkShortcut *shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), action);

  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
  return shortcut;
}

void
pg_focus_board(GtkWidget *widget)
{
  gtk_widget_activate_action(widget, "win.focus-board", NULL);
}

GSettings *
pg_get_settings(void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = g_settings_new(PG_APP_ID);
  return settings;
}
