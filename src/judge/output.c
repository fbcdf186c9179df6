/* Output is right if it equals the answer but for white space at the ends of lines and of the text.
 * Other output is read leniently: if that finds the right answer, only the format is wrong. */
#include "judge/output.h"

#include "base/span.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MAX_QUOTED = 40 /* Characters. */
};

/* Returns valid UTF-8 without the white space that judges ignore, such as a final newline. */
static char *
normalize(GBytes *output)
{
  PgSpan bytes = pg_span_of_bytes(output);
  g_autofree char *valid = g_utf8_make_valid(bytes.start, (gssize)pg_span_length(bytes));
  GString *text = g_string_new(NULL);

  for (const char *at = valid; *at != '\0'; at++) {
    while (*at == '\n' && text->len > 0 && strchr(" \t\r", text->str[text->len - 1]) != NULL)
      g_string_truncate(text, text->len - 1);
    g_string_append_c(text, *at);
  }
  return g_strchomp(g_string_free(text, FALSE));
}

/* What the first group of `pattern` holds in each match. */
static GPtrArray *
find_all(const char *pattern, const char *text)
{
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  GPtrArray *found = g_ptr_array_new_with_free_func(g_free);

  g_regex_match_full(regex, text, (gssize)strlen(text), 0, 0, &match, NULL);
  for (; g_match_info_matches(match); g_match_info_next(match, NULL))
    g_ptr_array_add(found, g_match_info_fetch(match, 1));
  return found;
}

/* Uses the strictest pattern that finds enough numbers. If there are too many, the last ones are
 * taken, since debug text comes before the answer. */
static GArray *
read_numbers(const char *text, guint count)
{
  static const char *const patterns[] = {
      "^(?:Case )?#\\d++:? (-?\\d++)$", /* As a judge labels it. */
      "# *+\\d++[ \\t:]++(-?\\d++)",    /* Labelled, among other text. */
      "^[ \\t]*+(-?\\d++)$",            /* Alone on a line. */
      "(?<!\\d)(-?\\d++)[^\\d\\n]*+$",  /* The last of a line. */
      "(-?\\d++)",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(patterns); i++) {
    g_autoptr(GPtrArray) found = find_all(patterns[i], text);

    if (found->len >= count) {
      GArray *numbers = g_array_sized_new(FALSE, FALSE, sizeof(gint64), count);

      for (guint k = found->len - count; k < found->len; k++) {
        gint64 number = g_ascii_strtoll(found->pdata[k], NULL, 10);
        g_array_append_val(numbers, number);
      }
      return numbers;
    }
    /* Some labels are missing, and those that are there must not pass for answers. */
    if (i == 1 && found->len > 0)
      break;
  }
  return NULL;
}

GArray *
pg_output_read_answers(const PgProblem *problem, const GPtrArray *input, GBytes *output)
{
  g_autofree char *text = normalize(output);

  return problem->judge->prints_field ? NULL : read_numbers(text, input->len);
}

/* These two functions return the answer that `text` gives, in the judge's format. They return NULL
 * if `text` has no whole answer. */
static char *
restate_numbers(const PgProblem *problem, guint count, const char *text)
{
  g_autoptr(GArray) numbers = read_numbers(text, count);
  GString *restated;

  if (numbers == NULL)
    return NULL;
  restated = g_string_new(NULL);
  for (guint i = 0; i < count; i++)
    pg_judge_append_answer(problem->judge, i, g_array_index(numbers, gint64, i), restated);
  return g_strchomp(g_string_free(restated, FALSE));
}

static char *
restate_field(const PgGrid *grid, const char *text)
{
  g_autofree char *pattern = g_strdup_printf("((?:\\d[ \\t,'\"]*+){%d})", grid->width);
  g_autoptr(GPtrArray) rows = find_all(pattern, text);
  GString *restated;

  if (rows->len < (guint)grid->height)
    return NULL;
  restated = g_string_new(NULL);
  for (guint y = rows->len - grid->height; y < rows->len; y++) {
    for (const char *at = rows->pdata[y]; *at != '\0'; at++) {
      if (g_ascii_isdigit(*at))
        g_string_append_c(restated, *at);
    }
    g_string_append_c(restated, '\n');
  }
  return g_strchomp(g_string_free(restated, FALSE));
}

static char *
quote_line(const char *start)
{
  g_autofree char *line = g_strndup(start, strcspn(start, "\n"));
  g_autofree char *head = NULL;

  if (g_utf8_strlen(line, -1) <= MAX_QUOTED)
    return g_steal_pointer(&line);
  head = g_utf8_substring(line, 0, MAX_QUOTED);
  return g_strconcat(head, "…", NULL);
}

/* Moves `*a` and `*b` past the lines that they start with in common. */
static void
skip_equal_lines(const char **a, const char **b)
{
  gsize start = 0;

  for (gsize i = 0; (*a)[i] != '\0' && (*a)[i] == (*b)[i]; i++) {
    if ((*a)[i] == '\n')
      start = i + 1;
  }
  *a += start;
  *b += start;
}

static const char *
describe_line_fault(const PgProblem *problem, const char *line, const char *wanted)
{
  gboolean labelled = problem->judge->label_start != NULL;

  if (labelled && strchr(line, '#') == NULL)
    return _("The label with the number of the case is missing.");
  if (labelled && strstr(line, "#0") != NULL)
    return _("Cases are counted from 1, not from 0.");
  if (g_str_has_prefix(line, "Case") != g_str_has_prefix(wanted, "Case") && strchr(line, '#'))
    return _("The label is in the style of another judge.");
  if (g_str_has_suffix(line, wanted) && !g_ascii_isspace(*line))
    return _("There is text before the answer, such as a prompt for input.");
  return _("The output must match character for character.");
}

/* Describes how `text` differs from `wanted`, which is the same answer in the right format. */
static char *
describe_format(const PgProblem *problem, const char *text, const char *wanted)
{
  gsize lines = pg_span_count((PgSpan){text, strchr(text, '\0')}, "\n") + 1;
  gsize wanted_lines = pg_span_count((PgSpan){wanted, strchr(wanted, '\0')}, "\n") + 1;
  const char *fault;

  if (lines > wanted_lines) {
    g_autoptr(GPtrArray) filled = find_all("^([^\\n]++)", text);

    if (filled->len == wanted_lines)
      return g_strdup(_("There are empty lines before or between the lines of the answer."));
    return g_strdup(_("There are more lines than the answer has. Remove debug text and prompts, or "
                      "print them to standard error."));
  }
  skip_equal_lines(&text, &wanted);

  g_autofree char *line = quote_line(text);
  g_autofree char *wanted_line = quote_line(wanted);

  fault = lines < wanted_lines ? _("Line breaks are missing.")
                               : describe_line_fault(problem, line, wanted_line);
  /* Translators: a sentence on what is wrong, then two lines of a program's output. */
  return g_strdup_printf(_("%s Print “%s” in place of “%s”."), fault, wanted_line, line);
}

PgVerdict
pg_output_judge(const PgProblem *problem, const GPtrArray *input, GBytes *output, char **hint)
{
  g_autofree char *expected = g_strchomp(pg_problem_write_answer(problem, input));
  g_autofree char *text = normalize(output);
  const PgPuzzle *first = input->pdata[0];

  if (hint != NULL)
    *hint = NULL;
  if (g_str_equal(text, expected))
    return PG_VERDICT_ACCEPTED;

  g_autofree char *restated = problem->judge->prints_field
                                  ? restate_field(first->grid, text)
                                  : restate_numbers(problem, input->len, text);

  if (hint != NULL && *text == '\0')
    *hint = g_strdup(_("The program printed nothing. The answer goes to standard output."));
  else if (hint != NULL && restated == NULL && input->len > 1)
    *hint = g_strdup(_("The output does not have a number for every case. Check that the program "
                       "prints inside its loop over the cases."));
  else if (hint != NULL && restated == NULL)
    *hint = g_strdup(problem->judge->prints_field
                         ? _("The output must have every row of the field, the empty ones too.")
                         : _("The output has no number for the answer."));
  else if (hint != NULL && !g_str_equal(text, restated))
    *hint = describe_format(problem, text, restated);
  return g_strcmp0(restated, expected) == 0 ? PG_VERDICT_WRONG_FORMAT : PG_VERDICT_WRONG_ANSWER;
}
