/* What the items of a worksheet say. */
#include "base/words.h"
#include "export/board.h"
#include "export/worksheet-item.h"

#include <glib/gi18n.h>

enum {
  MAX_TITLE_LENGTH = 300,
  MAX_NOTES_LENGTH = 1200,
  MAX_NOTES_LINES = 10,
  MAX_STEPS_LISTED = 19, /* The longest chain of a Tsu field. */
};

static const PgWorksheetWords *
get_words(const PgKind *kind)
{
  static const PgWorksheetWords none = {0};

  return kind->worksheet != NULL ? kind->worksheet : &none;
}

static PgWorksheetItem *
new_item(const PgPuzzle *puzzle, guint number)
{
  const PgWorksheetWords *words = get_words(puzzle->kind);
  PgWorksheetItem *item = g_new0(PgWorksheetItem, 1);
  g_autofree char *title =
      pg_text_shorten(pg_puzzle_get_text(puzzle, PG_TEXT_TITLE), MAX_TITLE_LENGTH);

  item->puzzle = words->simplify != NULL ? words->simplify(puzzle) : pg_puzzle_ref(puzzle);
  item->lines = pg_worksheet_lines_new();
  if (*title == '\0')
    pg_worksheet_lines_add(item->lines, PG_LINE_TITLE,
                           g_strdup_printf(_("Puzzle %s"), pg_numeral(number).text));
  else
    /* Translators: the number of a question on a worksheet, then its title. */
    pg_worksheet_lines_add(item->lines, PG_LINE_TITLE,
                           g_strdup_printf(_("%s. %s"), pg_numeral(number).text, title));
  return item;
}

void
pg_worksheet_item_free(PgWorksheetItem *item)
{
  pg_puzzle_unref(item->puzzle);
  g_array_unref(item->lines);
  g_free(item);
}

PgWorksheetItem *
pg_worksheet_item_new_question(const PgPuzzle *puzzle, guint number)
{
  PgWorksheetItem *item = new_item(puzzle, number);

  if (get_words(puzzle->kind)->ask != NULL)
    get_words(puzzle->kind)->ask(item->puzzle, item->lines);
  return item;
}

static void
add_figures(PgWorksheetItem *item, const PgAnswer *answer)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < answer->n_figures; i++) {
    if (i > 0)
      g_string_append(text, C_("list separator", ", "));
    /* Translators: the name of a figure, then its value. */
    g_string_append_printf(text, C_("figure", "%s: %s"), answer->figures[i].name,
                           answer->figures[i].value);
  }
  pg_worksheet_lines_add(item->lines, PG_LINE_ANSWER, g_strdup(answer->headline));
  pg_worksheet_lines_add(item->lines, PG_LINE_TEXT, g_string_free(text, FALSE));
}

/* The icon tells which piece a colour's name means on a page without colour. */
static void
add_steps(PgWorksheetItem *item, const PgTimeline *timeline)
{
  for (guint step = 1; step <= timeline->length; step++) {
    g_auto(PgCaption) caption = pg_timeline_describe(timeline, step);
    PgWorksheetLine *line = pg_worksheet_lines_add(
        item->lines, PG_LINE_STEP,
        g_strdup_printf(_("Step %s: %s"), pg_numeral(step).text, caption.text));

    line->n_places = 1;
    line->places = g_malloc0(sizeof *line->places);
    line->places->upper = caption.icon;
  }
}

static gboolean
add_solution(PgWorksheetItem *item, GCancellable *cancellable)
{
  const PgPuzzle *puzzle = item->puzzle;
  g_autoptr(PgAnswer) answer = puzzle->kind->solve(puzzle, cancellable);
  g_autoptr(PgTimeline) timeline = NULL;

  if (answer == NULL)
    return FALSE;
  add_figures(item, answer);
  /* On a larger board the marks would be too small to read. */
  item->marked = puzzle->grid->width * puzzle->grid->height <= PG_MAX_VECTOR_CELLS;
  /* Where nothing moves, the marks on the drawing show every step. */
  if (!item->marked || !puzzle->kind->pieces_move)
    return TRUE;
  timeline = puzzle->kind->explain(puzzle, cancellable);
  if (timeline != NULL && timeline->length <= MAX_STEPS_LISTED)
    add_steps(item, timeline);
  return timeline != NULL;
}

/* Paragraphs stay apart, but the last takes all the rest, so that the item keeps to its page. */
static void
add_notes(PgWorksheetItem *item, const char *notes)
{
  g_auto(GStrv) paragraphs = g_strsplit(notes, "\n", MAX_NOTES_LINES);
  glong left = MAX_NOTES_LENGTH;

  for (guint i = 0; paragraphs[i] != NULL && left >= 0; i++) {
    if (*paragraphs[i] != '\0')
      pg_worksheet_lines_add(item->lines, PG_LINE_TEXT, pg_text_shorten(paragraphs[i], (int)left));
    left -= g_utf8_strlen(paragraphs[i], -1);
  }
}

PgWorksheetItem *
pg_worksheet_item_new_answer(const PgPuzzle *puzzle, guint number, const PgSearchLimits *limits)
{
  const PgWorksheetWords *words = get_words(puzzle->kind);
  const char *notes = pg_puzzle_get_text(puzzle, PG_TEXT_NOTES);
  PgWorksheetItem *item = new_item(puzzle, number);
  gboolean answered = words->answer != NULL && words->answer(item->puzzle, item->lines, limits);

  if (!answered && !add_solution(item, limits->cancellable)) {
    pg_worksheet_item_free(item);
    return NULL;
  }
  add_notes(item, notes);
  return item;
}
