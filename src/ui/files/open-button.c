#include "ui/files/open-button.h"

#include "base/signals.h"
#include "studio/lessons.h"
#include "ui/actions.h"
#include "ui/files/recent.h"
#include "ui/gallery/gallery.h"
#include "ui/resource-path.h"
#include "ui/settings.h"
#include "ui/window.h"

#include <glib/gi18n.h>

enum {
  MAX_NAME_CHARACTERS = 40,
  MAX_FOLDER_CHARACTERS = 30,
};

struct _PgOpenButton {
  PgComponent parent_instance;

  GMenu *recent_section;
};

G_DEFINE_FINAL_TYPE(PgOpenButton, pg_open_button, PG_TYPE_COMPONENT)

static void
record_document(PgOpenButton *self, PgStorage *storage)
{
  if (pg_storage_get_file(storage) != NULL)
    pg_recent_add_file(pg_storage_get_file(storage));
  pg_recent_remember_document(pg_component_get_studio(self));
}

/* Leaves out the middle: names often differ only at one end. */
static char *
shorten(const char *text, glong most)
{
  glong length = g_utf8_strlen(text, -1);
  g_autofree char *start = NULL;

  if (length <= most)
    return g_strdup(text);
  start = g_utf8_substring(text, 0, most / 2);
  return g_strconcat(start, "…", g_utf8_offset_to_pointer(text, length - most / 2), NULL);
}

static char *
make_label(GFile *file, const char *name, gboolean with_folder)
{
  g_autoptr(GFile) parent = with_folder ? g_file_get_parent(file) : NULL;
  g_autofree char *short_name = shorten(name, MAX_NAME_CHARACTERS);
  GString *label = g_string_new(short_name);

  if (parent != NULL) {
    g_autofree char *folder = g_file_get_parse_name(parent);
    g_autofree char *short_folder = shorten(folder, MAX_FOLDER_CHARACTERS);

    /* Translators: a recent file's name, then its folder. */
    g_string_printf(label, _("%s (in %s)"), short_name, short_folder);
  }
  /* A single underscore would mark a mnemonic. */
  g_string_replace(label, "_", "__", 0);
  return g_strdelimit(g_string_free(label, FALSE), "\r\n\t", ' ');
}

static gboolean
has_duplicate_name(const GPtrArray *names, guint index)
{
  for (guint i = 0; i < names->len; i++) {
    if (i != index && g_str_equal(names->pdata[i], names->pdata[index]))
      return TRUE;
  }
  return FALSE;
}

static void
append_files(GMenu *menu, char **uris)
{
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

  for (guint i = 0; i < PG_MAX_RECENT_FILES && uris[i] != NULL; i++) {
    g_ptr_array_add(files, g_file_new_for_uri(uris[i]));
    g_ptr_array_add(names, pg_file_display_name(files->pdata[i]));
  }
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *label =
        make_label(files->pdata[i], names->pdata[i], has_duplicate_name(names, i));
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

    g_menu_item_set_action_and_target(item, "win.open-recent", "s", uris[i]);
    g_menu_append_item(menu, item);
  }
}

static void
fill_menu(PgOpenButton *self)
{
  g_auto(GStrv) uris = g_settings_get_strv(pg_get_settings(), PG_RECENT_FILES_KEY);

  g_menu_remove_all(self->recent_section);
  append_files(self->recent_section, uris);
  /* The placeholder uses an action that is disabled just below, which dims the item. */
  if (uris[0] == NULL)
    g_menu_append(self->recent_section, _("No Recent Files"), "win.clear-recent");
  pg_enable_action(self, "clear-recent", uris[0] != NULL);
}

static void
forget_if_missing(GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GFileInfo) info = g_file_query_info_finish(G_FILE(file), result, &error);

  if (info == NULL && g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    pg_recent_remove_file(G_FILE(file));
}

static void
activate_open_recent(GSimpleAction *action, GVariant *uri, gpointer user_data)
{
  PgOpenButton *self = user_data;
  g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
  g_autoptr(PgSource) source = pg_source_new_for_file(file);

  if (pg_window_present_file(gtk_window_get_application(pg_component_get_window(self)), file))
    return;
  pg_window_open(PG_WINDOW(pg_component_get_window(self)), source);
  if (g_file_is_native(file))
    g_file_query_info_async(file, G_FILE_ATTRIBUTE_STANDARD_TYPE, G_FILE_QUERY_INFO_NONE,
                            G_PRIORITY_DEFAULT, NULL, forget_if_missing, NULL);
}

static void
activate_clear_recent(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_recent_clear();
}

static void
open_lesson(PgOpenButton *self, const PgLesson *lesson)
{
  g_autoptr(PgSource) source = pg_lesson_to_source(lesson);

  pg_window_open(PG_WINDOW(pg_component_get_window(self)), source);
}

static void
activate_lessons(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *gallery = pg_gallery_new(pg_component_get_window(self));

  pg_listen(gallery, "chosen", open_lesson, self);
  gtk_window_present(gallery);
}

static void
pg_open_button_attach(PgComponent *self, PgStudio *studio)
{
  pg_listen(pg_studio_get_storage(studio), "changed", record_document, self);
}

static void
pg_open_button_class_init(PgOpenButtonClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  PG_COMPONENT_CLASS(class)->attach = pg_open_button_attach;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("open-button.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgOpenButton, recent_section);
}

static void
pg_open_button_init(PgOpenButton *self)
{
  static const GActionEntry entries[] = {
      {"open-recent", activate_open_recent, "s"},
      {"clear-recent", activate_clear_recent},
      {"lessons", activate_lessons},
  };

  gtk_widget_init_template(GTK_WIDGET(self));
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_listen(pg_get_settings(), "changed::" PG_RECENT_FILES_KEY, fill_menu, self);
  fill_menu(self);
}
