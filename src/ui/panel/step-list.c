#include "ui/panel/step-list.h"

#include "base/properties.h"
#include "base/signals.h"
#include "model/numbering.h"
#include "studio/fine-steps.h"
#include "studio/step-rows.h"
#include "ui/actions.h"
#include "ui/compat/list-view.h"
#include "ui/panel/step-label.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

enum {
  STROKE_PAUSE_MILLISECONDS = 150
};

struct _PgStepList {
  PgComponent parent_instance;

  GtkListView *view;
  GtkSingleSelection *selection;
  PgStepRows *rows;

  gboolean is_selecting; /* Whether the list, and not the user, is changing the selection. */
  guint delay_source, scroll_source;
};

G_DEFINE_FINAL_TYPE(PgStepList, pg_step_list, PG_TYPE_COMPONENT)

enum {
  PROP_PLACEHOLDER = 1,
  PROP_EMPTY,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static PgPlayback *
get_playback(PgStepList *self)
{
  return pg_studio_get_playback(pg_component_get_studio(self));
}

static const char *
get_placeholder(PgStepList *self)
{
  const PgTimeline *timeline = self->rows != NULL ? pg_step_rows_get_timeline(self->rows) : NULL;

  if (timeline == NULL || timeline->length > 0)
    return NULL;
  if (pg_is_answered_in_design(timeline->puzzle))
    return _("To see the steps, choose a solution in the menu above or on the Design page.");
  return _(timeline->puzzle->kind->no_steps);
}

/* This runs from an idle, since a list cannot scroll to rows that it has yet to lay out. */
static void
scroll_to_selection(gpointer user_data)
{
  PgStepList *self = user_data;
  guint selected = gtk_single_selection_get_selected(self->selection);

  self->scroll_source = 0;
  if (g_list_model_get_n_items(G_LIST_MODEL(self->rows)) > 0)
    gtk_widget_activate_action(GTK_WIDGET(self->view), "list.scroll-to-item", "u",
                               selected != GTK_INVALID_LIST_POSITION ? selected : 0);
}

static void
scroll_soon(PgStepList *self)
{
  if (self->scroll_source == 0)
    self->scroll_source = g_idle_add_once(scroll_to_selection, self);
}

static void
select_step(PgStepList *self)
{
  guint step = pg_playback_get_step(get_playback(self));
  gboolean is_listed = step > 0 && pg_step_rows_get_timeline(self->rows) ==
                                       pg_playback_get_timeline(get_playback(self));

  self->is_selecting = TRUE;
  gtk_single_selection_set_selected(self->selection, is_listed
                                                         ? pg_step_rows_find_step(self->rows, step)
                                                         : GTK_INVALID_LIST_POSITION);
  self->is_selecting = FALSE;
  if (is_listed)
    scroll_soon(self);
}

static void
on_selected(PgStepList *self)
{
  guint step =
      pg_step_rows_get_step(self->rows, gtk_single_selection_get_selected(self->selection));

  if (!self->is_selecting && step > 0)
    pg_playback_show(get_playback(self), step);
}

static gboolean
take_timeline(gpointer user_data)
{
  PgStepList *self = user_data;
  PgAnalysis *analysis = pg_studio_get_analysis(pg_component_get_studio(self));

  self->delay_source = 0;
  self->is_selecting = TRUE;
  /* The list is empty for a trace, which PgTraceView shows. */
  pg_step_rows_set_timeline(
      self->rows, pg_fine_steps_shown(analysis) ? NULL : pg_analysis_get_timeline(analysis));
  select_step(self);
  pg_notify_changed(self);
  return G_SOURCE_REMOVE;
}

/* Laying the rows out can take longer than a frame, so the board and the answer are painted first.
 * During a stroke the list waits for a pause, or for its end. */
static void
take_timeline_soon(PgStepList *self)
{
  gboolean in_stroke = pg_editor_is_busy(pg_studio_get_editor(pg_component_get_studio(self)));

  g_clear_handle_id(&self->delay_source, g_source_remove);
  self->delay_source =
      g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, in_stroke ? STROKE_PAUSE_MILLISECONDS : 0,
                         take_timeline, self, NULL);
}

static void
hurry_if_waiting(PgStepList *self)
{
  if (self->delay_source != 0)
    take_timeline_soon(self);
}

static void
setup_item(PgStepList *self, GtkListItem *item)
{
  GtkWidget *label = g_object_new(PG_TYPE_STEP_LABEL, NULL);

  gtk_list_item_set_child(item, label);
  g_object_bind_property(item, "item", label, "row", G_BINDING_SYNC_CREATE);
  g_object_bind_property(label, "is-step", item, "selectable", G_BINDING_SYNC_CREATE);
  g_object_bind_property(label, "is-step", item, "activatable", G_BINDING_SYNC_CREATE);
}

static void
pg_step_list_attach(PgComponent *component, PgStudio *studio)
{
  pg_listen(pg_studio_get_analysis(studio), "changed", take_timeline_soon, component);
  pg_listen(pg_studio_get_editor(studio), "notify::busy", hurry_if_waiting, component);
  pg_listen(pg_numbering_get_default(), "notify::origin", take_timeline_soon, component);
  pg_listen(pg_studio_get_playback(studio), "changed", select_step, component);
  pg_listen(studio, "board-changed", scroll_soon, component);
  take_timeline_soon(PG_STEP_LIST(component));
}

static void
pg_step_list_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgStepList *self = PG_STEP_LIST(object);

  switch (id) {
  case PROP_PLACEHOLDER:
    g_value_set_string(value, get_placeholder(self));
    break;
  case PROP_EMPTY:
    g_value_set_boolean(value, get_placeholder(self) != NULL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_step_list_dispose(GObject *object)
{
  PgStepList *self = PG_STEP_LIST(object);

  g_clear_handle_id(&self->delay_source, g_source_remove);
  g_clear_handle_id(&self->scroll_source, g_source_remove);
  G_OBJECT_CLASS(pg_step_list_parent_class)->dispose(object);
}

static void
pg_step_list_class_init(PgStepListClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_step_list_get_property;
  object_class->dispose = pg_step_list_dispose;
  PG_COMPONENT_CLASS(class)->attach = pg_step_list_attach;

  properties[PROP_PLACEHOLDER] =
      g_param_spec_string("placeholder", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_EMPTY] = g_param_spec_boolean("empty", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("step-list.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgStepList, view);
  gtk_widget_class_bind_template_child(widget_class, PgStepList, selection);
  gtk_widget_class_bind_template_child(widget_class, PgStepList, rows);
  gtk_widget_class_bind_template_callback(widget_class, on_selected);
  gtk_widget_class_bind_template_callback(widget_class, setup_item);
  gtk_widget_class_bind_template_callback(widget_class, pg_focus_board);
}

static void
pg_step_list_init(PgStepList *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  pg_compat_guard_list_view(GTK_WIDGET(self->view),
                            G_LIST_MODEL(gtk_list_view_get_model(self->view)));
}
