#include "ui/puyo/task-view.h"

#include "base/properties.h"
#include "base/words.h"
#include "kinds/puyo/nazo/goal-words.h"
#include "kinds/puyo/nazo/landing.h"
#include "ui/accessible.h"
#include "ui/resource-path.h"
#include "ui/spot-icon.h"
#include "ui/style.h"

#include <glib/gi18n.h>

enum {
  QUEUE_COLUMNS = 5,
  QUEUE_LENGTH = 2 * QUEUE_COLUMNS,
};

struct _PgTaskView {
  GtkBox parent_instance;

  GtkGrid *queue;

  PgPuyoGoal goal;
  gboolean hides_goal;
  guint n_left;
};

G_DEFINE_FINAL_TYPE(PgTaskView, pg_task_view, GTK_TYPE_BOX)

enum {
  PROP_GOAL = 1,
  PROP_SHOWS_GOAL,
  PROP_HAS_QUEUE,
  PROP_REMAINDER,
  PROP_HAS_REMAINDER,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static GtkWidget *
piece_new(PgCell cell)
{
  return pg_spot_icon_new(&pg_puyo_kind, (PgSpot){.cell = cell});
}

static GtkWidget *
turn_new(const PgPuyoTurn *turn)
{
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "homogeneous",
                             TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  g_autofree char *name = pg_nazo_name_turn(turn);

  if (turn->dropped == PG_CELL_EMPTY) {
    gtk_box_append(box, piece_new(turn->second));
    gtk_box_append(box, piece_new(turn->pivot));
  } else {
    gtk_box_append(box, gtk_label_new(pg_numeral(pg_nazo_count_puyos(turn)).text));
    gtk_box_append(box, piece_new(turn->dropped));
  }
  gtk_widget_set_tooltip_text(GTK_WIDGET(box), name);
  pg_set_accessible_name(box, name);
  return GTK_WIDGET(box);
}

static char *
phrase_remainder(guint n_left)
{
  guint n_more = n_left - MIN(n_left, QUEUE_LENGTH);

  if (n_left == 0)
    return g_strdup(_("No pairs are left."));
  return g_strdup_printf(ngettext("and %s more", "and %s more", n_more), pg_numeral(n_more).text);
}

void
pg_task_view_set_task(PgTaskView *self, const PgPuyoSetup *setup, guint n_played, gboolean in_hand)
{
  self->goal = setup->goal;
  self->n_left = setup->n_turns - n_played;
  while (gtk_widget_get_first_child(GTK_WIDGET(self->queue)) != NULL)
    gtk_grid_remove_row(self->queue, 0);
  for (int i = 0; i < (int)MIN(self->n_left, QUEUE_LENGTH); i++) {
    GtkWidget *turn = turn_new(&setup->turns[n_played + i]);

    pg_set_css_class(turn, "next", i == 0 && in_hand);
    gtk_grid_attach(self->queue, turn, i % QUEUE_COLUMNS, i / QUEUE_COLUMNS, 1, 1);
  }
  pg_notify_changed(self);
}

void
pg_task_view_show_goal(PgTaskView *self, gboolean shown)
{
  self->hides_goal = !shown;
  pg_notify_changed(self);
}

static void
pg_task_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgTaskView *self = PG_TASK_VIEW(object);

  switch (id) {
  case PROP_GOAL:
    g_value_take_string(value, pg_puyo_goal_describe(&self->goal));
    break;
  case PROP_SHOWS_GOAL:
    g_value_set_boolean(value, !self->hides_goal);
    break;
  case PROP_HAS_QUEUE:
    g_value_set_boolean(value, self->n_left > 0);
    break;
  case PROP_REMAINDER:
    g_value_take_string(value, phrase_remainder(self->n_left));
    break;
  case PROP_HAS_REMAINDER:
    g_value_set_boolean(value, self->n_left == 0 || self->n_left > QUEUE_LENGTH);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_task_view_class_init(PgTaskViewClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_task_view_get_property;

  properties[PROP_GOAL] = g_param_spec_string("goal", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_SHOWS_GOAL] =
      g_param_spec_boolean("shows-goal", NULL, NULL, TRUE, PG_PARAM_READABLE);
  properties[PROP_HAS_QUEUE] =
      g_param_spec_boolean("has-queue", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_REMAINDER] =
      g_param_spec_string("remainder", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_HAS_REMAINDER] =
      g_param_spec_boolean("has-remainder", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name(widget_class, "task");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("task-view.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgTaskView, queue);
}

static void
pg_task_view_init(PgTaskView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
