/* Keeps a command from replacing its input with less than that held. Each function prints why it
 * returns FALSE. `input` is as for pg_cli_read(), and `output` is a path or "-". */
#pragma once

#include "formats/formats.h"

/* For an output that cannot stand in for the input, such as a picture. */
gboolean pg_cli_check_not_input(const char *input, const char *output);
/* For `contents`, which are `reading` written in some format. `options` were used to read it. */
gboolean pg_cli_check_rewrite(const char *input, const char *output, const PgReading *reading,
                              const PgReadOptions *options, GBytes *contents);
