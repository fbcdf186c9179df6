#include "kinds/puyo/nazo/turns.h"

#include <string.h>

static GArray *
copy_turns(const PgPuzzle *puzzle)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);

  return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(PgPuyoTurn)), setup->turns,
                             setup->n_turns);
}

static gboolean
have_same_pieces(const PgPuyoTurn *a, const PgPuyoTurn *b)
{
  return a->dropped == b->dropped && a->pivot == b->pivot && a->second == b->second &&
         memcmp(a->counts, b->counts, sizeof a->counts) == 0;
}

static PgPuzzle *
with_turns(const PgPuzzle *puzzle, GArray *turns)
{
  PgPuyoSetup setup = *pg_puyo_get_setup(puzzle);
  gboolean unchanged = TRUE;

  for (guint i = 0; i < turns->len; i++) {
    PgPuyoTurn *turn = &g_array_index(turns, PgPuyoTurn, i);

    unchanged = unchanged && i < setup.n_turns && have_same_pieces(turn, &setup.turns[i]);
    turn->move = unchanged ? setup.turns[i].move : (PgPuyoMove){PG_PUYO_UNPLACED, 0};
  }
  setup.n_turns = turns->len;
  setup.turns = (gpointer)turns->data;
  return pg_puyo_with_setup(puzzle, &setup);
}

PgPuzzle *
pg_nazo_splice_turns(const PgPuzzle *puzzle, guint position, guint n_removed,
                     const PgPuyoTurn *added)
{
  g_autoptr(GArray) turns = copy_turns(puzzle);

  if (n_removed > 0)
    g_array_remove_range(turns, position, n_removed);
  if (added != NULL) {
    g_array_insert_vals(turns, position, added, 1);
    g_array_index(turns, PgPuyoTurn, position).source =
        n_removed > 0 ? pg_puyo_get_setup(puzzle)->turns[position].source : 0;
  }
  return turns->len <= PG_PUYO_MAX_TURNS ? with_turns(puzzle, turns) : NULL;
}

PgPuzzle *
pg_nazo_move_turn(const PgPuzzle *puzzle, guint from, guint to)
{
  g_autoptr(GArray) turns = copy_turns(puzzle);

  g_array_remove_index(turns, from);
  g_array_insert_vals(turns, to, &pg_puyo_get_setup(puzzle)->turns[from], 1);
  return with_turns(puzzle, turns);
}

static gboolean
is_either_way_round(const PgPuyoTurn *a, const PgPuyoTurn *b)
{
  PgPuyoTurn reversed = *b;

  reversed.pivot = b->second;
  reversed.second = b->pivot;
  return have_same_pieces(a, b) || have_same_pieces(a, &reversed);
}

PgPuzzle *
pg_nazo_take_order(const PgPuzzle *puzzle, const PgPuyoSetup *order)
{
  g_autoptr(GArray) unclaimed = copy_turns(puzzle);
  g_autofree PgPuyoTurn *turns = g_memdup2(order->turns, order->n_turns * sizeof *turns);
  PgPuyoSetup setup = *pg_puyo_get_setup(puzzle);

  for (guint i = 0; i < order->n_turns; i++) {
    turns[i].move = (PgPuyoMove){PG_PUYO_UNPLACED};
    turns[i].source = 0;
    for (guint old = 0; old < unclaimed->len; old++) {
      if (is_either_way_round(&turns[i], &g_array_index(unclaimed, PgPuyoTurn, old))) {
        turns[i].source = g_array_index(unclaimed, PgPuyoTurn, old).source;
        g_array_remove_index(unclaimed, old);
        break;
      }
    }
  }
  setup.n_turns = order->n_turns;
  setup.turns = turns;
  return pg_puyo_with_setup(puzzle, &setup);
}
