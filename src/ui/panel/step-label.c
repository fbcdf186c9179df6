#include "ui/panel/step-label.h"

#include "base/properties.h"
#include "base/words.h"
#include "studio/step-rows.h"
#include "ui/accessible.h"
#include "ui/labels.h"
#include "ui/spot-icon.h"
#include "ui/style.h"

/* A list view keeps some 200 labels ready, and laying them all out takes several frames. So those
 * out of view are filled after a rest, one after another, and none is built from a template. */
enum {
  READY_LABELS = 200,
  REST_MILLISECONDS = 700,
  MILLISECONDS_APART = 2,
  LAYOUT_MILLISECONDS = 8,
};

struct _PgStepLabel {
  GtkBox parent_instance;

  GtkWidget *number, *icon, *text, *figure; /* NULL until the label is first filled. */

  PgStepRow *row;
  GSignalGroup *row_signals;
  guint fill_source; /* Set while the label shows something older than its row. */
};

G_DEFINE_FINAL_TYPE(PgStepLabel, pg_step_label, GTK_TYPE_BOX)

enum {
  PROP_ROW = 1,
  PROP_IS_STEP,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static gboolean
is_step(PgStepLabel *self)
{
  return self->row != NULL && pg_step_row_get_kind(self->row) != NULL;
}

static void
build(PgStepLabel *self)
{
  self->number = pg_row_number_label_new();
  self->icon = g_object_new(PG_TYPE_SPOT_ICON, NULL);
  /* With a maximum of 1, the label wraps in the width that is left and never widens the panel. */
  self->text = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "wrap", TRUE,
                            "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
  self->figure = pg_figure_label_new();
  gtk_widget_add_css_class(self->figure, "aside");
  gtk_box_append(GTK_BOX(self), self->number);
  gtk_box_append(GTK_BOX(self), self->icon);
  gtk_box_append(GTK_BOX(self), self->text);
  gtk_box_append(GTK_BOX(self), self->figure);
}

static gboolean
fill(gpointer user_data)
{
  PgStepLabel *self = user_data;
  const PgCaption *caption = pg_step_row_get_caption(self->row);

  self->fill_source = 0;
  if (self->text == NULL)
    build(self);
  g_object_set(self->number, "label", pg_numeral(pg_step_row_get_step(self->row)).text, "visible",
               is_step(self), NULL);
  g_object_set(self->figure, "label", caption->figure, "visible", caption->figure != NULL, NULL);
  gtk_widget_set_visible(self->icon, is_step(self));
  pg_spot_icon_set(PG_SPOT_ICON(self->icon), pg_step_row_get_kind(self->row), caption->icon);
  gtk_label_set_label(GTK_LABEL(self->text), caption->text);
  pg_set_css_class(self->text, "heading", !is_step(self));
  pg_set_accessible_name(gtk_widget_get_parent(GTK_WIDGET(self)), caption->text);
  return G_SOURCE_REMOVE;
}

static void follow_row(PgStepLabel *self);

static void
look_again(gpointer self)
{
  PG_STEP_LABEL(self)->fill_source = 0;
  follow_row(self);
}

/* Even a label in view waits for an idle, since it may have come into view during layout. */
static void
follow_row(PgStepLabel *self)
{
  g_clear_handle_id(&self->fill_source, g_source_remove);
  if (self->row == NULL)
    return;
  /* Every new label is mapped, until the next layout hides those that are out of view. */
  if (gtk_widget_get_mapped(GTK_WIDGET(self)) && gtk_widget_get_width(GTK_WIDGET(self)) == 0)
    self->fill_source = g_timeout_add_once(LAYOUT_MILLISECONDS, look_again, self);
  else if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    self->fill_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, fill, self, NULL);
  else
    self->fill_source = g_timeout_add(REST_MILLISECONDS + pg_step_row_get_step(self->row) %
                                                              READY_LABELS * MILLISECONDS_APART,
                                      fill, self);
  pg_notify_changed(self);
}

static void
set_row(PgStepLabel *self, PgStepRow *row)
{
  if (!g_set_object(&self->row, row))
    return;
  g_signal_group_set_target(self->row_signals, row);
  follow_row(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ROW]);
}

static void
pg_step_label_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(pg_step_label_parent_class)->map(widget);
  if (PG_STEP_LABEL(widget)->fill_source != 0)
    follow_row(PG_STEP_LABEL(widget));
}

static void
pg_step_label_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgStepLabel *self = PG_STEP_LABEL(object);

  switch (id) {
  case PROP_ROW:
    g_value_set_object(value, self->row);
    break;
  case PROP_IS_STEP:
    g_value_set_boolean(value, is_step(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_step_label_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PgStepLabel *self = PG_STEP_LABEL(object);

  switch (id) {
  case PROP_ROW:
    set_row(self, g_value_get_object(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_step_label_dispose(GObject *object)
{
  PgStepLabel *self = PG_STEP_LABEL(object);

  g_clear_handle_id(&self->fill_source, g_source_remove);
  g_clear_object(&self->row_signals);
  g_clear_object(&self->row);
  G_OBJECT_CLASS(pg_step_label_parent_class)->dispose(object);
}

static void
pg_step_label_class_init(PgStepLabelClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_step_label_get_property;
  object_class->set_property = pg_step_label_set_property;
  object_class->dispose = pg_step_label_dispose;

  properties[PROP_ROW] =
      g_param_spec_object("row", NULL, NULL, PG_TYPE_STEP_ROW, PG_PARAM_SETTABLE);
  properties[PROP_IS_STEP] = g_param_spec_boolean("is-step", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name(widget_class, "step");

  widget_class->map = pg_step_label_map;
}

static void
pg_step_label_init(PgStepLabel *self)
{
  self->row_signals = g_signal_group_new(PG_TYPE_STEP_ROW);
  g_signal_group_connect_swapped(self->row_signals, "changed", G_CALLBACK(follow_row), self);
}
