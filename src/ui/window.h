/* One document's window. */
#pragma once

#include "document/storage/recovery.h"
#include "studio/studio.h"

#include <adwaita.h>

/* Properties: "studio"; "closing", from a request to close until the window goes or the user thinks
 * better of it; and others for the template. */
#define PG_TYPE_WINDOW (pg_window_get_type())
G_DECLARE_FINAL_TYPE(PgWindow, pg_window, PG, WINDOW, AdwApplicationWindow)

/* The new window has no puzzles. */
PgWindow *pg_window_new(GtkApplication *application);
PgStudio *pg_window_get_studio(PgWindow *self);

/* Reads `source` on a worker. Its puzzles replace this window's, unless that would lose work: then
 * they get a window of their own. */
void pg_window_open(PgWindow *self, PgSource *source);
/* Opens `source` at the puzzle `shown`, for a start without a file. It reports no fault: if the
 * source cannot be read, the window shows the examples. */
void pg_window_resume(PgWindow *self, PgSource *source, guint shown);
/* Reads `source` on a worker, and adds its puzzles to the document as one edit. */
void pg_window_import(PgWindow *self, PgSource *source);

/* Returns the window other than `except` that has `file` open or is opening it, under any of the
 * file's names; or NULL. A file gets one window, so that two cannot save over each other. */
PgWindow *pg_window_find_for_file(GtkApplication *application, GFile *file, PgWindow *except);
/* Presents the window that has `file` open, which reads it again if it has changed and nothing is
 * unsaved. Returns FALSE if there is no such window. */
gboolean pg_window_present_file(GtkApplication *application, GFile *file);

/* Gives a new window the unsaved work of `orphan`. */
void pg_window_recover(PgWindow *self, PgOrphan *orphan);
/* Shows any errors in the result of pg_find_orphans_job. */
void pg_window_report_orphans(PgWindow *self, const GPtrArray *orphans, const GError *error);
void pg_window_discard_recovery(PgWindow *self);
