#include "ui/puyo/turn-form.h"

#include "base/properties.h"
#include "base/signals.h"
#include "model/numbering.h"
#include "ui/accessible.h"
#include "ui/resource-path.h"
#include "ui/spot-icon.h"
#include "ui/style.h"

#include <glib/gi18n.h>

struct _PgTurnForm {
  GtkBox parent_instance;

  GtkGrid *swatch_grid;
  GtkBox *count_box;
  GtkWidget *swatches[PG_N_HALVES][PG_PUYO_N_COLORS + 1];
  GtkSpinButton *counts[PG_PUYO_WIDTH];

  PgPuyoTurn turn;
};

G_DEFINE_FINAL_TYPE(PgTurnForm, pg_turn_form, GTK_TYPE_BOX)

enum {
  PROP_IS_PAIR = 1,
  PROP_SWAP_LABEL,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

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

  pg_set_accessible_name(button, name);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(ii)", half, color);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "turn.paint");
  return button;
}

static void
add_swatches(PgTurnForm *self)
{
  for (PgHalf half = 0; half < PG_N_HALVES; half++) {
    for (PgCell color = PG_PUYO_RED; pg_puyo_is_color(color); color++) {
      self->swatches[half][color] = new_swatch(half, color);
      gtk_grid_attach(self->swatch_grid, self->swatches[half][color], color, (int)half, 1, 1);
    }
  }
}

static void
on_count_changed(PgTurnForm *self, GtkSpinButton *button)
{
  int count = gtk_spin_button_get_value_as_int(button);

  for (int x = 0; x < PG_PUYO_WIDTH; x++) {
    if (button == self->counts[x] && count != self->turn.counts[x])
      gtk_widget_activate_action(GTK_WIDGET(self), "turn.count", "(ii)", x, count);
  }
}

static void
name_counts(PgTurnForm *self)
{
  for (int x = 0; x < PG_PUYO_WIDTH; x++) {
    g_autofree char *name = g_strdup_printf(_("Column %d"), pg_column_number(x));

    gtk_widget_set_tooltip_text(GTK_WIDGET(self->counts[x]), name);
    pg_set_accessible_name(self->counts[x], name);
  }
}

static void
add_counts(PgTurnForm *self)
{
  for (int x = 0; x < PG_PUYO_WIDTH; x++) {
    GtkWidget *count = gtk_spin_button_new_with_range(0, PG_PUYO_MAX_DROP, 1);

    gtk_orientable_set_orientation(GTK_ORIENTABLE(count), GTK_ORIENTATION_VERTICAL);
    pg_listen(count, "value-changed", on_count_changed, self);
    gtk_box_append(self->count_box, count);
    self->counts[x] = GTK_SPIN_BUTTON(count);
  }
  pg_listen(pg_numbering_get_default(), "notify::origin", name_counts, self);
  name_counts(self);
}

static const char *
name_swap(const PgPuyoTurn *turn)
{
  if (turn->dropped == PG_CELL_EMPTY)
    return _("Swap the Two Puyos");
  return turn->dropped == PG_PUYO_HARD ? _("Drop Garbage Instead") : _("Drop Hard Puyos Instead");
}

void
pg_turn_form_set_turn(PgTurnForm *self, const PgPuyoTurn *turn)
{
  self->turn = *turn;
  for (PgCell color = PG_PUYO_RED; pg_puyo_is_color(color); color++) {
    pg_set_css_class(self->swatches[PG_HALF_SECOND][color], "on", color == turn->second);
    pg_set_css_class(self->swatches[PG_HALF_PIVOT][color], "on", color == turn->pivot);
  }
  for (int x = 0; x < PG_PUYO_WIDTH; x++)
    gtk_spin_button_set_value(self->counts[x], turn->counts[x]);
  pg_notify_changed(self);
}

static void
pg_turn_form_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgTurnForm *self = PG_TURN_FORM(object);

  switch (id) {
  case PROP_IS_PAIR:
    g_value_set_boolean(value, self->turn.dropped == PG_CELL_EMPTY);
    break;
  case PROP_SWAP_LABEL:
    g_value_set_string(value, name_swap(&self->turn));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_turn_form_class_init(PgTurnFormClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_turn_form_get_property;

  properties[PROP_IS_PAIR] = g_param_spec_boolean("is-pair", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_SWAP_LABEL] =
      g_param_spec_string("swap-label", NULL, NULL, NULL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name(widget_class, "turnform");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("turn-form.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgTurnForm, swatch_grid);
  gtk_widget_class_bind_template_child(widget_class, PgTurnForm, count_box);
}

static void
pg_turn_form_init(PgTurnForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  add_swatches(self);
  add_counts(self);
}
