/* New documents, and opening from the dialog, the command line or a drop. */
#include "base/bounded-read.h"
#include "base/error.h"
#include "base/files.h"
#include "base/words.h"
#include "judge/snippets/snippets.h"
#include "kinds/kinds.h"
#include "kinds/mines/mines.h"
#include "kinds/position/position.h"
#include "kinds/puyo/puyo.h"
#include "studio/lessons.h"
#include "ui/dialogs/file-chooser.h"
#include "ui/dialogs/question.h"
#include "ui/window-private.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MAX_NOTES_SHOWN = 3
};

/* What a source turned out to hold. Exactly one of the two is set. */
typedef struct {
  PgReading *reading;
  GBytes *program;
} Found;

static void
free_found(Found *found)
{
  g_clear_pointer(&found->reading, pg_reading_free);
  g_bytes_unref(found->program);
  g_free(found);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Found, free_found)

/* Returns NULL for a link, and for a file that is too long to be a program. */
static GBytes *
load_text(const PgSource *source, GCancellable *cancellable)
{
  const char *path = source->file != NULL ? g_file_peek_path(source->file) : NULL;

  if (source->bytes != NULL)
    return g_bytes_ref(source->bytes);
  return path != NULL ? pg_load_regular_file(path, PG_MAX_PASTED_BYTES, cancellable, NULL) : NULL;
}

static gpointer
find_contents(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const PgSource *source = input;
  g_autoptr(GError) failure = NULL;
  g_autoptr(PgReading) reading = pg_source_read_job.work(source, cancellable, progress, &failure);
  g_autoptr(GBytes) text = load_text(source, cancellable);
  Found found = {0};

  if (text != NULL &&
      pg_text_is_program(text, source->file != NULL ? source->name : NULL, reading, failure)) {
    found.program = g_steal_pointer(&text);
  } else if (reading != NULL) {
    found.reading = g_steal_pointer(&reading);
  } else {
    if (failure != NULL)
      g_propagate_error(error, g_steal_pointer(&failure));
    return NULL;
  }
  return g_memdup2(&found, sizeof found);
}

static const PgJob find_job = {find_contents, (GDestroyNotify)pg_source_unref,
                               (GDestroyNotify)free_found};

static PgWindow *
add_window(PgWindow *self)
{
  PgWindow *window = pg_window_new(gtk_window_get_application(GTK_WINDOW(self)));

  gtk_window_present(GTK_WINDOW(window));
  return window;
}

static gboolean
holds_unsaved_work(PgWindow *self)
{
  return pg_studio_has_unsaved_work(self->studio) ||
         pg_runner_is_running(pg_storage_get_runner(self->storage));
}

static void
append_located(GString *text, guint line, const char *message)
{
  if (line == 0)
    g_string_append(text, message);
  else
    /* Translators: a place in a file, then what is wrong there. */
    g_string_append_printf(text, _("Line %u: %s"), line, message);
}

static void
show_notes(PgWindow *self, const GArray *notes)
{
  g_autoptr(GString) text = g_string_new(NULL);
  guint shown = MIN(notes->len, MAX_NOTES_SHOWN);
  guint others = notes->len - shown;

  for (guint i = 0; i < shown; i++) {
    const PgReadingNote *note = &g_array_index(notes, PgReadingNote, i);

    if (i > 0)
      g_string_append_c(text, '\n');
    append_located(text, note->line, note->text);
  }
  if (others > 0) {
    g_string_append_c(text, '\n');
    g_string_append_printf(text, ngettext("And %s more note", "And %s more notes", others),
                           pg_numeral(others).text);
  }
  if (shown > 0)
    pg_messages_show_note(self->messages, PG_EXPIRES_WITH_LIST, text->str);
}

static void
show_failure(PgWindow *self, const PgSource *source, const GError *error)
{
  g_autoptr(GString) text = g_string_new(NULL);

  if (source->file != NULL || source->link != NULL)
    g_string_printf(text, _("Could not open “%s”"), source->name);
  else
    /* Translators: %s is "Pasted text", "Dropped text" or "Standard input". */
    g_string_printf(text, _("%s could not be read"), source->name);
  g_string_append_c(text, '\n');
  append_located(text, pg_error_get_line(error), error->message);
  pg_messages_hide_note(self->messages);
  pg_messages_show_error(self->messages, text->str);
}

/* Returns the source again, with the kind that the user chose; NULL if they chose none, or if
 * another read has begun meanwhile. */
static PgSource *
take_with_kind(PgPendingRead *read, const char *reply)
{
  if (read->source == NULL || pg_runner_is_running(read->runner))
    return NULL;
  read->source->kind = pg_kind_find(reply);
  if (read->source->kind == NULL)
    g_clear_pointer(&read->source, pg_source_unref);
  return g_steal_pointer(&read->source);
}

static void
open_as_kind(PgWindow *self, const char *reply)
{
  g_autoptr(PgSource) source = take_with_kind(&self->opening, reply);

  if (source != NULL)
    pg_window_open(self, source);
}

static void
import_as_kind(PgWindow *self, const char *reply)
{
  g_autoptr(PgSource) source = take_with_kind(&self->importing, reply);

  if (source != NULL)
    pg_window_import(self, source);
}

static void
report_failure(PgWindow *self, PgPendingRead *read, const GError *error, GCallback read_as_kind)
{
  g_autofree char *body =
      g_strdup_printf(_("“%s” can be read as more than one kind of puzzle."), read->source->name);
  PgQuestion question = {
      .heading = _("Which Kind of Puzzle?"),
      .body = body,
      .replies = {{pg_mines_kind.id, _(pg_mines_kind.name)},
                  {pg_position_kind.id, _(pg_position_kind.name)},
                  {pg_puyo_kind.id, _(pg_puyo_kind.name)}},
  };

  if (g_error_matches(error, PG_ERROR, PG_ERROR_AMBIGUOUS) && read->source->kind == NULL) {
    pg_ask(GTK_WINDOW(self), &question, read_as_kind, self);
  } else {
    show_failure(self, read->source, error);
    g_clear_pointer(&read->source, pg_source_unref);
  }
}

static void
append_reading(PgWindow *self, const PgReading *reading)
{
  const GPtrArray *puzzles = reading->collection->puzzles;

  pg_messages_hide_banner(self->messages);
  if (puzzles->len > 0 &&
      pg_document_append_all(self->document, (const PgPuzzle *const *)puzzles->pdata, puzzles->len))
    show_notes(self, reading->notes);
}

/* A source file is checked where it is, so that saving it again counts. */
static void
show_program(PgWindow *self, PgPendingRead *read, GBytes *text)
{
  g_autoptr(PgSource) source = g_steal_pointer(&read->source);
  gboolean is_source_file =
      source->file != NULL && !source->is_one_off && pg_language_find(source->name) != NULL;
  g_autofree char *uri = is_source_file ? g_file_get_uri(source->file) : NULL;

  pg_messages_hide_banner(self->messages);
  if (is_source_file)
    g_action_group_activate_action(G_ACTION_GROUP(self), "take-program-file",
                                   g_variant_new_string(uri));
  else
    g_action_group_activate_action(G_ACTION_GROUP(self), "take-program-text",
                                   g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, text, TRUE));
}

static void
on_imported(gpointer result, const GError *error, gpointer user_data)
{
  PgWindow *self = user_data;
  g_autoptr(Found) found = result;

  if (found == NULL) {
    report_failure(self, &self->importing, error, G_CALLBACK(import_as_kind));
  } else if (found->program != NULL) {
    show_program(self, &self->importing, found->program);
  } else {
    g_clear_pointer(&self->importing.source, pg_source_unref);
    append_reading(self, found->reading);
  }
}

static void
on_opened(gpointer result, const GError *error, gpointer user_data)
{
  PgWindow *self = user_data;
  g_autoptr(Found) found = result;

  if (found == NULL) {
    report_failure(self, &self->opening, error, G_CALLBACK(open_as_kind));
  } else if (found->program != NULL) {
    show_program(self, &self->opening, found->program);
  } else {
    g_autoptr(PgSource) source = g_steal_pointer(&self->opening.source);
    PgWindow *window = holds_unsaved_work(self) ? add_window(self) : self;

    pg_storage_adopt_source(window->storage, source, found->reading);
    show_notes(window, found->reading->notes);
  }
}

static void
start_reading(PgWindow *self, PgPendingRead *read, const PgJob *job, PgSource *source,
              PgJobDone done)
{
  g_clear_pointer(&read->source, pg_source_unref);
  read->source = pg_source_ref(source);
  pg_runner_start(read->runner, job, pg_source_ref(source), done, self);
}

void
pg_window_open(PgWindow *self, PgSource *source)
{
  start_reading(self, &self->opening, &find_job, source, on_opened);
}

static void
on_resumed(gpointer result, const GError *error, gpointer user_data)
{
  PgWindow *self = user_data;
  g_autoptr(PgReading) reading = result;
  g_autoptr(PgSource) source = g_steal_pointer(&self->opening.source);
  g_autoptr(PgSource) examples = NULL;

  /* A window that has puzzles by now has been given other work, which stays. */
  if (pg_document_get_length(self->document) > 0)
    return;
  if (reading == NULL) {
    examples = pg_lesson_to_source(&pg_examples);
    pg_window_open(self, examples);
    return;
  }
  pg_storage_adopt_source(self->storage, source, reading);
  if (self->resumed_index < pg_document_get_length(self->document))
    pg_document_show(self->document, self->resumed_index);
}

void
pg_window_resume(PgWindow *self, PgSource *source, guint shown)
{
  self->resumed_index = shown;
  start_reading(self, &self->opening, &pg_source_read_job, source, on_resumed);
}

void
pg_window_import(PgWindow *self, PgSource *source)
{
  start_reading(self, &self->importing, &find_job, source, on_imported);
}

static void
cancel_reading(PgPendingRead *read)
{
  pg_runner_cancel(read->runner);
  g_clear_pointer(&read->source, pg_source_unref);
}

void
pg_window_cancel_opening(PgWindow *self)
{
  cancel_reading(&self->opening);
}

void
pg_window_cancel_importing(PgWindow *self)
{
  cancel_reading(&self->importing);
}

static gboolean
has_file(PgWindow *self, GFile *file)
{
  return pg_file_is_same(pg_storage_get_file(self->storage), file) ||
         (self->opening.source != NULL && pg_file_is_same(self->opening.source->file, file));
}

PgWindow *
pg_window_find_for_file(GtkApplication *application, GFile *file, PgWindow *except)
{
  for (GList *link = gtk_application_get_windows(application); link != NULL; link = link->next) {
    if (link->data != except && PG_IS_WINDOW(link->data) && has_file(link->data, file))
      return link->data;
  }
  return NULL;
}

static void
on_reread(gpointer result, const GError *error, gpointer user_data)
{
  PgWindow *self = user_data;
  g_autoptr(PgSource) source = g_steal_pointer(&self->opening.source);
  g_autoptr(GVariant) origin = pg_storage_dup_origin(self->storage);
  const char *etag = NULL;

  if (result != NULL)
    pg_reading_free(result);
  g_variant_lookup(origin, "etag", "&s", &etag);
  if (g_strcmp0(etag, source->etag) != 0 && !pg_studio_has_unsaved_work(self->studio)) {
    g_autoptr(PgSource) again = pg_source_new_for_file(source->file);

    pg_window_open(self, again);
  }
}

/* A user who opens a file again expects what it holds now. If the file has not changed, the
 * document stays, and so does its history. */
static void
reload_if_changed(PgWindow *self)
{
  if (self->opening.source != NULL || pg_studio_has_unsaved_work(self->studio))
    return;
  self->opening.source = pg_source_new_for_file(pg_storage_get_file(self->storage));
  pg_runner_start(self->opening.runner, &pg_source_read_job, pg_source_ref(self->opening.source),
                  on_reread, self);
}

gboolean
pg_window_present_file(GtkApplication *application, GFile *file)
{
  PgWindow *window = file != NULL ? pg_window_find_for_file(application, file, NULL) : NULL;

  if (window == NULL)
    return FALSE;
  gtk_window_present(GTK_WINDOW(window));
  reload_if_changed(window);
  return TRUE;
}

/* The first file that is not open yet comes to this window, and the others get new windows. */
static void
open_files(PgWindow *self, const GSList *files)
{
  gboolean taken = FALSE;

  for (const GSList *link = files; link != NULL; link = link->next) {
    g_autoptr(PgSource) source = pg_source_new_for_file(link->data);

    if (pg_window_present_file(gtk_window_get_application(GTK_WINDOW(self)), source->file))
      continue;
    pg_window_open(taken ? add_window(self) : self, source);
    taken = TRUE;
  }
}

static void
open_file(GFile *file, gpointer self)
{
  if (file != NULL)
    open_files(self, &(GSList){file});
}

static void
activate_open(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgWindow *self = user_data;
  PgFileRequest request = {PG_CHOOSE_TO_OPEN, _("Open"), pg_storage_get_file(self->storage)};

  pg_choose_file(GTK_WINDOW(self), &request, open_file, self);
}

static void
activate_new(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgWindow *self = user_data;
  const PgPuzzle *shown = pg_document_get_puzzle(self->document);
  const PgPreset *preset = (pg_studio_has_board(self->studio) ? shown->kind : pg_kinds[0])->presets;
  g_autoptr(PgPuzzle) puzzle = preset->make(preset->width, preset->height);
  gboolean in_use = holds_unsaved_work(self) || pg_storage_get_file(self->storage) != NULL;
  PgWindow *window = in_use ? add_window(self) : self;

  pg_storage_start_with(window->storage, puzzle);
}

/* A folder, or several files with source code among them, is what a class has handed in. */
static gboolean
is_class_work(const GSList *files)
{
  for (const GSList *link = files; link != NULL; link = link->next) {
    const char *path = g_file_peek_path(link->data);

    if (path != NULL && (g_file_test(path, G_FILE_TEST_IS_DIR) ||
                         (files->next != NULL && pg_language_find(path) != NULL)))
      return TRUE;
  }
  return FALSE;
}

static void
grade_files(PgWindow *self, const GSList *files)
{
  GVariantBuilder uris;

  g_variant_builder_init(&uris, G_VARIANT_TYPE_STRING_ARRAY);
  for (const GSList *link = files; link != NULL; link = link->next)
    g_variant_builder_add_value(&uris, g_variant_new_take_string(g_file_get_uri(link->data)));
  gtk_widget_activate_action_variant(GTK_WIDGET(self), "app.grade-files",
                                     g_variant_builder_end(&uris));
}

static gboolean
on_drop(PgWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST) && is_class_work(g_value_get_boxed(value))) {
    grade_files(self, g_value_get_boxed(value));
  } else if (G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST)) {
    open_files(self, g_value_get_boxed(value));
  } else if (g_value_get_string(value) != NULL) {
    const char *text = g_value_get_string(value);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(PgSource) source = pg_source_new_for_bytes(bytes, _("Dropped text"));

    source->is_one_off = TRUE;
    pg_window_open(self, source);
  }
  return TRUE;
}

void
pg_window_init_opening(PgWindow *self)
{
  static const GActionEntry entries[] = {
      {"new", activate_new},
      {"open", activate_open},
  };
  GType droppable[] = {GDK_TYPE_FILE_LIST, G_TYPE_STRING};
  GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  gtk_drop_target_set_gtypes(drop, droppable, G_N_ELEMENTS(droppable));
  g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(self->message_area, GTK_EVENT_CONTROLLER(drop));
}
