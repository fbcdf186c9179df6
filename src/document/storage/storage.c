#include "document/storage/storage.h"

#include "base/files.h"
#include "base/properties.h"
#include "base/safe-write.h"
#include "base/signals.h"
#include "base/size-limits.h"
#include "base/words.h"
#include "document/storage/save.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MAX_SUGGESTED_CHARACTERS = 60
};

struct _PgStorage {
  GObject parent_instance;

  PgDocument *document;
  GFile *file;
  const PgFormat *format;
  char *etag; /* The checksum of the file as it was last read or written. */

  PgRunner *runner;
  PgSave *running;
  GQueue waiting;     /* Saves take turns, or an older one could finish last. */
  PgSave *conflicted; /* The latest save that met a conflict, for pg_storage_overwrite(). */
};

G_DEFINE_FINAL_TYPE(PgStorage, pg_storage, G_TYPE_OBJECT)

enum {
  PROP_FILE = 1,
  PROP_NAME,
  PROP_SAVING,
  PROP_RUNNER,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static guint changed_signal, saved_signal, cancelled_signal, failed_signal, lossy_signal,
    conflict_signal, name_taken_signal;

static void start_next_save(PgStorage *self);

static void
emit_changed(PgStorage *self)
{
  g_signal_emit(self, changed_signal, 0);
  pg_notify_changed(self);
}

static void
set_origin(PgStorage *self, GFile *file, const PgFormat *format, const char *etag)
{
  g_set_object(&self->file, file);
  self->format = format;
  g_free(self->etag);
  self->etag = g_strdup(etag);
}

static void
report_failure(PgStorage *self, PgSave *save, const GError *error)
{
  g_autofree char *name = pg_file_display_name(save->file);
  /* Translators: a file's name, then the cause. */
  g_autofree char *message = g_strdup_printf(_("Could not save “%s”: %s"), name, error->message);

  if (g_error_matches(error, PG_SAVE_ERROR, PG_SAVE_ERROR_LOSSY)) {
    g_signal_emit(self, lossy_signal, 0, error->message);
  } else if (g_error_matches(error, PG_SAVE_ERROR, PG_SAVE_ERROR_CONFLICT)) {
    g_clear_pointer(&self->conflicted, pg_save_unref);
    self->conflicted = pg_save_new(save->file, save->format, PG_REPLACE_ANYTHING);
    g_signal_emit(self, save->replace == PG_REPLACE_NOTHING ? name_taken_signal : conflict_signal,
                  0, name);
  } else {
    g_signal_emit(self, failed_signal, 0, message);
  }
}

/* A waiting pg_storage_save_back() has no file yet, and expects the file of the save before it. If
 * that save has failed, going on would overwrite the document's previous file. */
static void
drop_waiting_saves_back(PgStorage *self)
{
  while (self->waiting.head != NULL && ((PgSave *)self->waiting.head->data)->file == NULL)
    pg_save_unref(g_queue_pop_head(&self->waiting));
}

static void
on_save_done(gpointer result, const GError *error, gpointer user_data)
{
  /* A signal handler may close the window that owns the storage. */
  g_autoptr(PgStorage) self = g_object_ref(user_data);
  g_autoptr(PgSave) save = g_steal_pointer(&self->running);
  g_autofree char *etag = result;
  gboolean cancelled = etag == NULL && pg_runner_was_stopped(self->runner);

  if (etag != NULL) {
    set_origin(self, save->file, save->format, etag);
    pg_document_mark_saved(self->document, save->version);
  } else if (!cancelled) {
    drop_waiting_saves_back(self);
    report_failure(self, save, error);
  }
  start_next_save(self);
  if ((etag != NULL || cancelled) && self->running == NULL)
    g_signal_emit(self, cancelled ? cancelled_signal : saved_signal, 0);
}

static void
start_next_save(PgStorage *self)
{
  if (self->running == NULL && !g_queue_is_empty(&self->waiting)) {
    PgSave *save = g_queue_pop_head(&self->waiting);

    if (save->file == NULL) {
      save->file = g_object_ref(self->file);
      save->format = self->format;
      save->etag = g_strdup(self->etag);
    }
    pg_document_finish_edits(self->document);
    save->collection = pg_collection_copy(pg_document_get_collection(self->document));
    save->version = pg_document_get_version(self->document);
    self->running = save;
    pg_runner_start(self->runner, &pg_save_job, pg_save_ref(save), on_save_done, self);
  }
  emit_changed(self);
}

static void
queue_save(PgStorage *self, PgSave *save)
{
  g_queue_push_tail(&self->waiting, save);
  start_next_save(self);
}

GFile *
pg_file_with_own_extension(GFile *file)
{
  g_autofree char *uri = g_file_get_uri(file);
  g_autofree char *lowered = g_ascii_strdown(uri, -1);
  g_autofree char *suffix = g_strconcat(".", pg_format_popgrid.extension, NULL);
  g_autofree char *longer = g_strconcat(uri, suffix, NULL);

  return g_str_has_suffix(lowered, suffix) ? g_object_ref(file) : g_file_new_for_uri(longer);
}

void
pg_storage_save(PgStorage *self, GFile *file)
{
  g_autoptr(GFile) target = pg_file_with_own_extension(file);
  PgReplace replace = g_file_equal(target, file) ? PG_REPLACE_ANYTHING : PG_REPLACE_NOTHING;

  queue_save(self, pg_save_new(target, &pg_format_popgrid, replace));
}

void
pg_storage_save_back(PgStorage *self)
{
  g_return_if_fail(pg_storage_can_save_back(self));
  /* A save that waits will take the document as it is by then. */
  if (g_queue_is_empty(&self->waiting))
    queue_save(self, pg_save_new(NULL, NULL, PG_REPLACE_UNCHANGED));
}

void
pg_storage_overwrite(PgStorage *self)
{
  if (self->conflicted != NULL)
    queue_save(self, g_steal_pointer(&self->conflicted));
}

/* The save is stopped and not cancelled, since only the worker knows whether the file had already
 * been replaced. */
void
pg_storage_cancel(PgStorage *self)
{
  g_queue_clear_full(&self->waiting, (GDestroyNotify)pg_save_unref);
  g_clear_pointer(&self->conflicted, pg_save_unref);
  pg_runner_stop(self->runner);
}

static void
abandon_saves(PgStorage *self)
{
  pg_storage_cancel(self);
  g_clear_pointer(&self->running, pg_save_unref);
  pg_runner_cancel(self->runner);
}

static void
reset_document(PgStorage *self, PgCollection *collection)
{
  abandon_saves(self);
  pg_document_reset(self->document, collection);
  emit_changed(self);
}

void
pg_storage_adopt_source(PgStorage *self, const PgSource *source, PgReading *reading)
{
  PgCollection *collection = reading->collection;

  reading->collection = pg_collection_new();
  set_origin(self, source->is_one_off ? NULL : source->file, reading->format, source->etag);
  reset_document(self, collection);
  if (source->is_one_off)
    pg_storage_mark_unsaved(self);
}

void
pg_storage_start_with(PgStorage *self, const PgPuzzle *puzzle)
{
  PgCollection *collection = pg_collection_new();

  g_ptr_array_add(collection->puzzles, pg_puzzle_ref(puzzle));
  set_origin(self, NULL, NULL, NULL);
  reset_document(self, collection);
}

void
pg_storage_mark_unsaved(PgStorage *self)
{
  /* No undo or redo reaches this version, so the document stays modified. */
  pg_document_mark_saved(self->document, G_MAXUINT64);
}

GVariant *
pg_storage_dup_origin(PgStorage *self)
{
  g_autofree char *uri = self->file != NULL ? g_file_get_uri(self->file) : NULL;
  GVariantDict origin;

  g_variant_dict_init(&origin, NULL);
  if (uri != NULL)
    g_variant_dict_insert(&origin, "uri", "s", uri);
  if (uri != NULL && self->format != NULL)
    g_variant_dict_insert(&origin, "format", "s", self->format->id);
  if (self->etag != NULL)
    g_variant_dict_insert(&origin, "etag", "s", self->etag);
  return g_variant_ref_sink(g_variant_dict_end(&origin));
}

void
pg_storage_restore_origin(PgStorage *self, GVariant *origin)
{
  const char *uri = NULL, *format = "", *etag = NULL;
  g_autoptr(GFile) file = NULL;

  if (g_variant_lookup(origin, "uri", "&s", &uri))
    file = g_file_new_for_uri(uri);
  g_variant_lookup(origin, "format", "&s", &format);
  g_variant_lookup(origin, "etag", "&s", &etag);
  abandon_saves(self);
  set_origin(self, file, pg_format_find(format), etag);
  emit_changed(self);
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
    return pg_text_shorten(title, PG_MAX_NAME_CHARACTERS);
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
  g_strdelimit(name, pg_forbidden_in_file_names, '-');
  return g_strconcat(name, ".", pg_format_popgrid.extension, NULL);
}

gboolean
pg_storage_can_save_back(PgStorage *self)
{
  if (self->waiting.length > 0 || (self->running != NULL && !pg_runner_was_stopped(self->runner)))
    return TRUE;
  return self->file != NULL && self->format != NULL && self->format->write != NULL;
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
  pg_listen(document, "changed", pg_notify_changed, self);
  return self;
}

static void
pg_storage_finalize(GObject *object)
{
  PgStorage *self = PG_STORAGE(object);

  pg_storage_cancel(self);
  g_clear_pointer(&self->running, pg_save_unref);
  g_object_unref(self->runner);
  g_object_unref(self->document);
  g_clear_object(&self->file);
  g_free(self->etag);
  G_OBJECT_CLASS(pg_storage_parent_class)->finalize(object);
}

static void
pg_storage_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgStorage *self = PG_STORAGE(object);

  switch (id) {
  case PROP_FILE:
    g_value_set_object(value, self->file);
    break;
  case PROP_NAME:
    g_value_take_string(value, pg_storage_dup_name(self));
    break;
  case PROP_SAVING:
    g_value_set_boolean(value, self->running != NULL);
    break;
  case PROP_RUNNER:
    g_value_set_object(value, self->runner);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_storage_class_init(PgStorageClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->get_property = pg_storage_get_property;
  object_class->finalize = pg_storage_finalize;

  properties[PROP_FILE] = g_param_spec_object("file", NULL, NULL, G_TYPE_FILE, PG_PARAM_READABLE);
  properties[PROP_NAME] = g_param_spec_string("name", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_SAVING] = g_param_spec_boolean("saving", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_RUNNER] =
      g_param_spec_object("runner", NULL, NULL, PG_TYPE_RUNNER, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  changed_signal = pg_signal_new(class, "changed");
  saved_signal = pg_signal_new(class, "saved");
  cancelled_signal = pg_signal_new(class, "cancelled");
  failed_signal = pg_signal_new_with(class, "failed", G_TYPE_STRING);
  lossy_signal = pg_signal_new_with(class, "lossy", G_TYPE_STRING);
  conflict_signal = pg_signal_new_with(class, "conflict", G_TYPE_STRING);
  name_taken_signal = pg_signal_new_with(class, "name-taken", G_TYPE_STRING);
  /* GTK writes files too, such as its list of recent files, and that must not end the process. */
  pg_survive_file_size_limit();
}

static void
pg_storage_init(PgStorage *self)
{
  self->runner = pg_runner_new();
}
