#include "ui/panel/steps-page.h"

#include "base/properties.h"
#include "base/signals.h"
#include "studio/fine-steps.h"
#include "ui/actions.h"
#include "ui/panel/mistake-choice.h"
#include "ui/resource-path.h"

struct _PgStepsPage {
  PgComponent parent_instance;

  PgMistakeChoice *mistake_choice;
};

G_DEFINE_FINAL_TYPE(PgStepsPage, pg_steps_page, PG_TYPE_COMPONENT)

enum {
  PROP_SHOWS_TRACE = 1,
  PROP_SHOWS_MISTAKE,
  PROP_FALLBACK_REASON,
  PROP_HAS_FALLBACK_REASON,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* Returns NULL without a studio. */
static PgAnalysis *
get_analysis(PgStepsPage *self)
{
  PgStudio *studio = pg_component_get_studio(self);

  return studio != NULL ? pg_studio_get_analysis(studio) : NULL;
}

/* For a mistake, PgMistakeCard shows the reason instead. */
static const char *
get_fallback_reason(PgAnalysis *analysis)
{
  if (analysis == NULL || pg_get_playing_mistake(analysis) != NULL)
    return NULL;
  return pg_analysis_get_fallback_reason(analysis);
}

static void
change_steps(GSimpleAction *action, GVariant *state, gpointer self)
{
  const char *id = g_variant_get_string(state, NULL);
  const PgPuzzle *puzzle = pg_studio_finish_puzzle(pg_component_get_studio(self));

  if (g_str_equal(id, PG_STEPS_ANSWER))
    pg_analysis_show_steps(get_analysis(self), PG_ANSWER_SOURCE);
  if (g_str_equal(id, PG_STEPS_ALGORITHM))
    pg_fine_steps_set(get_analysis(self), TRUE);
  for (const PgStepChoice *choice = puzzle->kind->step_choices;
       choice != NULL && choice->id != NULL; choice++) {
    if (g_str_equal(id, choice->id) && (choice->suits == NULL || choice->suits(puzzle)))
      pg_analysis_show_steps(get_analysis(self), choice->make(puzzle));
  }
}

static void
change_fine_steps(GSimpleAction *action, GVariant *state, gpointer self)
{
  pg_fine_steps_set(get_analysis(self), g_variant_get_boolean(state));
}

static void
follow_source(PgStepsPage *self)
{
  const char *id = pg_analysis_get_source(get_analysis(self))->id;

  pg_set_action_state(self, "steps", g_variant_new_string(id));
  pg_set_action_state(self, "fine-steps",
                      g_variant_new_boolean(g_str_equal(id, PG_STEPS_ALGORITHM)));
}

static void
show_this_page(GtkWidget *self)
{
  gtk_widget_activate_action(self, "win.show-page", "s", "steps");
}

static void
pg_steps_page_attach(PgComponent *component, PgStudio *studio)
{
  static const GActionEntry entries[] = {
      {"steps", NULL, "s", "'" PG_STEPS_ANSWER "'", change_steps},
      {"fine-steps", NULL, NULL, "false", change_fine_steps},
  };
  PgStepsPage *self = PG_STEPS_PAGE(component);

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_component_enable_with(self, "steps", studio, "has-puzzle");
  self->mistake_choice = pg_mistake_choice_new(studio, G_ACTION_MAP(self));
  pg_listen(self->mistake_choice, "chosen", show_this_page, self);
  pg_listen(get_analysis(self), "notify::source-id", follow_source, self);
  pg_listen(get_analysis(self), "changed", pg_notify_changed, self);
}

static void
pg_steps_page_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgAnalysis *analysis = get_analysis(PG_STEPS_PAGE(object));

  switch (id) {
  case PROP_SHOWS_TRACE:
    g_value_set_boolean(value, analysis != NULL && pg_fine_steps_shown(analysis));
    break;
  case PROP_SHOWS_MISTAKE:
    g_value_set_boolean(value, analysis != NULL && pg_get_playing_mistake(analysis) != NULL);
    break;
  case PROP_FALLBACK_REASON:
    g_value_set_string(value, get_fallback_reason(analysis));
    break;
  case PROP_HAS_FALLBACK_REASON:
    g_value_set_boolean(value, get_fallback_reason(analysis) != NULL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_steps_page_dispose(GObject *object)
{
  PgStepsPage *self = PG_STEPS_PAGE(object);

  g_clear_object(&self->mistake_choice);
  G_OBJECT_CLASS(pg_steps_page_parent_class)->dispose(object);
}

static void
pg_steps_page_class_init(PgStepsPageClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_steps_page_get_property;
  object_class->dispose = pg_steps_page_dispose;
  PG_COMPONENT_CLASS(class)->attach = pg_steps_page_attach;

  properties[PROP_SHOWS_TRACE] =
      g_param_spec_boolean("shows-trace", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_SHOWS_MISTAKE] =
      g_param_spec_boolean("shows-mistake", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_FALLBACK_REASON] =
      g_param_spec_string("fallback-reason", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_HAS_FALLBACK_REASON] =
      g_param_spec_boolean("has-fallback-reason", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("steps-page.ui"));
}

static void
pg_steps_page_init(PgStepsPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
