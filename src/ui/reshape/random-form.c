#include "ui/reshape/random-form.h"

#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgRandomForm {
  PgReshapeForm parent_instance;

  PgNumberRow *percent, *n_colors;

  guint32 seed;
};

G_DEFINE_FINAL_TYPE(PgRandomForm, pg_random_form, PG_TYPE_RESHAPE_FORM)

static void
shuffle(PgRandomForm *self)
{
  self->seed = g_random_int();
  pg_reshape_form_changed(PG_RESHAPE_FORM(self));
}

static void
fill_form(PgReshapeForm *form, const PgPuzzle *target)
{
  PgRandomForm *self = PG_RANDOM_FORM(form);
  const PgShaper *shaper = pg_shaper_for_kind(target->kind);

  pg_number_row_set_value(self->percent, shaper->usual_percent);
  pg_number_row_configure(self->n_colors, shaper->usual_colors, 1, MAX(shaper->n_colors, 1));
  gtk_widget_set_visible(GTK_WIDGET(self->n_colors), shaper->n_colors > 1);
  shuffle(self);
}

static const char *
read_form(PgReshapeForm *form, const PgPuzzle *target, PgReshape *reshape)
{
  PgRandomForm *self = PG_RANDOM_FORM(form);

  reshape->percent = pg_number_row_get_value(self->percent);
  reshape->n_colors = pg_number_row_get_value(self->n_colors);
  reshape->seed = self->seed;
  return NULL;
}

static void
pg_random_form_class_init(PgRandomFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  PgReshapeFormClass *form_class = PG_RESHAPE_FORM_CLASS(class);

  form_class->heading = N_("Random Fill");
  form_class->verb = N_("_Fill");
  form_class->fill = fill_form;
  form_class->read = read_form;

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("random-form.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgRandomForm, percent);
  gtk_widget_class_bind_template_child(widget_class, PgRandomForm, n_colors);
  gtk_widget_class_bind_template_callback(widget_class, pg_reshape_form_changed);
  gtk_widget_class_bind_template_callback(widget_class, shuffle);
}

static void
pg_random_form_init(PgRandomForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
