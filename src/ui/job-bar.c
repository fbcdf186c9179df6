#include "ui/job-bar.h"

#include "ui/resource-path.h"
#include "ui/widgets.h"

struct _PgJobBar {
  AdwBin parent_instance;

  GtkLabel *title;
  GtkProgressBar *progress;
  GtkButton *cancel_button;
};

G_DEFINE_FINAL_TYPE(PgJobBar, pg_job_bar, ADW_TYPE_BIN)

static void
follow_runner(PgJobBar *self, PgRunner *runner)
{
  gboolean running = pg_runner_is_running(runner);

  gtk_widget_set_visible(GTK_WIDGET(self), running);
  pg_show_progress(self->progress, running, pg_runner_get_progress(runner));
}

GtkWidget *
pg_job_bar_new(PgRunner *runner, const char *title, GCallback cancel, gpointer owner)
{
  PgJobBar *self = g_object_new(PG_TYPE_JOB_BAR, NULL);

  gtk_label_set_text(self->title, title);
  pg_set_accessible_name(self->progress, title);
  pg_listen(runner, "progress", follow_runner, self);
  pg_listen(self->cancel_button, "clicked", cancel, owner);
  return GTK_WIDGET(self);
}

static void
pg_job_bar_class_init(PgJobBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  gtk_widget_class_set_css_name(widget_class, "jobbar");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("job-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgJobBar, title);
  gtk_widget_class_bind_template_child(widget_class, PgJobBar, progress);
  gtk_widget_class_bind_template_child(widget_class, PgJobBar, cancel_button);
}

static void
pg_job_bar_init(PgJobBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
