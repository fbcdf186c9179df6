/* Options that take one word of a list. A word that is wrong, or NULL because the option is
 * missing, gets a message with the list. */
#pragma once

#include "formats/formats.h"
#include "judge/problems/problem.h"

/* The index of `word` in `words`, which ends with NULL; otherwise -1. */
int pg_cli_choose(const char *option, const char *word, const char *const *words);

/* The entry for --problem in a table of options, and the problem that `id` names or NULL. */
GOptionEntry pg_cli_problem_entry(char **id);
const PgProblem *pg_cli_choose_problem(const char *id);

/* The ids that --to takes, and the format that `id` names or NULL. */
GStrv pg_cli_list_writers(void);
const PgFormat *pg_cli_choose_format(const char *id);
