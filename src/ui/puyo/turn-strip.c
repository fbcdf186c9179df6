/* Eight tiles show the visible part of the list, so a thousand pairs cost no more than eight. Every
 * edit is a "turn." action on the turn under the cursor, which keys, clicks and the form's buttons
 * share. The file has the tiles and the form, then the actions, then the pointer and the keys. */
#include "ui/puyo/turn-strip.h"

#include "base/properties.h"
#include "base/signals.h"
#include "ui/puyo/editing.h"
#include "ui/puyo/turn-tile.h"
#include "ui/resource-path.h"
#include "ui/style.h"

#include <math.h>

enum {
  N_TILES = 8
};

struct _PgTurnStrip {
  PgComponent parent_instance;

  GtkWidget *row, *popover;
  GtkWidget *tiles[N_TILES];
  PgTurnForm *form;
  GtkAdjustment *scroll; /* Its unit is one turn. */

  guint64 view_serial;
  guint cursor; /* A turn, or the place after the last. */
  PgHalf half;
  guint drop_index; /* Where the turn being dragged would go; G_MAXUINT without a drag. */
};

G_DEFINE_FINAL_TYPE(PgTurnStrip, pg_turn_strip, PG_TYPE_COMPONENT)

enum {
  PROP_SCROLLS = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static guint
count_turns(PgTurnStrip *self)
{
  return pg_get_nazo_setup(pg_component_get_studio(self))->n_turns;
}

/* The place after the last turn takes a tile too. */
static gboolean
scrolls(PgTurnStrip *self)
{
  return count_turns(self) >= N_TILES;
}

/* Returns the turn under the cursor, or NULL if the cursor is after the last turn. */
static const PgPuyoTurn *
get_turn(PgTurnStrip *self)
{
  const PgPuyoSetup *setup = pg_get_nazo_setup(pg_component_get_studio(self));

  return self->cursor < setup->n_turns ? &setup->turns[self->cursor] : NULL;
}

/* Returns the index of the turn in the first tile. */
static guint
get_first(PgTurnStrip *self)
{
  return (guint)(gtk_adjustment_get_value(self->scroll) + 0.5);
}

static GtkWidget *
get_cursor_tile(PgTurnStrip *self)
{
  return self->tiles[self->cursor - get_first(self)];
}

static void
show_tiles(PgTurnStrip *self)
{
  guint first = get_first(self);
  gboolean focused = gtk_widget_get_focus_child(self->row) != NULL;
  gboolean editing = gtk_widget_get_visible(self->popover);

  self->cursor = CLAMP(self->cursor, first, first + N_TILES - 1);
  gtk_widget_set_focusable(get_cursor_tile(self), TRUE);
  for (guint i = 0; i < N_TILES; i++) {
    GtkWidget *tile = self->tiles[i];

    pg_turn_tile_set_turn(PG_TURN_TILE(tile), pg_get_nazo_setup(pg_component_get_studio(self)),
                          first + i, self->half);
    pg_set_css_class(tile, "on", first + i == (editing ? self->cursor : self->drop_index));
    if (first + i != self->cursor)
      gtk_widget_set_focusable(tile, FALSE);
    else if (focused)
      gtk_widget_grab_focus(tile);
  }
  if (get_turn(self) == NULL)
    gtk_popover_popdown(GTK_POPOVER(self->popover));
  else if (self->form != NULL)
    pg_turn_form_set_turn(self->form, get_turn(self));
}

/* The cursor stops at the ends, and the strip scrolls to keep it in view. */
static void
move_cursor(PgTurnStrip *self, int index, PgHalf half)
{
  self->cursor = CLAMP(index, 0, (int)count_turns(self));
  self->half = half;
  gtk_adjustment_clamp_page(self->scroll, self->cursor, self->cursor + 1);
  show_tiles(self);
}

static void
point_popover_at_cursor(PgTurnStrip *self)
{
  int width = gtk_widget_get_width(self->row) / N_TILES;
  int place = (int)(self->cursor - get_first(self));

  gtk_popover_set_pointing_to(
      GTK_POPOVER(self->popover),
      &(GdkRectangle){place * width, 0, width, gtk_widget_get_height(self->row)});
}

static void
open_form(PgTurnStrip *self)
{
  if (get_turn(self) == NULL || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  /* The form is made on first use, or it would delay the frame that opens a puzzle. */
  if (self->form == NULL) {
    self->form = g_object_new(PG_TYPE_TURN_FORM, NULL);
    gtk_popover_set_child(GTK_POPOVER(self->popover), GTK_WIDGET(self->form));
    pg_turn_form_set_turn(self->form, get_turn(self));
  }
  gtk_widget_grab_focus(get_cursor_tile(self));
  point_popover_at_cursor(self);
  gtk_popover_popup(GTK_POPOVER(self->popover));
  show_tiles(self);
}

static void
on_form_closed(PgTurnStrip *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  gtk_widget_grab_focus(get_cursor_tile(self));
  for (guint i = 0; i < N_TILES; i++)
    gtk_widget_remove_css_class(self->tiles[i], "on");
}

static void
follow_document(PgTurnStrip *self)
{
  guint64 view_serial =
      pg_document_get_view_serial(pg_studio_get_document(pg_component_get_studio(self)));
  guint n_places = count_turns(self) + 1;
  guint first = view_serial == self->view_serial ? get_first(self) : 0;

  self->cursor = view_serial == self->view_serial ? MIN(self->cursor, n_places - 1) : 0;
  self->view_serial = view_serial;
  gtk_adjustment_configure(self->scroll, first, 0, MAX(n_places, N_TILES), 1, N_TILES, N_TILES);
  show_tiles(self);
  pg_notify_changed(self);
}

static gboolean
insert(PgTurnStrip *self, guint position, PgPuyoTurn turn)
{
  if (!pg_edit_turns(pg_component_get_studio(self), position, 0, &turn))
    return FALSE;
  move_cursor(self, (int)position + 1, PG_HALF_SECOND);
  move_cursor(self, (int)position, PG_HALF_SECOND);
  return TRUE;
}

static gboolean
open_form_from_idle(gpointer self)
{
  if (gtk_widget_get_mapped(self))
    open_form(self);
  return G_SOURCE_REMOVE;
}

void
pg_turn_strip_append(PgTurnStrip *self, PgCell dropped)
{
  PgCell brush = pg_editor_get_brush(pg_studio_get_editor(pg_component_get_studio(self)));
  PgPuyoTurn turn = {.dropped = dropped};

  if (dropped == PG_CELL_EMPTY)
    turn.pivot = turn.second = pg_puyo_is_color(brush) ? brush : PG_PUYO_RED;
  /* The form waits for the menu that asked for the drop to give up the focus. */
  if (insert(self, count_turns(self), turn) && dropped != PG_CELL_EMPTY)
    g_idle_add_full(G_PRIORITY_DEFAULT, open_form_from_idle, g_object_ref(self), g_object_unref);
}

static void
activate_paint(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgTurnStrip *self = PG_TURN_STRIP(widget);
  const PgPuyoTurn *old = get_turn(self);
  PgPuyoTurn turn = old != NULL ? *old : (PgPuyoTurn){0};
  int half;
  int color;

  g_variant_get(parameter, "(ii)", &half, &color);
  if (turn.dropped != PG_CELL_EMPTY || !pg_puyo_is_color(color))
    return;
  if (old == NULL || half == PG_HALF_SECOND)
    turn.second = color;
  if (old == NULL || half == PG_HALF_PIVOT)
    turn.pivot = color;
  pg_edit_turns(pg_component_get_studio(self), self->cursor, old != NULL, &turn);
}

static void
activate_count(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgTurnStrip *self = PG_TURN_STRIP(widget);
  const PgPuyoTurn *old = get_turn(self);
  PgPuyoTurn turn = old != NULL ? *old : (PgPuyoTurn){0};
  int column;
  int count;

  g_variant_get(parameter, "(ii)", &column, &count);
  if (turn.dropped == PG_CELL_EMPTY)
    return;
  turn.counts[CLAMP(column, 0, PG_PUYO_WIDTH - 1)] = CLAMP(count, 0, PG_PUYO_MAX_DROP);
  pg_edit_turns(pg_component_get_studio(self), self->cursor, 1, &turn);
}

static void
activate_swap(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgTurnStrip *self = PG_TURN_STRIP(widget);
  const PgPuyoTurn *old = get_turn(self);
  PgPuyoTurn turn;

  if (old == NULL)
    return;
  turn = *old;
  turn.pivot = old->second;
  turn.second = old->pivot;
  if (old->dropped != PG_CELL_EMPTY)
    turn.dropped = old->dropped == PG_PUYO_HARD ? PG_PUYO_GARBAGE : PG_PUYO_HARD;
  pg_edit_turns(pg_component_get_studio(self), self->cursor, 1, &turn);
}

static void
activate_shift(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgTurnStrip *self = PG_TURN_STRIP(widget);
  guint to = self->cursor + g_variant_get_int32(parameter);

  if (MAX(to, self->cursor) >= count_turns(self))
    return;
  pg_edit_turn_order(pg_component_get_studio(self), self->cursor, to);
  move_cursor(self, (int)to, self->half);
  if (gtk_widget_get_visible(self->popover))
    point_popover_at_cursor(self);
}

static void
activate_repeat(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgTurnStrip *self = PG_TURN_STRIP(widget);

  if (get_turn(self) != NULL)
    insert(self, self->cursor + 1, *get_turn(self));
  else
    pg_turn_strip_append(self, PG_CELL_EMPTY);
}

static void
activate_remove(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgTurnStrip *self = PG_TURN_STRIP(widget);

  gtk_popover_popdown(GTK_POPOVER(self->popover));
  pg_edit_turns(pg_component_get_studio(self), self->cursor, 1, NULL);
}

static void
paint(PgTurnStrip *self, PgCell color)
{
  gtk_widget_activate_action(GTK_WIDGET(self), "turn.paint", "(ii)", self->half, color);
}

static void
shift(PgTurnStrip *self, int offset)
{
  gtk_widget_activate_action(GTK_WIDGET(self), "turn.shift", "i", offset);
}

/* Returns the index of the turn at `x`, which is out of range past the ends of the strip. */
static int
get_index_at(PgTurnStrip *self, double x)
{
  return (int)get_first(self) + (int)floor(x * N_TILES / gtk_widget_get_width(self->row));
}

static void
open_or_add(PgTurnStrip *self)
{
  if (get_turn(self) != NULL)
    open_form(self);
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
  PgCell brush = pg_editor_get_brush(pg_studio_get_editor(pg_component_get_studio(self)));
  const PgPuyoTurn *turn = get_turn(self);
  PgHalf half = pg_turn_tile_get_half_at(PG_TURN_TILE(get_cursor_tile(self)), y);
  gboolean brushing = turn != NULL && button == GDK_BUTTON_PRIMARY && half < PG_N_HALVES;

  if (turn == NULL && (brush == PG_PUYO_GARBAGE || brush == PG_PUYO_HARD)) {
    pg_turn_strip_append(self, brush);
  } else if (brushing && brush == PG_CELL_EMPTY) {
    gtk_widget_activate_action(GTK_WIDGET(self), "turn.remove", NULL);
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
  gboolean on_tile = index <= (int)count_turns(self);

  gtk_gesture_set_state(drag, on_tile ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (on_tile)
    move_cursor(self, index, PG_HALF_SECOND);
}

static void
on_drag_update(GtkGestureDrag *drag, double dx, double dy, PgTurnStrip *self)
{
  int last = (int)count_turns(self) - 1;
  double x;
  int index;

  gtk_gesture_drag_get_start_point(drag, &x, NULL);
  index = get_index_at(self, x + dx);
  if (get_turn(self) == NULL ||
      (self->drop_index == G_MAXUINT && !gtk_drag_check_threshold(self->row, 0, 0, (int)dx, 0)))
    return;
  self->drop_index = CLAMP(index, 0, last);
  show_tiles(self);
}

static void
on_drag_end(GtkGestureDrag *drag, double dx, double dy, PgTurnStrip *self)
{
  GdkEventSequence *sequence = gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(drag));
  guint drop_index = self->drop_index;
  double y;

  self->drop_index = G_MAXUINT;
  gtk_gesture_drag_get_start_point(drag, NULL, &y);
  if (gtk_gesture_get_sequence_state(GTK_GESTURE(drag), sequence) != GTK_EVENT_SEQUENCE_CLAIMED)
    show_tiles(self);
  else if (drop_index != G_MAXUINT)
    shift(self, (int)drop_index - (int)self->cursor);
  else
    click(self, y, gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)));
}

/* The cursor moves on, so that a run of digits enters a run of pairs. */
static void
type_color(PgTurnStrip *self, PgCell color)
{
  if (get_turn(self) == NULL)
    self->half = PG_HALF_SECOND;
  paint(self, color);
  if (self->half == PG_HALF_SECOND)
    move_cursor(self, (int)self->cursor, PG_HALF_PIVOT);
  else
    move_cursor(self, (int)self->cursor + 1, PG_HALF_SECOND);
}

static gboolean
use_motion_key(PgTurnStrip *self, guint key)
{
  int cursor = (int)self->cursor;

  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    move_cursor(self, key == GDK_KEY_Left ? cursor - 1 : cursor + 1, PG_HALF_SECOND);
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    move_cursor(self, cursor, key == GDK_KEY_Up ? PG_HALF_SECOND : PG_HALF_PIVOT);
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    move_cursor(self, key == GDK_KEY_Home ? 0 : G_MAXINT, PG_HALF_SECOND);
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
    gtk_widget_activate_action(GTK_WIDGET(self), "turn.remove", NULL);
  } else if (key == GDK_KEY_BackSpace && self->cursor > 0) {
    use_motion_key(self, GDK_KEY_Left);
    gtk_widget_activate_action(GTK_WIDGET(self), "turn.remove", NULL);
  } else if (key == GDK_KEY_Insert || key == GDK_KEY_plus) {
    gtk_widget_activate_action(GTK_WIDGET(self), "turn.repeat", NULL);
  } else if (key == GDK_KEY_x) {
    gtk_widget_activate_action(GTK_WIDGET(self), "turn.swap", NULL);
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
  if (!scrolls(self))
    return GDK_EVENT_PROPAGATE;
  gtk_adjustment_set_value(self->scroll, gtk_adjustment_get_value(self->scroll) + dx + dy);
  return GDK_EVENT_STOP;
}

static void
pg_turn_strip_attach(PgComponent *component, PgStudio *studio)
{
  pg_listen(pg_studio_get_document(studio), "changed", follow_document, component);
  follow_document(PG_TURN_STRIP(component));
}

static void
pg_turn_strip_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgTurnStrip *self = PG_TURN_STRIP(object);

  switch (id) {
  case PROP_SCROLLS:
    g_value_set_boolean(value, scrolls(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_turn_strip_class_init(PgTurnStripClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_turn_strip_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_turn_strip_attach;

  properties[PROP_SCROLLS] = g_param_spec_boolean("scrolls", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  gtk_widget_class_install_action(widget_class, "turn.paint", "(ii)", activate_paint);
  gtk_widget_class_install_action(widget_class, "turn.count", "(ii)", activate_count);
  gtk_widget_class_install_action(widget_class, "turn.swap", NULL, activate_swap);
  gtk_widget_class_install_action(widget_class, "turn.shift", "i", activate_shift);
  gtk_widget_class_install_action(widget_class, "turn.repeat", NULL, activate_repeat);
  gtk_widget_class_install_action(widget_class, "turn.remove", NULL, activate_remove);

  gtk_widget_class_set_css_name(widget_class, "turns");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("turn-strip.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgTurnStrip, row);
  gtk_widget_class_bind_template_child(widget_class, PgTurnStrip, scroll);
  gtk_widget_class_bind_template_child(widget_class, PgTurnStrip, popover);
  gtk_widget_class_bind_template_callback(widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback(widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback(widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback(widget_class, on_scroll);
  gtk_widget_class_bind_template_callback(widget_class, show_tiles);
  gtk_widget_class_bind_template_callback(widget_class, on_form_closed);
}

static void
pg_turn_strip_init(PgTurnStrip *self)
{
  self->drop_index = G_MAXUINT;
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < N_TILES; i++) {
    self->tiles[i] = g_object_new(PG_TYPE_TURN_TILE, NULL);
    gtk_box_append(GTK_BOX(self->row), self->tiles[i]);
  }
  /* The first turn is on the left in any language, as the first column is. */
  gtk_widget_set_direction(self->row, GTK_TEXT_DIR_LTR);
}
