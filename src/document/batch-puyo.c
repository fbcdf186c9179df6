/* Batches of chains and of Nazo puzzles. */
#include "document/batch.h"
#include "document/presets.h"
#include "puyo/generator.h"

#include <glib/gi18n.h>

static gboolean
check(gconstpointer wish, GError **error)
{
  return pg_puyo_wish_check(wish, error);
}

static PgPuzzle *
make_blank(gconstpointer data)
{
  const PgPuyoWish *wish = data;
  const PgPreset *preset = pg_preset_find(wish->tsu ? "tsu" : "classic");
  g_autoptr(PgPuzzle) field = preset->make(preset->width, preset->height);
  PgPuyoSetup setup = *pg_puyo_get_setup(field);
  PgPuyoTurn turns[PG_PUYO_MAX_TURNS];

  for (int i = 0; i < wish->pairs; i++)
    turns[i] = (PgPuyoTurn){.pivot = PG_PUYO_RED, .second = PG_PUYO_RED, .move = {PG_PUYO_UP}};
  if (wish->pairs > 0)
    setup = (PgPuyoSetup){setup.rules, {PG_PUYO_GOAL_CHAIN, wish->chains}, wish->pairs, turns};
  return pg_puyo_with_setup(field, &setup);
}

static GPtrArray *
make(gconstpointer wish, guint count, guint64 seed, const PgEffort *effort, GError **error)
{
  return pg_puyo_generate(wish, count, seed, effort, error);
}

static const char *
name(gconstpointer data)
{
  const PgPuyoWish *wish = data;

  return wish->pairs > 0 ? C_("title", "Nazo") : C_("title", "Chain");
}

const PgGenerator pg_puyo_generator = {
    &pg_puyo_kind, sizeof(PgPuyoWish), check, make_blank, make, name,
};
