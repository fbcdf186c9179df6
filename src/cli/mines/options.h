/* The options that several Minesweeper commands take. A function that parses one has printed the
 * reason if it fails. */
#pragma once

#include "cli/options.h"
#include "kinds/mines/layout.h"

/* --size WxH. The sides are not yet checked against the limits of a board. */
gboolean pg_cli_parse_size(const char *text, int *width, int *height);
/* --clicks. Without the option, `text` is NULL and the range allows any. */
gboolean pg_cli_parse_clicks(const char *text, PgClickRange *range);

typedef struct {
  char *text; /* The value of --start, or NULL. */
  PgPoint cell;
} PgStartOption;

/* The row for a table of options. */
GOptionEntry pg_cli_start_entry(PgStartOption *option);
gboolean pg_cli_parse_start(PgStartOption *option);
/* Fails if the option is given, and names a cell off `grid`. */
gboolean pg_cli_check_start(const PgStartOption *option, const PgGrid *grid, GError **error);
