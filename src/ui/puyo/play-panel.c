#include "ui/puyo/play-panel.h"

#include "kinds/puyo/modes/nazo-play.h"
#include "ui/puyo/task-view.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

struct _PgPlayPanel {
  GtkBox parent_instance;

  PgTaskView *task;

  PgStudio *studio;
  PgNazoGame *shown; /* The game on show, kept so that the queue is not rebuilt in every frame. */
};

G_DEFINE_FINAL_TYPE(PgPlayPanel, pg_play_panel, GTK_TYPE_BOX)

static void
update(PgPlayPanel *self)
{
  PgMode *mode = pg_studio_get_mode(self->studio);
  const PgNazoGame *game = PG_IS_NAZO_MODE(mode) ? pg_nazo_mode_get_game(PG_NAZO_MODE(mode)) : NULL;

  if (game == self->shown)
    return;
  g_clear_pointer(&self->shown, pg_nazo_game_unref);
  gtk_widget_set_visible(GTK_WIDGET(self), game != NULL);
  if (game == NULL)
    return;
  self->shown = pg_nazo_game_ref(game);
  pg_task_view_show(self->task, pg_puyo_get_setup(game->puzzle), game->n_played,
                    game->verdict == PG_NAZO_PLAYING);
}

GtkWidget *
pg_play_panel_new(PgStudio *studio)
{
  PgPlayPanel *self = g_object_new(PG_TYPE_PLAY_PANEL, NULL);

  self->studio = g_object_ref(studio);
  pg_listen(studio, "notify::mode", update, self);
  pg_listen(studio, "mode-progressed", update, self);
  update(self);
  return GTK_WIDGET(self);
}

static void
pg_play_panel_dispose(GObject *object)
{
  PgPlayPanel *self = PG_PLAY_PANEL(object);

  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_PLAY_PANEL);
  G_OBJECT_CLASS(pg_play_panel_parent_class)->dispose(object);
  g_clear_object(&self->studio);
  g_clear_pointer(&self->shown, pg_nazo_game_unref);
}

static void
pg_play_panel_class_init(PgPlayPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_play_panel_dispose;
  g_type_ensure(PG_TYPE_TASK_VIEW);
  gtk_widget_class_set_css_name(widget_class, "playpanel");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("play-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgPlayPanel, task);
}

static void
pg_play_panel_init(PgPlayPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
