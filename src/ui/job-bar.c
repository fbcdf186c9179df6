#include "ui/job-bar.h"

#include "base/properties.h"
#include "base/signals.h"
#include "ui/accessible.h"
#include "ui/progress-bar.h"
#include "ui/resource-path.h"

struct _PgJobBar {
  AdwBin parent_instance;

  GtkLabel *title;
  GtkProgressBar *progress;

  PgRunner *runner;
};

G_DEFINE_FINAL_TYPE(PgJobBar, pg_job_bar, ADW_TYPE_BIN)

enum {
  PROP_RUNNER = 1,
  PROP_TITLE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static guint cancel_signal;

static void
show_progress(PgJobBar *self, PgRunner *runner)
{
  pg_show_progress(self->progress, pg_runner_is_running(runner), pg_runner_get_progress(runner));
}

static void
set_runner(PgJobBar *self, PgRunner *runner)
{
  if (!g_set_object(&self->runner, runner))
    return;
  g_object_bind_property(runner, "slow", self, "visible", G_BINDING_SYNC_CREATE);
  pg_listen(runner, "progress", show_progress, self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_RUNNER]);
}

static void
set_title(PgJobBar *self, const char *title)
{
  gtk_label_set_text(self->title, title);
  pg_set_accessible_name(self->progress, title);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TITLE]);
}

static void
emit_cancel(PgJobBar *self)
{
  g_signal_emit(self, cancel_signal, 0);
}

static void
pg_job_bar_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgJobBar *self = PG_JOB_BAR(object);

  switch (id) {
  case PROP_RUNNER:
    g_value_set_object(value, self->runner);
    break;
  case PROP_TITLE:
    g_value_set_string(value, gtk_label_get_text(self->title));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_job_bar_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PgJobBar *self = PG_JOB_BAR(object);

  switch (id) {
  case PROP_RUNNER:
    set_runner(self, g_value_get_object(value));
    break;
  case PROP_TITLE:
    set_title(self, g_value_get_string(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_job_bar_dispose(GObject *object)
{
  PgJobBar *self = PG_JOB_BAR(object);

  g_clear_object(&self->runner);
  G_OBJECT_CLASS(pg_job_bar_parent_class)->dispose(object);
}

static void
pg_job_bar_class_init(PgJobBarClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_job_bar_get_property;
  object_class->set_property = pg_job_bar_set_property;
  object_class->dispose = pg_job_bar_dispose;

  properties[PROP_RUNNER] =
      g_param_spec_object("runner", NULL, NULL, PG_TYPE_RUNNER, PG_PARAM_SETTABLE);
  properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, PG_PARAM_SETTABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name(widget_class, "jobbar");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("job-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgJobBar, title);
  gtk_widget_class_bind_template_child(widget_class, PgJobBar, progress);
  gtk_widget_class_bind_template_callback(widget_class, emit_cancel);

  cancel_signal = pg_signal_new(class, "cancel");
}

static void
pg_job_bar_init(PgJobBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
