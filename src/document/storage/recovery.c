#include "document/storage/recovery.h"

#include "base/signals.h"

enum {
  /* The delay starts at the first edit that is not in the file, so later edits cannot extend it. */
  DELAY_MILLISECONDS = 750,
  RETRY_MILLISECONDS = 3000,
};

typedef struct {
  PgRecoveryFile *file;
  PgBackup *backup;
} Write;

struct _PgRecovery {
  GObject parent_instance;

  PgDocument *document;
  PgStorage *storage;
  PgEditor *editor;
  char *folder;

  PgRunner *runner;
  PgRecoveryFile *file; /* NULL while there is nothing to keep. */
  /* The state that the file holds or is being given. No document has version 0. */
  guint64 version;
  GVariant *origin;
  PgPuzzle *floating;
  guint timer;
  gboolean overdue; /* A write became due while another was running. */
  gboolean failing;
};

G_DEFINE_FINAL_TYPE(PgRecovery, pg_recovery, G_TYPE_OBJECT)

static guint failed_signal, write_ended_signal;

char *
pg_recovery_dup_folder(void)
{
  return g_build_filename(g_get_user_state_dir(), "popgrid", "recovery", NULL);
}

static void
free_orphan(gpointer data)
{
  PgOrphan *orphan = data;

  pg_recovery_file_unref(orphan->file);
  g_clear_pointer(&orphan->backup, pg_backup_free);
  g_clear_error(&orphan->error);
  g_free(orphan);
}

static gpointer
find_orphans(gconstpointer folder, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  g_autoptr(GPtrArray) files = pg_recovery_files_claim(folder, error);
  GPtrArray *orphans;

  if (files == NULL)
    return NULL;
  orphans = g_ptr_array_new_with_free_func(free_orphan);
  for (guint i = 0; i < files->len; i++) {
    PgOrphan *orphan = g_new0(PgOrphan, 1);
    g_autoptr(GBytes) bytes = pg_recovery_file_read(files->pdata[i], &orphan->error);

    orphan->file = pg_recovery_file_ref(files->pdata[i]);
    if (bytes != NULL)
      orphan->backup = pg_backup_read(bytes, cancellable, &orphan->error);
    g_ptr_array_add(orphans, orphan);
  }
  return orphans;
}

const PgJob pg_find_orphans_job = {find_orphans, g_free, (GDestroyNotify)g_ptr_array_unref};

static void
free_write(gpointer data)
{
  Write *write = data;

  pg_recovery_file_unref(write->file);
  pg_backup_free(write->backup);
  g_free(write);
}

static gpointer
write_backup(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const Write *write = input;
  g_autoptr(GBytes) bytes = pg_backup_write(write->backup, cancellable, error);

  return GINT_TO_POINTER(bytes != NULL && pg_recovery_file_write(write->file, bytes, error));
}

static const PgJob write_job = {write_backup, free_write, NULL};

/* Returns the puzzle in view with its floating piece put down, or NULL if nothing floats. */
static const PgPuzzle *
get_floating(PgRecovery *self)
{
  return pg_editor_is_floating(self->editor) && !pg_document_has_scratch(self->document)
             ? pg_editor_get_puzzle(self->editor)
             : NULL;
}

static gboolean
is_out_of_date(PgRecovery *self)
{
  g_autoptr(GVariant) origin = NULL;

  if (self->file == NULL)
    return FALSE;
  if (self->version != pg_document_get_version(self->document) ||
      self->floating != get_floating(self))
    return TRUE;
  origin = pg_storage_dup_origin(self->storage);
  return !g_variant_equal(origin, self->origin);
}

static void
remember_written_state(PgRecovery *self)
{
  const PgPuzzle *floating = get_floating(self);

  g_clear_pointer(&self->floating, pg_puzzle_unref);
  self->floating = floating != NULL ? pg_puzzle_ref(floating) : NULL;
  g_clear_pointer(&self->origin, g_variant_unref);
  self->origin = pg_storage_dup_origin(self->storage);
  self->version = pg_document_get_version(self->document);
}

static void
schedule(PgRecovery *self)
{
  if (self->timer == 0 && is_out_of_date(self))
    self->timer = g_timeout_add_once(self->failing ? RETRY_MILLISECONDS : DELAY_MILLISECONDS,
                                     (GSourceOnceFunc)pg_recovery_hurry, self);
}

static void
on_written(gpointer result, const GError *error, gpointer user_data)
{
  PgRecovery *self = user_data;
  gboolean was_failing = self->failing;

  self->failing = error != NULL;
  if (error != NULL)
    self->version = 0;
  if (self->overdue)
    pg_recovery_hurry(self);
  schedule(self);
  if (error != NULL && !was_failing)
    g_signal_emit(self, failed_signal, 0, error->message);
  g_signal_emit(self, write_ended_signal, 0);
}

static PgBackup *
new_backup(PgRecovery *self)
{
  PgBackup *backup = g_new(PgBackup, 1);

  *backup = (PgBackup){pg_collection_copy(pg_document_get_collection(self->document)),
                       g_variant_ref(self->origin), pg_document_get_index(self->document)};
  if (self->floating != NULL) {
    gpointer *shown = &backup->collection->puzzles->pdata[backup->shown];

    pg_puzzle_unref(*shown);
    *shown = pg_puzzle_ref(self->floating);
  }
  return backup;
}

void
pg_recovery_hurry(PgRecovery *self)
{
  Write *write;

  g_clear_handle_id(&self->timer, g_source_remove);
  self->overdue = pg_runner_is_running(self->runner);
  if (self->overdue || !is_out_of_date(self))
    return;
  remember_written_state(self);
  write = g_new(Write, 1);
  *write = (Write){pg_recovery_file_ref(self->file), new_backup(self)};
  pg_runner_start(self->runner, &write_job, write, on_written, self);
}

gboolean
pg_recovery_is_busy(PgRecovery *self)
{
  return pg_runner_is_running(self->runner) || (!self->failing && is_out_of_date(self));
}

static void
discard_file(PgRecovery *self)
{
  g_clear_handle_id(&self->timer, g_source_remove);
  pg_runner_cancel(self->runner);
  g_clear_pointer(&self->file, pg_recovery_file_discard);
  g_clear_pointer(&self->floating, pg_puzzle_unref);
  self->version = 0;
}

static void
follow_document(PgRecovery *self)
{
  if (!pg_document_is_modified(self->document) && get_floating(self) == NULL) {
    discard_file(self);
    return;
  }
  if (self->file == NULL)
    self->file = pg_recovery_file_new(self->folder);
  schedule(self);
}

void
pg_recovery_restore(PgRecovery *self, PgOrphan *orphan)
{
  PgBackup *backup = orphan->backup;

  pg_document_reset(self->document, g_steal_pointer(&backup->collection));
  if (pg_document_get_length(self->document) > 0)
    pg_document_show(self->document, backup->shown);
  pg_storage_restore_origin(self->storage, backup->origin);
  pg_storage_mark_unsaved(self->storage);

  discard_file(self);
  self->file = pg_recovery_file_ref(orphan->file);
  remember_written_state(self);
}

void
pg_recovery_discard(PgRecovery *self)
{
  g_signal_handlers_disconnect_by_data(self->document, self);
  g_signal_handlers_disconnect_by_data(self->storage, self);
  g_signal_handlers_disconnect_by_data(self->editor, self);
  discard_file(self);
}

PgRecovery *
pg_recovery_new(PgDocument *document, PgStorage *storage, PgEditor *editor, const char *folder)
{
  PgRecovery *self = g_object_new(PG_TYPE_RECOVERY, NULL);

  self->document = g_object_ref(document);
  self->storage = g_object_ref(storage);
  self->editor = g_object_ref(editor);
  self->folder = g_strdup(folder);
  pg_listen(document, "changed", follow_document, self);
  pg_listen(storage, "changed", follow_document, self);
  pg_listen(editor, "changed", follow_document, self);
  follow_document(self);
  return self;
}

static void
pg_recovery_finalize(GObject *object)
{
  PgRecovery *self = PG_RECOVERY(object);

  g_clear_handle_id(&self->timer, g_source_remove);
  g_object_unref(self->runner);
  g_clear_pointer(&self->file, pg_recovery_file_unref);
  g_clear_pointer(&self->origin, g_variant_unref);
  g_clear_pointer(&self->floating, pg_puzzle_unref);
  g_object_unref(self->editor);
  g_object_unref(self->storage);
  g_object_unref(self->document);
  g_free(self->folder);
  G_OBJECT_CLASS(pg_recovery_parent_class)->finalize(object);
}

static void
pg_recovery_class_init(PgRecoveryClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_recovery_finalize;
  failed_signal = pg_signal_new_with(class, "failed", G_TYPE_STRING);
  write_ended_signal = pg_signal_new(class, "write-ended");
}

static void
pg_recovery_init(PgRecovery *self)
{
  self->runner = pg_runner_new();
}
