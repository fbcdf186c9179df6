/* Chooses which files of the user's folder a command gets copies of. A small folder is taken whole.
 * In a large folder, such as the home folder, the files that the command names come first, and then
 * the files that those name in turn, as a script names its modules. */
#pragma once

#include <gio/gio.h>

typedef struct {
  char *name;     /* The path, relative to the origin. */
  GFileType type; /* A regular file or a folder. A link stands for what it leads to. */
  goffset size;
  guint64 modified; /* In microseconds. */
} PgListedFile;

/* The fields are read-only. */
typedef struct {
  char *origin;
  GPtrArray *files; /* PgListedFiles, each folder before what it holds. */
  GHashTable *by_name;
  goffset bytes;
} PgFileList;

PgFileList *pg_file_list_new_empty(void);
/* Blocks. The time and the size of the list are bounded, however large the folder `origin` is. */
PgFileList *pg_file_list_choose(const char *origin, const char *const *command);
void pg_file_list_free(PgFileList *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgFileList, pg_file_list_free)

/* NULL if the list has no such file. */
const PgListedFile *pg_file_list_find(const PgFileList *list, const char *name);

#define PG_LISTED_FILE_ATTRIBUTES                                                                  \
  "standard::name,standard::type,standard::size,time::modified,time::modified-usec"

/* Whether `info`, with those attributes, is that of an unchanged copy. */
gboolean pg_listed_file_matches(const PgListedFile *file, GFileInfo *info);
