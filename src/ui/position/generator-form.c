#include "ui/position/generator-form.h"

#include "kinds/mines/logic/words.h"
#include "kinds/position/generator.h"
#include "kinds/position/position.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgPositionGeneratorForm {
  PgGeneratorForm parent_instance;

  PgNumberRow *width, *height, *mines, *level;
};

G_DEFINE_FINAL_TYPE(PgPositionGeneratorForm, pg_position_generator_form, PG_TYPE_GENERATOR_FORM)

static void
read_rows(PgGeneratorForm *form, gpointer options)
{
  PgPositionGeneratorForm *self = PG_POSITION_GENERATOR_FORM(form);

  *(PgPositionGeneratorOptions *)options = (PgPositionGeneratorOptions){
      .width = pg_number_row_get_value(self->width),
      .height = pg_number_row_get_value(self->height),
      .mines = pg_number_row_get_value(self->mines),
      .level = pg_number_row_get_value(self->level),
  };
}

static char *
summarize(gconstpointer options)
{
  return g_strdup_printf("%s\n%s", _("Each position has exactly one safe cell."),
                         pg_level_phrase(((const PgPositionGeneratorOptions *)options)->level));
}

static void
pg_position_generator_form_class_init(PgPositionGeneratorFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  PgGeneratorFormClass *form_class = PG_GENERATOR_FORM_CLASS(class);

  form_class->generator = &pg_position_generator;
  form_class->read = read_rows;
  form_class->summarize = summarize;

  gtk_widget_class_set_template_from_resource(widget_class,
                                              PG_RESOURCE("position-generator-form.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgPositionGeneratorForm, width);
  gtk_widget_class_bind_template_child(widget_class, PgPositionGeneratorForm, height);
  gtk_widget_class_bind_template_child(widget_class, PgPositionGeneratorForm, mines);
  gtk_widget_class_bind_template_child(widget_class, PgPositionGeneratorForm, level);
  gtk_widget_class_bind_template_callback(widget_class, pg_generator_form_changed);
}

static void
pg_position_generator_form_init(PgPositionGeneratorForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  pg_number_row_configure(self->width, 9, 1, PG_POSITION_MAX_SIDE);
  pg_number_row_configure(self->height, 9, 1, PG_POSITION_MAX_SIDE);
  pg_number_row_configure(self->mines, 16, 1, PG_POSITION_MAX_TOTAL);
  pg_number_row_configure(self->level, PG_REASON_PAIR, PG_REASON_NUMBER, PG_REASON_TOTAL);
}
