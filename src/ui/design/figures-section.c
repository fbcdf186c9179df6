#include "ui/design/figures-section.h"

#include "base/properties.h"
#include "base/signals.h"
#include "ui/labels.h"
#include "ui/resource-path.h"

struct _PgFiguresSection {
  PgComponent parent_instance;

  GtkFlowBox *figures;
  GtkLabel *values[PG_MAX_FIGURES];
  guint n_figures;
  const PgKind *kind;
};

G_DEFINE_FINAL_TYPE(PgFiguresSection, pg_figures_section, PG_TYPE_COMPONENT)

enum {
  PROP_APPLIES = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static gboolean
applies(PgFiguresSection *self)
{
  return self->n_figures > 0 &&
         !pg_is_answered_in_design(pg_studio_get_puzzle(pg_component_get_studio(self)));
}

/* A figure asks for no width of its own, so that a longer value does not change the columns. */
static void
add_figure(PgFiguresSection *self, const char *name)
{
  GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *label = pg_label_new("dim-label");
  GtkWidget *value = pg_figure_label_new();

  g_object_set(label, "label", name, "hexpand", TRUE, "max-width-chars", 2, NULL);
  gtk_box_append(row, label);
  gtk_box_append(row, value);
  gtk_flow_box_append(self->figures, GTK_WIDGET(row));
  self->values[self->n_figures++] = GTK_LABEL(value);
}

/* The names come from the answer to a blank board, which takes no time. The section then has its
 * full height before the real answer arrives. */
static void
add_figures(PgFiguresSection *self)
{
  const PgPreset *preset = self->kind->presets;
  g_autoptr(PgPuzzle) blank = preset->make(preset->width, preset->height);
  g_autoptr(PgAnswer) answer = self->kind->solve(blank, NULL);

  for (guint i = 0; i < answer->n_figures; i++)
    add_figure(self, answer->figures[i].name);
}

static void
show_values(PgFiguresSection *self)
{
  PgStudio *studio = pg_component_get_studio(self);
  const PgAnswer *answer = pg_analysis_get_answer(pg_studio_get_analysis(studio));
  gboolean is_known =
      answer != NULL && pg_studio_get_kind(studio) == self->kind && !pg_studio_hides_answer(studio);

  for (guint i = 0; i < self->n_figures; i++)
    gtk_label_set_text(self->values[i],
                       is_known && i < answer->n_figures ? answer->figures[i].value : "–");
}

static void
take_first_kind(PgFiguresSection *self)
{
  const PgKind *kind = pg_studio_get_kind(pg_component_get_studio(self));

  if (kind == NULL || self->kind != NULL)
    return;
  self->kind = kind;
  add_figures(self);
  show_values(self);
  pg_notify_changed(self);
}

static void
pg_figures_section_attach(PgComponent *component, PgStudio *studio)
{
  PgFiguresSection *self = PG_FIGURES_SECTION(component);

  pg_listen(studio, "notify::kind", take_first_kind, self);
  pg_listen(pg_studio_get_analysis(studio), "changed", show_values, self);
  pg_listen(studio, "notify::hides-answer", show_values, self);
  pg_listen(studio, "puzzle-changed", pg_notify_changed, self);
  take_first_kind(self);
}

GtkWidget *
pg_figures_section_new(PgStudio *studio)
{
  return g_object_new(PG_TYPE_FIGURES_SECTION, "studio", studio, NULL);
}

static void
pg_figures_section_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgFiguresSection *self = PG_FIGURES_SECTION(object);

  switch (id) {
  case PROP_APPLIES:
    g_value_set_boolean(value, applies(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_figures_section_class_init(PgFiguresSectionClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_figures_section_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_figures_section_attach;

  properties[PROP_APPLIES] = g_param_spec_boolean("applies", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name(widget_class, "figures");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("figures-section.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgFiguresSection, figures);
}

static void
pg_figures_section_init(PgFiguresSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
