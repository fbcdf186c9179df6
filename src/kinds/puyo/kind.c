/* The table through which shared code sees Puyo Puyo, and the answer in words. */
#include "base/words.h"
#include "kinds/puyo/link-numbers.h"
#include "kinds/puyo/links.h"
#include "kinds/puyo/modes/nazo-play.h"
#include "kinds/puyo/nazo/goal-words.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/nazo/searches.h"
#include "kinds/puyo/nazo/step-sources.h"
#include "kinds/puyo/practice/mode.h"
#include "kinds/puyo/scenes.h"
#include "kinds/puyo/solver.h"
#include "kinds/puyo/trace.h"
#include "kinds/puyo/what-if.h"
#include "model/annotation-moves.h"

#include <glib/gi18n.h>

static const char *const cell_names[PG_PUYO_N_CELLS] = {
    [PG_CELL_EMPTY] = N_("empty"),     [PG_PUYO_RED] = N_("red"),
    [PG_PUYO_GREEN] = N_("green"),     [PG_PUYO_BLUE] = N_("blue"),
    [PG_PUYO_YELLOW] = N_("yellow"),   [PG_PUYO_PURPLE] = N_("purple"),
    [PG_PUYO_ORANGE] = N_("orange"),   [PG_PUYO_TEAL] = N_("teal"),
    [PG_PUYO_PINK] = N_("pink"),       [PG_PUYO_BROWN] = N_("brown"),
    [PG_PUYO_GARBAGE] = N_("garbage"), [PG_PUYO_HARD] = N_("hard"),
    [PG_PUYO_IRON] = N_("iron"),       [PG_PUYO_WALL] = N_("wall"),
    [PG_PUYO_POINT] = N_("point"),     [PG_PUYO_SUN] = N_("sun"),
};

static int
count_puyos(const PgGrid *grid)
{
  int count = 0;

  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++) {
      PgCell cell = pg_grid_get(grid, x, y);
      count += cell != PG_CELL_EMPTY && cell != PG_PUYO_WALL;
    }
  }
  return count;
}

/* Returns NULL when nothing floats. */
static char *
warn_of_floating(const PgPuzzle *puzzle)
{
  guint count = pg_puyo_count_floating(puzzle->grid);

  if (count == 0)
    return NULL;
  if (pg_puyo_get_setup(puzzle)->rules.fall_first)
    return g_strdup_printf(ngettext("%s puyo is floating. It falls before anything pops.",
                                    "%s puyos are floating. They fall before anything pops.",
                                    count),
                           pg_numeral(count).text);
  return g_strdup_printf(ngettext("%s puyo is floating. It falls only after a pop.",
                                  "%s puyos are floating. They fall only after a pop.", count),
                         pg_numeral(count).text);
}

static PgAnswer *
solve(const PgPuzzle *puzzle, GCancellable *cancellable)
{
  PgPuyoOutcome outcome;
  g_autoptr(PgGrid) final = NULL;

  if (!pg_puyo_solve(puzzle, &outcome, &final, cancellable))
    return NULL;

  /* Translators: the length of a chain reaction, as players count it: one for each round of pops.
   */
  PgAnswer *answer = pg_answer_new(g_strdup_printf(
      ngettext("%s chain", "%s chains", outcome.chains), pg_numeral(outcome.chains).text));

  pg_answer_add_figure(answer, _("Score"), pg_numeral(outcome.score).text);
  pg_answer_add_figure(answer, _("Garbage sent"), pg_numeral(outcome.garbage).text);
  pg_answer_add_figure(answer, _("Puyos left"), pg_numeral(count_puyos(final)).text);
  /* Translators: whether the chain leaves the field empty. */
  pg_answer_add_figure(answer, _("All clear"), outcome.all_clear ? _("Yes") : _("No"));
  answer->warning = warn_of_floating(puzzle);
  return answer;
}

static PgPuzzle *
settle(const PgPuzzle *puzzle)
{
  g_autoptr(PgGrid) settled = pg_puyo_settle(puzzle->grid);

  return pg_puzzle_with_fallen_pieces(puzzle, settled);
}

static gboolean
joins(const PgSpot *spot, const PgSpot *start)
{
  return spot->cell == start->cell && !(spot->marks & PG_MARK_HIDDEN);
}

static PgRegion *
find_group(const PgScene *scene, PgPoint cell, GCancellable *cancellable)
{
  PgSpot spot = pg_scene_get(scene, cell.x, cell.y);
  PgRegion *group = NULL;

  if (pg_puyo_is_color(spot.cell) && joins(&spot, &spot))
    group = pg_scene_flood(scene, cell, joins, PG_REACH_SIDES, cancellable);
  if (group != NULL)
    group->text = g_strdup_printf(ngettext("Group of %s puyo", "Group of %s puyos", group->size),
                                  pg_numeral(group->size).text);
  return group;
}

static PgTimeline *
explain_moves(const PgPuzzle *puzzle, GCancellable *cancellable)
{
  if (pg_nazo_has_moves(puzzle)) {
    g_autoptr(PgTimeline) replay = pg_nazo_replay_new(puzzle, NULL, cancellable);

    if (replay == NULL || replay->length > 0)
      return g_steal_pointer(&replay);
  }
  return pg_puyo_links_new(puzzle, cancellable);
}

/* Without a goal, the moves are not a solution but the way in which a chain is built. */
static PgPuzzle *
without_solution(const PgPuzzle *puzzle)
{
  g_autoptr(GArray) no_moves = g_array_new(FALSE, FALSE, sizeof(PgPuyoMove));

  return pg_nazo_is_puzzle(puzzle) ? pg_nazo_with_moves(puzzle, no_moves) : pg_puzzle_ref(puzzle);
}

static PgMode *
try_field(const PgPuzzle *puzzle)
{
  gboolean has_pairs = pg_nazo_count_pairs(puzzle, pg_puyo_get_setup(puzzle)->n_turns) > 0;

  if (has_pairs && pg_nazo_check_field(puzzle, NULL))
    return pg_nazo_mode_new(puzzle);
  return pg_quiz_mode_new(puzzle);
}

static char *
count_pairs(const PgPuzzle *puzzle)
{
  if (!pg_nazo_is_puzzle(puzzle))
    return NULL;

  guint count = pg_nazo_count_pairs(puzzle, pg_puyo_get_setup(puzzle)->n_turns);

  /* Translators: the length of a Nazo puzzle, in the list of puzzles. */
  return g_strdup_printf(ngettext("%s pair", "%s pairs", count), pg_numeral(count).text);
}

static char *
describe_task(const PgPuzzle *puzzle)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);
  guint n_pairs = pg_nazo_count_pairs(puzzle, setup->n_turns);

  if (pg_nazo_is_puzzle(puzzle))
    return g_strdup_printf(
        ngettext("Place %s pair to reach the goal.", "Place %s pairs to reach the goal.", n_pairs),
        pg_numeral(n_pairs).text);
  /* Translators: %s is the number of puyos of one colour that pop when they touch. */
  return g_strdup_printf(
      _("Groups of %s or more pop, and the rest fall. Each round is a chain: how many?"),
      pg_numeral(setup->rules.pop).text);
}

static char *
describe_goal(const PgPuzzle *puzzle)
{
  return pg_nazo_is_puzzle(puzzle) ? pg_puyo_goal_describe(&pg_puyo_get_setup(puzzle)->goal) : NULL;
}

static PgPuzzle *
make_classic(int width, int height)
{
  g_autoptr(PgGrid) grid = pg_grid_new(width, height, PG_GRID_BYTES);

  return pg_puyo_new(grid, PG_PUYO_CLASSIC);
}

static PgPuzzle *
make_tsu(int width, int height)
{
  g_autoptr(PgGrid) grid = pg_grid_new(width, height, PG_GRID_BYTES);

  return pg_puyo_new(grid, PG_PUYO_TSU);
}

static const PgPreset presets[] = {
    {"classic", &pg_puyo_kind, N_("C_lassic (6 × 12)"), N_("Classic Puyo"), PG_PUYO_WIDTH,
     PG_PUYO_CLASSIC_HEIGHT, 1, make_classic},
    {"tsu", &pg_puyo_kind, N_("_Tsu (6 × 13)"), N_("Puyo Tsu"), PG_PUYO_WIDTH, PG_PUYO_TSU_HEIGHT,
     2, make_tsu},
    {0},
};

static const PgSwatch swatches[] = {
    {PG_PUYO_RED, .name = N_("Red"), .key = "1"},
    {PG_PUYO_GREEN, .name = N_("Green"), .key = "2"},
    {PG_PUYO_BLUE, .name = N_("Blue"), .key = "3"},
    {PG_PUYO_YELLOW, .name = N_("Yellow"), .key = "4"},
    {PG_PUYO_PURPLE, .name = N_("Purple"), .key = "5"},
    {PG_PUYO_ORANGE, .name = N_("Orange"), .key = "6", .is_extra = TRUE},
    {PG_PUYO_TEAL, .name = N_("Teal"), .key = "7", .is_extra = TRUE},
    {PG_PUYO_PINK, .name = N_("Pink"), .key = "8", .is_extra = TRUE},
    {PG_PUYO_BROWN, .name = N_("Brown"), .key = "9", .is_extra = TRUE},
    {PG_PUYO_GARBAGE, .name = N_("Garbage"), .key = "G"},
    {0},
};

static const PgSwatch specials[] = {
    {PG_PUYO_HARD, .name = N_("Hard")}, {PG_PUYO_IRON, .name = N_("Iron")},
    {PG_PUYO_WALL, .name = N_("Wall")}, {PG_PUYO_POINT, .name = N_("Point")},
    {PG_PUYO_SUN, .name = N_("Sun")},   {0},
};

static gboolean
has_figure(const PgSpot *spot)
{
  return spot->figure != 0;
}

static gboolean
has_label(const PgSpot *spot)
{
  return spot->label != 0;
}

static const PgOverlay overlays[] = {
    /* Translators: the field without the marks of What If or Pop Order. */
    {.id = "solution", .label = N_("Plain")},
    {
        .id = "what-if",
        .label = N_("What If"),
        .legend = N_("Where one more puyo sets off a chain or makes it longer, and how long it "
                     "then is."),
        .make = pg_puyo_what_if_scene,
        .is_marked = has_figure,
    },
    {
        .id = "link-numbers",
        .label = N_("Pop Order"),
        .legend = N_("Each puyo shows the chain in which it pops. Those without a number stay."),
        .make = pg_puyo_link_numbers_scene,
        .make_for_steps = pg_puyo_link_numbers_for_steps,
        .is_marked = has_label,
    },
    {0},
};

const PgKind pg_puyo_kind = {
    .id = "puyo",
    .name = N_("Puyo Puyo"),
    .depth = PG_GRID_BYTES,
    .max_side = PG_PUYO_MAX_SIDE,
    .symbols = ".RGBYP6789#%=!+$",
    .cell_names = cell_names,
    /* Translators: the name of the steps that show each round of pops. */
    .steps_name = N_("The chain"),
    .no_steps = N_("Nothing pops yet. Draw more puyos of one colour next to each other."),
    .swatches = swatches,
    .specials = specials,
    .presets = presets,
    .art = &pg_puyo_art,
    .json = &pg_puyo_json,
    .steps_change_cells = TRUE,
    .details_equal = pg_puyo_details_equal,
    .canonical_form = pg_puyo_canonical_form,
    .sketch = pg_puyo_sketch,
    .solve = solve,
    .explain = pg_puyo_links_new,
    .trace = pg_puyo_trace_new,
    .explain_moves = explain_moves,
    .without_solution = without_solution,
    .find_region = find_group,
    .try_it = try_field,
    .play_game = pg_practice_mode_new,
    /* Translators: a button that starts a game of Puyo with endless pairs and no opponent. */
    .game_label = N_("Practice"),
    .game_tooltip = N_("Play Endless Pairs (Shift+T)"),
    .describe_task = describe_task,
    .describe_goal = describe_goal,
    .step_choices = pg_nazo_step_choices,
    .task_solver = &pg_nazo_task_solver,
    .summarize_task = count_pairs,
    .gravity = &pg_puyo_gravity,
    .shaper = &pg_puyo_shaper,
    .overlays = overlays,
    .worksheet = &pg_puyo_worksheet_words,
    .repair = settle,
    /* Translators: a button that lets floating puyos fall. */
    .repair_label = N_("Settle"),
};
