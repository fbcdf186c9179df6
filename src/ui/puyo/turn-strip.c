/* A few tiles show a window on the list, so a thousand pairs cost no more than eight. Every edit is
 * an action on the turn under the cursor, which keys, clicks and the form's buttons share. */
#include "ui/puyo/turn-strip-private.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(PgTurnStrip, pg_turn_strip, GTK_TYPE_WIDGET)

static guint
count_turns(PgTurnStrip *self)
{
  return pg_get_nazo_setup(self->studio)->n_turns;
}

const PgPuyoTurn *
pg_turn_strip_get_turn(PgTurnStrip *self)
{
  const PgPuyoSetup *setup = pg_get_nazo_setup(self->studio);

  return self->cursor < setup->n_turns ? &setup->turns[self->cursor] : NULL;
}

guint
pg_turn_strip_get_first(PgTurnStrip *self)
{
  return (guint)(gtk_adjustment_get_value(self->scroll) + 0.5);
}

static GtkWidget *
get_cursor_tile(PgTurnStrip *self)
{
  return self->tiles[self->cursor - pg_turn_strip_get_first(self)];
}

void
pg_turn_strip_show_tiles(PgTurnStrip *self)
{
  guint first = pg_turn_strip_get_first(self);
  gboolean focused = gtk_widget_get_focus_child(self->row) != NULL;
  gboolean editing = gtk_widget_get_visible(self->popover);

  self->cursor = CLAMP(self->cursor, first, first + PG_N_TILES - 1);
  gtk_widget_set_focusable(get_cursor_tile(self), TRUE);
  for (guint i = 0; i < PG_N_TILES; i++) {
    GtkWidget *tile = self->tiles[i];

    pg_turn_tile_show(PG_TURN_TILE(tile), pg_get_nazo_setup(self->studio), first + i, self->half);
    pg_set_css_class(tile, "on", first + i == (editing ? self->cursor : self->target));
    if (first + i != self->cursor)
      gtk_widget_set_focusable(tile, FALSE);
    else if (focused)
      gtk_widget_grab_focus(tile);
  }
  if (pg_turn_strip_get_turn(self) == NULL)
    gtk_popover_popdown(GTK_POPOVER(self->popover));
  else if (self->form != NULL)
    pg_turn_form_show(self->form, pg_turn_strip_get_turn(self));
}

void
pg_turn_strip_move_cursor(PgTurnStrip *self, int index, PgHalf half)
{
  self->cursor = CLAMP(index, 0, (int)count_turns(self));
  self->half = half;
  gtk_adjustment_clamp_page(self->scroll, self->cursor, self->cursor + 1);
  pg_turn_strip_show_tiles(self);
}

static void
point_form(PgTurnStrip *self)
{
  int width = gtk_widget_get_width(self->row) / PG_N_TILES;
  int place = (int)(self->cursor - pg_turn_strip_get_first(self));

  gtk_popover_set_pointing_to(
      GTK_POPOVER(self->popover),
      &(GdkRectangle){place * width, 0, width, gtk_widget_get_height(self->row)});
}

void
pg_turn_strip_open_form(PgTurnStrip *self)
{
  if (pg_turn_strip_get_turn(self) == NULL || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  /* Made on first use: with the page, it would hold up the frame that opens a puzzle. */
  if (self->form == NULL) {
    self->form = pg_turn_form_new();
    gtk_popover_set_child(GTK_POPOVER(self->popover), GTK_WIDGET(self->form));
    pg_turn_form_show(self->form, pg_turn_strip_get_turn(self));
  }
  gtk_widget_grab_focus(get_cursor_tile(self));
  point_form(self);
  gtk_popover_popup(GTK_POPOVER(self->popover));
  pg_turn_strip_show_tiles(self);
}

static void
on_form_closed(PgTurnStrip *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  gtk_widget_grab_focus(get_cursor_tile(self));
  for (guint i = 0; i < PG_N_TILES; i++)
    gtk_widget_remove_css_class(self->tiles[i], "on");
}

static void
follow_document(PgTurnStrip *self)
{
  guint64 view_serial = pg_document_get_view_serial(pg_studio_get_document(self->studio));
  guint n_places = count_turns(self) + 1;
  guint first = view_serial == self->view_serial ? pg_turn_strip_get_first(self) : 0;

  self->cursor = view_serial == self->view_serial ? MIN(self->cursor, n_places - 1) : 0;
  self->view_serial = view_serial;
  gtk_adjustment_configure(self->scroll, first, 0, MAX(n_places, PG_N_TILES), 1, PG_N_TILES,
                           PG_N_TILES);
  gtk_widget_set_visible(self->scrollbar, n_places > PG_N_TILES);
  pg_turn_strip_show_tiles(self);
}

static gboolean
insert(PgTurnStrip *self, guint position, PgPuyoTurn turn)
{
  if (!pg_edit_turns(self->studio, position, 0, &turn))
    return FALSE;
  pg_turn_strip_move_cursor(self, (int)position + 1, PG_HALF_SECOND);
  pg_turn_strip_move_cursor(self, (int)position, PG_HALF_SECOND);
  return TRUE;
}

static gboolean
open_form_now(gpointer self)
{
  if (PG_TURN_STRIP(self)->studio != NULL)
    pg_turn_strip_open_form(self);
  return G_SOURCE_REMOVE;
}

void
pg_turn_strip_append(PgTurnStrip *self, PgCell dropped)
{
  PgCell brush = pg_editor_get_brush(pg_studio_get_editor(self->studio));
  PgPuyoTurn turn = {.dropped = dropped};

  if (dropped == PG_CELL_EMPTY)
    turn.pivot = turn.second = pg_puyo_is_color(brush) ? brush : PG_PUYO_RED;
  /* The form waits for the menu that asked for the drop to give up the focus. */
  if (insert(self, count_turns(self), turn) && dropped != PG_CELL_EMPTY)
    g_idle_add_full(G_PRIORITY_DEFAULT, open_form_now, g_object_ref(self), g_object_unref);
}

static void
activate_paint(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgTurnStrip *self = PG_TURN_STRIP(widget);
  const PgPuyoTurn *old = pg_turn_strip_get_turn(self);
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
  pg_edit_turns(self->studio, self->cursor, old != NULL, &turn);
}

static void
activate_count(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgTurnStrip *self = PG_TURN_STRIP(widget);
  const PgPuyoTurn *old = pg_turn_strip_get_turn(self);
  PgPuyoTurn turn = old != NULL ? *old : (PgPuyoTurn){0};
  int column;
  int count;

  g_variant_get(parameter, "(ii)", &column, &count);
  if (turn.dropped == PG_CELL_EMPTY)
    return;
  turn.counts[CLAMP(column, 0, PG_PUYO_WIDTH - 1)] = CLAMP(count, 0, PG_PUYO_MAX_DROP);
  pg_edit_turns(self->studio, self->cursor, 1, &turn);
}

static void
activate_swap(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgTurnStrip *self = PG_TURN_STRIP(widget);
  const PgPuyoTurn *old = pg_turn_strip_get_turn(self);
  PgPuyoTurn turn;

  if (old == NULL)
    return;
  turn = *old;
  turn.pivot = old->second;
  turn.second = old->pivot;
  if (old->dropped != PG_CELL_EMPTY)
    turn.dropped = old->dropped == PG_PUYO_HARD ? PG_PUYO_GARBAGE : PG_PUYO_HARD;
  pg_edit_turns(self->studio, self->cursor, 1, &turn);
}

static void
activate_shift(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgTurnStrip *self = PG_TURN_STRIP(widget);
  guint to = self->cursor + g_variant_get_int32(parameter);

  if (MAX(to, self->cursor) >= count_turns(self))
    return;
  pg_edit_turn_order(self->studio, self->cursor, to);
  pg_turn_strip_move_cursor(self, (int)to, self->half);
  if (gtk_widget_get_visible(self->popover))
    point_form(self);
}

static void
activate_repeat(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgTurnStrip *self = PG_TURN_STRIP(widget);

  if (pg_turn_strip_get_turn(self) != NULL)
    insert(self, self->cursor + 1, *pg_turn_strip_get_turn(self));
  else
    pg_turn_strip_append(self, PG_CELL_EMPTY);
}

static void
activate_remove(GtkWidget *widget, const char *name, GVariant *parameter)
{
  PgTurnStrip *self = PG_TURN_STRIP(widget);

  gtk_popover_popdown(GTK_POPOVER(self->popover));
  pg_edit_turns(self->studio, self->cursor, 1, NULL);
}

PgTurnStrip *
pg_turn_strip_new(PgStudio *studio)
{
  PgTurnStrip *self = g_object_new(PG_TYPE_TURN_STRIP, NULL);

  self->studio = g_object_ref(studio);
  pg_listen(pg_studio_get_document(studio), "changed", follow_document, self);
  pg_listen(self->scroll, "value-changed", pg_turn_strip_show_tiles, self);
  follow_document(self);
  return self;
}

static void
pg_turn_strip_dispose(GObject *object)
{
  PgTurnStrip *self = PG_TURN_STRIP(object);

  g_clear_pointer(&self->popover, gtk_widget_unparent);
  g_clear_pointer(&self->scrollbar, gtk_widget_unparent);
  g_clear_pointer(&self->row, gtk_widget_unparent);
  G_OBJECT_CLASS(pg_turn_strip_parent_class)->dispose(object);
  g_clear_object(&self->studio);
}

static void
pg_turn_strip_class_init(PgTurnStripClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_turn_strip_dispose;
  gtk_widget_class_set_css_name(widget_class, "turns");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_install_action(widget_class, "turn.paint", "(ii)", activate_paint);
  gtk_widget_class_install_action(widget_class, "turn.count", "(ii)", activate_count);
  gtk_widget_class_install_action(widget_class, "turn.swap", NULL, activate_swap);
  gtk_widget_class_install_action(widget_class, "turn.shift", "i", activate_shift);
  gtk_widget_class_install_action(widget_class, "turn.repeat", NULL, activate_repeat);
  gtk_widget_class_install_action(widget_class, "turn.remove", NULL, activate_remove);
}

static void
pg_turn_strip_init(PgTurnStrip *self)
{
  GtkWidget *widget = GTK_WIDGET(self);

  self->target = G_MAXUINT;
  self->row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  for (guint i = 0; i < PG_N_TILES; i++) {
    self->tiles[i] = pg_turn_tile_new();
    gtk_box_append(GTK_BOX(self->row), self->tiles[i]);
  }
  self->scrollbar = gtk_scrollbar_new(GTK_ORIENTATION_HORIZONTAL, NULL);
  self->scroll = gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(self->scrollbar));
  self->popover = gtk_popover_new();
  pg_listen(self->popover, "closed", on_form_closed, self);

  gtk_orientable_set_orientation(GTK_ORIENTABLE(gtk_widget_get_layout_manager(widget)),
                                 GTK_ORIENTATION_VERTICAL);
  /* The first turn is on the left in any language, as the first column is. */
  gtk_widget_set_direction(self->row, GTK_TEXT_DIR_LTR);
  gtk_widget_set_parent(self->row, widget);
  gtk_widget_set_parent(self->scrollbar, widget);
  gtk_widget_set_parent(self->popover, widget);
  pg_set_accessible_name(self, _("Pairs and Drops"));
  pg_turn_strip_init_input(self);
}
