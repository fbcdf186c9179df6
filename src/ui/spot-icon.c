#include "ui/spot-icon.h"

#include "ui/style.h"
#include "ui/textures.h"

struct _PgSpotIcon {
  GtkWidget parent_instance;

  const PgKind *kind;
  PgSpot spot;
};

G_DEFINE_FINAL_TYPE(PgSpotIcon, pg_spot_icon, GTK_TYPE_WIDGET)

static void
pg_spot_icon_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  PgSpotIcon *self = PG_SPOT_ICON(widget);
  int size = MIN(gtk_widget_get_width(widget), gtk_widget_get_height(widget));
  int pixels = size * gtk_widget_get_scale_factor(widget);
  g_autoptr(GdkTexture) texture = NULL;
  cairo_surface_t *surface;
  cairo_t *cr;

  if (self->kind == NULL || size == 0)
    return;
  /* A cairo node would replay its gradients on every frame that touches it. */
  surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
  cr = cairo_create(surface);
  pg_paint_icon(cr, self->kind, self->spot, pg_get_style(), pixels);
  cairo_destroy(cr);
  texture = pg_texture_take_surface(surface);
  gtk_snapshot_append_texture(snapshot, texture, &GRAPHENE_RECT_INIT(0, 0, size, size));
}

void
pg_spot_icon_set(PgSpotIcon *self, const PgKind *kind, PgSpot spot)
{
  self->kind = kind;
  self->spot = spot;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

GtkWidget *
pg_spot_icon_new(const PgKind *kind, PgSpot spot)
{
  PgSpotIcon *self = g_object_new(PG_TYPE_SPOT_ICON, NULL);

  pg_spot_icon_set(self, kind, spot);
  return GTK_WIDGET(self);
}

static void
pg_spot_icon_class_init(PgSpotIconClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  widget_class->snapshot = pg_spot_icon_snapshot;
  gtk_widget_class_set_css_name(widget_class, "spot");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pg_spot_icon_init(PgSpotIcon *self)
{
  gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
  pg_watch_style(GTK_WIDGET(self), G_CALLBACK(gtk_widget_queue_draw));
}
