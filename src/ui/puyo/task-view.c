#include "ui/puyo/task-view.h"

#include "base/words.h"
#include "kinds/puyo/nazo/goal-words.h"
#include "kinds/puyo/nazo/landing.h"
#include "ui/resource-path.h"
#include "ui/spot-icon.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum {
  QUEUE_COLUMNS = 5,
  QUEUE_LENGTH = 2 * QUEUE_COLUMNS,
};

struct _PgTaskView {
  GtkBox parent_instance;

  GtkLabel *goal, *remainder;
  GtkGrid *queue;
};

G_DEFINE_FINAL_TYPE(PgTaskView, pg_task_view, GTK_TYPE_BOX)

static char *
name_turn(const PgPuyoTurn *turn)
{
  if (turn->dropped != PG_CELL_EMPTY)
    return pg_nazo_describe_move(turn, turn->move);
  /* Translators: a pair of puyos that is yet to be played; each %s is a colour. */
  return g_strdup_printf(_("%s over %s"), _(pg_puyo_kind.cell_names[turn->second]),
                         _(pg_puyo_kind.cell_names[turn->pivot]));
}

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
  g_autofree char *name = name_turn(turn);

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

void
pg_task_view_show(PgTaskView *self, const PgPuyoSetup *setup, guint n_played, gboolean in_hand)
{
  guint n_left = setup->n_turns - n_played;
  guint n_shown = MIN(n_left, QUEUE_LENGTH);
  guint n_more = n_left - n_shown;
  g_autofree char *goal = pg_puyo_goal_describe(&setup->goal);
  g_autofree char *more =
      g_strdup_printf(ngettext("and %s more", "and %s more", n_more), pg_numeral(n_more).text);

  gtk_label_set_text(self->goal, goal);
  while (gtk_widget_get_first_child(GTK_WIDGET(self->queue)) != NULL)
    gtk_grid_remove_row(self->queue, 0);
  for (int i = 0; i < (int)n_shown; i++) {
    GtkWidget *turn = turn_new(&setup->turns[n_played + i]);

    pg_set_css_class(turn, "next", i == 0 && in_hand);
    gtk_grid_attach(self->queue, turn, i % QUEUE_COLUMNS, i / QUEUE_COLUMNS, 1, 1);
  }
  gtk_widget_set_visible(GTK_WIDGET(self->queue), n_left > 0);
  gtk_label_set_text(self->remainder, n_left == 0 ? _("No pairs are left.") : more);
  gtk_widget_set_visible(GTK_WIDGET(self->remainder), n_left == 0 || n_more > 0);
}

static void
pg_task_view_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), PG_TYPE_TASK_VIEW);
  G_OBJECT_CLASS(pg_task_view_parent_class)->dispose(object);
}

static void
pg_task_view_class_init(PgTaskViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_task_view_dispose;
  gtk_widget_class_set_css_name(widget_class, "task");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("task-view.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgTaskView, goal);
  gtk_widget_class_bind_template_child(widget_class, PgTaskView, remainder);
  gtk_widget_class_bind_template_child(widget_class, PgTaskView, queue);
}

static void
pg_task_view_init(PgTaskView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
