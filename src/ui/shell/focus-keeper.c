#include "ui/shell/focus-keeper.h"

#include "ui/actions.h"

#include <adwaita.h>

#define KEEPER_KEY "focus-keeper"

typedef struct {
  GtkWindow *window;
  GSignalGroup *focus_signals; /* Its target is the widget that has the focus. */
  gboolean was_in_popover;
  gboolean is_handed_over; /* Whether a click or a closing menu has put the focus where it is. */
  guint check_source;
} Keeper;

static gboolean
keeps_focus(GtkWidget *focus)
{
  for (GtkWidget *widget = focus; widget != NULL; widget = gtk_widget_get_parent(widget)) {
    if (GTK_IS_DROP_DOWN(widget) || ADW_IS_COMBO_ROW(widget) ||
        gtk_widget_has_css_class(widget, "keeps-focus"))
      return TRUE;
  }
  return FALSE;
}

static gboolean
takes_text(GtkWidget *focus)
{
  return GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) || GTK_IS_LABEL(focus);
}

static gboolean
is_inside(GtkWidget *focus, GType type)
{
  return focus != NULL && gtk_widget_get_ancestor(focus, type) != NULL;
}

gboolean
pg_focus_is_in_use(GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus(window);

  return focus != NULL && gtk_widget_get_mapped(focus) &&
         (takes_text(focus) || keeps_focus(focus) || is_inside(focus, GTK_TYPE_LIST_BASE));
}

void
pg_focus_hand_over(GtkWidget *focus)
{
  if (!takes_text(focus) && !keeps_focus(focus) && !is_inside(focus, GTK_TYPE_POPOVER))
    pg_focus_board(focus);
}

static gboolean
check_focus(gpointer data)
{
  Keeper *self = data;
  GtkWidget *focus = gtk_window_get_focus(self->window);
  gboolean is_lost =
      focus == NULL || !gtk_widget_get_mapped(focus) || !gtk_widget_is_sensitive(focus);
  gboolean is_idle =
      self->is_handed_over && !takes_text(focus) && !is_inside(focus, GTK_TYPE_POPOVER);

  self->check_source = 0;
  self->is_handed_over = FALSE;
  if ((is_lost || is_idle) && !keeps_focus(focus) &&
      gtk_widget_get_mapped(GTK_WIDGET(self->window)))
    pg_focus_board(GTK_WIDGET(self->window));
  return G_SOURCE_REMOVE;
}

/* The check waits until the event at hand has finished moving the focus. Its high priority runs it
 * before the next key press. */
static void
check_soon(Keeper *self)
{
  if (self->check_source == 0)
    self->check_source = g_idle_add_full(G_PRIORITY_HIGH, check_focus, self, NULL);
}

static void
on_focus_moved(Keeper *self)
{
  GtkWidget *focus = gtk_window_get_focus(self->window);
  gboolean in_popover = is_inside(focus, GTK_TYPE_POPOVER);

  if (self->was_in_popover && !in_popover && is_inside(focus, GTK_TYPE_MENU_BUTTON))
    self->is_handed_over = TRUE;
  if (focus == NULL || self->is_handed_over)
    check_soon(self);
  self->was_in_popover = in_popover;
  g_signal_group_set_target(self->focus_signals, focus);
}

static gboolean
on_event(Keeper *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type(event);

  if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END) {
    self->is_handed_over = TRUE;
    check_soon(self);
  }
  return GDK_EVENT_PROPAGATE;
}

static void
free_keeper(gpointer data)
{
  Keeper *self = data;

  g_clear_handle_id(&self->check_source, g_source_remove);
  g_object_unref(self->focus_signals);
  g_free(self);
}

void
pg_focus_keeper_attach(GtkWindow *window)
{
  Keeper *self = g_new0(Keeper, 1);
  /* A GtkGestureClick would be cancelled when a widget's own gesture claims the click. */
  GtkEventController *events = gtk_event_controller_legacy_new();

  self->window = window;
  self->focus_signals = g_signal_group_new(GTK_TYPE_WIDGET);
  g_signal_group_connect_swapped(self->focus_signals, "unmap", G_CALLBACK(check_soon), self);
  g_object_set_data_full(G_OBJECT(window), KEEPER_KEY, self, free_keeper);
  g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(on_focus_moved), self);

  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(events, "event", G_CALLBACK(on_event), self);
  gtk_widget_add_controller(GTK_WIDGET(window), events);
}
