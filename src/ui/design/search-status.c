#include "ui/design/search-status.h"

#include "base/properties.h"
#include "base/signals.h"
#include "ui/progress-bar.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

typedef struct {
  const char *reason; /* NULL unless the search ended early. */
  const char *command, *tooltip;
} Words;

struct _PgSearchStatus {
  GtkBox parent_instance;

  GtkProgressBar *progress;

  PgLiveResult *search;
  gboolean needed;
};

G_DEFINE_FINAL_TYPE(PgSearchStatus, pg_search_status, GTK_TYPE_BOX)

enum {
  PROP_SEARCH = 1,
  PROP_NEEDED,
  PROP_UNFINISHED,
  PROP_REASON,
  PROP_COMMAND,
  PROP_COMMAND_TOOLTIP,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static Words
choose_words(PgSearchStatus *self)
{
  switch (self->search != NULL ? pg_live_result_get_state(self->search) : PG_SEARCH_IDLE) {
  case PG_SEARCH_STOPPED:
    return (Words){_("Stopped early"), _("Search Again")};
  case PG_SEARCH_GAVE_UP:
    return (Words){_("Ran out of time"), _("Search On"), _("Search Again with No Time Limit")};
  default:
    return (Words){NULL, _("Stop"), _("Stop the Search")};
  }
}

static void
follow_search(PgSearchStatus *self)
{
  gboolean is_running = pg_live_result_get_state(self->search) == PG_SEARCH_RUNNING;
  gboolean is_slow = pg_live_result_is_slow(self->search);

  /* A visible status stays for the next search, so that its button keeps the focus. */
  self->needed = choose_words(self).reason != NULL || is_slow || (is_running && self->needed);
  pg_show_progress(self->progress, is_slow,
                   pg_runner_get_progress(pg_live_result_get_runner(self->search)));
  pg_notify_changed(self);
}

static void
stop_or_start(PgSearchStatus *self)
{
  if (pg_live_result_get_state(self->search) == PG_SEARCH_RUNNING)
    pg_live_result_stop(self->search);
  else
    pg_live_result_start(self->search);
}

static void
set_search(PgSearchStatus *self, PgLiveResult *search)
{
  if (search == self->search)
    return;
  g_return_if_fail(self->search == NULL);
  self->search = g_object_ref(search);
  pg_listen(search, "changed", follow_search, self);
  follow_search(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SEARCH]);
}

static void
follow_section(PgLiveResult *search, GtkWidget *section)
{
  pg_live_result_set_active(search, gtk_widget_get_mapped(section));
}

void
pg_search_while_mapped(PgLiveResult *search, GtkWidget *section)
{
  const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;

  g_signal_connect_object(section, "map", G_CALLBACK(follow_section), search, flags);
  g_signal_connect_object(section, "unmap", G_CALLBACK(follow_section), search, flags);
}

static void
pg_search_status_finalize(GObject *object)
{
  g_clear_object(&PG_SEARCH_STATUS(object)->search);
  G_OBJECT_CLASS(pg_search_status_parent_class)->finalize(object);
}

static void
pg_search_status_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgSearchStatus *self = PG_SEARCH_STATUS(object);
  Words words = choose_words(self);

  switch (id) {
  case PROP_SEARCH:
    g_value_set_object(value, self->search);
    break;
  case PROP_NEEDED:
    g_value_set_boolean(value, self->needed);
    break;
  case PROP_UNFINISHED:
    g_value_set_boolean(value, words.reason != NULL);
    break;
  case PROP_REASON:
    g_value_set_string(value, words.reason);
    break;
  case PROP_COMMAND:
    g_value_set_string(value, words.command);
    break;
  case PROP_COMMAND_TOOLTIP:
    g_value_set_string(value, words.tooltip);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_search_status_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PgSearchStatus *self = PG_SEARCH_STATUS(object);

  switch (id) {
  case PROP_SEARCH:
    set_search(self, g_value_get_object(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_search_status_class_init(PgSearchStatusClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_search_status_get_property;
  object_class->set_property = pg_search_status_set_property;
  object_class->finalize = pg_search_status_finalize;

  properties[PROP_SEARCH] =
      g_param_spec_object("search", NULL, NULL, PG_TYPE_LIVE_RESULT, PG_PARAM_SETTABLE);
  properties[PROP_NEEDED] = g_param_spec_boolean("needed", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_UNFINISHED] =
      g_param_spec_boolean("unfinished", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_REASON] = g_param_spec_string("reason", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_COMMAND] = g_param_spec_string("command", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_COMMAND_TOOLTIP] =
      g_param_spec_string("command-tooltip", NULL, NULL, NULL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("search-status.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgSearchStatus, progress);
  gtk_widget_class_bind_template_callback(widget_class, stop_or_start);
}

static void
pg_search_status_init(PgSearchStatus *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
