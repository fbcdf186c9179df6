#include "ui/mines/heat-section.h"

#include "kinds/mines/heat.h"
#include "ui/design/overlay-chooser.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum {
  SWATCH_SIZE = 26
};

static void
draw_scale(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  static const int changes[] = {-8, -4, -2, -1, 0, 1, 2, 4, 8};
  const int count = G_N_ELEMENTS(changes);
  int size = MIN(height, width / count);

  for (int i = 0; size > 0 && i < count; i++) {
    int x = i * (width - size) / (count - 1);

    cairo_save(cr);
    cairo_translate(cr, x, 0);
    pg_paint_icon(cr, &pg_mines_kind, (PgSpot){.figure = PG_HEAT_ZERO + changes[i]}, pg_get_style(),
                  size);
    cairo_restore(cr);
  }
}

static GtkWidget *
make_end_label(const char *text, float xalign)
{
  GtkWidget *label = pg_label_new("aside");

  g_object_set(label, "label", text, "xalign", xalign, NULL);
  return label;
}

static GtkWidget *
make_key(void)
{
  GtkWidget *key = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2, NULL);
  GtkWidget *scale = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                  "content-height", SWATCH_SIZE, NULL);

  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(scale), draw_scale, NULL, NULL);
  pg_watch_style(scale, G_CALLBACK(gtk_widget_queue_draw));
  pg_set_accessible_name(scale, _("Blue is fewer clicks, and orange is more"));
  gtk_grid_attach(GTK_GRID(key), scale, 0, 0, 2, 1);
  gtk_grid_attach(GTK_GRID(key), make_end_label(_("Fewer clicks"), 0), 0, 1, 1, 1);
  gtk_grid_attach(GTK_GRID(key), make_end_label(_("More clicks"), 1), 1, 1, 1, 1);
  /* The scale runs the same way in every language. */
  gtk_widget_set_direction(key, GTK_TEXT_DIR_LTR);
  return key;
}

static void
follow_choice(GtkWidget *key, PgOverlays *overlays)
{
  gtk_widget_set_visible(key, pg_overlays_get_chosen(overlays)->make == pg_mines_heat_scene);
}

GtkWidget *
pg_heat_section_new(PgStudio *studio)
{
  GtkWidget *chooser = pg_overlay_chooser_new(studio);
  PgOverlays *overlays = pg_studio_get_overlays(studio);
  GtkWidget *key = make_key();

  pg_overlay_chooser_add_key(PG_OVERLAY_CHOOSER(chooser), key);
  pg_listen(overlays, "changed", follow_choice, key);
  follow_choice(key, overlays);
  return chooser;
}
