#include "judge/programs/run-folders.h"

#include "judge/file-system.h"
#include "judge/programs/run.h"

#include <errno.h>
#include <glib/gi18n.h>

enum {
  MAX_FOLDERS = 256,
  MAX_BYTES_IN_ALL = 512 << 20,
};

struct PgRunFolders {
  PgFileList *files;
  GAsyncQueue *unused; /* Paths, with the folders that already exist first. */
};

PgRunFolders *
pg_run_folders_new(const char *parent, PgFileList *files)
{
  PgRunFolders *folders = g_new(PgRunFolders, 1);
  goffset count = CLAMP(MAX_BYTES_IN_ALL / (files->bytes + 1), 1, MAX_FOLDERS);

  *folders = (PgRunFolders){files, g_async_queue_new_full(g_free)};
  for (int i = 0; i < count; i++)
    g_async_queue_push(folders->unused,
                       g_strdup_printf("%s" G_DIR_SEPARATOR_S "run-%d", parent, i));
  return folders;
}

void
pg_run_folders_free(PgRunFolders *folders)
{
  pg_file_list_free(folders->files);
  g_async_queue_unref(folders->unused);
  g_free(folders);
}

char *
pg_run_folders_take(PgRunFolders *folders)
{
  return g_async_queue_pop(folders->unused);
}

void
pg_run_folders_give_back(PgRunFolders *folders, char *folder)
{
  g_async_queue_push_front(folders->unused, folder);
}

/* Removes what is new or changed in the subfolder `name`, and adds the rest to `intact`. */
static void /* NOLINTNEXTLINE(misc-no-recursion): only the folders of the list are entered. */
remove_changes(const PgFileList *files, const char *folder, const char *name, GHashTable *intact)
{
  g_autoptr(GFile) place = g_file_new_build_filename(folder, name, NULL);
  g_autoptr(GFileEnumerator) children = g_file_enumerate_children(
      place, PG_LISTED_FILE_ATTRIBUTES, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  GFileInfo *info;

  while (children && g_file_enumerator_iterate(children, &info, NULL, NULL, NULL) && info) {
    g_autofree char *child = g_build_filename(name, g_file_info_get_name(info), NULL);
    g_autofree char *path = g_build_filename(folder, child, NULL);
    const PgListedFile *file = pg_file_list_find(files, child);

    if (!file || !pg_listed_file_matches(file, info)) {
      pg_remove_tree(path);
      continue;
    }
    g_hash_table_add(intact, (gpointer)file);
    if (file->type == G_FILE_TYPE_DIRECTORY)
      remove_changes(files, folder, child, intact);
  }
}

static gboolean
fail_to_make(const char *cause, GError **error)
{
  g_set_error(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_UNAVAILABLE,
              _("A temporary folder could not be made: %s"), cause);
  return FALSE;
}

/* An original that cannot be read is of no use to the program either, so only a full disk fails. */
static gboolean
copy_file(const PgFileList *files, const PgListedFile *file, const char *folder, GError **error)
{
  g_autoptr(GFile) original = g_file_new_build_filename(files->origin, file->name, NULL);
  g_autoptr(GFile) copy = g_file_new_build_filename(folder, file->name, NULL);
  g_autoptr(GError) failure = NULL;

  if (file->type == G_FILE_TYPE_DIRECTORY) {
    g_file_make_directory(copy, NULL, &failure);
  } else {
    pg_process_block_starts();
    g_file_copy(original, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, &failure);
    pg_process_unblock_starts();
  }
  return !g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_NO_SPACE) ||
         fail_to_make(failure->message, error);
}

gboolean
pg_run_folders_reset(const PgRunFolders *folders, const char *folder, GError **error)
{
  const PgFileList *files = folders->files;
  g_autoptr(GHashTable) intact = g_hash_table_new(NULL, NULL);

  if (g_mkdir_with_parents(folder, 0700) < 0)
    return fail_to_make(g_strerror(errno), error);
  remove_changes(files, folder, "", intact);
  for (guint i = 0; i < files->files->len; i++) {
    const PgListedFile *file = files->files->pdata[i];

    if (!g_hash_table_contains(intact, file) && !copy_file(files, file, folder, error))
      return FALSE;
  }
  return TRUE;
}
