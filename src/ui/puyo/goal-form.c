#include "ui/puyo/goal-form.h"

#include "base/properties.h"
#include "base/signals.h"
#include "ui/compat/drop-down.h"
#include "ui/puyo/editing.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

enum {
  MAX_NUMBER = 9999,
  /* The lists of targets hold any puyo, any colour, and then the palette's cells in their order. */
  FIRST_CELL_POSITION = 2,
  N_TARGETS = FIRST_CELL_POSITION + PG_PUYO_GARBAGE,
};

static const struct {
  const char *name;
  int usual_n;
  gboolean has_color;
  gboolean counts_groups; /* Garbage forms no groups, so such a goal cannot count it. */
} kinds[] = {
    [PG_PUYO_GOAL_NONE] = {N_("No goal")},
    [PG_PUYO_GOAL_CHAIN] = {N_("Chain length"), 3},
    [PG_PUYO_GOAL_COLORS] = {N_("Colours at once"), 2},
    [PG_PUYO_GOAL_COUNT] = {N_("Puyos at once"), 8, TRUE},
    [PG_PUYO_GOAL_PLACES] = {N_("Groups at once"), 2, TRUE, TRUE},
    [PG_PUYO_GOAL_CONNECT] = {N_("Group size"), 5, TRUE, TRUE},
    [PG_PUYO_GOAL_TOTAL_COLORS] = {N_("Colours in all"), 2},
    [PG_PUYO_GOAL_TOTAL_COUNT] = {N_("Puyos in all"), 8, TRUE},
    [PG_PUYO_GOAL_CLEAR] = {N_("Clear")},
};

struct _PgGoalForm {
  PgComponent parent_instance;

  GtkDropDown *kind, *comparison, *color;
  GtkDropDown *clear; /* Its first item is "Nothing". */
  GtkSpinButton *number;

  gboolean takes_input; /* This is false while the controls may differ from the document's goal. */
};

G_DEFINE_FINAL_TYPE(PgGoalForm, pg_goal_form, PG_TYPE_COMPONENT)

enum {
  PROP_KIND = 1,
  PROP_COMPARISON,
  PROP_COLOR,
  PROP_CLEAR,
  PROP_HAS_GOAL,
  PROP_HAS_NUMBER,
  PROP_HAS_COLOR,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static PgPuyoGoal
get_goal(PgGoalForm *self)
{
  return pg_get_nazo_setup(pg_component_get_studio(self))->goal;
}

static int
get_target_at(guint position)
{
  if (position >= FIRST_CELL_POSITION)
    return PG_PUYO_RED + (int)position - FIRST_CELL_POSITION;
  return position == 0 ? PG_PUYO_TARGET_ANY : PG_PUYO_TARGET_COLORED;
}

static guint
find_target(int target)
{
  for (guint position = 0; position < N_TARGETS; position++) {
    if (get_target_at(position) == target)
      return position;
  }
  return 0;
}

static const char *
name_target_at(guint position)
{
  if (position >= FIRST_CELL_POSITION)
    return _(pg_puyo_kind.swatches[position - FIRST_CELL_POSITION].name);
  return position == 0 ? _("All puyos") : _("Coloured puyos");
}

static GtkStringList *
get_items(GtkDropDown *choice)
{
  return GTK_STRING_LIST(gtk_drop_down_get_model(choice));
}

static gboolean
has_number(PgPuyoGoalKind kind)
{
  return kinds[kind].usual_n > 0;
}

static void
offer_garbage(PgGoalForm *self, gboolean offered)
{
  GtkStringList *items = get_items(self->color);
  gboolean listed = g_list_model_get_n_items(G_LIST_MODEL(items)) == N_TARGETS;

  if (offered && !listed)
    gtk_string_list_append(items, name_target_at(N_TARGETS - 1));
  else if (listed && !offered)
    gtk_string_list_remove(items, N_TARGETS - 1);
}

static void
list_choices(PgGoalForm *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
    gtk_string_list_append(get_items(self->kind), _(kinds[i].name));
  for (guint position = 0; position < N_TARGETS; position++) {
    gtk_string_list_append(get_items(self->color), name_target_at(position));
    gtk_string_list_append(get_items(self->clear), name_target_at(position));
  }
}

/* A file may hold a goal that the controls would not offer, so they widen to show it. */
static void
follow_document(PgGoalForm *self)
{
  PgPuyoGoal goal = get_goal(self);

  self->takes_input = FALSE;
  gtk_adjustment_configure(gtk_spin_button_get_adjustment(self->number), goal.n, MIN(goal.n, 1),
                           MAX(goal.n, MAX_NUMBER), 1, 5, 0);
  offer_garbage(self, !kinds[goal.kind].counts_groups || goal.color == PG_PUYO_GARBAGE);
  pg_notify_changed(self);
  self->takes_input = TRUE;
}

static PgPuyoGoal
read_controls(PgGoalForm *self)
{
  PgPuyoGoalKind old_kind = get_goal(self).kind;
  PgPuyoGoal goal = {.kind = gtk_drop_down_get_selected(self->kind)};
  guint clear = gtk_drop_down_get_selected(self->clear);

  if (has_number(goal.kind)) {
    goal.n = goal.kind == old_kind ? gtk_spin_button_get_value_as_int(self->number)
                                   : kinds[goal.kind].usual_n;
    goal.or_more = gtk_drop_down_get_selected(self->comparison) == 1;
  }
  if (kinds[goal.kind].has_color)
    goal.color = get_target_at(gtk_drop_down_get_selected(self->color));
  if (kinds[goal.kind].counts_groups && goal.color == PG_PUYO_GARBAGE)
    goal.color = PG_PUYO_TARGET_ANY;
  if (goal.kind != PG_PUYO_GOAL_NONE && clear > 0)
    goal.clear = get_target_at(clear - 1);
  if (goal.kind == PG_PUYO_GOAL_CLEAR && clear == 0) {
    /* A new goal to clear starts with all puyos. Choosing "Nothing" to clear removes the goal. */
    if (old_kind == PG_PUYO_GOAL_CLEAR)
      goal.kind = PG_PUYO_GOAL_NONE;
    else
      goal.clear = PG_PUYO_TARGET_ANY;
  }
  /* The puyos to clear were the old goal itself, so they are not added to the new kind of goal. */
  if (old_kind == PG_PUYO_GOAL_CLEAR && goal.kind != old_kind)
    goal.clear = PG_PUYO_TARGET_NONE;
  return goal;
}

static void
on_control_changed(PgGoalForm *self)
{
  if (self->takes_input)
    pg_edit_goal(pg_component_get_studio(self), read_controls(self));
}

static void
pg_goal_form_attach(PgComponent *component, PgStudio *studio)
{
  pg_listen(pg_studio_get_document(studio), "changed", follow_document, component);
  follow_document(PG_GOAL_FORM(component));
}

/* A drop-down loses its selection as it is disposed of, which must not edit the goal. */
static void
pg_goal_form_dispose(GObject *object)
{
  PG_GOAL_FORM(object)->takes_input = FALSE;
  G_OBJECT_CLASS(pg_goal_form_parent_class)->dispose(object);
}

static void
pg_goal_form_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgGoalForm *self = PG_GOAL_FORM(object);
  PgPuyoGoal goal = get_goal(self);

  switch (id) {
  case PROP_KIND:
    g_value_set_uint(value, goal.kind);
    break;
  case PROP_COMPARISON:
    g_value_set_uint(value, goal.or_more != FALSE);
    break;
  case PROP_COLOR:
    g_value_set_uint(value, find_target(goal.color));
    break;
  case PROP_CLEAR:
    g_value_set_uint(value, goal.clear == PG_PUYO_TARGET_NONE ? 0 : find_target(goal.clear) + 1);
    break;
  case PROP_HAS_GOAL:
    g_value_set_boolean(value, goal.kind != PG_PUYO_GOAL_NONE);
    break;
  case PROP_HAS_NUMBER:
    g_value_set_boolean(value, has_number(goal.kind));
    break;
  case PROP_HAS_COLOR:
    g_value_set_boolean(value, kinds[goal.kind].has_color);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_goal_form_class_init(PgGoalFormClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_goal_form_get_property;
  object_class->dispose = pg_goal_form_dispose;
  PG_COMPONENT_CLASS(class)->attach = pg_goal_form_attach;

  properties[PROP_KIND] = g_param_spec_uint("kind", NULL, NULL, 0, G_MAXUINT, 0, PG_PARAM_READABLE);
  properties[PROP_COMPARISON] =
      g_param_spec_uint("comparison", NULL, NULL, 0, G_MAXUINT, 0, PG_PARAM_READABLE);
  properties[PROP_COLOR] =
      g_param_spec_uint("color", NULL, NULL, 0, G_MAXUINT, 0, PG_PARAM_READABLE);
  properties[PROP_CLEAR] =
      g_param_spec_uint("clear", NULL, NULL, 0, G_MAXUINT, 0, PG_PARAM_READABLE);
  properties[PROP_HAS_GOAL] =
      g_param_spec_boolean("has-goal", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HAS_NUMBER] =
      g_param_spec_boolean("has-number", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HAS_COLOR] =
      g_param_spec_boolean("has-color", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("goal-form.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgGoalForm, kind);
  gtk_widget_class_bind_template_child(widget_class, PgGoalForm, comparison);
  gtk_widget_class_bind_template_child(widget_class, PgGoalForm, number);
  gtk_widget_class_bind_template_child(widget_class, PgGoalForm, color);
  gtk_widget_class_bind_template_child(widget_class, PgGoalForm, clear);
  gtk_widget_class_bind_template_callback(widget_class, on_control_changed);
}

static void
pg_goal_form_init(PgGoalForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  list_choices(self);
  pg_compat_name_drop_down(self->kind, _("Kind of Goal"));
  pg_compat_name_drop_down(self->comparison, _("Comparison"));
  pg_compat_name_drop_down(self->color, _("Puyos to Count"));
  pg_compat_name_drop_down(self->clear, _("Puyos to Clear"));
}
