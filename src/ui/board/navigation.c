#include "ui/board/navigation.h"

#include <math.h>

#define KEY_ZOOM_FACTOR 1.5
#define WHEEL_ZOOM_FACTOR 1.25
/* A touchpad reports distance where a wheel reports notches. */
#define PIXELS_PER_NOTCH 24.0
/* Rounding a cell to whole pixels changes its size by less than this fraction. */
#define MAX_ROUNDING 0.08
/* "zoom-legible" enlarges cells that are smaller than LEGIBLE_CELL to COMFORTABLE_CELL. */
#define LEGIBLE_CELL 10.0
#define COMFORTABLE_CELL 24.0

typedef struct {
  PgBoardView *board;
  double pointer_x, pointer_y;
  gboolean has_pointer;
  PgViewport before_gesture;
  double wanted_size; /* The cell size before rounding, so that a touchpad's steps add up. */
  double given_size;
} Navigation;

static void
zoom_at(Navigation *self, double cell_size, double x, double y)
{
  PgViewport viewport = *pg_board_view_get_viewport(self->board);

  pg_viewport_zoom(&viewport, cell_size, x, y);
  pg_board_view_set_viewport(self->board, &viewport);
  self->given_size = viewport.cell_size;
  self->wanted_size = CLAMP(cell_size, viewport.cell_size * (1 - MAX_ROUNDING),
                            viewport.cell_size * (1 + MAX_ROUNDING));
}

static void
zoom_by(Navigation *self, double factor)
{
  const PgViewport *viewport = pg_board_view_get_viewport(self->board);
  double size = viewport->cell_size == self->given_size ? self->wanted_size : viewport->cell_size;

  if (self->has_pointer)
    zoom_at(self, size * factor, self->pointer_x, self->pointer_y);
  else
    zoom_at(self, size * factor, viewport->x.length / 2, viewport->y.length / 2);
}

static void
on_pointer_moved(Navigation *self, double x, double y)
{
  self->pointer_x = x;
  self->pointer_y = y;
  self->has_pointer = TRUE;
}

static void
on_pointer_left(Navigation *self)
{
  self->has_pointer = FALSE;
}

static gboolean
on_scroll(GtkEventControllerScroll *scroll, double dx, double dy, Navigation *self)
{
  if (!(gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll)) &
        GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  if (gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_SURFACE)
    dy /= PIXELS_PER_NOTCH;
  zoom_by(self, pow(WHEEL_ZOOM_FACTOR, -dy));
  return GDK_EVENT_STOP;
}

static void
on_gesture_begin(Navigation *self)
{
  self->before_gesture = *pg_board_view_get_viewport(self->board);
}

static void
on_pinch(GtkGesture *pinch, double scale, Navigation *self)
{
  double x;
  double y;

  if (gtk_gesture_get_bounding_box_center(pinch, &x, &y))
    zoom_at(self, self->before_gesture.cell_size * scale, x, y);
}

static void
on_pan(Navigation *self, double offset_x, double offset_y)
{
  PgViewport viewport = *pg_board_view_get_viewport(self->board);

  viewport.x.scroll = self->before_gesture.x.scroll - offset_x;
  viewport.y.scroll = self->before_gesture.y.scroll - offset_y;
  pg_board_view_set_viewport(self->board, &viewport);
}

static void
activate_zoom_in(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  zoom_by(self, KEY_ZOOM_FACTOR);
}

static void
activate_zoom_out(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  zoom_by(self, 1 / KEY_ZOOM_FACTOR);
}

static void
activate_zoom_fit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_board_view_fit(((Navigation *)self)->board);
}

static void
activate_zoom_legible(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Navigation *self = data;
  const PgViewport *viewport = pg_board_view_get_viewport(self->board);

  if (viewport->cell_size < LEGIBLE_CELL)
    zoom_at(self, COMFORTABLE_CELL, viewport->x.length / 2, viewport->y.length / 2);
}

void
pg_navigation_attach(PgBoardView *board, GActionMap *actions)
{
  static const GActionEntry entries[] = {
      {"zoom-in", activate_zoom_in},
      {"zoom-out", activate_zoom_out},
      {"zoom-fit", activate_zoom_fit},
      {"zoom-legible", activate_zoom_legible},
  };
  Navigation *self = g_new0(Navigation, 1);
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *pinch = gtk_gesture_zoom_new();
  GtkGesture *pan = gtk_gesture_drag_new();

  self->board = board;
  g_object_set_data_full(G_OBJECT(board), "navigation", self, g_free);
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);

  g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_pointer_moved), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_pointer_moved), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_pointer_left), self);
  g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);
  g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_gesture_begin), self);
  g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(pan), GDK_BUTTON_MIDDLE);
  g_signal_connect_swapped(pan, "begin", G_CALLBACK(on_gesture_begin), self);
  g_signal_connect_swapped(pan, "drag-update", G_CALLBACK(on_pan), self);

  gtk_widget_add_controller(GTK_WIDGET(board), motion);
  gtk_widget_add_controller(GTK_WIDGET(board), scroll);
  gtk_widget_add_controller(GTK_WIDGET(board), GTK_EVENT_CONTROLLER(pinch));
  gtk_widget_add_controller(GTK_WIDGET(board), GTK_EVENT_CONTROLLER(pan));
}
