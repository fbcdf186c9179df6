#include "ui/puyo/goal-editor.h"

#include "base/properties.h"
#include "base/signals.h"
#include "kinds/puyo/nazo/goal-words.h"
#include "ui/accessible.h"
#include "ui/puyo/editing.h"
#include "ui/resource-path.h"

struct _PgGoalEditor {
  PgComponent parent_instance;

  GtkToggleButton *toggle;
};

G_DEFINE_FINAL_TYPE(PgGoalEditor, pg_goal_editor, PG_TYPE_COMPONENT)

enum {
  PROP_SENTENCE = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static char *
describe_goal(PgGoalEditor *self)
{
  return pg_puyo_goal_describe(&pg_get_nazo_setup(pg_component_get_studio(self))->goal);
}

static void
describe_toggle(PgGoalEditor *self)
{
  g_autofree char *sentence = describe_goal(self);

  pg_set_accessible_description(self->toggle, sentence);
}

static void
pg_goal_editor_attach(PgComponent *self, PgStudio *studio)
{
  pg_listen(pg_studio_get_document(studio), "changed", pg_notify_changed, self);
}

static void
pg_goal_editor_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgGoalEditor *self = PG_GOAL_EDITOR(object);

  switch (id) {
  case PROP_SENTENCE:
    g_value_take_string(value, describe_goal(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_goal_editor_class_init(PgGoalEditorClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_goal_editor_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_goal_editor_attach;

  properties[PROP_SENTENCE] = g_param_spec_string("sentence", NULL, NULL, NULL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name(widget_class, "goal");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("goal-editor.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgGoalEditor, toggle);
  gtk_widget_class_bind_template_callback(widget_class, describe_toggle);
}

static void
pg_goal_editor_init(PgGoalEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
