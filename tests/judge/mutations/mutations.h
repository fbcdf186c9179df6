/* Mutation testing. A textbook solution marks each place where a student may make a small mistake,
 * and is run with one mutation at a time. Its arrays behave as Python's do: a negative index counts
 * from the end, and one past the end is a crash. */
#pragma once

#include "judge/problems/problem.h"

typedef struct {
  const char *place;
  int change; /* 1 or -1 for a number, and 0 for something that is left out. */
} Mutation;

/* Reads the input from `text`, and prints to `output`. */
typedef void Solution(const PgProblem *problem, const char *text, GString *output);

Solution puyo_by_queue, puyo_by_recursion, mines_by_queue, mines_by_stack;

/* The Mutations of the places that the solution passes on this input. */
GArray *mutations_list(Solution *solution, const PgProblem *problem, const char *input);
/* Whether the solution ends and prints the answer. `mutation` may be NULL. */
gboolean mutations_is_right(Solution *solution, const Mutation *mutation, const PgProblem *problem,
                            const char *input, const char *answer);

/* The rest is for solutions. A place has a name of its own in its solution. */

/* `value`, or one more or less. */
int off(const char *place, int value);
/* Whether the statement or condition at this place is there. */
gboolean kept(const char *place);

/* Ends the run as a failure. */
G_GNUC_NORETURN void crash(void);

/* Starts as zeros, and is freed when the run ends. */
typedef struct {
  int rows, columns;
  int *cells;
} Array;

Array array_new(int rows, int columns);
int *cell(Array array, int row, int column);
/* Of an array with one row. */
int *item(Array array, int index);

int read_number(const char **text);
/* The next character that is not white space. */
char read_letter(const char **text);
