#include "ui/kind-ui.h"

#include "base/words.h"
#include "kinds/mines/mines.h"
#include "kinds/puyo/nazo/game.h"
#include "kinds/puyo/puyo.h"
#include "studio/nazo-searches.h"
#include "ui/design/overlay-chooser.h"
#include "ui/generate/section.h"
#include "ui/mines/chords-section.h"
#include "ui/mines/heat-section.h"
#include "ui/mines/no-guess-section.h"
#include "ui/puyo/pairs-section.h"
#include "ui/puyo/score-section.h"
#include "ui/puyo/solutions-section.h"

#include <glib/gi18n.h>

static const PgSwatch mines_swatches[] = {
    {PG_MINE, N_("Mine"), "1"},
    {0},
};

static const PgSwatch puyo_swatches[] = {
    {PG_PUYO_RED, N_("Red"), "1"},
    {PG_PUYO_GREEN, N_("Green"), "2"},
    {PG_PUYO_BLUE, N_("Blue"), "3"},
    {PG_PUYO_YELLOW, N_("Yellow"), "4"},
    {PG_PUYO_PURPLE, N_("Purple"), "5"},
    {PG_PUYO_ORANGE, N_("Orange"), "6"},
    {PG_PUYO_TEAL, N_("Teal"), "7"},
    {PG_PUYO_PINK, N_("Pink"), "8"},
    {PG_PUYO_BROWN, N_("Brown"), "9"},
    {PG_PUYO_GARBAGE, N_("Garbage"), "G"},
    {0},
};

static const PgSwatch puyo_specials[] = {
    {PG_PUYO_HARD, N_("Hard")},   {PG_PUYO_IRON, N_("Iron")}, {PG_PUYO_WALL, N_("Wall")},
    {PG_PUYO_POINT, N_("Point")}, {PG_PUYO_SUN, N_("Sun")},   {0},
};

static const PgSectionFactory mines_sections[] = {
    pg_chords_section_new,
    pg_no_guess_section_new,
    pg_heat_section_new,
    pg_generate_section_new,
    NULL,
};

static const PgSectionFactory puyo_sections[] = {
    pg_pairs_section_new, pg_solutions_section_new, pg_overlay_chooser_new,
    pg_score_section_new, pg_generate_section_new,  NULL,
};

static char *
count_pairs(const PgPuzzle *puzzle)
{
  guint count = pg_nazo_count_pairs(puzzle, pg_puyo_get_setup(puzzle)->n_turns);

  /* Translators: the length of a Nazo puzzle, in the list of puzzles. */
  return g_strdup_printf(ngettext("%s pair", "%s pairs", count), pg_numeral(count).text);
}

static const PgKindUi mines_ui = {
    .kind = &pg_mines_kind,
    .swatches = mines_swatches,
    .moves = N_("Clicks"),
    .no_steps = N_("Every cell is a mine, so there is nothing to open."),
    .sections = mines_sections,
};

static const PgKindUi puyo_ui = {
    .kind = &pg_puyo_kind,
    .swatches = puyo_swatches,
    .specials = puyo_specials,
    /* Translators: the links of a chain, not web addresses. */
    .moves = N_("Links"),
    .no_steps = N_("Nothing pops yet. Draw more puyos of one colour next to each other."),
    .sections = puyo_sections,
    .is_answered_in_design = pg_nazo_is_puzzle,
    .summarize_task = count_pairs,
};

const PgKindUi *
pg_kind_ui(const PgKind *kind)
{
  static const PgKindUi *const tables[] = {&mines_ui, &puyo_ui};

  for (gsize i = 0; i < G_N_ELEMENTS(tables); i++)
    if (tables[i]->kind == kind)
      return tables[i];
  g_assert_not_reached();
}

gboolean
pg_is_answered_in_design(const PgPuzzle *puzzle)
{
  const PgKindUi *ui = puzzle != NULL ? pg_kind_ui(puzzle->kind) : NULL;

  return ui != NULL && ui->is_answered_in_design != NULL && ui->is_answered_in_design(puzzle);
}
