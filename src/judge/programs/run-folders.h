/* The folders in which a program runs. Runs that overlap have a folder each. Every run starts with
 * fresh copies of the user's files, so nothing that a program writes can reach the originals. */
#pragma once

#include "judge/programs/file-list.h"

typedef struct PgRunFolders PgRunFolders;

/* Takes over `files`. The folders are made in `parent`, which the caller removes in the end. */
PgRunFolders *pg_run_folders_new(const char *parent, PgFileList *files);
void pg_run_folders_free(PgRunFolders *folders);

/* These three may be called on several threads at once. */

/* Returns the path of an unused folder. Waits if another folder would take too much room. */
char *pg_run_folders_take(PgRunFolders *folders);
/* Makes the folder, or undoes what the last run did in it. */
gboolean pg_run_folders_reset(const PgRunFolders *folders, const char *folder, GError **error);
/* Takes over `folder`. */
void pg_run_folders_give_back(PgRunFolders *folders, char *folder);
