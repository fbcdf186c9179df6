/* popgrid-cli solve */
#include "cli/choices.h"
#include "cli/cli.h"
#include "cli/report.h"

#include <glib/gi18n.h>

typedef enum {
  STYLE_SWEA,
  STYLE_CODEJAM,
  STYLE_PLAIN,
  STYLE_FROM_INPUT,
} Style;

static const char *const style_names[] = {"swea", "codejam", "plain", NULL};
/* The judge whose numbering of cases each style imitates, for puzzles of any kind. */
static const PgJudge *const style_judges[] = {&pg_judge_swea, &pg_judge_kickstart, &pg_judge_boj};

typedef struct {
  gboolean json, steps;
  Style style;
} Request;

/* Prints the captions that the window's list of steps shows. */
static void
print_steps(const PgPuzzle *puzzle)
{
  GString *output = pg_cli_output();
  g_autoptr(PgTimeline) timeline = puzzle->kind->explain(puzzle, NULL);

  for (guint step = 1; step <= timeline->length && pg_cli_drain(); step++) {
    g_auto(PgCaption) caption = pg_timeline_describe(timeline, step);
    g_string_append_printf(output, "  %u. %s", step, caption.text);
    if (pg_caption_get_report_figure(&caption) != NULL)
      g_string_append_printf(output, " (%s)", pg_caption_get_report_figure(&caption));
    g_string_append_c(output, '\n');
  }
}

/* The output has only a number, so a message says if that is no ordinary answer. Returns FALSE if
 * the solver gave up. A judge's puzzle always has an answer. */
static gboolean
check_answer(const PgPuzzle *puzzle, const char *name, guint index, guint count)
{
  g_autoptr(PgAnswer) answer =
      pg_judge_choose(puzzle)->solve == NULL ? puzzle->kind->solve(puzzle, NULL) : NULL;
  g_autofree char *place = NULL;

  if (answer == NULL || answer->status == PG_ANSWER_FOUND)
    return TRUE;
  place = pg_cli_name_puzzle(name, index, count);
  pg_cli_say(place, 0, "%s", answer->headline);
  return answer->status != PG_ANSWER_GAVE_UP;
}

/* Returns FALSE if a solver gave up. */
static gboolean
print_solutions(const PgReading *reading, const char *name, const Request *request)
{
  Style style = request->style;

  if (style == STYLE_FROM_INPUT)
    style = reading->format == &pg_format_swea ? STYLE_SWEA : STYLE_PLAIN;

  const PgJudge *judge = reading->format == &pg_format_mooyo && style == STYLE_PLAIN
                             ? &pg_judge_mooyo
                             : style_judges[style];
  guint n_cases = 0;
  gboolean has_all = TRUE;

  for (guint i = 0; i < reading->collection->puzzles->len && pg_cli_drain(); i++) {
    const PgPuzzle *puzzle = pg_collection_get(reading->collection, i);
    if (pg_puzzle_is_slide(puzzle))
      continue;
    has_all &= check_answer(puzzle, name, i, reading->collection->puzzles->len);
    if (request->json) {
      pg_report_json(puzzle, request->steps);
      continue;
    }
    pg_judge_append_expected(judge, n_cases++, puzzle, pg_cli_output(), NULL);
    if (request->steps)
      print_steps(puzzle);
  }
  return has_all;
}

/* A bad input does not keep the later ones from being solved. */
static PgExit
solve_all(const PgInputs *inputs, const Request *request)
{
  /* The last reading is never freed, because exiting releases a great many puzzles far sooner. */
  static PgReading *reading;
  PgExit status = PG_EXIT_DONE;

  for (char **name = inputs->names; *name != NULL && pg_cli_drain(); name++) {
    g_clear_pointer(&reading, pg_reading_free);
    reading = pg_cli_read(*name, &inputs->options);
    if (reading == NULL)
      status = PG_EXIT_BAD_INPUT;
    else if (!print_solutions(reading, *name, request) && status == PG_EXIT_DONE)
      status = PG_EXIT_GAVE_UP;
  }
  return status;
}

static PgExit
run(char **arguments)
{
  Request request = {.style = STYLE_FROM_INPUT};
  g_autofree char *style = NULL;
  const GOptionEntry entries[] = {
      {"json", 0, 0, G_OPTION_ARG_NONE, &request.json, N_("Print a line of JSON for each puzzle"),
       NULL},
      {"steps", 0, 0, G_OPTION_ARG_NONE, &request.steps,
       N_("Also print each click, round of a chain or deduction"), NULL},
      {"style", 0, 0, G_OPTION_ARG_STRING, &style, N_("How to number the answers"),
       "swea|codejam|plain"},
      G_OPTION_ENTRY_NULL,
  };
  g_auto(PgInputs) inputs = {0};
  PgExit status;

  if (!pg_cli_parse(&pg_command_solve, entries, arguments, &inputs, &status))
    return status;
  if (style != NULL) {
    int choice = pg_cli_choose("--style", style, style_names);
    if (choice < 0)
      return PG_EXIT_BAD_INPUT;
    request.style = choice;
  }
  return solve_all(&inputs, &request);
}

const PgCliCommand pg_command_solve = {
    .name = "solve",
    .summary = N_("Print the fewest clicks, the chain or the safe cells of each puzzle"),
    .examples = (const char *const[]){"input.txt", "--style codejam input.txt",
                                      "--json --steps week3.popgrid", NULL},
    .run = run,
};
