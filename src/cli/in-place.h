/* Keeps a command from replacing its input with an output that holds less. Each function prints why
 * it returns FALSE. `input` is as for pg_cli_read(), and `output` is a path or "-". */
#pragma once

#include "formats/formats.h"

/* Checks an output that can never replace the input, such as a picture. */
gboolean pg_cli_check_not_input(const char *input, const char *output);
/* Checks `contents`, which are `reading` written in some format. `options` produced `reading`. */
gboolean pg_cli_check_rewrite(const char *input, const char *output, const PgReading *reading,
                              const PgReadOptions *options, GBytes *contents);
