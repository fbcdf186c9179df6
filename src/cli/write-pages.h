/* Writing pages from the command line. */
#pragma once

#include "export/pages.h"

typedef gboolean (*PgPagesWriter)(const PgPages *pages, GFile *file, PgProgress *progress,
                                  GCancellable *cancellable, GError **error);

/* Shows progress on a terminal, and prints a failure under the name `path`. A signal that ends the
 * program first cancels the writing, so that no draft stays behind. */
gboolean pg_cli_write_pages(PgPagesWriter write, const PgPages *pages, GFile *file,
                            const char *path);
