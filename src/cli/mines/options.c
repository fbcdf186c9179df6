#include "cli/mines/options.h"

#include "base/error.h"

#include <glib/gi18n.h>

gboolean
pg_cli_parse_size(const char *text, int *width, int *height)
{
  guint size[2];

  if (!pg_cli_split_pair(text, "xX", FALSE, size)) {
    pg_cli_say(NULL, 0, _("--size takes a width and a height, such as 30x16, not “%s”"), text);
    return FALSE;
  }
  *width = (int)size[0];
  *height = (int)size[1];
  return TRUE;
}

gboolean
pg_cli_parse_clicks(const char *text, PgClickRange *range)
{
  guint ends[2] = {0, G_MAXUINT};
  guint64 exact;

  if (text != NULL && g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT, &exact, NULL)) {
    ends[0] = ends[1] = (guint)exact;
  } else if (text != NULL &&
             (g_str_equal(text, "-") || !pg_cli_split_pair(text, "-", TRUE, ends))) {
    pg_cli_say(NULL, 0,
               _("--clicks takes a number or a range, such as 100-120, 100- or -120, not “%s”"),
               text);
    return FALSE;
  }
  *range = (PgClickRange){ends[0], ends[1]};
  return TRUE;
}

GOptionEntry
pg_cli_start_entry(PgStartOption *option)
{
  return (GOptionEntry){
      .long_name = "start",
      .arg = G_OPTION_ARG_STRING,
      .arg_data = &option->text,
      .description = N_("The first cell to open, from 0; by default the board’s own, or else any"),
      .arg_description = N_("ROW,COLUMN"),
  };
}

gboolean
pg_cli_parse_start(PgStartOption *option)
{
  guint place[2] = {0};

  if (option->text != NULL && !pg_cli_split_pair(option->text, ",", FALSE, place)) {
    pg_cli_say(NULL, 0, _("--start takes a row and a column from 0, such as 4,7, not “%s”"),
               option->text);
    return FALSE;
  }
  option->cell = (PgPoint){(int)place[1], (int)place[0]};
  return TRUE;
}

gboolean
pg_cli_check_start(const PgStartOption *option, const PgGrid *grid, GError **error)
{
  return option->text == NULL || pg_rect_contains(pg_grid_bounds(grid), option->cell) ||
         pg_fail(error, PG_ERROR_INVALID, 0,
                 _("The start %d,%d is off the board, whose last cell is %d,%d"), option->cell.y,
                 option->cell.x, grid->height - 1, grid->width - 1);
}
