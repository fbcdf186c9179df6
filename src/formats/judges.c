#include "formats/judges.h"

#include "base/json/writer.h"
#include "formats/text/write.h"
#include "kinds/mines/mines.h"
#include "kinds/mines/solver.h"
#include "kinds/puyo/gravity.h"
#include "kinds/puyo/solver.h"

#include <glib/gi18n.h>
#include <string.h>

const PgJudge pg_judge_swea = {
    .name = "SWEA 1868",
    .kind = &pg_mines_kind,
    .max_puzzles = G_MAXUINT,
    .min_height = 1,
    .max_height = 300,
    .last_piece = PG_MINE,
    .label_start = "#",
    .label_end = " ",
};

const PgJudge pg_judge_kickstart = {
    .name = "Kick Start",
    .kind = &pg_mines_kind,
    .max_puzzles = 100,
    .min_height = 1,
    .max_height = 300,
    .last_piece = PG_MINE,
    .label_start = "Case #",
    .label_end = ": ",
};

const PgJudge pg_judge_boj = {
    .name = "Baekjoon 11559",
    .kind = &pg_puyo_kind,
    .max_puzzles = 1,
    .width = PG_PUYO_WIDTH,
    .min_height = PG_PUYO_CLASSIC_HEIGHT,
    .max_height = PG_PUYO_CLASSIC_HEIGHT,
    .last_piece = PG_PUYO_PURPLE,
};

const PgJudge pg_judge_mooyo = {
    .name = "Mooyo Mooyo",
    .kind = &pg_puyo_kind,
    .max_puzzles = 1,
    .width = 10,
    .min_height = 1,
    .max_height = 100,
    .last_piece = PG_PUYO_BROWN,
    .names_pop = TRUE,
    .prints_field = TRUE,
};

static PgPuyoRules
get_rules(const PgJudge *judge, const PgPuzzle *field)
{
  PgPuyoRules rules = PG_PUYO_CLASSIC;

  if (judge->names_pop)
    rules.pop = pg_puyo_get_setup(field)->rules.pop;
  return rules;
}

static gboolean
has_piece_after(const PgGrid *grid, PgCell last)
{
  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++) {
      if (pg_grid_get(grid, x, y) > last)
        return TRUE;
    }
  }
  return FALSE;
}

gboolean
pg_judge_finds(const PgJudge *judge, const PgPuzzle *puzzle, PgFault fault)
{
  const PgGrid *grid = puzzle->grid;
  gboolean puyo = judge->kind == &pg_puyo_kind;

  if (puzzle->kind != judge->kind)
    return fault == PG_FAULT_KIND;

  switch (fault) {
  case PG_FAULT_NOT_SQUARE:
    return judge->width == 0 && grid->width != grid->height;
  case PG_FAULT_WIDTH:
    return judge->width != 0 && grid->width != judge->width;
  case PG_FAULT_HEIGHT:
    return grid->height < judge->min_height || grid->height > judge->max_height;
  case PG_FAULT_PIECES:
    return puyo && has_piece_after(grid, judge->last_piece);
  case PG_FAULT_FLOATING:
    return puyo && pg_puyo_count_floating(grid) > 0;
  case PG_FAULT_RULES:
    return puyo && !pg_puyo_rules_equal(pg_puyo_get_setup(puzzle)->rules, get_rules(judge, puzzle));
  case PG_FAULT_POP:
    return judge->names_pop && pg_puyo_get_setup(puzzle)->rules.pop > grid->width * grid->height;
  default:
    return FALSE;
  }
}

char *
pg_judge_describe(const PgJudge *judge, PgFault fault)
{
  switch (fault) {
  case PG_FAULT_KIND:
    return g_strdup(judge->kind == &pg_mines_kind ? _("The judge takes only Minesweeper boards.")
                                                  : _("The judge takes only Puyo fields."));
  case PG_FAULT_NOT_SQUARE:
    return g_strdup(_("The board is not square."));
  case PG_FAULT_WIDTH:
    return g_strdup_printf(ngettext("The field must be %d column wide.",
                                    "The field must be %d columns wide.", judge->width),
                           judge->width);
  case PG_FAULT_HEIGHT:
    return g_strdup_printf(
        judge->min_height == judge->max_height
            ? ngettext("There must be %d row.", "There must be %d rows.", judge->max_height)
            : ngettext("There may be at most %d row.", "There may be at most %d rows.",
                       judge->max_height),
        judge->max_height);
  case PG_FAULT_PIECES:
    return g_strdup(judge->last_piece == PG_PUYO_PURPLE
                        ? _("The judge knows only red, green, blue, yellow and purple puyos.")
                        : _("The judge knows only coloured puyos, not garbage or special pieces."));
  case PG_FAULT_FLOATING:
    return g_strdup(_("Some puyos are floating, and the judge’s fields are settled."));
  case PG_FAULT_RULES:
    return g_strdup(judge->names_pop
                        ? _("The judge has no hidden rows, and pops groups before anything falls.")
                        : _("The judge plays by the classic rules."));
  case PG_FAULT_POP:
    return g_strdup(_("The size of a group that pops is more than the number of cells."));
  default:
    g_assert_not_reached();
  }
}

gboolean
pg_judge_accepts(const PgJudge *judge, const PgPuzzle *puzzle)
{
  for (PgFault fault = 0; fault < PG_N_FAULTS; fault++) {
    if (pg_judge_finds(judge, puzzle, fault))
      return FALSE;
  }
  return TRUE;
}

static void
check_for(const PgJudge *judge, const GPtrArray *puzzles, PgFault fault, GPtrArray *faults)
{
  guint first = 0, count = 0;

  for (guint i = 0; i < puzzles->len; i++) {
    if (puzzles->pdata[i] != NULL && pg_judge_finds(judge, puzzles->pdata[i], fault) &&
        count++ == 0)
      first = i + 1;
  }
  if (count == 0)
    return;

  g_autofree char *reason = pg_judge_describe(judge, fault);
  char *message;
  if (puzzles->len == 1) {
    /* Translators: the name of a judge, then a sentence with the reason. */
    message = g_strdup_printf(_("This is not legal input for %s. %s"), judge->name, reason);
  } else if (count == 1) {
    message =
        g_strdup_printf(_("Puzzle %u is not legal input for %s. %s"), first, judge->name, reason);
  } else {
    message = g_strdup_printf(ngettext("Puzzle %u and %u other are not legal input for %s. %s",
                                       "Puzzle %u and %u others are not legal input for %s. %s",
                                       count - 1),
                              first, count - 1, judge->name, reason);
  }
  g_ptr_array_add(faults, message);
}

gboolean
pg_judge_check(const PgJudge *judge, const GPtrArray *puzzles, GPtrArray *faults)
{
  guint before = faults->len;
  guint count = 0;

  for (guint i = 0; i < puzzles->len; i++)
    count += puzzles->pdata[i] != NULL;

  if (count == 0)
    g_ptr_array_add(faults, g_strdup_printf(_("This is not legal input for %s. %s"), judge->name,
                                            _("There is no puzzle.")));
  if (count > judge->max_puzzles)
    g_ptr_array_add(
        faults,
        g_strdup_printf(ngettext("This is not legal input for %s, which takes %u puzzle at a time.",
                                 "This is not legal input for %s, which takes at most %u puzzles "
                                 "at a time.",
                                 judge->max_puzzles),
                        judge->name, judge->max_puzzles));
  for (PgFault fault = 0; fault < PG_N_FAULTS; fault++)
    check_for(judge, puzzles, fault, faults);
  return faults->len == before;
}

PgPuzzle *
pg_judge_reframe(const PgJudge *judge, const PgPuzzle *field, int width, int height)
{
  const PgGrid *old = field->grid;
  g_autoptr(PgGrid) grid = pg_grid_new(width, height, PG_GRID_BYTES);

  for (int up = 1; up <= MIN(height, old->height); up++)
    memcpy(pg_grid_edit_row(grid, height - up), pg_grid_row(old, old->height - up),
           MIN(width, old->width));
  return pg_puyo_new(grid, get_rules(judge, field));
}

void
pg_judge_append_answer(const PgJudge *judge, guint index, gint64 answer, GString *text)
{
  if (judge->label_start != NULL) {
    g_string_append(text, judge->label_start);
    pg_append_integer(text, (gint64)index + 1);
    g_string_append(text, judge->label_end);
  }
  pg_append_integer(text, answer);
  g_string_append_c(text, '\n');
}

static gboolean
solve(const PgPuzzle *puzzle, guint *answer, GCancellable *cancellable)
{
  if (puzzle->kind == &pg_puyo_kind)
    return pg_puyo_count_chains(puzzle, answer, cancellable);
  *answer = pg_mines_count_clicks(puzzle->grid);
  return TRUE;
}

guint
pg_judge_solve(const PgPuzzle *puzzle)
{
  guint answer;

  solve(puzzle, &answer, NULL);
  return answer;
}

void
pg_judge_append_expected(const PgJudge *judge, guint index, const PgPuzzle *puzzle, GString *text,
                         GCancellable *cancellable)
{
  g_autoptr(PgGrid) final = NULL;
  PgPuyoOutcome outcome;
  guint answer;

  if (judge->prints_field) {
    if (pg_puyo_solve(puzzle, &outcome, &final, cancellable))
      pg_text_append_grid(text, final, PG_MOOYO_DIGITS);
  } else if (solve(puzzle, &answer, cancellable)) {
    pg_judge_append_answer(judge, index, answer, text);
  }
}
