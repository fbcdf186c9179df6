/* What the items of a worksheet say. */
#include "base/words.h"
#include "export/board.h"
#include "export/worksheet-item.h"
#include "kinds/mines/mines.h"

#include <glib/gi18n.h>

enum {
  MAX_TITLE_LENGTH = 300,
  MAX_NOTES_LENGTH = 1200,
  MAX_NOTES_LINES = 10,
  MAX_STEPS_LISTED = 19, /* The longest chain of a Tsu field. */
};

static void
ask_for_clicks(PgItem *item)
{
  pg_item_add(item, PG_LINE_TEXT,
              g_strdup(_("Every safe cell starts covered. What are the fewest clicks that open "
                         "them all? Mark your clicks on the board.")));
  pg_item_add(item, PG_LINE_BLANK, g_strdup(_("Clicks:")));
}

/* The fewest clicks may begin anywhere. */
static PgPuzzle *
remove_start(const PgPuzzle *puzzle)
{
  return pg_mines_with_start(puzzle, NULL);
}

static const PgQuestioner *
find_questioner(const PgKind *kind)
{
  static const PgQuestioner mines = {&pg_mines_kind, ask_for_clicks, .simplify = remove_start};
  static const PgQuestioner *const questioners[] = {&mines, &pg_puyo_questioner};

  for (gsize i = 0; i < G_N_ELEMENTS(questioners); i++) {
    if (questioners[i]->kind == kind)
      return questioners[i];
  }
  g_assert_not_reached();
}

static void
clear_line(gpointer data)
{
  PgItemLine *line = data;

  g_free(line->text);
  g_free(line->places);
}

PgItemLine *
pg_item_add(PgItem *item, PgItemLineRole role, char *text)
{
  PgItemLine line = {.role = role};

  line.text = text;
  g_array_append_val(item->lines, line);
  return &g_array_index(item->lines, PgItemLine, item->lines->len - 1);
}

static PgItem *
new_item(const PgPuzzle *puzzle, guint number)
{
  const PgQuestioner *questioner = find_questioner(puzzle->kind);
  PgItem *item = g_new0(PgItem, 1);
  g_autofree char *title =
      pg_text_shorten(pg_puzzle_get_text(puzzle, PG_TEXT_TITLE), MAX_TITLE_LENGTH);

  item->puzzle =
      questioner->simplify != NULL ? questioner->simplify(puzzle) : pg_puzzle_ref(puzzle);
  item->lines = g_array_new(FALSE, FALSE, sizeof(PgItemLine));
  g_array_set_clear_func(item->lines, clear_line);
  if (*title == '\0')
    pg_item_add(item, PG_LINE_TITLE, g_strdup_printf(_("Puzzle %s"), pg_numeral(number).text));
  else
    /* Translators: the number of a question on a worksheet, then its title. */
    pg_item_add(item, PG_LINE_TITLE, g_strdup_printf(_("%s. %s"), pg_numeral(number).text, title));
  return item;
}

void
pg_item_free(PgItem *item)
{
  pg_puzzle_unref(item->puzzle);
  g_array_unref(item->lines);
  g_free(item);
}

PgItem *
pg_item_new_question(const PgPuzzle *puzzle, guint number)
{
  PgItem *item = new_item(puzzle, number);

  find_questioner(puzzle->kind)->ask(item);
  return item;
}

static void
add_figures(PgItem *item, const PgAnswer *answer)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < answer->n_figures; i++) {
    if (i > 0)
      g_string_append(text, C_("list separator", ", "));
    /* Translators: the name of a figure, then its value. */
    g_string_append_printf(text, C_("figure", "%s: %s"), answer->figures[i].name,
                           answer->figures[i].value);
  }
  pg_item_add(item, PG_LINE_ANSWER, g_strdup(answer->headline));
  pg_item_add(item, PG_LINE_TEXT, g_string_free(text, FALSE));
}

/* The icon tells which piece a colour's name means on a page without colour. */
static void
add_steps(PgItem *item, const PgTimeline *timeline)
{
  for (guint step = 1; step <= timeline->length; step++) {
    g_auto(PgCaption) caption = pg_timeline_describe(timeline, step);
    PgItemLine *line = pg_item_add(
        item, PG_LINE_STEP, g_strdup_printf(_("Step %s: %s"), pg_numeral(step).text, caption.text));

    line->n_places = 1;
    line->places = g_malloc0(sizeof *line->places);
    line->places->upper = caption.icon;
  }
}

static gboolean
add_solution(PgItem *item, GCancellable *cancellable)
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
add_notes(PgItem *item, const char *notes)
{
  g_auto(GStrv) paragraphs = g_strsplit(notes, "\n", MAX_NOTES_LINES);
  glong left = MAX_NOTES_LENGTH;

  for (guint i = 0; paragraphs[i] != NULL && left >= 0; i++) {
    if (*paragraphs[i] != '\0')
      pg_item_add(item, PG_LINE_TEXT, pg_text_shorten(paragraphs[i], (int)left));
    left -= g_utf8_strlen(paragraphs[i], -1);
  }
}

PgItem *
pg_item_new_answer(const PgPuzzle *puzzle, guint number, const PgSearchLimits *limits)
{
  const PgQuestioner *questioner = find_questioner(puzzle->kind);
  const char *notes = pg_puzzle_get_text(puzzle, PG_TEXT_NOTES);
  PgItem *item = new_item(puzzle, number);
  gboolean answered = questioner->answer != NULL && questioner->answer(item, limits);

  if (!answered && !add_solution(item, limits->cancellable)) {
    pg_item_free(item);
    return NULL;
  }
  add_notes(item, notes);
  return item;
}
