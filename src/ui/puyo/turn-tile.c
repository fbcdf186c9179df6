#include "ui/puyo/turn-tile.h"

#include "base/properties.h"
#include "base/words.h"
#include "kinds/puyo/nazo/game.h"
#include "ui/accessible.h"
#include "ui/resource-path.h"
#include "ui/spot-icon.h"
#include "ui/style.h"

#include <glib/gi18n.h>

struct _PgTurnTile {
  GtkBox parent_instance;

  PgSpotIcon *upper, *lower;

  gboolean is_turn;
  PgPuyoTurn turn;
  guint index;
  char *name;
};

G_DEFINE_FINAL_TYPE(PgTurnTile, pg_turn_tile, GTK_TYPE_BOX)

enum {
  PROP_IS_TURN = 1,
  PROP_IS_PAIR,
  PROP_IS_DROP,
  PROP_TOTAL,
  PROP_NUMBER,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static char *
name_turn(const PgPuyoTurn *turn, guint index)
{
  PgNumeral number = pg_numeral(index + 1);
  g_autoptr(GString) counts = g_string_new(NULL);

  if (turn->dropped == PG_CELL_EMPTY)
    /* Translators: the number of a turn, then two colours. */
    return g_strdup_printf(_("Pair %s: %s over %s"), number.text,
                           _(pg_puyo_kind.cell_names[turn->second]),
                           _(pg_puyo_kind.cell_names[turn->pivot]));
  for (int x = 0; x < PG_PUYO_WIDTH; x++)
    g_string_append_printf(counts, " %u", turn->counts[x]);
  /* Translators: the number of a turn, then a count for each column. */
  return g_strdup_printf(turn->dropped == PG_PUYO_HARD ? _("Hard drop %s, by column: %s")
                                                       : _("Garbage drop %s, by column: %s"),
                         number.text, counts->str + 1);
}

/* Takes over `name`. */
static void
set_name(PgTurnTile *self, char *name)
{
  g_free(self->name);
  self->name = name;
  pg_set_accessible_name(self, name);
}

/* The tooltip is given on demand: setting one makes a round trip to the display at every edit. */
static gboolean
pg_turn_tile_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text(tooltip, PG_TURN_TILE(widget)->name);
  return TRUE;
}

static gboolean
is_pair(PgTurnTile *self)
{
  return self->is_turn && self->turn.dropped == PG_CELL_EMPTY;
}

void
pg_turn_tile_set_turn(PgTurnTile *self, const PgPuyoSetup *setup, guint index, PgHalf half)
{
  self->is_turn = index < setup->n_turns;
  self->turn = self->is_turn ? setup->turns[index] : (PgPuyoTurn){0};
  self->index = index;
  /* An unused tile keeps its room, so that the others keep their size. */
  gtk_widget_set_child_visible(GTK_WIDGET(self), index <= setup->n_turns);
  pg_spot_icon_set(self->upper, &pg_puyo_kind, (PgSpot){.cell = self->turn.second});
  pg_spot_icon_set(self->lower, &pg_puyo_kind,
                   (PgSpot){.cell = is_pair(self) ? self->turn.pivot : self->turn.dropped});
  pg_set_css_class(self->upper, "aimed", is_pair(self) && half == PG_HALF_SECOND);
  pg_set_css_class(self->lower, "aimed", is_pair(self) && half == PG_HALF_PIVOT);
  if (self->is_turn)
    set_name(self, name_turn(&self->turn, index));
  else
    set_name(self, g_strdup(index == setup->n_turns ? _("New Pair") : ""));
  pg_notify_changed(self);
}

PgHalf
pg_turn_tile_get_half_at(PgTurnTile *self, double y)
{
  int size = MAX(gtk_widget_get_height(GTK_WIDGET(self->lower)), 1);

  return CLAMP((int)y / size, 0, PG_N_HALVES);
}

static void
pg_turn_tile_finalize(GObject *object)
{
  g_free(PG_TURN_TILE(object)->name);
  G_OBJECT_CLASS(pg_turn_tile_parent_class)->finalize(object);
}

static void
pg_turn_tile_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgTurnTile *self = PG_TURN_TILE(object);

  switch (id) {
  case PROP_IS_TURN:
    g_value_set_boolean(value, self->is_turn);
    break;
  case PROP_IS_PAIR:
    g_value_set_boolean(value, is_pair(self));
    break;
  case PROP_IS_DROP:
    g_value_set_boolean(value, self->is_turn && !is_pair(self));
    break;
  case PROP_TOTAL:
    g_value_set_string(value, pg_numeral(pg_nazo_count_puyos(&self->turn)).text);
    break;
  case PROP_NUMBER:
    g_value_take_string(value, g_strdup_printf("%u", self->index + 1));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_turn_tile_class_init(PgTurnTileClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_turn_tile_get_property;
  object_class->finalize = pg_turn_tile_finalize;

  properties[PROP_IS_TURN] = g_param_spec_boolean("is-turn", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_IS_PAIR] = g_param_spec_boolean("is-pair", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_IS_DROP] = g_param_spec_boolean("is-drop", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_TOTAL] = g_param_spec_string("total", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_NUMBER] = g_param_spec_string("number", NULL, NULL, NULL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  widget_class->query_tooltip = pg_turn_tile_query_tooltip;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);

  gtk_widget_class_set_css_name(widget_class, "turn");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("turn-tile.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgTurnTile, upper);
  gtk_widget_class_bind_template_child(widget_class, PgTurnTile, lower);
}

static void
pg_turn_tile_init(PgTurnTile *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
