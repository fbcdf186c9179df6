/* Nearly every solver lists the steps to a cell's neighbours, as in “[[0, 1], [-1, 0]]”. That looks
 * like counts around mines, but the counts do not add up. */
#include "formats/tidy/tidy.h"

enum {
  MOST_STEPS = 9,
  LONGEST_LIST = 512, /* In bytes. Keeps the search linear. */
};

typedef struct {
  int steps[MOST_STEPS][2];
  int count;
} StepList;

/* Moves past white space and comments, and then past one of `signs` if that is next. */
static gboolean
take_sign(PgSpan *rest, const char *signs)
{
  while (rest->start < rest->end && pg_is_among(*rest->start, " \t\n#/")) {
    if (pg_is_among(*rest->start++, "#/"))
      pg_span_take(rest, '\n');
  }
  if (rest->start == rest->end || !pg_is_among(*rest->start, signs))
    return FALSE;
  rest->start++;
  return TRUE;
}

static gboolean
take_offset(PgSpan *rest, int *offset)
{
  int sign = take_sign(rest, "-") ? -1 : 1;

  if (!take_sign(rest, "012"))
    return FALSE;
  *offset = sign * (rest->start[-1] - '0');
  take_sign(rest, ",");
  return TRUE;
}

static gboolean
take_list(PgSpan *rest, StepList *list)
{
  take_sign(rest, "[");
  while (list->count < MOST_STEPS && take_sign(rest, "[(")) {
    int *step = list->steps[list->count++];

    if (!take_offset(rest, &step[0]) || !take_offset(rest, &step[1]) || !take_sign(rest, "])"))
      return FALSE;
    take_sign(rest, ",");
  }
  return list->count > 1 && take_sign(rest, "]");
}

static int
count_mines_around(const StepList *list, int row)
{
  int mines = 0;

  for (int y = MAX(row - 1, 0); y < MIN(row + 2, list->count); y++)
    mines += (list->steps[y][0] == -1) + (list->steps[y][1] == -1);
  return mines;
}

/* Steps differ from each other, and one that goes nowhere comes only with four others or more. */
static gboolean
is_directions(const StepList *list)
{
  gboolean goes_back = FALSE, adds_up = TRUE;

  for (int y = 0; y < list->count; y++) {
    const int *step = list->steps[y];

    if (step[0] == 0 && step[1] == 0 && list->count < 5)
      return FALSE;
    for (int above = 0; above < y; above++) {
      if (list->steps[above][0] == step[0] && list->steps[above][1] == step[1])
        return FALSE;
    }
    for (int x = 0; x < 2; x++) {
      goes_back |= step[x] < 0;
      adds_up &= step[x] == -1 || step[x] == count_mines_around(list, y);
    }
  }
  return goes_back && !adds_up;
}

void
pg_tidy_directions(const char *start, const char *end, GString *out)
{
  while (start < end) {
    PgSpan rest = {start, start + MIN(end - start, LONGEST_LIST)};
    StepList list;

    list.count = 0;
    if (*start != '[' || !take_list(&rest, &list) || !is_directions(&list)) {
      g_string_append_c(out, *start++);
      continue;
    }
    for (; start < rest.start; start++)
      g_string_append_c(out, *start == '\n' ? '\n' : PG_TIDY_MARKUP);
  }
}
