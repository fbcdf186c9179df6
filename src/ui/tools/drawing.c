#include "ui/tools/drawing.h"

static PgEditor *
get_editor(PgBoardView *board)
{
  return pg_studio_get_editor(pg_board_view_get_studio(board));
}

static PgPoint
cell_under(PgBoardView *board, GtkGestureDrag *drag, double offset_x, double offset_y)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point(drag, &x, &y);
  return pg_viewport_cell_at(pg_board_view_get_viewport(board), x + offset_x, y + offset_y);
}

static void
on_drag_begin(GtkGestureDrag *drag, double x, double y, PgBoardView *board)
{
  guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));

  if (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY) {
    gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_DENIED);
    return;
  }
  gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus(GTK_WIDGET(board));
  pg_board_view_show_cursor(board, FALSE);
  if (pg_studio_return_to_drawing(pg_board_view_get_studio(board)))
    pg_editor_begin_stroke(get_editor(board), cell_under(board, drag, 0, 0),
                           button == GDK_BUTTON_SECONDARY ? PG_STROKE_ERASE : PG_STROKE_PAINT);
}

/* GTK delivers one motion a frame, and keeps those that it skipped in the event's history. Without
 * them a fast curve would be cut short. */
static void
replay_skipped_motion(PgBoardView *board, GtkGestureDrag *drag, double offset_x, double offset_y)
{
  GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(drag));
  g_autofree GdkTimeCoord *history = NULL;
  guint length = 0;
  double x;
  double y;

  if (event == NULL || gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY ||
      !gdk_event_get_position(event, &x, &y))
    return;
  history = gdk_event_get_history(event, &length);
  for (guint i = 0; i < length; i++)
    if ((history[i].flags & GDK_AXIS_FLAG_X) && (history[i].flags & GDK_AXIS_FLAG_Y))
      pg_editor_extend_stroke(get_editor(board),
                              cell_under(board, drag, offset_x + history[i].axes[GDK_AXIS_X] - x,
                                         offset_y + history[i].axes[GDK_AXIS_Y] - y));
}

static void
on_drag_update(GtkGestureDrag *drag, double offset_x, double offset_y, PgBoardView *board)
{
  replay_skipped_motion(board, drag, offset_x, offset_y);
  pg_editor_extend_stroke(get_editor(board), cell_under(board, drag, offset_x, offset_y));
}

static void
on_drag_end(GtkGestureDrag *drag, double offset_x, double offset_y, PgBoardView *board)
{
  pg_editor_extend_stroke(get_editor(board), cell_under(board, drag, offset_x, offset_y));
  pg_editor_end_stroke(get_editor(board));
}

static gboolean
read_arrow(guint key, PgPoint *move)
{
  *move = (PgPoint){(key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
                        (key == GDK_KEY_Left || key == GDK_KEY_KP_Left),
                    (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) -
                        (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)};
  return move->x != 0 || move->y != 0;
}

static void
dab(PgBoardView *board, PgStrokeFlags flags)
{
  PgEditor *editor = get_editor(board);

  if (!pg_studio_return_to_drawing(pg_board_view_get_studio(board)))
    return;
  pg_editor_begin_stroke(editor, pg_editor_get_cursor(editor), flags);
  pg_editor_end_stroke(editor);
}

static gboolean
on_key_pressed(GtkEventControllerKey *controller, guint key, guint code, GdkModifierType state,
               PgBoardView *board)
{
  PgEditor *editor = get_editor(board);
  PgPoint cursor = pg_editor_get_cursor(editor);
  PgPoint move;

  if (pg_editor_get_puzzle(editor) == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;
  if (read_arrow(key, &move))
    pg_editor_move_cursor(editor, (PgPoint){cursor.x + move.x, cursor.y + move.y});
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter)
    dab(board, PG_STROKE_PAINT);
  else if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace)
    dab(board, PG_STROKE_ERASE);
  else
    return GDK_EVENT_PROPAGATE;

  cursor = pg_editor_get_cursor(editor);
  pg_board_view_show_cursor(board, TRUE);
  pg_board_view_reveal(board, (PgRect){cursor.x, cursor.y, 1, 1});
  return GDK_EVENT_STOP;
}

void
pg_drawing_attach(PgBoardView *board)
{
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkEventController *keys = gtk_event_controller_key_new();

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), board);
  g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), board);
  g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), board);
  gtk_widget_add_controller(GTK_WIDGET(board), GTK_EVENT_CONTROLLER(drag));

  g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), board);
  gtk_widget_add_controller(GTK_WIDGET(board), keys);
}
