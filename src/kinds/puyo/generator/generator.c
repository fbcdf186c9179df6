#include "kinds/puyo/generator.h"

#include "base/error.h"
#include "kinds/kinds.h"
#include "kinds/puyo/generator/chain.h"
#include "kinds/puyo/generator/leftovers.h"
#include "kinds/puyo/generator/pairs.h"
#include "model/attempts.h"

#include <glib/gi18n.h>

enum {
  MAX_WIDTH = 256,
  MAX_CRAMPED_WIDTH = 4096,
  MAX_OPEN_PAIRS = 5, /* More take too long to solve where they may go anywhere. */
};

gboolean
pg_puyo_generator_check(const PgPuyoGeneratorOptions *options, GError **error)
{
  int max_chains = pg_plane_count(pg_field_room(options->tsu)) / PG_FIELD_POP;

  if (options->chains < 1)
    return pg_fail(error, PG_ERROR_INVALID, 0, _("A chain has at least 1 link."));
  if (options->chains > max_chains)
    return pg_fail(error, PG_ERROR_LIMIT, 0,
                   options->tsu ? _("A Tsu field has room for at most %d chains.")
                                : _("A classic field has room for at most %d chains."),
                   max_chains);
  if (options->colors < 1 || options->colors > PG_PUYO_N_COLORS)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("The number of colours must be from 1 to %d."),
                   PG_PUYO_N_COLORS);
  if (options->pairs < 0 || options->pairs > PG_PUYO_MAX_GENERATED_PAIRS)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("A generated puzzle has from 0 to %d pairs."),
                   PG_PUYO_MAX_GENERATED_PAIRS);
  if (options->pairs > 0 && !options->tsu)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("Puzzles with pairs need the Tsu rules."));
  /* Two pairs of one colour pop each other, and in many ways. */
  if (options->colors == 1 && (options->chains > 1 || options->pairs > 1))
    return pg_fail(error, PG_ERROR_LIMIT, 0,
                   _("More than 1 link or 1 pair needs at least 2 colours."));
  return TRUE;
}

/* Most chains come of a narrow beam, so a wider one is tried only when that fails. */
static gboolean
build_chain(PgPuyoBitboard *field, const PgPuyoGeneratorOptions *options, PgRandom *random,
            const PgDeadline *deadline)
{
  guint max_width = pg_chain_is_cramped(options) ? MAX_CRAMPED_WIDTH : MAX_WIDTH;

  for (guint width = 1; width <= max_width; width *= 4) {
    if (pg_chain_build(field, options, width, random, deadline))
      return TRUE;
  }
  return FALSE;
}

static PgPuzzle *
make_puzzle(const PgPuyoGeneratorOptions *options, gboolean packed, PgRandom *random,
            const PgDeadline *deadline)
{
  PgPuyoBitboard field =
      packed ? pg_leftovers_pack(options, random) : pg_leftovers_scatter(options, random);

  if (!build_chain(&field, options, random, deadline))
    return NULL;

  g_autoptr(PgGrid) grid = pg_puyo_bitboard_to_grid(
      &field, PG_PUYO_WIDTH, options->tsu ? PG_PUYO_TSU_HEIGHT : PG_PUYO_CLASSIC_HEIGHT);
  g_autoptr(PgPuzzle) chain = pg_puyo_new(grid, options->tsu ? PG_PUYO_TSU : PG_PUYO_CLASSIC);
  PgPuyoOutcome outcome;

  pg_puyo_solve(chain, &outcome, NULL, NULL);
  g_assert(outcome.chains == (guint)options->chains);

  if (options->pairs == 0)
    return g_steal_pointer(&chain);
  return pg_pairs_lift(&field, options, packed, random, deadline);
}

/* An open field makes the neater puzzle. But the more pairs there are for each link, the more ways
 * they have to make a chain of their own, until only a packed field leaves just one. */
static int
count_open_tries(const PgPuyoGeneratorOptions *options)
{
  if (options->pairs > MIN((options->chains + 5) / 2, MAX_OPEN_PAIRS))
    return 0;
  return 8 << (MAX_OPEN_PAIRS - options->pairs);
}

static PgPuzzle *
attempt(PgRandom *random, const PgDeadline *deadline, gconstpointer data)
{
  const PgPuyoGeneratorOptions *options = data;

  if (options->pairs == 0)
    return make_puzzle(options, FALSE, random, deadline);

  for (int i = count_open_tries(options); i > 0 && !pg_deadline_has_passed(deadline); i--) {
    PgPuzzle *puzzle = make_puzzle(options, FALSE, random, deadline);

    if (puzzle != NULL)
      return puzzle;
  }
  return make_puzzle(options, TRUE, random, deadline);
}

static const char *
advise(const PgPuyoGeneratorOptions *options)
{
  if (options->colors <= 2)
    return _("Try more colours.");
  if (options->pairs > 0)
    return _("Try fewer pairs or more colours.");
  return _("Try fewer puzzles or more colours.");
}

GPtrArray *
pg_puyo_generate(const PgPuyoGeneratorOptions *options, guint count, guint64 seed,
                 const PgSearchLimits *limits, GError **error)
{
  PgAttempts attempts = {attempt, options, advise(options)};

  if (!pg_puyo_generator_check(options, error))
    return NULL;
  return pg_attempts_run(&attempts, count, seed, limits, error);
}

static gboolean
check_options(gconstpointer options, GError **error)
{
  return pg_puyo_generator_check(options, error);
}

static PgPuzzle *
make_blank(gconstpointer data)
{
  const PgPuyoGeneratorOptions *options = data;
  const PgPreset *preset = pg_preset_find(options->tsu ? "tsu" : "classic");
  g_autoptr(PgPuzzle) field = preset->make(preset->width, preset->height);
  PgPuyoSetup setup = *pg_puyo_get_setup(field);
  PgPuyoTurn turns[PG_PUYO_MAX_TURNS];

  for (int i = 0; i < options->pairs; i++)
    turns[i] = (PgPuyoTurn){.pivot = PG_PUYO_RED, .second = PG_PUYO_RED, .move = {PG_PUYO_UP}};
  if (options->pairs > 0)
    setup =
        (PgPuyoSetup){setup.rules, {PG_PUYO_GOAL_CHAIN, options->chains}, options->pairs, turns};
  return pg_puyo_with_setup(field, &setup);
}

static GPtrArray *
make_puzzles(gconstpointer options, guint count, guint64 seed, const PgSearchLimits *limits,
             GError **error)
{
  return pg_puyo_generate(options, count, seed, limits, error);
}

static const char *
name_puzzles(gconstpointer data)
{
  const PgPuyoGeneratorOptions *options = data;

  return options->pairs > 0 ? C_("title", "Nazo") : C_("title", "Chain");
}

const PgGenerator pg_puyo_generator = {
    &pg_puyo_kind, sizeof(PgPuyoGeneratorOptions), check_options, make_blank, make_puzzles,
    name_puzzles,
};
