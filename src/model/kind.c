#include "model/kind.h"

#include <string.h>

PgAnswer *
pg_answer_new(char *headline)
{
  PgAnswer *answer = g_new0(PgAnswer, 1);

  answer->headline = headline;
  return answer;
}

void
pg_answer_add_figure(PgAnswer *answer, const char *name, const char *value)
{
  g_assert(answer->n_figures < PG_MAX_FIGURES);
  answer->figures[answer->n_figures].name = name;
  answer->figures[answer->n_figures].value = g_strdup(value);
  answer->n_figures++;
}

void
pg_answer_free(PgAnswer *answer)
{
  for (guint i = 0; i < answer->n_figures; i++)
    g_free(answer->figures[i].value);
  g_free(answer->headline);
  g_free(answer->plain);
  g_free(answer->warning);
  g_free(answer);
}

char *
pg_describe_task(const PgPuzzle *puzzle)
{
  return puzzle != NULL && puzzle->kind->describe_task != NULL ? puzzle->kind->describe_task(puzzle)
                                                               : NULL;
}

PgPuzzle *
pg_kind_parse_literal(const PgKind *kind, const char *rows, gconstpointer details)
{
  g_auto(GStrv) lines = g_strsplit(rows, "/", -1);
  int width = (int)strlen(lines[0]);
  g_autoptr(PgGrid) grid = pg_grid_new(width, (int)g_strv_length(lines), kind->depth);

  for (int y = 0; y < grid->height; y++) {
    g_assert((int)strlen(lines[y]) == width);
    for (int x = 0; x < width; x++) {
      const char *symbol = strchr(kind->symbols, lines[y][x]);
      g_assert(symbol != NULL);
      pg_grid_set(grid, x, y, (PgCell)(symbol - kind->symbols));
    }
  }
  return pg_puzzle_new(kind, grid, details);
}

void
pg_kind_append_row(const PgKind *kind, const PgGrid *grid, int y, GString *text)
{
  gsize start = text->len;

  g_string_set_size(text, start + grid->width);
  for (int x = 0; x < grid->width; x++)
    text->str[start + x] = kind->symbols[pg_grid_get(grid, x, y)];
}

gboolean
pg_is_answered_in_design(const PgPuzzle *puzzle)
{
  g_autofree char *task = puzzle != NULL && puzzle->kind->summarize_task != NULL
                              ? puzzle->kind->summarize_task(puzzle)
                              : NULL;

  return task != NULL;
}
