#include "ui/puyo/goal-form.h"

#include "ui/puyo/editing.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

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
  GtkGrid parent_instance;

  GtkDropDown *kind, *comparison, *color;
  GtkDropDown *clear; /* Its first item is "Nothing". */
  GtkSpinButton *number;

  PgStudio *studio;
  gboolean showing; /* Whether the controls are being set by the program. */
};

G_DEFINE_FINAL_TYPE(PgGoalForm, pg_goal_form, GTK_TYPE_GRID)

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

static void
update(PgGoalForm *self)
{
  PgPuyoGoal goal = pg_get_nazo_setup(self->studio)->goal;

  self->showing = TRUE;
  gtk_drop_down_set_selected(self->kind, goal.kind);
  gtk_drop_down_set_selected(self->comparison, goal.or_more != FALSE);
  /* A file may hold a goal that the controls would not offer, so they widen to show it. */
  gtk_spin_button_set_range(self->number, MIN(goal.n, 1), MAX(goal.n, MAX_NUMBER));
  gtk_spin_button_set_value(self->number, goal.n);
  offer_garbage(self, !kinds[goal.kind].counts_groups || goal.color == PG_PUYO_GARBAGE);
  gtk_drop_down_set_selected(self->color, find_target(goal.color));
  gtk_drop_down_set_selected(self->clear,
                             goal.clear == PG_PUYO_TARGET_NONE ? 0 : find_target(goal.clear) + 1);
  self->showing = FALSE;
  gtk_widget_set_visible(GTK_WIDGET(self->comparison), has_number(goal.kind));
  gtk_widget_set_visible(GTK_WIDGET(self->number), has_number(goal.kind));
  gtk_widget_set_visible(GTK_WIDGET(self->color), kinds[goal.kind].has_color);
  gtk_widget_set_visible(GTK_WIDGET(self->clear), goal.kind != PG_PUYO_GOAL_NONE);
}

static PgPuyoGoal
read_controls(PgGoalForm *self)
{
  PgPuyoGoalKind old_kind = pg_get_nazo_setup(self->studio)->goal.kind;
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
  if (!self->showing)
    pg_edit_goal(self->studio, read_controls(self));
}

GtkWidget *
pg_goal_form_new(PgStudio *studio)
{
  PgGoalForm *self = g_object_new(PG_TYPE_GOAL_FORM, NULL);
  GtkDropDown *choices[] = {self->kind, self->comparison, self->color, self->clear};

  self->studio = g_object_ref(studio);
  update(self);
  pg_listen(pg_studio_get_document(studio), "changed", update, self);
  pg_listen(self->number, "value-changed", on_control_changed, self);
  for (gsize i = 0; i < G_N_ELEMENTS(choices); i++)
    pg_listen(choices[i], "notify::selected", on_control_changed, self);
  return GTK_WIDGET(self);
}

static void
pg_goal_form_dispose(GObject *object)
{
  PG_GOAL_FORM(object)->showing = TRUE;
  gtk_widget_dispose_template(GTK_WIDGET(object), PG_TYPE_GOAL_FORM);
  G_OBJECT_CLASS(pg_goal_form_parent_class)->dispose(object);
  g_clear_object(&PG_GOAL_FORM(object)->studio);
}

static void
pg_goal_form_class_init(PgGoalFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_goal_form_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("goal-form.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgGoalForm, kind);
  gtk_widget_class_bind_template_child(widget_class, PgGoalForm, comparison);
  gtk_widget_class_bind_template_child(widget_class, PgGoalForm, number);
  gtk_widget_class_bind_template_child(widget_class, PgGoalForm, color);
  gtk_widget_class_bind_template_child(widget_class, PgGoalForm, clear);
}

static void
pg_goal_form_init(PgGoalForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  list_choices(self);
  pg_name_drop_down(self->kind, _("Kind of Goal"));
  pg_name_drop_down(self->comparison, _("Comparison"));
  pg_name_drop_down(self->color, _("Puyos to Count"));
  pg_name_drop_down(self->clear, _("Puyos to Clear"));
}
