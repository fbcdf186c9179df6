#include "ui/modes/mode-input.h"

#include "ui/tools/drawing.h"

#include <math.h>

/* A touchpad reports distance where a wheel reports notches. */
#define PIXELS_PER_NOTCH 48.0

typedef struct {
  PgBoardView *board;
  double x, y;    /* The pointer's position on the window's surface. */
  double notches; /* Scrolling that has not yet been passed to the mode. */
} Pointer;

static void
on_motion(GtkEventController *motion, double x, double y, Pointer *pointer)
{
  PgMode *mode = pg_studio_get_mode(pg_board_view_get_studio(pointer->board));
  GdkEvent *event = gtk_event_controller_get_current_event(motion);
  Pointer before = *pointer;

  /* GTK repeats the last motion after a layout, and a resting mouse must not undo what keys do. */
  gdk_event_get_position(event, &pointer->x, &pointer->y);
  if (mode != NULL && hypot(pointer->x - before.x, pointer->y - before.y) > 0)
    pg_mode_hover(mode, pg_viewport_cell_at(pg_board_view_get_viewport(pointer->board), x, y));
}

static void
on_leave(Pointer *pointer)
{
  PgMode *mode = pg_studio_get_mode(pg_board_view_get_studio(pointer->board));

  if (mode != NULL)
    pg_mode_hover(mode, (PgPoint){-1, -1});
}

static gboolean
on_scroll(GtkEventControllerScroll *scroll, double dx, double dy, Pointer *pointer)
{
  PgMode *mode = pg_studio_get_mode(pg_board_view_get_studio(pointer->board));
  gboolean is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;

  /* Ctrl+wheel zooms, and a board that is zoomed needs the wheel to scroll. */
  if (mode == NULL || !pg_board_view_get_viewport(pointer->board)->fitted ||
      (gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll)) &
       GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  pointer->notches += is_wheel ? dy : dy / PIXELS_PER_NOTCH;
  if (fabs(pointer->notches) >= 1) {
    pg_mode_key(mode, pointer->notches < 0 ? "ScrollUp" : "ScrollDown");
    pointer->notches = 0;
  }
  return GDK_EVENT_STOP;
}

static void
on_pressed(GtkGestureClick *click, int n_presses, double x, double y, PgBoardView *board)
{
  PgStudio *studio = pg_board_view_get_studio(board);
  PgMode *mode = pg_studio_get_mode(studio);
  guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(click));
  PgPoint cell = pg_viewport_cell_at(pg_board_view_get_viewport(board), x, y);

  if (mode == NULL || (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY))
    return;
  gtk_widget_grab_focus(GTK_WIDGET(board));
  pg_board_view_show_cursor(board, FALSE);
  pg_editor_move_cursor(pg_studio_get_editor(studio), cell);
  pg_mode_press(mode, cell, button == GDK_BUTTON_PRIMARY ? PG_PRESS_PRIMARY : PG_PRESS_SECONDARY);
}

/* Returns a key's name in lower case, with the keypad's keys named as those of the main block. */
static const char *
name_key(guint key)
{
  const char *name = gdk_keyval_name(gdk_keyval_to_lower(key));

  if (key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter)
    return "Return";
  if (name == NULL)
    return "";
  return g_str_has_prefix(name, "KP_") ? name + sizeof "KP_" - 1 : name;
}

static gboolean
use_mode_key(PgBoardView *board, PgMode *mode, guint key)
{
  if (!pg_mode_key(mode, name_key(key)))
    return FALSE;

  g_auto(PgModeStatus) status = pg_mode_describe(mode);

  if (!pg_rect_is_empty(status.focus)) {
    pg_board_view_show_cursor(board, FALSE);
    pg_editor_move_cursor(pg_studio_get_editor(pg_board_view_get_studio(board)),
                          (PgPoint){status.focus.x, status.focus.y});
    pg_board_view_reveal(board, status.focus);
  }
  return TRUE;
}

static gboolean
use_cursor(PgBoardView *board, PgMode *mode, guint key)
{
  PgEditor *editor = pg_studio_get_editor(pg_board_view_get_studio(board));
  PgPoint cursor = pg_editor_get_cursor(editor);
  PgPoint move;

  if (pg_read_arrow(key, &move))
    pg_editor_move_cursor(editor, (PgPoint){cursor.x + move.x, cursor.y + move.y});
  else if (g_str_equal(name_key(key), "Return"))
    pg_mode_press(mode, cursor, PG_PRESS_PRIMARY);
  else if (g_str_equal(name_key(key), "f"))
    pg_mode_press(mode, cursor, PG_PRESS_SECONDARY);
  else
    return FALSE;
  cursor = pg_editor_get_cursor(editor);
  pg_board_view_show_cursor(board, TRUE);
  pg_board_view_reveal(board, (PgRect){cursor.x, cursor.y, 1, 1});
  return TRUE;
}

/* The playback keys move through a mode in the same directions, so a clicker works in both. */
static gboolean
use_step_key(PgMode *mode, guint key)
{
  if (key == GDK_KEY_Page_Down || key == GDK_KEY_period || key == GDK_KEY_space)
    pg_mode_command(mode, PG_COMMAND_PROCEED);
  else if (key == GDK_KEY_End)
    pg_mode_command(mode, PG_COMMAND_FINISH);
  else if (key == GDK_KEY_Page_Up || key == GDK_KEY_comma)
    pg_mode_undo(mode);
  else if (key == GDK_KEY_Home)
    pg_mode_restart(mode);
  else
    return FALSE;
  return TRUE;
}

static gboolean
on_key_pressed(GtkEventControllerKey *controller, guint key, guint code, GdkModifierType state,
               PgBoardView *board)
{
  PgMode *mode = pg_studio_get_mode(pg_board_view_get_studio(board));

  if (mode == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  g_autoptr(PgMode) held = g_object_ref(mode); /* A key may end the mode. */

  return use_mode_key(board, held, key) || use_cursor(board, held, key) || use_step_key(held, key);
}

void
pg_mode_input_attach(PgBoardView *board)
{
  GtkGesture *click = gtk_gesture_click_new();
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  Pointer *pointer = g_new0(Pointer, 1);

  pointer->board = board;
  g_object_set_data_full(G_OBJECT(board), "mode-pointer", pointer, g_free);
  g_signal_connect(motion, "motion", G_CALLBACK(on_motion), pointer);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), pointer);
  g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), pointer);
  gtk_widget_add_controller(GTK_WIDGET(board), motion);
  gtk_widget_add_controller(GTK_WIDGET(board), scroll);

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
  g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), board);
  gtk_widget_add_controller(GTK_WIDGET(board), GTK_EVENT_CONTROLLER(click));

  /* Capturing gives the mode its keys before the drawing shortcuts can take them. */
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), board);
  gtk_widget_add_controller(GTK_WIDGET(board), keys);
}
