#include "puyo/generator.h"

#include "core/attempts.h"
#include "core/error.h"
#include "puyo/generator/chain.h"
#include "puyo/generator/leftovers.h"
#include "puyo/generator/pairs.h"

#include <glib/gi18n.h>

enum {
  MAX_WIDTH = 256,
  MAX_CRAMPED_WIDTH = 4096,
  MAX_OPEN_PAIRS = 5, /* More take too long to solve where they may go anywhere. */
};

gboolean
pg_puyo_wish_check(const PgPuyoWish *wish, GError **error)
{
  int max_chains = pg_plane_count(pg_field_room(wish->tsu)) / PG_FIELD_POP;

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
  if (wish->pairs < 0 || wish->pairs > PG_PUYO_WISH_MAX_PAIRS)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("A generated puzzle has from 0 to %d pairs."),
                   PG_PUYO_WISH_MAX_PAIRS);
  if (wish->pairs > 0 && !wish->tsu)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("Puzzles with pairs need the Tsu rules."));
  /* Two pairs of one colour pop each other, and in many ways. */
  if (wish->colors == 1 && (wish->chains > 1 || wish->pairs > 1))
    return pg_fail(error, PG_ERROR_LIMIT, 0,
                   _("More than 1 link or 1 pair needs at least 2 colours."));
  return TRUE;
}

/* Most chains come of a narrow beam, so a wider one is tried only when that fails. */
static gboolean
build_chain(PgPuyoBitboard *field, const PgPuyoWish *wish, PgRandom *random,
            const PgDeadline *deadline)
{
  guint max_width = pg_chain_is_cramped(wish) ? MAX_CRAMPED_WIDTH : MAX_WIDTH;

  for (guint width = 1; width <= max_width; width *= 4) {
    if (pg_chain_build(field, wish, width, random, deadline))
      return TRUE;
  }
  return FALSE;
}

static PgPuzzle *
make_puzzle(const PgPuyoWish *wish, gboolean packed, PgRandom *random, const PgDeadline *deadline)
{
  PgPuyoBitboard field =
      packed ? pg_leftovers_pack(wish, random) : pg_leftovers_scatter(wish, random);

  if (!build_chain(&field, wish, random, deadline))
    return NULL;

  g_autoptr(PgGrid) grid = pg_puyo_bitboard_to_grid(
      &field, PG_PUYO_WIDTH, wish->tsu ? PG_PUYO_TSU_HEIGHT : PG_PUYO_CLASSIC_HEIGHT);
  g_autoptr(PgPuzzle) chain = pg_puyo_new(grid, wish->tsu ? PG_PUYO_TSU : PG_PUYO_CLASSIC);
  PgPuyoOutcome outcome;

  pg_puyo_solve(chain, &outcome, NULL, NULL);
  g_assert(outcome.chains == (guint)wish->chains);

  if (wish->pairs == 0)
    return g_steal_pointer(&chain);
  return pg_pairs_lift(&field, wish, packed, random, deadline);
}

/* An open field makes the neater puzzle. But the more pairs there are for each link, the more ways
 * they have to make a chain of their own, until only a packed field leaves just one. */
static int
count_open_tries(const PgPuyoWish *wish)
{
  if (wish->pairs > MIN((wish->chains + 5) / 2, MAX_OPEN_PAIRS))
    return 0;
  return 8 << (MAX_OPEN_PAIRS - wish->pairs);
}

static PgPuzzle *
attempt(PgRandom *random, const PgDeadline *deadline, gconstpointer data)
{
  const PgPuyoWish *wish = data;

  if (wish->pairs == 0)
    return make_puzzle(wish, FALSE, random, deadline);

  for (int i = count_open_tries(wish); i > 0 && !pg_deadline_has_passed(deadline); i--) {
    PgPuzzle *puzzle = make_puzzle(wish, FALSE, random, deadline);

    if (puzzle != NULL)
      return puzzle;
  }
  return make_puzzle(wish, TRUE, random, deadline);
}

static const char *
advise(const PgPuyoWish *wish)
{
  if (wish->colors <= 2)
    return _("Try more colours.");
  if (wish->pairs > 0)
    return _("Try fewer pairs or more colours.");
  return _("Try fewer puzzles or more colours.");
}

GPtrArray *
pg_puyo_generate(const PgPuyoWish *wish, guint count, guint64 seed, const PgEffort *effort,
                 GError **error)
{
  PgAttempts attempts = {attempt, wish, advise(wish)};

  if (!pg_puyo_wish_check(wish, error))
    return NULL;
  return pg_attempts_run(&attempts, count, seed, effort, error);
}
