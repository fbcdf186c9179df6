#include "ui/design/search-status.h"

#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgSearchStatus {
  GtkBox parent_instance;

  GtkWidget *progress, *reason, *button;
  PgLiveResult *search;
};

G_DEFINE_FINAL_TYPE(PgSearchStatus, pg_search_status, GTK_TYPE_BOX)

static void
show_state(PgSearchStatus *self, const char *reason, const char *command, const char *tooltip)
{
  gtk_widget_set_visible(self->progress, reason == NULL);
  pg_show_text(self->reason, reason);
  gtk_button_set_label(GTK_BUTTON(self->button), command);
  /* Setting a tooltip makes a round trip to the display, so an unchanged one is not set again. */
  if (g_strcmp0(tooltip, gtk_widget_get_tooltip_text(self->button)) != 0)
    gtk_widget_set_tooltip_text(self->button, tooltip);
}

static void
follow_search(PgSearchStatus *self)
{
  PgSearchState state = pg_live_result_get_state(self->search);
  gboolean long_search = pg_live_result_is_slow(self->search);
  gboolean unfinished = state == PG_SEARCH_STOPPED || state == PG_SEARCH_GAVE_UP;
  /* A visible status stays for the next search, so that its button keeps the focus. */
  gboolean visible = unfinished || long_search ||
                     (state == PG_SEARCH_RUNNING && gtk_widget_get_visible(GTK_WIDGET(self)));

  gtk_widget_set_visible(GTK_WIDGET(self), visible);
  pg_show_progress(GTK_PROGRESS_BAR(self->progress), long_search,
                   pg_runner_get_progress(pg_live_result_get_runner(self->search)));
  if (!visible)
    return;
  if (state == PG_SEARCH_STOPPED)
    show_state(self, _("Stopped early"), _("Search Again"), NULL);
  else if (state == PG_SEARCH_GAVE_UP)
    show_state(self, _("Ran out of time"), _("Search On"), _("Search Again with No Time Limit"));
  else
    show_state(self, NULL, _("Stop"), _("Stop the Search"));
}

static void
on_clicked(PgSearchStatus *self)
{
  if (pg_live_result_get_state(self->search) == PG_SEARCH_RUNNING)
    pg_live_result_stop(self->search);
  else
    pg_live_result_start(self->search);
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

void
pg_search_status_bind(PgSearchStatus *self, PgLiveResult *search, GtkWidget *section)
{
  self->search = g_object_ref(search);
  pg_listen(search, "changed", follow_search, self);
  pg_search_while_mapped(search, section);
}

static void
pg_search_status_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), PG_TYPE_SEARCH_STATUS);
  g_clear_object(&PG_SEARCH_STATUS(object)->search);
  G_OBJECT_CLASS(pg_search_status_parent_class)->dispose(object);
}

static void
pg_search_status_class_init(PgSearchStatusClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_search_status_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("search-status.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgSearchStatus, progress);
  gtk_widget_class_bind_template_child(widget_class, PgSearchStatus, reason);
  gtk_widget_class_bind_template_child(widget_class, PgSearchStatus, button);
}

static void
pg_search_status_init(PgSearchStatus *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  pg_listen(self->button, "clicked", on_clicked, self);
}
