#include "ui/puyo/turn-tile.h"

#include "base/words.h"
#include "kinds/puyo/nazo/game.h"
#include "ui/spot-icon.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgTurnTile {
  GtkBox parent_instance;

  GtkWidget *halves[PG_N_HALVES];
  GtkWidget *total; /* For a drop, this count takes the place of the upper puyo. */
  GtkWidget *number;
  GtkWidget *plus;
  char *name;
};

G_DEFINE_FINAL_TYPE(PgTurnTile, pg_turn_tile, GTK_TYPE_BOX)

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

static void
show_turn(PgTurnTile *self, const PgPuyoTurn *turn, guint index)
{
  PgCell lower = turn->dropped != PG_CELL_EMPTY ? turn->dropped : turn->pivot;
  g_autofree char *number = g_strdup_printf("%u", index + 1);

  pg_spot_icon_set(PG_SPOT_ICON(self->halves[PG_HALF_SECOND]), &pg_puyo_kind,
                   (PgSpot){.cell = turn->second});
  pg_spot_icon_set(PG_SPOT_ICON(self->halves[PG_HALF_PIVOT]), &pg_puyo_kind,
                   (PgSpot){.cell = lower});
  gtk_label_set_text(GTK_LABEL(self->total), pg_numeral(pg_nazo_count_puyos(turn)).text);
  gtk_label_set_text(GTK_LABEL(self->number), number);
  set_name(self, name_turn(turn, index));
}

void
pg_turn_tile_show(PgTurnTile *self, const PgPuyoSetup *setup, guint index, PgHalf half)
{
  gboolean is_turn = index < setup->n_turns;
  gboolean is_pair = is_turn && setup->turns[index].dropped == PG_CELL_EMPTY;

  /* An unused tile keeps its room, so that the others keep their size. */
  gtk_widget_set_child_visible(GTK_WIDGET(self), index <= setup->n_turns);
  gtk_widget_set_visible(self->halves[PG_HALF_SECOND], is_pair);
  gtk_widget_set_visible(self->total, is_turn && !is_pair);
  gtk_widget_set_visible(self->halves[PG_HALF_PIVOT], is_turn);
  gtk_widget_set_visible(self->number, is_turn);
  gtk_widget_set_visible(self->plus, !is_turn);
  for (PgHalf i = 0; i < PG_N_HALVES; i++)
    pg_set_css_class(self->halves[i], "aimed", is_pair && i == half);
  if (is_turn)
    show_turn(self, &setup->turns[index], index);
  else
    set_name(self, g_strdup(index == setup->n_turns ? _("New Pair") : ""));
}

PgHalf
pg_turn_tile_get_half_at(PgTurnTile *self, double y)
{
  int size = MAX(gtk_widget_get_height(self->halves[PG_HALF_PIVOT]), 1);

  return CLAMP((int)y / size, 0, PG_N_HALVES);
}

GtkWidget *
pg_turn_tile_new(void)
{
  return g_object_new(PG_TYPE_TURN_TILE, "orientation", GTK_ORIENTATION_VERTICAL, "accessible-role",
                      GTK_ACCESSIBLE_ROLE_GRID_CELL, "vexpand", FALSE, "has-tooltip", TRUE, NULL);
}

static void
pg_turn_tile_finalize(GObject *object)
{
  g_free(PG_TURN_TILE(object)->name);
  G_OBJECT_CLASS(pg_turn_tile_parent_class)->finalize(object);
}

static void
pg_turn_tile_class_init(PgTurnTileClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_turn_tile_finalize;
  GTK_WIDGET_CLASS(class)->query_tooltip = pg_turn_tile_query_tooltip;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "turn");
}

static GtkWidget *
add_part(PgTurnTile *self, GtkWidget *part, const char *css_class)
{
  gtk_widget_add_css_class(part, css_class);
  gtk_box_append(GTK_BOX(self), part);
  return part;
}

static void
pg_turn_tile_init(PgTurnTile *self)
{
  self->total = add_part(self, gtk_label_new(NULL), "total");
  for (PgHalf half = 0; half < PG_N_HALVES; half++)
    self->halves[half] = add_part(self, pg_spot_icon_new(NULL, (PgSpot){0}), "half");
  self->number = add_part(self, gtk_label_new(NULL), "number");
  self->plus = add_part(self, pg_decorative_icon_new("list-add-symbolic"), "plus");
  gtk_widget_set_vexpand(self->plus, TRUE);
}
