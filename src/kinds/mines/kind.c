/* The table through which shared code sees Minesweeper, and the answer in words. */
#include "base/words.h"
#include "kinds/mines/around.h"
#include "kinds/mines/chance.h"
#include "kinds/mines/chords/searches.h"
#include "kinds/mines/clicks.h"
#include "kinds/mines/heat.h"
#include "kinds/mines/logic/searches.h"
#include "kinds/mines/scenes.h"
#include "kinds/mines/solver.h"

#include <glib/gi18n.h>

static PgAnswer *
solve(const PgPuzzle *puzzle, GCancellable *cancellable)
{
  PgMinesFigures figures;

  if (!pg_mines_solve(puzzle->grid, &figures, cancellable))
    return NULL;

  /* Translators: the fewest clicks that clear a Minesweeper board. */
  PgAnswer *answer = pg_answer_new(g_strdup_printf(
      ngettext("%s click", "%s clicks", figures.clicks), pg_numeral(figures.clicks).text));

  /* Translators: the players' name for the fewest clicks without chords. */
  pg_answer_add_figure(answer, _("3BV"), pg_numeral(figures.clicks).text);
  /* Translators: areas of a Minesweeper board that one click opens as a whole. */
  pg_answer_add_figure(answer, _("Openings"), pg_numeral(figures.openings).text);
  pg_answer_add_figure(answer, _("Single cells"),
                       pg_numeral(figures.clicks - figures.openings).text);
  /* Translators: groups of single cells that touch each other. */
  pg_answer_add_figure(answer, _("Islands"), pg_numeral(figures.islands).text);
  pg_answer_add_figure(answer, _("Mines"), pg_numeral(figures.mines).text);
  return answer;
}

static gboolean
is_open_zero(const PgSpot *spot, const PgSpot *start)
{
  return spot->cell != PG_MINE && spot->mines_around == 0 && !(spot->marks & PG_MARK_COVERED);
}

/* A number belongs to the opening of a zero beside it. Two zeros side by side are of one opening,
 * so this also works when `cell` is a zero. */
static gboolean
find_zero_near(const PgScene *scene, PgPoint cell, PgPoint *zero)
{
  PgRect near = pg_grid_area_around(scene->puzzle->grid, cell, 1);

  for (zero->y = near.y; zero->y < near.y + near.height; zero->y++) {
    for (zero->x = near.x; zero->x < near.x + near.width; zero->x++) {
      PgSpot spot = pg_scene_get(scene, zero->x, zero->y);

      if (is_open_zero(&spot, NULL))
        return TRUE;
    }
  }
  return FALSE;
}

static PgRegion *
find_opening(const PgScene *scene, PgPoint cell, GCancellable *cancellable)
{
  PgRegion *opening = NULL;
  PgPoint zero;

  if (pg_scene_get(scene, cell.x, cell.y).marks & PG_MARK_COVERED)
    return pg_chance_region_new(scene, cell);
  if (find_zero_near(scene, cell, &zero))
    opening = pg_scene_flood(scene, zero, is_open_zero, PG_REACH_AROUND, cancellable);
  if (opening != NULL)
    opening->text =
        g_strdup_printf(ngettext("Opening of %s cell", "Opening of %s cells", opening->size),
                        pg_numeral(opening->size).text);
  return opening;
}

static char *
describe_task(const PgPuzzle *puzzle)
{
  return g_strdup(_("With the mines in view, how few clicks open every safe cell?"));
}

static PgStepSource
find_deductions(const PgPuzzle *puzzle)
{
  return pg_deduction_steps_source(NULL);
}

static PgStepSource
find_chords(const PgPuzzle *puzzle)
{
  return pg_chord_steps_source(NULL);
}

static const PgStepChoice step_choices[] = {
    {PG_STEPS_DEDUCTIONS, N_("Deductions"), .make = find_deductions},
    {PG_STEPS_HARD_DEDUCTIONS, N_("Hard deductions"), .make = pg_hard_deduction_steps_source},
    {PG_STEPS_CHORDS, N_("Clicks with chords"), .make = find_chords},
    {0},
};

static const char *const cell_names[] = {N_("empty"), N_("mine")};

static void
ask_for_clicks(const PgPuzzle *puzzle, GArray *lines)
{
  pg_worksheet_lines_add(
      lines, PG_WORKSHEET_QUESTION,
      g_strdup(_("Every safe cell starts covered. What are the fewest clicks that open "
                 "them all? Mark your clicks on the board.")));
  pg_worksheet_lines_add(lines, PG_WORKSHEET_BLANK, g_strdup(_("Clicks:")));
}

/* A worksheet leaves out the start cell, since the fewest clicks may begin anywhere. */
static PgPuzzle *
remove_start(const PgPuzzle *puzzle)
{
  return pg_mines_with_start(puzzle, NULL);
}

static const PgWorksheetWords worksheet_words = {
    .ask = ask_for_clicks,
    .simplify = remove_start,
    .search_rules = N_("The step opens that cell’s covered neighbours in reading order, and adds "
                       "those that are zeros. When no cell waits, add the first covered zero in "
                       "reading order."),
};

static const PgSwatch swatches[] = {
    {PG_MINE, .name = N_("Mine"), .key = "1"},
    {0},
};

static const PgPreset presets[] = {
    {"beginner", &pg_mines_kind, N_("_Beginner (9 × 9)"), N_("Minesweeper"), 9, 9, 1, pg_mines_new},
    {"intermediate", &pg_mines_kind, N_("_Intermediate (16 × 16)"), NULL, 16, 16, 1, pg_mines_new},
    {"expert", &pg_mines_kind, N_("_Expert (30 × 16)"), NULL, 30, 16, 1, pg_mines_new},
    {0},
};

static const PgOverlay overlays[] = {
    {.id = "solution", .label = N_("Solution")},
    {
        .id = "guesses",
        .label = N_("Guesses"),
        .make = pg_logic_guesses_scene,
    },
    {
        .id = "heat-map",
        .label = N_("Heat Map"),
        .legend = N_("How the clicks change if you add or remove the mine in a cell."),
        .make = pg_mines_heat_scene,
        .quick_cells = 512 * 512,
    },
    {0},
};

const PgKind pg_mines_kind = {
    .id = "mines",
    .name = N_("Minesweeper"),
    .depth = PG_GRID_BITS,
    .max_side = PG_MINES_MAX_SIDE,
    .symbols = ".*",
    .cell_names = cell_names,
    .steps_name = N_("Clicks"),
    .no_steps = N_("Every cell is a mine, so there is nothing to open."),
    .swatches = swatches,
    .presets = presets,
    .art = &pg_mines_art,
    .json = &pg_mines_json,
    .details_equal = pg_mines_details_equal,
    .canonical_form = pg_mines_canonical_form,
    .sketch = pg_mines_sketch_new,
    .solve = solve,
    .explain = pg_mines_clicks_new,
    .trace = pg_mines_trace_new,
    .find_region = find_opening,
    .try_it = pg_mines_try_it,
    .play_game = pg_mines_play_game,
    .game_label = N_("Play Game"),
    .game_tooltip = N_("Play With the Mines Hidden (Shift+T)"),
    .describe_task = describe_task,
    .step_choices = step_choices,
    .shaper = &pg_mines_shaper,
    .overlays = overlays,
    .worksheet = &worksheet_words,
};
