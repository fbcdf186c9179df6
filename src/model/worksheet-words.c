#include "model/worksheet-words.h"

static void
clear_line(gpointer data)
{
  PgWorksheetLine *line = data;

  g_free(line->text);
  g_free(line->places);
}

PgWorksheetLine *
pg_worksheet_lines_add(GArray *lines, PgWorksheetLineRole role, char *text)
{
  PgWorksheetLine line = {.role = role};

  line.text = text;
  g_array_append_val(lines, line);
  return &g_array_index(lines, PgWorksheetLine, lines->len - 1);
}

GArray *
pg_worksheet_lines_new(void)
{
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(PgWorksheetLine));

  g_array_set_clear_func(lines, clear_line);
  return lines;
}
