#include "ui/export/preview.h"

#include "base/error.h"
#include "base/properties.h"
#include "base/signals.h"
#include "base/words.h"
#include "ui/resource-path.h"
#include "ui/textures.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  LONGEST_SIDE = 800, /* The texture's longest side, before the screen's scale factor. */
};

struct _PgPagesPreview {
  AdwBin parent_instance;

  PgRunner *planner, *painter;
  PgPages *pages;
  PgPreviewUnit unit;
  guint index;
  gboolean is_too_large;

  /* These three outlast their pages for a moment, so that quick changes do not flicker. */
  GdkTexture *picture;
  char *position;
  gboolean has_several;
  char *message; /* The text in place of the picture, or NULL. */
};

G_DEFINE_FINAL_TYPE(PgPagesPreview, pg_pages_preview, ADW_TYPE_BIN)

enum {
  PROP_PAGES = 1,
  PROP_TOO_LARGE,
  PROP_PICTURE,
  PROP_MESSAGE,
  PROP_POSITION,
  PROP_HAS_SEVERAL,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

GdkTexture *
pg_pages_render(const PgPages *pages, guint index, double scale, GError **error)
{
  PgSize size = pg_pages_get_size(pages, index);
  cairo_surface_t *surface = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, (int)ceil(size.width * scale), (int)ceil(size.height * scale));
  cairo_t *cr = cairo_create(surface);
  cairo_status_t status;

  /* The white background is for pages that paint none of their own. */
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_scale(cr, scale, scale);
  pg_pages_paint(pages, index, cr);
  status = cairo_status(cr);
  cairo_destroy(cr);
  if (status == CAIRO_STATUS_SUCCESS)
    return pg_texture_take_surface(surface);
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string(status));
  cairo_surface_destroy(surface);
  return NULL;
}

typedef struct {
  PgPages *pages;
  guint index;
  int longest_side;
} PaintInput;

static void
free_paint_input(gpointer data)
{
  PaintInput *input = data;

  pg_pages_unref(input->pages);
  g_free(input);
}

static gpointer
paint_page(gconstpointer data, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const PaintInput *input = data;
  PgSize size = pg_pages_get_size(input->pages, input->index);

  return pg_pages_render(input->pages, input->index,
                         input->longest_side / MAX(size.width, size.height), error);
}

static const PgJob painting_job = {paint_page, free_paint_input, g_object_unref};

/* One of `picture` and `message` is NULL. */
static void
show(PgPagesPreview *self, GdkTexture *picture, const char *message)
{
  g_set_object(&self->picture, picture);
  g_free(self->message);
  self->message = g_strdup(message);
  pg_notify_changed(self);
}

static void
show_waiting(PgPagesPreview *self, PgRunner *runner)
{
  if (pg_runner_is_running(runner))
    show(self, NULL, _("Preparing…"));
}

static void
on_painted(gpointer result, const GError *error, gpointer self)
{
  g_autoptr(GdkTexture) texture = result;

  show(self, texture, texture == NULL ? error->message : NULL);
}

static char *
describe_position(PgPagesPreview *self)
{
  PgSize size = pg_pages_get_size(self->pages, self->index);
  PgNumeral number = pg_numeral(self->index + 1);
  PgNumeral count = pg_numeral(self->pages->count);
  int width = (int)ceil(size.width);
  int height = (int)ceil(size.height);

  if (self->unit == PG_PREVIEW_PAGES)
    return g_strdup_printf(_("Page %s of %s"), number.text, count.text);
  if (self->unit == PG_PREVIEW_FRAMES)
    return g_strdup_printf(_("Still %s of %s, %d × %d pixels"), number.text, count.text, width,
                           height);
  if (self->pages->count > 1)
    return g_strdup_printf(_("File %s of %s, %d × %d pixels"), number.text, count.text, width,
                           height);
  return g_strdup_printf(_("%d × %d pixels"), width, height);
}

static void
show_page(PgPagesPreview *self, guint index)
{
  PaintInput input = {pg_pages_ref(self->pages), index,
                      LONGEST_SIDE * gtk_widget_get_scale_factor(GTK_WIDGET(self))};

  self->index = index;
  g_free(self->position);
  self->position = describe_position(self);
  self->has_several = self->pages->count > 1;
  pg_runner_start(self->painter, &painting_job, g_memdup2(&input, sizeof input), on_painted, self);
  pg_notify_changed(self);
}

/* The previous and next buttons wrap around, which is also the short way to the last page. */
static void
show_previous(PgPagesPreview *self)
{
  if (self->pages != NULL)
    show_page(self, (self->index + self->pages->count - 1) % self->pages->count);
}

static void
show_next(PgPagesPreview *self)
{
  if (self->pages != NULL)
    show_page(self, (self->index + 1) % self->pages->count);
}

static void
clear_pages(PgPagesPreview *self)
{
  pg_runner_cancel(self->planner);
  pg_runner_cancel(self->painter);
  g_clear_pointer(&self->pages, pg_pages_unref);
  self->is_too_large = FALSE;
}

static void
show_no_pages(PgPagesPreview *self, const char *reason)
{
  g_clear_pointer(&self->position, g_free);
  self->has_several = FALSE;
  show(self, NULL, reason);
}

void
pg_pages_preview_refuse(PgPagesPreview *self, const char *reason)
{
  clear_pages(self);
  show_no_pages(self, reason);
}

static void
on_planned(gpointer result, const GError *error, gpointer user_data)
{
  PgPagesPreview *self = user_data;

  self->pages = result;
  self->is_too_large = g_error_matches(error, PG_ERROR, PG_ERROR_LIMIT);
  if (self->pages != NULL)
    show_page(self, self->index < self->pages->count ? self->index : 0);
  else
    show_no_pages(self, error->message);
}

void
pg_pages_preview_plan(PgPagesPreview *self, const PgJob *job, gpointer input, PgPreviewUnit unit)
{
  clear_pages(self);
  self->unit = unit;
  pg_runner_start(self->planner, job, input, on_planned, self);
  pg_notify_changed(self);
}

gboolean
pg_pages_preview_is_too_large(PgPagesPreview *self)
{
  return self->is_too_large;
}

const PgPages *
pg_pages_preview_get_pages(PgPagesPreview *self)
{
  return self->pages;
}

static void
pg_pages_preview_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgPagesPreview *self = PG_PAGES_PREVIEW(object);

  switch (id) {
  case PROP_PAGES:
    g_value_set_pointer(value, self->pages);
    break;
  case PROP_TOO_LARGE:
    g_value_set_boolean(value, self->is_too_large);
    break;
  case PROP_PICTURE:
    g_value_set_object(value, self->picture);
    break;
  case PROP_MESSAGE:
    g_value_set_string(value, self->message != NULL ? self->message : "");
    break;
  case PROP_POSITION:
    g_value_set_string(value, self->position != NULL ? self->position : "");
    break;
  case PROP_HAS_SEVERAL:
    g_value_set_boolean(value, self->has_several);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_pages_preview_dispose(GObject *object)
{
  PgPagesPreview *self = PG_PAGES_PREVIEW(object);

  g_clear_object(&self->planner);
  g_clear_object(&self->painter);
  g_clear_pointer(&self->pages, pg_pages_unref);
  g_clear_object(&self->picture);
  g_clear_pointer(&self->position, g_free);
  g_clear_pointer(&self->message, g_free);
  G_OBJECT_CLASS(pg_pages_preview_parent_class)->dispose(object);
}

static void
pg_pages_preview_class_init(PgPagesPreviewClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_pages_preview_get_property;
  object_class->dispose = pg_pages_preview_dispose;

  properties[PROP_PAGES] = g_param_spec_pointer("pages", NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_TOO_LARGE] =
      g_param_spec_boolean("too-large", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_PICTURE] =
      g_param_spec_object("picture", NULL, NULL, GDK_TYPE_PAINTABLE, PG_PARAM_READABLE);
  properties[PROP_MESSAGE] = g_param_spec_string("message", NULL, NULL, "", PG_PARAM_READABLE);
  properties[PROP_POSITION] = g_param_spec_string("position", NULL, NULL, "", PG_PARAM_READABLE);
  properties[PROP_HAS_SEVERAL] =
      g_param_spec_boolean("has-several", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("pages-preview.ui"));
  gtk_widget_class_bind_template_callback(widget_class, show_previous);
  gtk_widget_class_bind_template_callback(widget_class, show_next);
}

static void
pg_pages_preview_init(PgPagesPreview *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->planner = pg_runner_new();
  self->painter = pg_runner_new();
  pg_listen(self->planner, "progress", show_waiting, self);
  pg_listen(self->painter, "progress", show_waiting, self);
}
