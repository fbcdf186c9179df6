#include "ui/panel/step-list.h"

#include "document/discard.h"
#include "studio/fine-steps.h"
#include "ui/panel/step-row.h"
#include "ui/resource-path.h"
#include "ui/row-model.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum {
  STROKE_DELAY_MILLISECONDS = 100
};

struct _PgStepList {
  AdwBin parent_instance;

  GtkListView *view;
  GtkLabel *placeholder;

  PgRowModel *model;
  PgStudio *studio;
  PgPlayback *playback;
  PgTimeline *timeline;
  guint delay_source;
};

G_DEFINE_FINAL_TYPE(PgStepList, pg_step_list, ADW_TYPE_BIN)

static guint
count_rows(const PgTimeline *timeline)
{
  return timeline != NULL ? timeline->length + timeline->n_sections : 0;
}

static guint
row_of_step(const PgTimeline *timeline, guint step)
{
  guint row = step - 1;

  for (guint i = 0; i < timeline->n_sections; i++)
    row += timeline->sections[i].first_step <= step;
  return row;
}

/* Returns the step of a row. For a heading it returns 0, and sets `section`. */
static guint
step_of_row(const PgTimeline *timeline, guint row, guint *section)
{
  guint headings = 0;

  for (; headings < timeline->n_sections; headings++) {
    guint heading_row = timeline->sections[headings].first_step - 1 + headings;

    *section = headings;
    if (row == heading_row)
      return 0;
    if (row < heading_row)
      break;
  }
  return row + 1 - headings;
}

static GtkWidget *
new_row(gpointer user_data)
{
  return g_object_new(PG_TYPE_STEP_ROW, NULL);
}

static void
fill_row(GtkListItem *item, gpointer user_data)
{
  PgStepList *self = user_data;
  PgStepRow *row = PG_STEP_ROW(gtk_list_item_get_child(item));
  guint section = 0;
  guint step = step_of_row(self->timeline, gtk_list_item_get_position(item), &section);

  gtk_list_item_set_selectable(item, step > 0);
  gtk_list_item_set_activatable(item, step > 0);
  if (step > 0)
    pg_step_row_show_step(row, self->timeline, step);
  else
    pg_step_row_show_section(row, self->timeline, section);
}

static void
on_row_chosen(PgStepList *self, guint row)
{
  guint section;
  guint step = step_of_row(self->timeline, row, &section);

  if (step > 0)
    pg_playback_show(self->playback, step);
}

static void
update_rows(PgStepList *self)
{
  guint step = pg_playback_get_step(self->playback);
  gboolean selects = step > 0 && self->timeline != NULL &&
                     self->timeline == pg_playback_get_timeline(self->playback);

  pg_row_model_update(self->model, count_rows(self->timeline),
                      selects ? row_of_step(self->timeline, step) : GTK_INVALID_LIST_POSITION);
}

static void
take_timeline(gpointer user_data)
{
  PgStepList *self = user_data;
  PgAnalysis *analysis = pg_studio_get_analysis(self->studio);
  /* The list is empty for a trace, which PgTraceView shows. */
  const PgTimeline *timeline =
      pg_fine_steps_shown(analysis) ? NULL : pg_analysis_get_timeline(analysis);
  gboolean empty = timeline != NULL && timeline->length == 0;

  g_clear_handle_id(&self->delay_source, g_source_remove);
  if (timeline == self->timeline)
    return;
  g_clear_pointer(&self->timeline, pg_discard_timeline);
  if (timeline != NULL)
    self->timeline = pg_timeline_ref(timeline);
  update_rows(self);
  pg_row_model_refill_gradually(self->model);

  gtk_widget_set_visible(GTK_WIDGET(self->placeholder), empty);
  if (empty)
    gtk_label_set_text(self->placeholder, _(timeline->puzzle->kind->no_steps));
}

/* Laying out the rows takes most of a frame, so during a stroke the list lags behind the board. */
static void
follow_analysis(PgStepList *self)
{
  if (!pg_editor_is_busy(pg_studio_get_editor(self->studio)))
    take_timeline(self);
  else if (self->delay_source == 0)
    self->delay_source = g_timeout_add_once(STROKE_DELAY_MILLISECONDS, take_timeline, self);
}

static void
follow_editor(PgStepList *self, PgEditor *editor)
{
  pg_row_model_hold(self->model, pg_editor_is_busy(editor));
}

void
pg_step_list_bind(PgStepList *self, PgStudio *studio)
{
  self->studio = g_object_ref(studio);
  self->playback = g_object_ref(pg_studio_get_playback(studio));
  pg_listen(pg_studio_get_analysis(studio), "changed", follow_analysis, self);
  pg_listen(pg_studio_get_editor(studio), "changed", follow_editor, self);
  pg_listen(self->playback, "changed", update_rows, self);
  pg_listen(studio, "board-changed", pg_row_model_scroll, self->model);
}

static void
pg_step_list_dispose(GObject *object)
{
  PgStepList *self = PG_STEP_LIST(object);

  if (self->playback != NULL) {
    g_signal_handlers_disconnect_by_data(pg_studio_get_analysis(self->studio), self);
    g_signal_handlers_disconnect_by_data(pg_studio_get_editor(self->studio), self);
    g_signal_handlers_disconnect_by_data(self->playback, self);
    pg_row_model_update(self->model, 0, GTK_INVALID_LIST_POSITION);
  }
  self->model = NULL;
  g_clear_handle_id(&self->delay_source, g_source_remove);
  g_clear_object(&self->studio);
  g_clear_object(&self->playback);
  g_clear_pointer(&self->timeline, pg_discard_timeline);
  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_STEP_LIST);
  G_OBJECT_CLASS(pg_step_list_parent_class)->dispose(object);
}

static void
pg_step_list_class_init(PgStepListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_step_list_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("step-list.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgStepList, view);
  gtk_widget_class_bind_template_child(widget_class, PgStepList, placeholder);
}

static void
pg_step_list_init(PgStepList *self)
{
  static const PgRowClass rows = {new_row, fill_row};

  gtk_widget_init_template(GTK_WIDGET(self));
  self->model = pg_row_model_new_for_view(self->view, &rows, self);
  pg_listen(self->model, "chosen", on_row_chosen, self);
}
