#include "judge/mutations/mutations.h"

#include <setjmp.h>
#include <string.h>

enum {
  /* A run that uses its arrays more often than this allows is taken for an endless loop. */
  LEAST_STEPS = 15000000,
  STEPS_PER_INPUT_BYTE = 200,
};

static struct {
  Mutation mutation;
  GArray *noted; /* While listing. */
  GPtrArray *memory;
  gint64 steps_left;
  jmp_buf crash;
} run;

static void
note(const char *place, int change)
{
  for (guint i = 0; i < run.noted->len; i++) {
    const Mutation *known = &g_array_index(run.noted, Mutation, i);

    if (known->place == place && known->change == change)
      return;
  }
  g_array_append_vals(run.noted, &(Mutation){place, change}, 1);
}

/* Places are compared by address, since each is named by one string literal. */
int
off(const char *place, int value)
{
  if (run.noted != NULL) {
    note(place, -1);
    note(place, 1);
  }
  return place == run.mutation.place ? value + run.mutation.change : value;
}

gboolean
kept(const char *place)
{
  if (run.noted != NULL)
    note(place, 0);
  return place != run.mutation.place;
}

void
crash(void)
{
  longjmp(run.crash, 1);
}

Array
array_new(int rows, int columns)
{
  Array array = {rows, columns, g_new0(int, rows *columns)};

  g_ptr_array_add(run.memory, array.cells);
  return array;
}

int *
cell(Array array, int row, int column)
{
  row += row < 0 ? array.rows : 0;
  column += column < 0 ? array.columns : 0;
  if (row < 0 || row >= array.rows || column < 0 || column >= array.columns || --run.steps_left < 0)
    crash();
  return &array.cells[row * array.columns + column];
}

int *
item(Array array, int index)
{
  return cell(array, 0, index);
}

int
read_number(const char **text)
{
  char *end;
  int number = (int)g_ascii_strtoll(*text, &end, 10);

  if (end == *text)
    crash();
  *text = end;
  return number;
}

char
read_letter(const char **text)
{
  while (g_ascii_isspace(**text))
    ++*text;
  if (**text == '\0')
    crash();
  return *(*text)++;
}

static gboolean
finishes(Solution *solution, const PgProblem *problem, const char *input, GString *output)
{
  if (setjmp(run.crash) != 0)
    return FALSE;
  solution(problem, input, output);
  return TRUE;
}

gboolean
mutations_is_right(Solution *solution, const Mutation *mutation, const PgProblem *problem,
                   const char *input, const char *answer)
{
  g_autoptr(GString) output = g_string_new(NULL);
  g_autoptr(GPtrArray) memory = g_ptr_array_new_with_free_func(g_free);

  run.mutation = mutation != NULL ? *mutation : (Mutation){NULL};
  run.memory = memory;
  run.steps_left = LEAST_STEPS + STEPS_PER_INPUT_BYTE * (gint64)strlen(input);
  return finishes(solution, problem, input, output) && g_strcmp0(output->str, answer) == 0;
}

GArray *
mutations_list(Solution *solution, const PgProblem *problem, const char *input)
{
  run.noted = g_array_new(FALSE, FALSE, sizeof(Mutation));
  mutations_is_right(solution, NULL, problem, input, NULL);
  return g_steal_pointer(&run.noted);
}
