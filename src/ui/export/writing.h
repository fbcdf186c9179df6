/* Writing a PgExport on a worker. `file` is the one to write, or the one that numbered files are
 * named after. */
#pragma once

#include "base/runner.h"
#include "ui/export/page.h"

guint pg_export_count_files(const PgExport *export);

/* Gives a GPtrArray of the numbered GFiles that exist, which the file chooser has not asked about.
 * It does not fail. */
void pg_export_find_taken(PgExport *export, GFile *file, PgRunner *runner, PgJobDone done,
                          gpointer user_data);
/* Gives the first GFile that was written. */
void pg_export_write(PgExport *export, GFile *file, PgRunner *runner, PgJobDone done,
                     gpointer user_data);
