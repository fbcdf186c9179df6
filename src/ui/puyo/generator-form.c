#include "ui/puyo/generator-form.h"

#include "kinds/puyo/generator.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

/* These are in the order of the choices of `rules`. */
enum {
  RULES_CLASSIC,
  RULES_TSU,
};

struct _PgPuyoGeneratorForm {
  PgGeneratorForm parent_instance;

  PgNumberRow *chains, *colors, *pairs;
  AdwComboRow *rules;
};

G_DEFINE_FINAL_TYPE(PgPuyoGeneratorForm, pg_puyo_generator_form, PG_TYPE_GENERATOR_FORM)

static void
read_rows(PgGeneratorForm *form, gpointer options)
{
  PgPuyoGeneratorForm *self = PG_PUYO_GENERATOR_FORM(form);

  *(PgPuyoGeneratorOptions *)options = (PgPuyoGeneratorOptions){
      .chains = pg_number_row_get_value(self->chains),
      .tsu = adw_combo_row_get_selected(self->rules) == RULES_TSU,
      .colors = pg_number_row_get_value(self->colors),
      .pairs = pg_number_row_get_value(self->pairs),
  };
}

static char *
summarize(gconstpointer data)
{
  const PgPuyoGeneratorOptions *options = data;

  if (options->pairs == 0)
    return g_strdup_printf(
        _("A field that sets off a %d-chain by itself.\nAdd pairs to get a Nazo puzzle."),
        options->chains);
  return g_strdup_printf(
      ngettext("A Nazo puzzle: make a %d-chain with %d pair.\nIt has exactly one solution.",
               "A Nazo puzzle: make a %d-chain with %d pairs.\nIt has exactly one solution.",
               options->pairs),
      options->chains, options->pairs);
}

static void
pg_puyo_generator_form_class_init(PgPuyoGeneratorFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  PgGeneratorFormClass *form_class = PG_GENERATOR_FORM_CLASS(class);

  form_class->generator = &pg_puyo_generator;
  form_class->read = read_rows;
  form_class->summarize = summarize;

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("puyo-generator-form.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgPuyoGeneratorForm, chains);
  gtk_widget_class_bind_template_child(widget_class, PgPuyoGeneratorForm, colors);
  gtk_widget_class_bind_template_child(widget_class, PgPuyoGeneratorForm, pairs);
  gtk_widget_class_bind_template_child(widget_class, PgPuyoGeneratorForm, rules);
  gtk_widget_class_bind_template_callback(widget_class, pg_generator_form_changed);
}

static void
pg_puyo_generator_form_init(PgPuyoGeneratorForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  g_object_set(self->colors, "maximum", PG_PUYO_N_COLORS, NULL);
}
