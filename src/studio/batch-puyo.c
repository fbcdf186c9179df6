/* Batches of chains and of Nazo puzzles. */
#include "kinds/puyo/generator.h"
#include "studio/batch.h"
#include "studio/presets.h"

#include <glib/gi18n.h>

static gboolean
check(gconstpointer options, GError **error)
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
make(gconstpointer options, guint count, guint64 seed, const PgSearchLimits *limits, GError **error)
{
  return pg_puyo_generate(options, count, seed, limits, error);
}

static const char *
name(gconstpointer data)
{
  const PgPuyoGeneratorOptions *options = data;

  return options->pairs > 0 ? C_("title", "Nazo") : C_("title", "Chain");
}

const PgGenerator pg_puyo_generator = {
    &pg_puyo_kind, sizeof(PgPuyoGeneratorOptions), check, make_blank, make, name,
};
