#include "ui/generate/form.h"

#include "base/signals.h"

struct _PgGeneratorForm {
  AdwPreferencesGroup parent_instance;

  const PgGeneratorRows *table;
  gpointer rows;
  GPtrArray *numbers; /* The form's PgNumberRows. */
};

G_DEFINE_FINAL_TYPE(PgGeneratorForm, pg_generator_form, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static void
emit_changed(PgGeneratorForm *self)
{
  g_signal_emit(self, changed_signal, 0);
}

PgNumberRow *
pg_generator_form_add_number(PgGeneratorForm *self, const char *title, int value, int min, int max)
{
  PgNumberRow *row = pg_number_row_new(title, value, min, max);

  pg_listen(row, "changed", emit_changed, self);
  g_ptr_array_add(self->numbers, row);
  adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), GTK_WIDGET(row));
  return row;
}

AdwComboRow *
pg_generator_form_add_choice(PgGeneratorForm *self, const char *title, const char *const *choices,
                             guint selected)
{
  g_autoptr(GtkStringList) model = gtk_string_list_new(choices);
  GtkWidget *row =
      g_object_new(ADW_TYPE_COMBO_ROW, "title", title, "model", model, "selected", selected, NULL);

  pg_listen(row, "notify::selected", emit_changed, self);
  adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), row);
  return ADW_COMBO_ROW(row);
}

GtkSwitch *
pg_generator_form_add_switch(PgGeneratorForm *self, const char *title)
{
  GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "focusable", FALSE, NULL);

  adw_action_row_add_suffix(row, toggle);
  adw_action_row_set_activatable_widget(row, toggle);
  g_signal_connect_object(toggle, "notify::active", G_CALLBACK(emit_changed), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), GTK_WIDGET(row));
  return GTK_SWITCH(toggle);
}

gboolean
pg_generator_form_follow(PgGeneratorForm *self, const PgPuzzle *puzzle)
{
  if (puzzle->kind != self->table->generator->kind)
    return FALSE;
  if (self->table->follow != NULL)
    self->table->follow(self->rows, puzzle);
  return TRUE;
}

PgBatch *
pg_generator_form_read(PgGeneratorForm *self)
{
  PgBatch *batch;

  for (guint i = 0; i < self->numbers->len; i++) {
    if (gtk_widget_get_visible(self->numbers->pdata[i]) &&
        !pg_number_row_is_valid(self->numbers->pdata[i]))
      return NULL;
  }
  batch = pg_batch_new(self->table->generator);
  self->table->read(self->rows, batch->options);
  return batch;
}

PgGeneratorForm *
pg_generator_form_new(const PgGeneratorRows *table)
{
  PgGeneratorForm *self = g_object_new(PG_TYPE_GENERATOR_FORM, NULL);

  self->table = table;
  self->rows = g_malloc0(table->rows_size);
  table->build(self, self->rows);
  return self;
}

static void
pg_generator_form_finalize(GObject *object)
{
  PgGeneratorForm *self = PG_GENERATOR_FORM(object);

  g_free(self->rows);
  g_ptr_array_unref(self->numbers);
  G_OBJECT_CLASS(pg_generator_form_parent_class)->finalize(object);
}

static void
pg_generator_form_class_init(PgGeneratorFormClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_generator_form_finalize;
  changed_signal = pg_signal_new(class, "changed");
}

static void
pg_generator_form_init(PgGeneratorForm *self)
{
  self->numbers = g_ptr_array_new();
}
