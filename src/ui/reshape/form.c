#include "ui/reshape/form.h"

#include "base/signals.h"

G_DEFINE_ABSTRACT_TYPE(PgReshapeForm, pg_reshape_form, ADW_TYPE_BIN)

static guint changed_signal;

PgReshapeForm *
pg_reshape_form_new(GType type, const PgPuzzle *target)
{
  PgReshapeForm *self = g_object_new(type, NULL);

  PG_RESHAPE_FORM_GET_CLASS(self)->fill(self, target);
  return self;
}

const char *
pg_reshape_form_read(PgReshapeForm *self, const PgPuzzle *target, PgReshape *reshape)
{
  if (!pg_number_rows_are_valid(GTK_WIDGET(self)))
    return "";
  return PG_RESHAPE_FORM_GET_CLASS(self)->read(self, target, reshape);
}

void
pg_reshape_form_changed(PgReshapeForm *self)
{
  g_signal_emit(self, changed_signal, 0);
}

static void
pg_reshape_form_class_init(PgReshapeFormClass *class)
{
  changed_signal = pg_signal_new(class, "changed");
}

static void
pg_reshape_form_init(PgReshapeForm *self)
{
}
