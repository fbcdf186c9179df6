#include "ui/files/recent.h"

#include "studio/lessons.h"
#include "ui/settings.h"

#include <gtk/gtk.h>

#define DOCUMENT_KEY "last-document"
#define PUZZLE_KEY "last-puzzle"

static gboolean
history_is_allowed(void)
{
  gboolean allowed;

  g_object_get(gtk_settings_get_default(), "gtk-recent-files-enabled", &allowed, NULL);
  return allowed;
}

/* Takes `file` off the list, and puts it first if `keep`. */
static void
update_list(GFile *file, gboolean keep)
{
  g_auto(GStrv) old = g_settings_get_strv(pg_get_settings(), PG_RECENT_FILES_KEY);
  g_autofree char *uri = g_file_get_uri(file);
  const char *list[PG_MAX_RECENT_FILES + 1] = {NULL};
  guint length = 0;

  if (keep)
    list[length++] = uri;
  for (char **other = old; *other != NULL && length < PG_MAX_RECENT_FILES; other++) {
    if (!g_str_equal(*other, uri))
      list[length++] = *other;
  }
  if (!g_strv_equal(list, (const char *const *)old))
    g_settings_set_strv(pg_get_settings(), PG_RECENT_FILES_KEY, list);
}

void
pg_recent_add_file(GFile *file)
{
  if (history_is_allowed())
    update_list(file, TRUE);
}

static gboolean
is_recent(const char *uri)
{
  g_auto(GStrv) uris = g_settings_get_strv(pg_get_settings(), PG_RECENT_FILES_KEY);

  return history_is_allowed() && g_strv_contains((const char *const *)uris, uri);
}

/* `document` is a file's URI or a lesson's id. */
static void
set_last_document(const char *document, guint shown)
{
  g_autofree char *old = g_settings_get_string(pg_get_settings(), DOCUMENT_KEY);

  if (!g_str_equal(old, document))
    g_settings_set_string(pg_get_settings(), DOCUMENT_KEY, document);
  if (g_settings_get_uint(pg_get_settings(), PUZZLE_KEY) != shown)
    g_settings_set_uint(pg_get_settings(), PUZZLE_KEY, shown);
}

/* Settings from before the key "last-document" existed have only the list. */
static char *
dup_last_document(void)
{
  g_autofree char *document = g_settings_get_string(pg_get_settings(), DOCUMENT_KEY);
  g_auto(GStrv) uris = g_settings_get_strv(pg_get_settings(), PG_RECENT_FILES_KEY);

  return g_strdup(*document == '\0' && uris[0] != NULL ? uris[0] : document);
}

void
pg_recent_remove_file(GFile *file)
{
  g_autofree char *uri = g_file_get_uri(file);
  g_autofree char *last = dup_last_document();

  if (g_str_equal(uri, last))
    set_last_document(pg_examples.id, 0);
  update_list(file, FALSE);
}

void
pg_recent_clear(void)
{
  g_settings_reset(pg_get_settings(), PG_RECENT_FILES_KEY);
  set_last_document(pg_examples.id, 0);
}

/* The examples stand in for a missing file, which may be on a drive that is back the next time. */
static gboolean
would_displace_file(const PgLesson *lesson)
{
  g_autofree char *last = dup_last_document();

  return lesson == &pg_examples && is_recent(last);
}

void
pg_recent_remember_document(PgStudio *studio)
{
  PgDocument *document = pg_studio_get_document(studio);
  GFile *file = pg_storage_get_file(pg_studio_get_storage(studio));
  g_autofree char *uri = file != NULL ? g_file_get_uri(file) : NULL;
  const PgLesson *lesson = pg_lesson_recognize(pg_document_get_collection(document));

  if (uri != NULL && is_recent(uri))
    set_last_document(uri, pg_document_get_index(document));
  else if (uri == NULL && lesson != NULL && !would_displace_file(lesson))
    set_last_document(lesson->id, pg_document_get_index(document));
}

PgSource *
pg_recent_dup_last_document(guint *shown)
{
  g_autofree char *last = dup_last_document();
  const PgLesson *lesson = pg_lesson_find(last);
  g_autoptr(GFile) file = is_recent(last) ? g_file_new_for_uri(last) : NULL;

  *shown = lesson != NULL || file != NULL ? g_settings_get_uint(pg_get_settings(), PUZZLE_KEY) : 0;
  if (file != NULL)
    return pg_source_new_for_file(file);
  return pg_lesson_to_source(lesson != NULL ? lesson : &pg_examples);
}

gboolean
pg_recent_is_first_start(void)
{
  g_autofree char *last = dup_last_document();

  return *last == '\0';
}
