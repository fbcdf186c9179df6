#include "ui/design/search-status.h"

#include "ui/application.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgSearchStatus {
  GtkBox parent_instance;

  GtkWidget *progress, *reason, *button;
  PgWatch *watch;
};

G_DEFINE_FINAL_TYPE(PgSearchStatus, pg_search_status, GTK_TYPE_BOX)

static void
show_state(PgSearchStatus *self, const char *reason, const char *command, const char *tooltip)
{
  gtk_widget_set_visible(self->progress, reason == NULL);
  pg_show_text(self->reason, reason);
  gtk_button_set_label(GTK_BUTTON(self->button), command);
  /* Setting one waits for the X server, even if it is the same. */
  if (g_strcmp0(tooltip, gtk_widget_get_tooltip_text(self->button)) != 0)
    gtk_widget_set_tooltip_text(self->button, tooltip);
}

static void
follow_watch(PgSearchStatus *self)
{
  PgWatchState state = pg_watch_get_state(self->watch);
  gboolean long_search = pg_watch_is_slow(self->watch);
  gboolean unfinished = state == PG_WATCH_STOPPED || state == PG_WATCH_GAVE_UP;
  /* Once on show it stays for the next search, so that its button keeps the focus. */
  gboolean visible = unfinished || long_search ||
                     (state == PG_WATCH_SEARCHING && gtk_widget_get_visible(GTK_WIDGET(self)));

  if (!visible && gtk_widget_has_focus(self->button))
    pg_return_focus(GTK_WIDGET(self));
  gtk_widget_set_visible(GTK_WIDGET(self), visible);
  pg_show_progress(GTK_PROGRESS_BAR(self->progress), long_search,
                   pg_watch_get_progress(self->watch));
  if (!visible)
    return;
  if (state == PG_WATCH_STOPPED)
    show_state(self, _("Stopped early"), _("Search Again"), NULL);
  else if (state == PG_WATCH_GAVE_UP)
    show_state(self, _("Ran out of time"), _("Search On"), _("Search Again with No Time Limit"));
  else
    show_state(self, NULL, _("Stop"), _("Stop the Search"));
}

static void
on_clicked(PgSearchStatus *self)
{
  if (pg_watch_get_state(self->watch) == PG_WATCH_SEARCHING)
    pg_watch_stop(self->watch);
  else
    pg_watch_start(self->watch);
}

static void
follow_section(PgWatch *watch, GtkWidget *section)
{
  pg_watch_set_active(watch, gtk_widget_get_mapped(section));
}

void
pg_watch_while_mapped(PgWatch *watch, GtkWidget *section)
{
  const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;

  g_signal_connect_object(section, "map", G_CALLBACK(follow_section), watch, flags);
  g_signal_connect_object(section, "unmap", G_CALLBACK(follow_section), watch, flags);
}

void
pg_search_status_bind(PgSearchStatus *self, PgWatch *watch, GtkWidget *section)
{
  self->watch = g_object_ref(watch);
  pg_listen(watch, "changed", follow_watch, self);
  pg_watch_while_mapped(watch, section);
}

static void
pg_search_status_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), PG_TYPE_SEARCH_STATUS);
  g_clear_object(&PG_SEARCH_STATUS(object)->watch);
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
