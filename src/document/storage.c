#include "document/storage.h"

#include "document/safe-write.h"
#include "document/signals.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MAX_SUGGESTED_CHARACTERS = 60
};

typedef struct {
  PgCollection *collection;
  GFile *file;
} Save;

struct _PgStorage {
  GObject parent_instance;

  PgDocument *document;
  GFile *file;
  const PgFormat *format;

  PgRunner *runner;
  GFile *target;          /* Of the save that is running. */
  guint64 target_version; /* What that save holds. */
  GFile *next_target;     /* Saves take turns, or an older one could finish last. */
};

G_DEFINE_FINAL_TYPE(PgStorage, pg_storage, G_TYPE_OBJECT)

static guint changed_signal, saved_signal, failed_signal;

static void
free_save(gpointer data)
{
  Save *save = data;

  pg_collection_free(save->collection);
  g_object_unref(save->file);
  g_free(save);
}

static gpointer
write_save(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const Save *save = input;
  g_autoptr(GBytes) bytes =
      pg_write_bytes(&pg_format_popgrid, save->collection, NULL, cancellable, error);

  pg_progress_set(progress, 1, 2);
  if (bytes == NULL || !pg_write_file_safely(save->file, bytes, cancellable, error))
    return NULL;
  return g_object_ref(save->file);
}

static const PgJob save_job = {write_save, free_save, g_object_unref};

static void
report_failure(PgStorage *self, const GError *error)
{
  g_autofree char *name = pg_file_display_name(self->target);
  /* Translators: a file's name, then the cause. */
  g_autofree char *message = g_strdup_printf(_("Could not save “%s”: %s"), name, error->message);

  g_signal_emit(self, failed_signal, 0, message);
}

static void
on_save_done(gpointer result, const GError *error, gpointer user_data)
{
  /* A listener may close the window that owns this. */
  g_autoptr(PgStorage) self = g_object_ref(user_data);
  g_autoptr(GFile) file = result;
  g_autoptr(GFile) next_target = g_steal_pointer(&self->next_target);

  if (file != NULL) {
    g_set_object(&self->file, file);
    self->format = &pg_format_popgrid;
    pg_document_mark_saved(self->document, self->target_version);
  } else {
    report_failure(self, error);
  }
  g_signal_emit(self, changed_signal, 0);
  if (next_target != NULL)
    pg_storage_save(self, next_target);
  else if (file != NULL)
    g_signal_emit(self, saved_signal, 0);
}

void
pg_storage_save(PgStorage *self, GFile *file)
{
  Save *save;

  if (pg_runner_is_running(self->runner)) {
    g_set_object(&self->next_target, file);
    return;
  }
  g_set_object(&self->target, file);
  self->target_version = pg_document_get_version(self->document);
  save = g_new(Save, 1);
  *save =
      (Save){pg_collection_copy(pg_document_get_collection(self->document)), g_object_ref(file)};
  pg_runner_start(self->runner, &save_job, save, on_save_done, self);
  g_signal_emit(self, changed_signal, 0);
}

void
pg_storage_cancel(PgStorage *self)
{
  g_clear_object(&self->next_target);
  pg_runner_cancel(self->runner);
  g_signal_emit(self, changed_signal, 0);
}

static void
start_again(PgStorage *self, PgCollection *collection, GFile *file, const PgFormat *format)
{
  g_set_object(&self->file, file);
  self->format = format;
  pg_document_reset(self->document, collection);
  pg_storage_cancel(self);
}

void
pg_storage_adopt(PgStorage *self, GFile *file, PgReading *reading)
{
  PgCollection *collection = reading->collection;

  reading->collection = pg_collection_new();
  start_again(self, collection, file, reading->format);
}

void
pg_storage_start_with(PgStorage *self, const PgPuzzle *puzzle)
{
  PgCollection *collection = pg_collection_new();

  g_ptr_array_add(collection->puzzles, pg_puzzle_ref(puzzle));
  start_again(self, collection, NULL, NULL);
}

GFile *
pg_storage_get_file(PgStorage *self)
{
  return self->file;
}

char *
pg_storage_dup_name(PgStorage *self)
{
  const char *title = pg_document_get_collection(self->document)->title;

  if (title != NULL && *title != '\0')
    return g_strdelimit(g_strdup(title), "\r\n", ' ');
  return self->file != NULL ? pg_file_display_name(self->file) : g_strdup(_("Untitled"));
}

char *
pg_storage_suggest_file_name(PgStorage *self)
{
  g_autofree char *name =
      self->file != NULL ? pg_file_display_name(self->file) : pg_storage_dup_name(self);
  char *extension = strrchr(name, '.');

  if (self->file != NULL && extension != NULL && extension != name)
    *extension = '\0';
  if (self->file == NULL && g_utf8_strlen(name, -1) > MAX_SUGGESTED_CHARACTERS)
    *g_utf8_offset_to_pointer(name, MAX_SUGGESTED_CHARACTERS) = '\0';
  return g_strconcat(g_strdelimit(name, "/", '-'), ".", pg_format_popgrid.extension, NULL);
}

gboolean
pg_storage_can_save_back(PgStorage *self)
{
  return self->file != NULL && self->format == &pg_format_popgrid;
}

PgRunner *
pg_storage_get_runner(PgStorage *self)
{
  return self->runner;
}

PgStorage *
pg_storage_new(PgDocument *document)
{
  PgStorage *self = g_object_new(PG_TYPE_STORAGE, NULL);

  self->document = g_object_ref(document);
  return self;
}

static void
pg_storage_finalize(GObject *object)
{
  PgStorage *self = PG_STORAGE(object);

  g_object_unref(self->runner);
  g_object_unref(self->document);
  g_clear_object(&self->file);
  g_clear_object(&self->target);
  g_clear_object(&self->next_target);
  G_OBJECT_CLASS(pg_storage_parent_class)->finalize(object);
}

static void
pg_storage_class_init(PgStorageClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_storage_finalize;
  changed_signal = pg_signal_new(class, "changed");
  saved_signal = pg_signal_new(class, "saved");
  failed_signal = pg_signal_new_with(class, "failed", G_TYPE_STRING);
}

static void
pg_storage_init(PgStorage *self)
{
  self->runner = pg_runner_new();
}
