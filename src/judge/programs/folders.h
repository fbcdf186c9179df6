/* The folders in which a program runs. Runs that overlap have one each, and every run finds the
 * same files in it: copies of the user's, so that nothing it writes can reach those. */
#pragma once

#include "judge/programs/files.h"

typedef struct PgRunFolders PgRunFolders;

/* The folders are made in `parent`, and stay there when this is freed. Takes over `files`. */
PgRunFolders *pg_run_folders_new(const char *parent, PgFileList *files);
void pg_run_folders_free(PgRunFolders *folders);

/* These three may be called on several threads at once. */

/* The path of a folder that no run is using. Waits for one, if more would take too much room. */
char *pg_run_folders_take(PgRunFolders *folders);
/* Makes the folder, or undoes what the last run did in it. */
gboolean pg_run_folders_reset(const PgRunFolders *folders, const char *folder, GError **error);
/* Takes over `folder`. */
void pg_run_folders_give_back(PgRunFolders *folders, char *folder);

/* Removes a file, or a folder with all that is in it. Follows no link. */
void pg_remove_tree(const char *path);
