#include "ui/dialogs/number-row.h"

#include "base/properties.h"
#include "base/signals.h"
#include "base/words.h"
#include "ui/resource-path.h"
#include "ui/style.h"

#include <glib/gi18n.h>

struct _PgNumberRow {
  AdwActionRow parent_instance;

  GtkSpinButton *spin;

  int min, max;
  int announced_value;
};

G_DEFINE_FINAL_TYPE(PgNumberRow, pg_number_row, ADW_TYPE_ACTION_ROW)

enum {
  PROP_MINIMUM = 1,
  PROP_MAXIMUM,
  PROP_VALUE,
  PROP_VALID,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static guint changed_signal;

static gboolean
parse(PgNumberRow *self, gint64 *value)
{
  return g_ascii_string_to_signed(gtk_editable_get_text(GTK_EDITABLE(self->spin)), 10, self->min,
                                  self->max, value, NULL);
}

gboolean
pg_number_row_is_valid(PgNumberRow *self)
{
  return parse(self, NULL);
}

int
pg_number_row_get_value(PgNumberRow *self)
{
  gint64 value;

  return parse(self, &value) ? (int)value : gtk_spin_button_get_value_as_int(self->spin);
}

static void
show_validity(PgNumberRow *self)
{
  gboolean valid = pg_number_row_is_valid(self);
  g_autofree char *range = g_strdup_printf(_("The limits are %s and %s"),
                                           pg_numeral(self->min).text, pg_numeral(self->max).text);

  pg_set_css_class(self->spin, "error", !valid);
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self), valid ? "" : range);
  pg_notify_changed(self);
}

static void
on_text_changed(PgNumberRow *self)
{
  if (self->announced_value != pg_number_row_get_value(self)) {
    self->announced_value = pg_number_row_get_value(self);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_VALUE]);
  }
  show_validity(self);
  g_signal_emit(self, changed_signal, 0);
}

/* A spin button rewrites its text on Enter and when it loses the focus. Returning TRUE from
 * "output" prevents that, so that an invalid number stays for the user to correct. */
static gboolean
keep_invalid_text(PgNumberRow *self)
{
  const char *text = gtk_editable_get_text(GTK_EDITABLE(self->spin));
  gint64 typed = g_ascii_strtoll(text, NULL, 10);

  return *text != '\0' && !pg_number_row_is_valid(self) &&
         CLAMP(typed, self->min, self->max) == gtk_spin_button_get_value_as_int(self->spin);
}

void
pg_number_row_set_value(PgNumberRow *self, int value)
{
  g_autofree char *text = g_strdup_printf("%d", CLAMP(value, self->min, self->max));

  gtk_spin_button_set_value(self->spin, value);
  if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(self->spin))))
    gtk_editable_set_text(GTK_EDITABLE(self->spin), text);
}

static void
set_range(PgNumberRow *self, int min, int max)
{
  int old_min = self->min;
  int old_max = self->max;

  self->min = min;
  self->max = max;
  gtk_spin_button_set_range(self->spin, min, max);
  if (min != old_min)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_MINIMUM]);
  if (max != old_max)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_MAXIMUM]);
}

void
pg_number_row_configure(PgNumberRow *self, int value, int min, int max)
{
  set_range(self, min, max);
  pg_number_row_set_value(self, value);
  show_validity(self);
}

gboolean
pg_number_rows_are_valid(GtkWidget *form)
{
  g_autoptr(GQueue) waiting = g_queue_new();

  for (GtkWidget *widget = form; widget != NULL; widget = g_queue_pop_head(waiting)) {
    if (!gtk_widget_get_visible(widget))
      continue;
    if (PG_IS_NUMBER_ROW(widget) && !pg_number_row_is_valid(PG_NUMBER_ROW(widget)))
      return FALSE;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
      g_queue_push_tail(waiting, child);
  }
  return TRUE;
}

static void
pg_number_row_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgNumberRow *self = PG_NUMBER_ROW(object);

  switch (id) {
  case PROP_MINIMUM:
    g_value_set_int(value, self->min);
    break;
  case PROP_MAXIMUM:
    g_value_set_int(value, self->max);
    break;
  case PROP_VALUE:
    g_value_set_int(value, pg_number_row_get_value(self));
    break;
  case PROP_VALID:
    g_value_set_boolean(value, pg_number_row_is_valid(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_number_row_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PgNumberRow *self = PG_NUMBER_ROW(object);
  int number = g_value_get_int(value);

  switch (id) {
  case PROP_MINIMUM:
    pg_number_row_configure(self, pg_number_row_get_value(self), number, MAX(number, self->max));
    break;
  case PROP_MAXIMUM:
    pg_number_row_configure(self, pg_number_row_get_value(self), MIN(number, self->min), number);
    break;
  case PROP_VALUE:
    pg_number_row_set_value(self, number);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_number_row_class_init(PgNumberRowClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_number_row_get_property;
  object_class->set_property = pg_number_row_set_property;

  properties[PROP_MINIMUM] =
      g_param_spec_int("minimum", NULL, NULL, G_MININT, G_MAXINT, 0, PG_PARAM_SETTABLE);
  properties[PROP_MAXIMUM] =
      g_param_spec_int("maximum", NULL, NULL, G_MININT, G_MAXINT, G_MAXINT, PG_PARAM_SETTABLE);
  properties[PROP_VALUE] =
      g_param_spec_int("value", NULL, NULL, G_MININT, G_MAXINT, 0, PG_PARAM_SETTABLE);
  properties[PROP_VALID] = g_param_spec_boolean("valid", NULL, NULL, TRUE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  changed_signal = pg_signal_new(class, "changed");

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("number-row.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgNumberRow, spin);
  gtk_widget_class_bind_template_callback(widget_class, keep_invalid_text);
  gtk_widget_class_bind_template_callback(widget_class, on_text_changed);
}

static void
pg_number_row_init(PgNumberRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(self->spin))),
                                 TRUE);
  pg_number_row_configure(self, 0, 0, G_MAXINT);
}
