#include "ui/puyo/turn-form.h"

#include "ui/spot-icon.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgTurnForm {
  GtkBox parent_instance;

  GtkWidget *pair_grid, *drop_grid;
  GtkWidget *swatches[PG_N_HALVES][PG_PUYO_N_COLORS + 1];
  GtkSpinButton *counts[PG_PUYO_WIDTH];
  GtkWidget *swap_button;
  gboolean showing; /* Whether the controls are being set by the program. */
};

G_DEFINE_FINAL_TYPE(PgTurnForm, pg_turn_form, GTK_TYPE_BOX)

static GtkWidget *
new_swatch(PgHalf half, PgCell color)
{
  /* Translators: %s is a colour. */
  g_autofree char *name =
      g_strdup_printf(half == PG_HALF_SECOND ? _("Upper puyo: %s") : _("Lower puyo: %s"),
                      _(pg_puyo_kind.cell_names[color]));
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "tooltip-text", name, "child",
                   pg_spot_icon_new(&pg_puyo_kind, (PgSpot){.cell = color}), NULL);

  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(ii)", half, color);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "turn.paint");
  return button;
}

static void
build_pair_grid(PgTurnForm *self)
{
  self->pair_grid = gtk_grid_new();
  for (PgHalf half = 0; half < PG_N_HALVES; half++) {
    for (PgCell color = PG_PUYO_RED; pg_puyo_is_color(color); color++) {
      self->swatches[half][color] = new_swatch(half, color);
      gtk_grid_attach(GTK_GRID(self->pair_grid), self->swatches[half][color], color, (int)half, 1,
                      1);
    }
  }
  gtk_box_append(GTK_BOX(self), self->pair_grid);
}

static void
on_count_changed(PgTurnForm *self, GtkSpinButton *count)
{
  for (int x = 0; x < PG_PUYO_WIDTH && !self->showing; x++) {
    if (count == self->counts[x])
      gtk_widget_activate_action(GTK_WIDGET(self), "turn.count", "(ii)", x,
                                 gtk_spin_button_get_value_as_int(count));
  }
}

static void
build_drop_grid(PgTurnForm *self)
{
  self->drop_grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 4, "row-spacing", 4,
                                 "column-homogeneous", TRUE, NULL);
  gtk_grid_attach(GTK_GRID(self->drop_grid), gtk_label_new(_("How many fall in each column")), 0, 0,
                  PG_PUYO_WIDTH, 1);
  for (int x = 0; x < PG_PUYO_WIDTH; x++) {
    g_autofree char *name = g_strdup_printf(_("Column %d"), x + 1);
    GtkWidget *count = gtk_spin_button_new_with_range(0, PG_PUYO_MAX_DROP, 1);

    gtk_orientable_set_orientation(GTK_ORIENTABLE(count), GTK_ORIENTATION_VERTICAL);
    gtk_widget_set_tooltip_text(count, name);
    pg_set_accessible_name(count, name);
    pg_listen(count, "value-changed", on_count_changed, self);
    gtk_grid_attach(GTK_GRID(self->drop_grid), count, x, 1, 1, 1);
    self->counts[x] = GTK_SPIN_BUTTON(count);
  }
  gtk_box_append(GTK_BOX(self), self->drop_grid);
}

static GtkWidget *
add_button(GtkWidget *row, const char *icon, const char *tooltip, const char *action)
{
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tooltip,
                                   "hexpand", TRUE, NULL);

  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
  gtk_box_append(GTK_BOX(row), button);
  return button;
}

static void
build_buttons(PgTurnForm *self)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);

  add_button(row, "go-previous-symbolic", _("Move Earlier"), "turn.shift(-1)");
  add_button(row, "go-next-symbolic", _("Move Later"), "turn.shift(1)");
  self->swap_button = add_button(row, "object-flip-vertical-symbolic", _("Swap"), "turn.swap");
  add_button(row, "edit-copy-symbolic", _("Repeat"), "turn.repeat");
  add_button(row, "user-trash-symbolic", _("Remove"), "turn.remove");
  gtk_box_append(GTK_BOX(self), row);
}

void
pg_turn_form_show(PgTurnForm *self, const PgPuyoTurn *turn)
{
  gboolean is_pair = turn->dropped == PG_CELL_EMPTY;
  const char *swap = is_pair                         ? _("Swap the Two Puyos")
                     : turn->dropped == PG_PUYO_HARD ? _("Drop Garbage Instead")
                                                     : _("Drop Hard Puyos Instead");

  gtk_widget_set_visible(self->pair_grid, is_pair);
  gtk_widget_set_visible(self->drop_grid, !is_pair);
  gtk_widget_set_tooltip_text(self->swap_button, swap);
  pg_set_accessible_name(self->swap_button, swap);
  for (PgCell color = PG_PUYO_RED; pg_puyo_is_color(color); color++) {
    pg_set_css_class(self->swatches[PG_HALF_SECOND][color], "on", color == turn->second);
    pg_set_css_class(self->swatches[PG_HALF_PIVOT][color], "on", color == turn->pivot);
  }
  self->showing = TRUE;
  for (int x = 0; x < PG_PUYO_WIDTH; x++)
    gtk_spin_button_set_value(self->counts[x], turn->counts[x]);
  self->showing = FALSE;
}

PgTurnForm *
pg_turn_form_new(void)
{
  return g_object_new(PG_TYPE_TURN_FORM, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
}

static void
pg_turn_form_class_init(PgTurnFormClass *class)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "turnform");
}

static void
pg_turn_form_init(PgTurnForm *self)
{
  build_pair_grid(self);
  build_drop_grid(self);
  build_buttons(self);
}
