/* Puyo fields as plain text and emoji. */
#include "formats/text/write.h"
#include "kinds/puyo/puyo.h"

#include <glib/gi18n.h>

/* A piece that has no emoji gets the full-width form of its symbol, which keeps the columns. */
static const char *const emoji[PG_PUYO_N_CELLS] = {
    "⚪",  "🔴",    "🟢", "🔵",  "🟡", "🟣", "🟠", "７",
    "８", "🟤", "＃",   "％", "＝",   "！",   "＋",   "＄",
};

static gboolean
keeps_rules(const PgPuzzle *written, const PgPuzzle *read)
{
  return pg_puyo_rules_equal(pg_puyo_get_setup(written)->rules,
                             read != NULL ? pg_puyo_get_setup(read)->rules : PG_PUYO_CLASSIC);
}

static PgHolds
list_details(const PgPuzzle *puzzle)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);

  return (setup->n_turns > 0 ? PG_HOLDS_PAIRS : 0) |
         (setup->goal.kind != PG_PUYO_GOAL_NONE ? PG_HOLDS_GOAL : 0);
}

static char *
describe_left_out(guint count)
{
  return g_strdup_printf(
      ngettext("%u Puyo field is left out.", "%u Puyo fields are left out.", count), count);
}

const PgKindText pg_puyo_text = {
    .kind = &pg_puyo_kind,
    .emoji = emoji,
    .is_padded = TRUE,
    .keeps_rules = keeps_rules,
    .list_details = list_details,
    .none_error = N_("This format holds only Puyo fields, and there are none"),
    .describe_left_out = describe_left_out,
};
