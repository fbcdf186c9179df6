#include "puyo/generator.h"

#include "core/attempts.h"
#include "core/error.h"
#include "puyo/generator/chain.h"
#include "puyo/generator/pairs.h"

#include <glib/gi18n.h>

enum {
  MAX_WIDTH = 16384,
  MAX_LEFTOVERS = 10,
};

static int
count_room(gboolean tsu)
{
  return pg_plane_count(pg_field_room(tsu));
}

gboolean
pg_puyo_wish_check(const PgPuyoWish *wish, GError **error)
{
  int max_chains = count_room(wish->tsu) / PG_FIELD_POP;

  if (wish->chains < 1)
    return pg_fail(error, PG_ERROR_INVALID, 0, _("A chain has at least 1 link."));
  if (wish->chains > max_chains)
    return pg_fail(error, PG_ERROR_LIMIT, 0,
                   wish->tsu ? _("A Tsu field has room for at most %d chains.")
                             : _("A classic field has room for at most %d chains."),
                   max_chains);
  if (wish->colors < 1 || wish->colors > PG_PUYO_N_COLORS)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("The number of colours must be from 1 to %d."),
                   PG_PUYO_N_COLORS);
  if (wish->pairs < 0 || wish->pairs > PG_PAIRS_MAX)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("A generated puzzle has from 0 to %d pairs."),
                   PG_PAIRS_MAX);
  if (wish->pairs > 0 && !wish->tsu)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("Puzzles with pairs need the Tsu rules."));
  if (wish->colors == 1 && (wish->chains > 1 || wish->pairs > 0))
    return pg_fail(error, PG_ERROR_LIMIT, 0,
                   _("Pairs, and chains of more than 1 link, need at least 2 colours."));
  return TRUE;
}

/* Drops a puyo on column `x`, unless the column is full or the puyo would pop. */
static gboolean
drop(PgPuyoBitboard *field, PgPlane room, int x, PgCell color)
{
  PgPlane cell = pg_field_cell(x, pg_field_height(field, x)) & room;
  PgPuyoBitboard after = *field;

  pg_field_paint(&after, cell, color);
  if (!pg_plane_any(cell) || pg_field_pops(&after))
    return FALSE;
  *field = after;
  return TRUE;
}

static int
choose_leftovers(const PgPuyoWish *wish, PgRandom *random)
{
  int spare = count_room(wish->tsu) - PG_FIELD_POP * wish->chains;
  int fewest = MAX(wish->colors - wish->chains, 0);
  int most = wish->pairs > 0 ? spare : MIN(spare / 2, MAX_LEFTOVERS);

  return fewest + (int)pg_random_below(random, most - fewest + 1);
}

/* What the chain leaves behind. It holds the colours for which there are too few links. */
static PgPuyoBitboard
scatter_leftovers(const PgPuyoWish *wish, PgRandom *random)
{
  PgPuyoBitboard field = {0};
  PgPlane room = pg_field_room(wish->tsu);
  int count = choose_leftovers(wish, random);
  int first_color = (int)pg_random_below(random, wish->colors);

  for (int i = 0; i < count; i++) {
    int color = i < wish->colors - wish->chains ? (first_color + i) % wish->colors
                                                : (int)pg_random_below(random, wish->colors);
    drop(&field, room, (int)pg_random_below(random, PG_PUYO_WIDTH), PG_PUYO_RED + color);
  }
  return field;
}

static PgPuzzle *
attempt(PgRandom *random, const PgDeadline *deadline, gconstpointer data)
{
  const PgPuyoWish *wish = data;
  PgPuyoBitboard field = scatter_leftovers(wish, random);

  for (guint width = 1; !pg_chain_build(&field, wish, width, random); width *= 4) {
    if (width == MAX_WIDTH || pg_deadline_has_passed(deadline))
      return NULL;
  }

  g_autoptr(PgGrid) grid = pg_puyo_bitboard_to_grid(
      &field, PG_PUYO_WIDTH, wish->tsu ? PG_PUYO_TSU_HEIGHT : PG_PUYO_CLASSIC_HEIGHT);
  g_autoptr(PgPuzzle) chain = pg_puyo_new(grid, wish->tsu ? PG_PUYO_TSU : PG_PUYO_CLASSIC);
  PgPuyoOutcome outcome;

  pg_puyo_solve(chain, &outcome, NULL, NULL);
  g_assert(outcome.chains == (guint)wish->chains);

  return wish->pairs > 0 ? pg_pairs_lift(&field, wish, random, deadline) : g_steal_pointer(&chain);
}

GPtrArray *
pg_puyo_generate(const PgPuyoWish *wish, guint count, guint64 seed, const PgEffort *effort,
                 GError **error)
{
  PgAttempts attempts = {attempt, wish,
                         wish->pairs > 0 ? _("Try fewer pairs, more chains or more colours.")
                                         : _("Try more colours or another number of chains.")};

  if (!pg_puyo_wish_check(wish, error))
    return NULL;
  return pg_attempts_run(&attempts, count, seed, effort, error);
}
