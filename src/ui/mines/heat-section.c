#include "ui/mines/heat-section.h"

#include "base/properties.h"
#include "base/signals.h"
#include "kinds/mines/heat.h"
#include "ui/design/overlay-chooser.h"
#include "ui/resource-path.h"
#include "ui/style.h"

struct _PgHeatKey {
  PgComponent parent_instance;

  GtkDrawingArea *scale;
};

G_DEFINE_FINAL_TYPE(PgHeatKey, pg_heat_key, PG_TYPE_COMPONENT)

enum {
  PROP_APPLIES = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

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

/* Only the drawing carries an overlay, and the later steps do not. */
static gboolean
shows_heat(PgStudio *studio)
{
  return studio != NULL &&
         pg_overlays_get_chosen(pg_studio_get_overlays(studio))->make == pg_mines_heat_scene &&
         pg_playback_get_step(pg_studio_get_playback(studio)) == 0;
}

GtkWidget *
pg_heat_section_new(PgStudio *studio)
{
  GtkWidget *chooser = pg_overlay_chooser_new(studio);

  pg_overlay_chooser_add_key(PG_OVERLAY_CHOOSER(chooser),
                             g_object_new(PG_TYPE_HEAT_KEY, "studio", studio, NULL));
  return chooser;
}

static void
pg_heat_key_attach(PgComponent *component, PgStudio *studio)
{
  pg_listen(pg_studio_get_overlays(studio), "changed", pg_notify_changed, component);
  pg_listen(pg_studio_get_playback(studio), "notify::step", pg_notify_changed, component);
}

static void
pg_heat_key_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgStudio *studio = pg_component_get_studio(object);

  switch (id) {
  case PROP_APPLIES:
    g_value_set_boolean(value, shows_heat(studio));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_heat_key_class_init(PgHeatKeyClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_heat_key_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_heat_key_attach;

  properties[PROP_APPLIES] = g_param_spec_boolean("applies", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("heat-key.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgHeatKey, scale);
}

static void
pg_heat_key_init(PgHeatKey *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(self->scale, draw_scale, NULL, NULL);
  pg_watch_style(GTK_WIDGET(self->scale), G_CALLBACK(gtk_widget_queue_draw));
  /* The scale runs the same way in every language. */
  gtk_widget_set_direction(gtk_widget_get_parent(GTK_WIDGET(self->scale)), GTK_TEXT_DIR_LTR);
}
