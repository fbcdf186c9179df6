/* What clicks, drags and keys do on the strip of pairs. */
#include "ui/puyo/turn-strip-private.h"

#include <math.h>

static void
paint(PgTurnStrip *self, PgCell color)
{
  gtk_widget_activate_action(GTK_WIDGET(self), "turn.paint", "(ii)", self->half, color);
}

static void
act(PgTurnStrip *self, const char *action)
{
  gtk_widget_activate_action(GTK_WIDGET(self), action, NULL);
}

static void
shift(PgTurnStrip *self, int offset)
{
  gtk_widget_activate_action(GTK_WIDGET(self), "turn.shift", "i", offset);
}

/* Counts on past both ends of the strip. */
static int
get_index_at(PgTurnStrip *self, double x)
{
  return (int)pg_turn_strip_get_first(self) +
         (int)floor(x * PG_N_TILES / gtk_widget_get_width(self->row));
}

static void
open_or_add(PgTurnStrip *self)
{
  if (pg_turn_strip_get_turn(self) != NULL)
    pg_turn_strip_open_form(self);
  else
    pg_turn_strip_append(self, PG_CELL_EMPTY);
}

static gboolean
would_repaint(const PgPuyoTurn *turn, PgHalf half, PgCell brush)
{
  return turn->dropped == PG_CELL_EMPTY && pg_puyo_is_color(brush) &&
         brush != (half == PG_HALF_SECOND ? turn->second : turn->pivot);
}

/* The brush works on a pair's puyos as it does on the board. A click that would change nothing
 * opens the form. */
static void
click(PgTurnStrip *self, double y, guint button)
{
  PgCell brush = pg_editor_get_brush(pg_studio_get_editor(self->studio));
  const PgPuyoTurn *turn = pg_turn_strip_get_turn(self);
  PgHalf half = pg_turn_tile_get_half_at(
      PG_TURN_TILE(self->tiles[self->cursor - pg_turn_strip_get_first(self)]), y);
  gboolean brushing = turn != NULL && button == GDK_BUTTON_PRIMARY && half < PG_N_HALVES;

  if (turn == NULL && (brush == PG_PUYO_GARBAGE || brush == PG_PUYO_HARD)) {
    pg_turn_strip_append(self, brush);
  } else if (brushing && brush == PG_CELL_EMPTY) {
    act(self, "turn.remove");
  } else if (brushing && would_repaint(turn, half, brush)) {
    self->half = half;
    paint(self, brush);
  } else {
    open_or_add(self);
  }
}

static void
on_drag_begin(GtkGesture *drag, double x, double y, PgTurnStrip *self)
{
  int index = get_index_at(self, x);
  gboolean on_tile = index <= (int)pg_get_nazo_setup(self->studio)->n_turns;

  gtk_gesture_set_state(drag, on_tile ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (on_tile)
    pg_turn_strip_move_cursor(self, index, PG_HALF_SECOND);
}

static void
on_drag_update(GtkGestureDrag *drag, double dx, double dy, PgTurnStrip *self)
{
  int last = (int)pg_get_nazo_setup(self->studio)->n_turns - 1;
  double x;
  int index;

  gtk_gesture_drag_get_start_point(drag, &x, NULL);
  index = get_index_at(self, x + dx);
  if (pg_turn_strip_get_turn(self) == NULL ||
      (self->target == G_MAXUINT && !gtk_drag_check_threshold(self->row, 0, 0, (int)dx, 0)))
    return;
  self->target = CLAMP(index, 0, last);
  pg_turn_strip_show_tiles(self);
}

static void
on_drag_end(GtkGestureDrag *drag, double dx, double dy, PgTurnStrip *self)
{
  GdkEventSequence *sequence = gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(drag));
  guint target = self->target;
  double y;

  self->target = G_MAXUINT;
  gtk_gesture_drag_get_start_point(drag, NULL, &y);
  if (gtk_gesture_get_sequence_state(GTK_GESTURE(drag), sequence) != GTK_EVENT_SEQUENCE_CLAIMED)
    pg_turn_strip_show_tiles(self);
  else if (target != G_MAXUINT)
    shift(self, (int)target - (int)self->cursor);
  else
    click(self, y, gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)));
}

/* The cursor moves on, so that a run of digits enters a run of pairs. */
static void
type_color(PgTurnStrip *self, PgCell color)
{
  if (pg_turn_strip_get_turn(self) == NULL)
    self->half = PG_HALF_SECOND;
  paint(self, color);
  if (self->half == PG_HALF_SECOND)
    pg_turn_strip_move_cursor(self, (int)self->cursor, PG_HALF_PIVOT);
  else
    pg_turn_strip_move_cursor(self, (int)self->cursor + 1, PG_HALF_SECOND);
}

static gboolean
use_motion_key(PgTurnStrip *self, guint key)
{
  int cursor = (int)self->cursor;

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    pg_turn_strip_move_cursor(self, key == GDK_KEY_Left ? cursor - 1 : cursor + 1, PG_HALF_SECOND);
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    pg_turn_strip_move_cursor(self, cursor, key == GDK_KEY_Up ? PG_HALF_SECOND : PG_HALF_PIVOT);
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    pg_turn_strip_move_cursor(self, key == GDK_KEY_Home ? 0 : G_MAXINT, PG_HALF_SECOND);
  else
    return FALSE;
  return TRUE;
}

static gboolean
use_editing_key(PgTurnStrip *self, guint key)
{
  int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key));

  if (digit > 0) {
    type_color(self, digit);
  } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space ||
             key == GDK_KEY_Menu) {
    open_or_add(self);
  } else if (key == GDK_KEY_Delete) {
    act(self, "turn.remove");
  } else if (key == GDK_KEY_BackSpace && self->cursor > 0) {
    use_motion_key(self, GDK_KEY_Left);
    act(self, "turn.remove");
  } else if (key == GDK_KEY_Insert || key == GDK_KEY_plus) {
    act(self, "turn.repeat");
  } else if (key == GDK_KEY_x) {
    act(self, "turn.swap");
  } else if (key == GDK_KEY_g) {
    pg_turn_strip_append(self, PG_PUYO_GARBAGE);
  } else {
    return FALSE;
  }
  return TRUE;
}

static gboolean
on_key_pressed(GtkEventControllerKey *controller, guint key, guint code, GdkModifierType state,
               PgTurnStrip *self)
{
  if ((state & GDK_CONTROL_MASK) && (key == GDK_KEY_Left || key == GDK_KEY_Right)) {
    shift(self, key == GDK_KEY_Left ? -1 : 1);
    return GDK_EVENT_STOP;
  }
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  return use_motion_key(self, key) || use_editing_key(self, gdk_keyval_to_lower(key));
}

static gboolean
on_scroll(GtkEventControllerScroll *controller, double dx, double dy, PgTurnStrip *self)
{
  if (!gtk_widget_get_visible(self->scrollbar))
    return GDK_EVENT_PROPAGATE;
  gtk_adjustment_set_value(self->scroll, gtk_adjustment_get_value(self->scroll) + dx + dy);
  return GDK_EVENT_STOP;
}

void
pg_turn_strip_init_input(PgTurnStrip *self)
{
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *wheel = gtk_event_controller_scroll_new(
      GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect(wheel, "scroll", G_CALLBACK(on_scroll), self);
  gtk_widget_add_controller(self->row, GTK_EVENT_CONTROLLER(drag));
  gtk_widget_add_controller(self->row, keys);
  gtk_widget_add_controller(self->row, wheel);
}
