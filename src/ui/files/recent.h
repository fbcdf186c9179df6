/* The recent files and the last document. Both are settings, so all windows agree. No file is
 * recorded or reopened while the desktop's privacy settings forbid a file history. */
#pragma once

#include "studio/studio.h"

#include <gio/gio.h>

#define PG_RECENT_FILES_KEY "recent-files"

enum {
  PG_MAX_RECENT_FILES = 10
};

/* Puts `file` first in the list. */
void pg_recent_add_file(GFile *file);
void pg_recent_remove_file(GFile *file);
/* Empties the list. The next start then shows the examples. */
void pg_recent_clear(void);

/* Records the studio's document and its puzzle in view for the next start. A document that is
 * neither a recent file nor a lesson leaves the record as it is. */
void pg_recent_remember_document(PgStudio *studio);
/* Returns the document for a start without a file, which is the examples if there is no other, and
 * sets `shown` to the index of its puzzle. The file may have gone since. */
PgSource *pg_recent_dup_last_document(guint *shown);
/* Returns whether no document has been recorded yet. */
gboolean pg_recent_is_first_start(void);
