#include "ui/dialogs/number-row.h"

#include "base/words.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgNumberRow {
  AdwActionRow parent_instance;

  GtkSpinButton *spin;
  int min, max;
};

G_DEFINE_FINAL_TYPE(PgNumberRow, pg_number_row, ADW_TYPE_ACTION_ROW)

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
on_text_changed(PgNumberRow *self)
{
  gboolean valid = pg_number_row_is_valid(self);
  g_autofree char *range = g_strdup_printf(_("The limits are %s and %s"),
                                           pg_numeral(self->min).text, pg_numeral(self->max).text);

  pg_set_css_class(self->spin, "error", !valid);
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self), valid ? "" : range);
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
  gtk_editable_set_text(GTK_EDITABLE(self->spin), text);
}

void
pg_number_row_configure(PgNumberRow *self, int value, int min, int max)
{
  self->min = min;
  self->max = max;
  gtk_spin_button_set_range(self->spin, min, max);
  pg_number_row_set_value(self, value);
}

PgNumberRow *
pg_number_row_new(const char *title, int value, int min, int max)
{
  PgNumberRow *self = g_object_new(PG_TYPE_NUMBER_ROW, "title", title, NULL);

  pg_number_row_configure(self, value, min, max);
  return self;
}

static void
pg_number_row_class_init(PgNumberRowClass *class)
{
  changed_signal = pg_signal_new(class, "changed");
}

static void
pg_number_row_init(PgNumberRow *self)
{
  self->spin = g_object_new(GTK_TYPE_SPIN_BUTTON, "numeric", TRUE, "valign", GTK_ALIGN_CENTER,
                            "width-chars", 5, NULL);
  gtk_spin_button_set_increments(self->spin, 1, 10);
  gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(self->spin))),
                                 TRUE);
  adw_action_row_add_suffix(ADW_ACTION_ROW(self), GTK_WIDGET(self->spin));
  adw_action_row_set_activatable_widget(ADW_ACTION_ROW(self), GTK_WIDGET(self->spin));
  gtk_widget_set_focusable(GTK_WIDGET(self), FALSE);
  pg_listen(self->spin, "changed", on_text_changed, self);
  pg_listen(self->spin, "output", keep_invalid_text, self);
}
