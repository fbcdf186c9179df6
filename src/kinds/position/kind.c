/* The table through which shared code sees positions, and the answer in words. */
#include "base/words.h"
#include "kinds/mines/chance.h"
#include "kinds/mines/mines.h"
#include "kinds/position/proof.h"
#include "kinds/position/review.h"
#include "kinds/position/steps.h"

#include <glib/gi18n.h>

static PgAnswer *
phrase_answer(const PgChances *chances)
{
  PgAnswer *answer;

  if (chances->verdict == PG_LAYOUTS_GAVE_UP) {
    answer = pg_answer_new(g_strdup(C_("position", "Too hard")));
    answer->status = PG_ANSWER_GAVE_UP;
    answer->plain = g_strdup("unknown");
    return answer;
  }
  if (chances->verdict == PG_LAYOUTS_NONE) {
    answer = pg_answer_new(g_strdup(C_("position", "Impossible")));
    answer->status = PG_ANSWER_IMPOSSIBLE;
  } else {
    answer =
        pg_answer_new(g_strdup_printf(ngettext("%s safe cell", "%s safe cells", chances->n_safe),
                                      pg_numeral(chances->n_safe).text));
  }
  answer->plain = g_strdup_printf("%u", chances->n_safe);
  return answer;
}

static PgAnswer *
solve(const PgPuzzle *puzzle, GCancellable *cancellable)
{
  PgDeadline deadline = pg_deadline_start(&(PgSearchLimits){.cancellable = cancellable});
  g_autoptr(PgChances) chances = pg_chances_of(puzzle, cancellable);
  guint level = chances != NULL ? pg_position_find_level(chances, &deadline) : 0;
  PgAnswer *answer;

  if (chances == NULL || g_cancellable_is_cancelled(cancellable))
    return NULL;
  answer = phrase_answer(chances);
  if (chances->verdict == PG_LAYOUTS_FIT) {
    pg_answer_add_figure(answer, _("Certain mines"), pg_numeral(chances->n_mined).text);
    /* Translators: the covered cells that are neither certainly safe nor certainly mines. */
    pg_answer_add_figure(
        answer, _("Uncertain"),
        pg_numeral(chances->clues.n_unknown - chances->n_safe - chances->n_mined).text);
    /* Translators: how hard a Minesweeper puzzle is, from 1 to 4. */
    pg_answer_add_figure(answer, _("Level"), level > 0 ? pg_numeral(level).text : "–");
  }
  return answer;
}

static PgRegion *
find_region(const PgScene *scene, PgPoint cell, GCancellable *cancellable)
{
  return pg_chance_region_new(scene, cell);
}

static char *
describe_task(const PgPuzzle *puzzle)
{
  g_autofree char *total = pg_position_describe_total(puzzle);
  char *task = g_strdup(_("Which covered cells are certainly safe?"));

  if (total != NULL)
    pg_add_sentence(&task, total);
  return task;
}

static void
ask_for_safe_cells(const PgPuzzle *puzzle, GArray *lines)
{
  char *total = pg_position_describe_total(puzzle);

  pg_worksheet_lines_add(
      lines, PG_WORKSHEET_QUESTION,
      g_strdup(_("Which covered cells are certainly safe? Circle them on the board. Every flag is "
                 "a mine.")));
  if (total != NULL)
    pg_worksheet_lines_add(lines, PG_WORKSHEET_TEXT, total);
  pg_worksheet_lines_add(lines, PG_WORKSHEET_BLANK, g_strdup(_("Why:")));
}

static gint64
get_total(const PgPuzzle *puzzle)
{
  return pg_position_get_total(puzzle);
}

static GBytes *
make_canonical_form(const PgPuzzle *puzzle)
{
  return pg_mines_least_image(puzzle, get_total);
}

/* The sizes of the three usual games come with their totals. */
static PgPuzzle *
make_blank(int width, int height)
{
  static const int games[][3] = {{9, 9, 10}, {16, 16, 40}, {30, 16, 99}};
  g_autoptr(PgGrid) grid = pg_grid_new(width, height, PG_GRID_BYTES);
  int total = PG_NO_TOTAL;

  for (gsize i = 0; i < G_N_ELEMENTS(games); i++)
    total = games[i][0] == width && games[i][1] == height ? games[i][2] : total;
  return pg_position_new(grid, total);
}

static const char *const cell_names[] = {
    N_("covered"), "1", "2", "3", "4", "5", "6", "7", "8", "0", N_("flagged"),
};

static const PgSwatch swatches[] = {
    {PG_POSITION_FLAG, .name = N_("Flag"), .key = "X"},
    {PG_POSITION_ZERO, .name = N_("Number 0"), .key = "0"},
    {1, .name = N_("Number 1"), .key = "1"},
    {2, .name = N_("Number 2"), .key = "2"},
    {3, .name = N_("Number 3"), .key = "3"},
    {4, .name = N_("Number 4"), .key = "4"},
    {5, TRUE, N_("Number 5"), "5"},
    {6, TRUE, N_("Number 6"), "6"},
    {7, TRUE, N_("Number 7"), "7"},
    {8, TRUE, N_("Number 8"), "8"},
    {0},
};

static const PgPreset presets[] = {
    {"position", &pg_position_kind, N_("B_lank Position (9 × 9)"), N_("Minesweeper position"), 9, 9,
     1, make_blank},
    {0},
};

static const PgOverlay overlays[] = {
    {.id = "solution", .label = N_("Solution")},
    {.id = "needless", .label = N_("Needless Numbers"), .make = pg_position_needless_scene},
    {0},
};

const PgKind pg_position_kind = {
    .id = "position",
    .name = N_("Minesweeper Position"),
    .depth = PG_GRID_BYTES,
    .max_side = PG_POSITION_MAX_SIDE,
    .symbols = "H123456780F",
    .cell_names = cell_names,
    .steps_name = N_("Deductions"),
    .no_steps = N_("No covered cell is certainly safe, or certainly a mine."),
    .step_zero_answers = TRUE,
    .swatches = swatches,
    .presets = presets,
    .art = &pg_position_art,
    .json = &pg_position_json,
    .details_equal = pg_position_details_equal,
    .canonical_form = make_canonical_form,
    .sketch = pg_position_sketch_new,
    .solve = solve,
    .explain = pg_position_steps_new,
    .find_region = find_region,
    .try_it = pg_position_try_it,
    .describe_task = describe_task,
    .shaper = &pg_position_shaper,
    .overlays = overlays,
    .worksheet = &(const PgWorksheetWords){.ask = ask_for_safe_cells, .lists_steps = TRUE},
    .take_scene = pg_position_take_scene,
    .taken_from = &pg_mines_kind,
    .take_label = N_("_Position on the Board"),
};
