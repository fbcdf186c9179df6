#include "ui/export/preview.h"

#include "base/error.h"
#include "base/words.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  LONGEST_SIDE = 800, /* The texture's longest side, before the screen's scale factor. */
};

struct _PgPagesPreview {
  AdwBin parent_instance;

  GtkStack *stack;
  GtkPicture *picture;
  GtkLabel *message, *position;
  GtkWidget *previous_button, *next_button;

  PgRunner *planner, *painter;
  PgPages *pages;
  PgPreviewUnit unit;
  guint index;
};

G_DEFINE_FINAL_TYPE(PgPagesPreview, pg_pages_preview, ADW_TYPE_BIN)

static guint changed_signal;
static guint too_large_signal;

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

static void
show_message(PgPagesPreview *self, const char *text)
{
  gtk_label_set_text(self->message, text);
  gtk_stack_set_visible_child_name(self->stack, "message");
}

/* Until a job has proved slow the outgoing picture stays, so that quick changes do not flicker. */
static void
show_waiting(PgPagesPreview *self, PgRunner *runner)
{
  if (pg_runner_is_running(runner))
    show_message(self, _("Preparing…"));
}

static void
on_painted(gpointer result, const GError *error, gpointer user_data)
{
  PgPagesPreview *self = user_data;
  g_autoptr(GdkTexture) texture = result;

  if (texture == NULL) {
    show_message(self, error->message);
    return;
  }
  gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(texture));
  gtk_stack_set_visible_child_name(self->stack, "picture");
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
set_count(PgPagesPreview *self, guint count)
{
  gtk_widget_set_visible(self->previous_button, count > 1);
  gtk_widget_set_visible(self->next_button, count > 1);
}

static void
show_page(PgPagesPreview *self, guint index)
{
  PaintInput *input = g_new(PaintInput, 1);
  g_autofree char *position = NULL;

  self->index = index;
  position = describe_position(self);
  gtk_label_set_text(self->position, position);
  *input = (PaintInput){pg_pages_ref(self->pages), index,
                        LONGEST_SIDE * gtk_widget_get_scale_factor(GTK_WIDGET(self))};
  pg_runner_start(self->painter, &painting_job, input, on_painted, self);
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
  g_signal_emit(self, changed_signal, 0);
}

void
pg_pages_preview_refuse(PgPagesPreview *self, const char *reason)
{
  clear_pages(self);
  show_message(self, reason);
  gtk_label_set_text(self->position, "");
  set_count(self, 0);
}

static void
on_planned(gpointer result, const GError *error, gpointer user_data)
{
  PgPagesPreview *self = user_data;

  if (result == NULL) {
    pg_pages_preview_refuse(self, error->message);
    if (g_error_matches(error, PG_ERROR, PG_ERROR_LIMIT))
      g_signal_emit(self, too_large_signal, 0);
    return;
  }
  self->pages = result;
  set_count(self, self->pages->count);
  show_page(self, self->index < self->pages->count ? self->index : 0);
  g_signal_emit(self, changed_signal, 0);
}

void
pg_pages_preview_plan(PgPagesPreview *self, const PgJob *job, gpointer input, PgPreviewUnit unit)
{
  clear_pages(self);
  self->unit = unit;
  pg_runner_start(self->planner, job, input, on_planned, self);
}

const PgPages *
pg_pages_preview_get_pages(PgPagesPreview *self)
{
  return self->pages;
}

static void
pg_pages_preview_dispose(GObject *object)
{
  PgPagesPreview *self = PG_PAGES_PREVIEW(object);

  g_clear_object(&self->planner);
  g_clear_object(&self->painter);
  g_clear_pointer(&self->pages, pg_pages_unref);
  G_OBJECT_CLASS(pg_pages_preview_parent_class)->dispose(object);
}

static void
pg_pages_preview_class_init(PgPagesPreviewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_pages_preview_dispose;
  changed_signal = pg_signal_new(class, "changed");
  too_large_signal = pg_signal_new(class, "too-large");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("pages-preview.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgPagesPreview, stack);
  gtk_widget_class_bind_template_child(widget_class, PgPagesPreview, picture);
  gtk_widget_class_bind_template_child(widget_class, PgPagesPreview, message);
  gtk_widget_class_bind_template_child(widget_class, PgPagesPreview, position);
  gtk_widget_class_bind_template_child(widget_class, PgPagesPreview, previous_button);
  gtk_widget_class_bind_template_child(widget_class, PgPagesPreview, next_button);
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
