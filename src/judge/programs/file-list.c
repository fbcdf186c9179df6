#include "judge/programs/file-list.h"

#include "base/files.h"

#include <string.h>

enum {
  MAX_BYTES_READ_OF_FILE = 1 << 20,
  MAX_BYTES_READ = 8 << 20,
};

typedef struct {
  guint files;
  goffset bytes;
} Allowance;

static const Allowance for_named_files = {4000, 128 << 20};
static const Allowance for_other_files = {1000, 16 << 20};

typedef struct Folder Folder;

/* A folder that is in the list. */
struct Folder {
  const char *name;
  const Folder *parent;
  char *id, *file_system;
  /* Names, each of which becomes NULL once it is tried. The array is made by get_children(). */
  GPtrArray *children;
};

typedef struct {
  PgFileList *list;
  GPtrArray *folders;
  Allowance left;
} Chooser;

static void
listed_file_free(gpointer file)
{
  g_free(((PgListedFile *)file)->name);
  g_free(file);
}

PgFileList *
pg_file_list_new_empty(void)
{
  PgFileList *list = g_new0(PgFileList, 1);

  list->files = g_ptr_array_new_with_free_func(listed_file_free);
  list->by_name = g_hash_table_new(g_str_hash, g_str_equal);
  return list;
}

void
pg_file_list_free(PgFileList *list)
{
  g_free(list->origin);
  g_hash_table_unref(list->by_name);
  g_ptr_array_unref(list->files);
  g_free(list);
}

const PgListedFile *
pg_file_list_find(const PgFileList *list, const char *name)
{
  return g_hash_table_lookup(list->by_name, name);
}

static guint64
get_modified(GFileInfo *info)
{
  return g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_TIME_MODIFIED) * G_USEC_PER_SEC +
         g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC);
}

gboolean
pg_listed_file_matches(const PgListedFile *file, GFileInfo *info)
{
  return g_file_info_get_file_type(info) == file->type &&
         (file->type == G_FILE_TYPE_DIRECTORY ||
          (g_file_info_get_size(info) == file->size && get_modified(info) == file->modified));
}

/* Words */

static gboolean
is_in_word(char byte)
{
  return g_ascii_isalnum(byte) || byte == '_' || byte == '-' || (guchar)byte >= 0x80;
}

/* Returns the first word from `*text` on, and moves past it. The word is empty at the end. */
static char *
next_word(const char **text, const char *end)
{
  while (*text < end && !is_in_word(**text))
    ++*text;

  const char *start = *text;

  while (*text < end && is_in_word(**text))
    ++*text;
  return g_strndup(start, *text - start);
}

static void
add_words(GHashTable *words, const char *text, gsize length)
{
  for (const char *end = text + length; text < end;)
    g_hash_table_add(words, next_word(&text, end));
}

/* Reads only the start of a large file. Returns the number of bytes read. */
static gsize
add_words_of_file(GHashTable *words, const char *origin, const PgListedFile *listed)
{
  g_autofree char *path = g_build_filename(origin, listed->name, NULL);
  guint64 size = 0;
  g_autoptr(GInputStream) stream = listed->size > 0 ? pg_open_for_reading(path, &size, NULL) : NULL;
  g_autoptr(GBytes) start =
      stream ? g_input_stream_read_bytes(stream, MIN(size, MAX_BYTES_READ_OF_FILE), NULL, NULL)
             : NULL;

  if (!start)
    return 0;
  add_words(words, g_bytes_get_data(start, NULL), g_bytes_get_size(start));
  return g_bytes_get_size(start);
}

/* Only the first word of a name counts, since "java Main" means Main.class and Main$Cell.class. */
static gboolean
is_named(const char *name, GHashTable *words)
{
  g_autofree char *word = next_word(&name, name + strlen(name));

  return g_hash_table_contains(words, word);
}

/* Folders */

static void
folder_free(gpointer data)
{
  Folder *folder = data;

  g_free(folder->id);
  g_free(folder->file_system);
  g_clear_pointer(&folder->children, g_ptr_array_unref);
  g_free(folder);
}

static void
add_folder(Chooser *chooser, const char *name, const Folder *parent, GFileInfo *info)
{
  Folder *folder = g_new(Folder, 1);

  *folder = (Folder){name, parent, g_file_info_get_attribute_as_string(info, "id::file"),
                     g_file_info_get_attribute_as_string(info, "id::filesystem")};
  g_ptr_array_add(chooser->folders, folder);
}

static int
compare_names(gconstpointer a, gconstpointer b)
{
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static GPtrArray *
get_children(const Chooser *chooser, Folder *folder)
{
  if (folder->children)
    return folder->children;

  g_autofree char *path = g_build_filename(chooser->list->origin, folder->name, NULL);
  g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
  const char *name;

  folder->children = g_ptr_array_new_with_free_func(g_free);
  while (listing && (name = g_dir_read_name(listing)))
    g_ptr_array_add(folder->children, g_strdup(name));
  g_ptr_array_sort(folder->children, compare_names);
  return folder->children;
}

/* A link to an enclosing folder would be followed for ever. Another file system may be a slow share
 * or a virtual one such as /proc, so it is entered only through a link or where the command names
 * it. */
static gboolean
may_enter(const Folder *parent, GFileInfo *info, gboolean for_command)
{
  for (const Folder *above = parent; above; above = above->parent) {
    if (g_strcmp0(above->id, g_file_info_get_attribute_string(info, "id::file")) == 0)
      return FALSE;
  }
  return for_command || g_file_info_get_attribute_boolean(info, "standard::is-symlink") ||
         g_strcmp0(parent->file_system, g_file_info_get_attribute_string(info, "id::filesystem")) ==
             0;
}

/* Choosing */

static GFileInfo *
query(const Chooser *chooser, const char *name)
{
  g_autoptr(GFile) file = g_file_new_build_filename(chooser->list->origin, name, NULL);

  return g_file_query_info(file, PG_LISTED_FILE_ATTRIBUTES ",standard::is-symlink,id::*",
                           G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

/* Adds a child of the folder to the list, if it can be copied and fits the allowance. */
static void
try_child(Chooser *chooser, const Folder *folder, guint index, gboolean for_command)
{
  g_autofree char *child = g_steal_pointer(&folder->children->pdata[index]);
  g_autofree char *name = g_build_filename(folder->name, child, NULL);
  g_autoptr(GFileInfo) info = query(chooser, name);
  GFileType type = info ? g_file_info_get_file_type(info) : G_FILE_TYPE_UNKNOWN;
  goffset size = type == G_FILE_TYPE_REGULAR ? g_file_info_get_size(info) : 0;

  if (type == G_FILE_TYPE_DIRECTORY ? !may_enter(folder, info, for_command)
                                    : type != G_FILE_TYPE_REGULAR || size > chooser->left.bytes)
    return;

  PgListedFile *file = g_new(PgListedFile, 1);

  *file = (PgListedFile){g_steal_pointer(&name), type, size, get_modified(info)};
  g_ptr_array_add(chooser->list->files, file);
  g_hash_table_insert(chooser->list->by_name, file->name, file);
  chooser->list->bytes += size;
  chooser->left.bytes -= size;
  chooser->left.files--;
  if (type == G_FILE_TYPE_DIRECTORY)
    add_folder(chooser, file->name, folder, info);
}

/* If `words` is NULL, every child is tried. */
static void
try_children(Chooser *chooser, Folder *folder, GHashTable *words, gboolean for_command)
{
  for (guint i = 0; chooser->left.files > 0 && i < get_children(chooser, folder)->len; i++) {
    const char *child = folder->children->pdata[i];

    if (child && (!words || is_named(child, words)))
      try_child(chooser, folder, i, for_command);
  }
}

/* Each round adds the files that are named in the files of the round before, so the allowance goes
 * to the files that the command needs most directly. */
static void
choose_named_files(Chooser *chooser, const char *const *command)
{
  g_autoptr(GHashTable) words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const GPtrArray *files = chooser->list->files;
  guint files_read = 0;
  gsize bytes_read = 0;

  chooser->left = for_named_files;
  for (; *command; command++)
    add_words(words, *command, strlen(*command));
  for (gboolean for_command = TRUE;; for_command = FALSE) {
    for (guint i = 0; i < chooser->folders->len; i++)
      try_children(chooser, chooser->folders->pdata[i], words, for_command);
    if (files_read == files->len || bytes_read >= MAX_BYTES_READ)
      return;
    while (files_read < files->len && bytes_read < MAX_BYTES_READ)
      bytes_read += add_words_of_file(words, chooser->list->origin, files->pdata[files_read++]);
  }
}

static gboolean
is_hidden(const Folder *folder)
{
  return folder->name[0] == '.' || strstr(folder->name, G_DIR_SEPARATOR_S ".") != NULL;
}

/* The named folders come before the origin, since a package has files that nothing names, such as
 * __init__.py. The others follow level by level, and hidden ones, such as .git, come last. */
static void
choose_other_files(Chooser *chooser)
{
  const GPtrArray *folders = chooser->folders;

  chooser->left = for_other_files;
  for (guint i = folders->len; i-- > 0;) {
    if (!is_hidden(folders->pdata[i]))
      try_children(chooser, folders->pdata[i], NULL, FALSE);
  }
  for (gboolean hidden = FALSE; hidden <= TRUE; hidden++) {
    for (guint i = 0; i < folders->len; i++) {
      if (is_hidden(folders->pdata[i]) == hidden)
        try_children(chooser, folders->pdata[i], NULL, FALSE);
    }
  }
}

PgFileList *
pg_file_list_choose(const char *origin, const char *const *command)
{
  g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(folder_free);
  Chooser chooser = {pg_file_list_new_empty(), folders};

  chooser.list->origin = g_strdup(origin);
  g_autoptr(GFileInfo) info = query(&chooser, "");

  if (info) {
    add_folder(&chooser, "", NULL, info);
    choose_named_files(&chooser, command);
    choose_other_files(&chooser);
  }
  return chooser.list;
}
