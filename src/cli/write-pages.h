/* Writing pages from the command line. */
#pragma once

#include "export/pictures.h"

typedef gboolean (*PgPagesWriter)(const PgPages *pages, GFile *file, PgProgress *progress,
                                  GCancellable *cancellable, GError **error);

/* Writes to a file or a stream, shows progress on a terminal, and prints a failure. A signal that
 * ends the program first cancels the writing, so that no draft stays behind. */
gboolean pg_cli_write_pages(PgPagesWriter write, const PgPages *pages, PgPictureFormat format,
                            const char *path);
