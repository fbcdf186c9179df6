#include "ui/export/picture-page.h"

#include "base/words.h"
#include "ui/dialogs/number-row.h"
#include "ui/export/picture-jobs.h"
#include "ui/export/preview.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

/* These are in the order of the choices of `show_row`. */
typedef enum {
  SHOW_BOARD,
  SHOW_ONE_STEP,
  SHOW_ALL_STEPS,
  SHOW_RANGE,
} Show;

enum {
  /* A range starts with this last step if the number of steps is unknown. */
  UNKNOWN_LENGTH_RANGE = 10,
};

static const int cell_sizes[] = {0, 16, 32, 64, 128};

struct _PgPicturePage {
  PgExportPage parent_instance;

  PgPagesPreview *preview;
  GtkButton *range_button;
  AdwComboRow *format_row, *show_row, *size_row;
  PgNumberRow *step_row, *first_row, *last_row;
  GtkWidget *numbered_row, *dark_row;
  GtkSwitch *numbered_switch, *captions_switch, *dark_switch;

  PgExportContent *content;
  gboolean for_printing;
  gboolean filling;         /* Whether the code, and not the user, is setting the rows. */
  PgPictureRequest options; /* The options of the pages in the preview. */
  PgRunner *shortener;
  guint fitting_step; /* The last step that `range_button` offers. */
};

G_DEFINE_FINAL_TYPE(PgPicturePage, pg_picture_page, PG_TYPE_EXPORT_PAGE)

/* The next Export dialog, in any window, starts with this format. */
static PgPictureFormat last_format;

static void
offer(PgPicturePage *self)
{
  const PgPages *pages = pg_pages_preview_get_pages(self->preview);
  PgExportOutput *output = NULL;

  if (pages != NULL)
    output = pg_export_output_new((PgExportOutput){pg_picture_extensions[self->options.format],
                                                   NULL, pg_pages_ref(pages), pg_pictures_write,
                                                   self->options.numbered});
  pg_export_page_offer(PG_EXPORT_PAGE(self), output);
}

static gboolean
is_still_image(PgPictureFormat format)
{
  return format == PG_PICTURE_PNG || format == PG_PICTURE_SVG;
}

static void
show_rows(PgPicturePage *self, PgPictureFormat format, Show show)
{
  gboolean several = show >= SHOW_ALL_STEPS || self->content->puzzles->puzzles->len > 1;

  gtk_widget_set_visible(GTK_WIDGET(self->show_row), self->content->scene == NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->step_row), show == SHOW_ONE_STEP);
  gtk_widget_set_visible(GTK_WIDGET(self->first_row), show == SHOW_RANGE);
  gtk_widget_set_visible(GTK_WIDGET(self->last_row), show == SHOW_RANGE);
  gtk_widget_set_visible(self->numbered_row, several && is_still_image(format));
  gtk_widget_set_visible(GTK_WIDGET(self->range_button), FALSE);
}

/* Returns what is wrong with the steps, or NULL. */
static const char *
read_steps(PgPicturePage *self, Show show, PgPictureRequest *options)
{
  PgNumberRow *first = show == SHOW_RANGE ? self->first_row : self->step_row;
  PgNumberRow *last = show == SHOW_RANGE ? self->last_row : self->step_row;

  options->steps = show != SHOW_BOARD;
  if (show == SHOW_BOARD || show == SHOW_ALL_STEPS) {
    options->last_step =
        self->content->timeline != NULL ? self->content->timeline->length : PG_LAST_STEP;
    return NULL;
  }
  if (!pg_number_row_is_valid(first) || !pg_number_row_is_valid(last))
    return _("There is no such step.");
  options->first_step = pg_number_row_get_value(first);
  options->last_step = pg_number_row_get_value(last);
  return options->first_step > options->last_step ? _("The range ends before it begins.") : NULL;
}

static PgPreviewUnit
unit_of(PgPictureFormat format)
{
  if (is_still_image(format))
    return PG_PREVIEW_PICTURES;
  return format == PG_PICTURE_GIF ? PG_PREVIEW_FRAMES : PG_PREVIEW_PAGES;
}

static void
plan(PgPicturePage *self)
{
  PgPictureRequest options = {0};
  const char *fault;
  Show show;

  if (self->filling || self->content == NULL)
    return;
  show = self->content->scene != NULL ? SHOW_BOARD : adw_combo_row_get_selected(self->show_row);
  options.format =
      self->for_printing ? PG_PICTURE_PDF : adw_combo_row_get_selected(self->format_row);
  show_rows(self, options.format, show);
  options.numbered =
      gtk_widget_get_visible(self->numbered_row) && gtk_switch_get_active(self->numbered_switch);
  options.bare = !gtk_switch_get_active(self->captions_switch);
  options.task = !options.bare;
  options.cell_size = cell_sizes[adw_combo_row_get_selected(self->size_row)];
  options.style = gtk_switch_get_active(self->dark_switch) ? PG_STYLE_DARK : PG_STYLE_LIGHT;
  fault = read_steps(self, show, &options);
  self->options = options;
  pg_runner_cancel(self->shortener);
  if (fault != NULL)
    pg_pages_preview_refuse(self->preview, fault);
  else
    pg_pages_preview_plan(self->preview, &pg_picture_planning_job,
                          pg_picture_input_new(self->content, options), unit_of(options.format));
}

static void
on_format_chosen(PgPicturePage *self)
{
  last_format = adw_combo_row_get_selected(self->format_row);
  /* A GIF switches to all the steps, since one board would make an animation that stands still. */
  if (last_format == PG_PICTURE_GIF && adw_combo_row_get_selected(self->show_row) < SHOW_ALL_STEPS)
    adw_combo_row_set_selected(self->show_row, SHOW_ALL_STEPS);
  else
    plan(self);
}

static void
on_shortened(gpointer result, const GError *error, gpointer user_data)
{
  PgPicturePage *self = user_data;
  g_autofree guint *last = result;
  g_autofree char *label = NULL;

  if (last == NULL)
    return;
  self->fitting_step = *last;
  label = g_strdup_printf(_("_Use Steps %s to %s"), pg_numeral(self->options.first_step).text,
                          pg_numeral(*last).text);
  gtk_button_set_label(self->range_button, label);
  gtk_widget_set_visible(GTK_WIDGET(self->range_button), TRUE);
}

static void
find_range(PgPicturePage *self)
{
  if (self->options.steps)
    pg_runner_start(self->shortener, &pg_picture_shortening_job,
                    pg_picture_input_new(self->content, self->options), on_shortened, self);
}

static void
set_step(PgPicturePage *self, PgNumberRow *row, guint step)
{
  const PgTimeline *timeline = self->content->timeline;

  pg_number_row_configure(row, (int)step, 0,
                          timeline != NULL ? (int)timeline->length : PG_TRACE_MAX_STEPS);
}

static void
use_range(PgPicturePage *self)
{
  self->filling = TRUE;
  set_step(self, self->first_row, self->options.first_step);
  set_step(self, self->last_row, self->fitting_step);
  adw_combo_row_set_selected(self->show_row, SHOW_RANGE);
  self->filling = FALSE;
  gtk_widget_grab_focus(GTK_WIDGET(self->show_row));
  plan(self);
}

static void
pg_picture_page_set_content(PgExportPage *page, const PgExportContent *content)
{
  PgPicturePage *self = PG_PICTURE_PAGE(page);
  gboolean is_first = self->content == NULL;
  gboolean has_other_steps = is_first || content->timeline != self->content->timeline;

  g_clear_pointer(&self->content, pg_export_content_unref);
  self->content = pg_export_content_ref(content);
  self->filling = TRUE;
  if (has_other_steps) {
    set_step(self, self->step_row, content->step);
    set_step(self, self->first_row, 0);
    set_step(self, self->last_row,
             content->timeline != NULL ? content->timeline->length : UNKNOWN_LENGTH_RANGE);
  }
  if (is_first && content->step > 0 && adw_combo_row_get_selected(self->show_row) == SHOW_BOARD)
    adw_combo_row_set_selected(self->show_row, SHOW_ONE_STEP);
  self->filling = FALSE;
  plan(self);
}

void
pg_picture_page_set_up_for_printing(PgPicturePage *self)
{
  self->for_printing = TRUE;
  gtk_widget_set_visible(GTK_WIDGET(self->format_row), FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self->size_row), FALSE);
  gtk_widget_set_visible(self->dark_row, FALSE);
  adw_combo_row_set_selected(self->show_row, SHOW_ALL_STEPS);
}

static void
pg_picture_page_dispose(GObject *object)
{
  PgPicturePage *self = PG_PICTURE_PAGE(object);

  g_clear_object(&self->shortener);
  g_clear_pointer(&self->content, pg_export_content_unref);
  G_OBJECT_CLASS(pg_picture_page_parent_class)->dispose(object);
}

static void
pg_picture_page_class_init(PgPicturePageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_picture_page_dispose;
  PG_EXPORT_PAGE_CLASS(class)->set_content = pg_picture_page_set_content;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("picture-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgPicturePage, preview);
  gtk_widget_class_bind_template_child(widget_class, PgPicturePage, range_button);
  gtk_widget_class_bind_template_child(widget_class, PgPicturePage, format_row);
  gtk_widget_class_bind_template_child(widget_class, PgPicturePage, show_row);
  gtk_widget_class_bind_template_child(widget_class, PgPicturePage, size_row);
  gtk_widget_class_bind_template_child(widget_class, PgPicturePage, step_row);
  gtk_widget_class_bind_template_child(widget_class, PgPicturePage, first_row);
  gtk_widget_class_bind_template_child(widget_class, PgPicturePage, last_row);
  gtk_widget_class_bind_template_child(widget_class, PgPicturePage, numbered_row);
  gtk_widget_class_bind_template_child(widget_class, PgPicturePage, dark_row);
  gtk_widget_class_bind_template_child(widget_class, PgPicturePage, numbered_switch);
  gtk_widget_class_bind_template_child(widget_class, PgPicturePage, captions_switch);
  gtk_widget_class_bind_template_child(widget_class, PgPicturePage, dark_switch);
  gtk_widget_class_bind_template_callback(widget_class, plan);
  gtk_widget_class_bind_template_callback(widget_class, offer);
  gtk_widget_class_bind_template_callback(widget_class, on_format_chosen);
  gtk_widget_class_bind_template_callback(widget_class, find_range);
  gtk_widget_class_bind_template_callback(widget_class, use_range);
}

static void
pg_picture_page_init(PgPicturePage *self)
{
  PgPictureFormat format = last_format;

  gtk_widget_init_template(GTK_WIDGET(self));
  self->shortener = pg_runner_new();
  adw_combo_row_set_selected(self->format_row, format);
}
