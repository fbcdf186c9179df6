#include "ui/panel/step-label.h"

#include "base/properties.h"
#include "studio/step-rows.h"
#include "ui/accessible.h"
#include "ui/labels.h"
#include "ui/spot-icon.h"
#include "ui/style.h"

struct _PgStepLabel {
  GtkBox parent_instance;

  GtkWidget *number, *icon, *text, *figure;

  PgStepRow *row;
  GBindingGroup *bindings;
  GSignalGroup *signals;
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
follow_row(PgStepLabel *self)
{
  GtkWidget *list_item = gtk_widget_get_parent(GTK_WIDGET(self));

  pg_spot_icon_set(PG_SPOT_ICON(self->icon), pg_step_row_get_kind(self->row),
                   pg_step_row_get_icon(self->row));
  pg_set_css_class(self->text, "heading", !is_step(self));
  if (list_item != NULL)
    pg_set_accessible_name(list_item, gtk_label_get_text(GTK_LABEL(self->text)));
  pg_notify_changed(self);
}

static void
set_row(PgStepLabel *self, PgStepRow *row)
{
  if (!g_set_object(&self->row, row))
    return;
  g_binding_group_set_source(self->bindings, row);
  g_signal_group_set_target(self->signals, row);
  if (row != NULL)
    follow_row(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ROW]);
}

static void
pg_step_label_root(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(pg_step_label_parent_class)->root(widget);
  if (PG_STEP_LABEL(widget)->row != NULL)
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

  g_clear_object(&self->bindings);
  g_clear_object(&self->signals);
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

  widget_class->root = pg_step_label_root;
}

/* The label has no template, since a list makes some 200 labels at once. */
static void
pg_step_label_init(PgStepLabel *self)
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

  self->bindings = g_binding_group_new();
  g_binding_group_bind(self->bindings, "is-step", self->number, "visible", G_BINDING_SYNC_CREATE);
  g_binding_group_bind(self->bindings, "is-step", self->icon, "visible", G_BINDING_SYNC_CREATE);
  g_binding_group_bind(self->bindings, "number", self->number, "label", G_BINDING_SYNC_CREATE);
  g_binding_group_bind(self->bindings, "text", self->text, "label", G_BINDING_SYNC_CREATE);
  g_binding_group_bind(self->bindings, "figure", self->figure, "label", G_BINDING_SYNC_CREATE);
  g_binding_group_bind(self->bindings, "has-figure", self->figure, "visible",
                       G_BINDING_SYNC_CREATE);
  self->signals = g_signal_group_new(PG_TYPE_STEP_ROW);
  g_signal_group_connect_swapped(self->signals, "icon-changed", G_CALLBACK(follow_row), self);
}
