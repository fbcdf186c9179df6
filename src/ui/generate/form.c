#include "ui/generate/form.h"

#include "base/signals.h"

G_DEFINE_ABSTRACT_TYPE(PgGeneratorForm, pg_generator_form, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

void
pg_generator_form_changed(PgGeneratorForm *self)
{
  g_signal_emit(self, changed_signal, 0);
}

gboolean
pg_generator_form_follow(PgGeneratorForm *self, const PgPuzzle *puzzle)
{
  PgGeneratorFormClass *class = PG_GENERATOR_FORM_GET_CLASS(self);

  if (puzzle->kind != class->generator->kind)
    return FALSE;
  if (class->follow != NULL)
    class->follow(self, puzzle);
  return TRUE;
}

PgBatch *
pg_generator_form_read(PgGeneratorForm *self)
{
  PgGeneratorFormClass *class = PG_GENERATOR_FORM_GET_CLASS(self);
  PgBatch *batch;

  if (!pg_number_rows_are_valid(GTK_WIDGET(self)))
    return NULL;
  batch = pg_batch_new(class->generator);
  class->read(self, batch->options);
  return batch;
}

char *
pg_generator_form_summarize(PgGeneratorForm *self, const PgBatch *batch)
{
  return PG_GENERATOR_FORM_GET_CLASS(self)->summarize(batch->options);
}

static void
pg_generator_form_class_init(PgGeneratorFormClass *class)
{
  changed_signal = pg_signal_new(class, "changed");
}

static void
pg_generator_form_init(PgGeneratorForm *self)
{
}
