#include "formats/judges.h"

#include "base/json/writer.h"

#include <glib/gi18n.h>

const PgJudge *const pg_judges[] = {&pg_judge_swea, &pg_judge_boj, &pg_judge_mooyo, NULL};

const PgJudge *
pg_judge_choose(const PgPuzzle *puzzle)
{
  static const PgJudge none;
  const PgJudge *chosen = &none;

  for (const PgJudge *const *judge = pg_judges; *judge != NULL; judge++) {
    if ((*judge)->kind == puzzle->kind &&
        (chosen == &none || (puzzle->grid->width > chosen->width &&
                             (*judge)->find_misfit(*judge, puzzle) == PG_N_FAULTS)))
      chosen = *judge;
  }
  return chosen;
}

gboolean
pg_judge_finds(const PgJudge *judge, const PgPuzzle *puzzle, PgFault fault)
{
  const PgGrid *grid = puzzle->grid;

  if (puzzle->kind != judge->kind)
    return fault == PG_FAULT_KIND;

  switch (fault) {
  case PG_FAULT_NOT_SQUARE:
    return judge->width == 0 && grid->width != grid->height;
  case PG_FAULT_WIDTH:
    return judge->width != 0 && grid->width != judge->width;
  case PG_FAULT_HEIGHT:
    return grid->height < judge->min_height || grid->height > judge->max_height;
  default:
    return judge->finds != NULL && judge->finds(judge, puzzle, fault);
  }
}

char *
pg_judge_describe(const PgJudge *judge, PgFault fault)
{
  switch (fault) {
  case PG_FAULT_KIND:
    return g_strdup(_(judge->wrong_kind));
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
    return g_strdup(_(judge->wrong_pieces != NULL ? judge->wrong_pieces : judge->wrong_kind));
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

static void
append_label(const PgJudge *judge, guint index, GString *text)
{
  if (judge->label_start != NULL) {
    g_string_append(text, judge->label_start);
    pg_append_integer(text, (gint64)index + 1);
    g_string_append(text, judge->label_end);
  }
}

void
pg_judge_append_answer(const PgJudge *judge, guint index, gint64 answer, GString *text)
{
  append_label(judge, index, text);
  pg_append_integer(text, answer);
  g_string_append_c(text, '\n');
}

guint
pg_judge_solve(const PgPuzzle *puzzle)
{
  guint answer;

  pg_judge_choose(puzzle)->solve(puzzle, &answer, NULL);
  return answer;
}

void
pg_judge_append_expected(const PgJudge *judge, guint index, const PgPuzzle *puzzle, GString *text,
                         GCancellable *cancellable)
{
  const PgJudge *solver = pg_judge_choose(puzzle);
  g_autoptr(PgAnswer) words = NULL;
  guint answer;

  if (judge->prints_field) {
    judge->append_field(puzzle, text, cancellable);
  } else if (solver->solve != NULL) {
    if (solver->solve(puzzle, &answer, cancellable))
      pg_judge_append_answer(judge, index, answer, text);
  } else if ((words = puzzle->kind->solve(puzzle, cancellable)) != NULL) {
    append_label(judge, index, text);
    g_string_append_printf(text, "%s\n", words->plain != NULL ? words->plain : words->headline);
  }
}
