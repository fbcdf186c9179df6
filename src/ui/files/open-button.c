#include "ui/files/open-button.h"

#include "ui/gallery/gallery.h"
#include "ui/widgets.h"
#include "ui/window.h"

#include <glib/gi18n.h>

#define KEY "recent-files"

enum {
  MAX_FILES = 10,
  MAX_NAME_CHARACTERS = 40,
  MAX_FOLDER_CHARACTERS = 30,
};

struct _PgOpenButton {
  PgComponent parent_instance;

  AdwSplitButton *open_button;

  /* The component holds the studio, which owns the rest. */
  PgStorage *storage;
};

G_DEFINE_FINAL_TYPE(PgOpenButton, pg_open_button, PG_TYPE_COMPONENT)

/* Takes `file` off the list, and puts it first if `keep`. */
static void
update_list(GSettings *settings, GFile *file, gboolean keep)
{
  g_auto(GStrv) old = g_settings_get_strv(settings, KEY);
  g_autofree char *uri = g_file_get_uri(file);
  const char *list[MAX_FILES + 1] = {NULL};
  guint length = 0;

  if (keep)
    list[length++] = uri;
  for (char **other = old; *other != NULL && length < MAX_FILES; other++) {
    if (!g_str_equal(*other, uri))
      list[length++] = *other;
  }
  if (!g_strv_equal(list, (const char *const *)old))
    g_settings_set_strv(settings, KEY, list);
}

static void
add_current_file(PgOpenButton *self)
{
  GFile *file = pg_storage_get_file(self->storage);
  gboolean wanted;

  /* The desktop's privacy settings may forbid a list of recent files. */
  g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-recent-files-enabled", &wanted,
               NULL);
  if (file != NULL && wanted)
    update_list(pg_get_settings(), file, TRUE);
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

  for (guint i = 0; i < MAX_FILES && uris[i] != NULL; i++) {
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
  g_auto(GStrv) uris = NULL;
  g_autoptr(GMenuModel) files = NULL;

  uris = g_settings_get_strv(pg_get_settings(), KEY);
  files = g_menu_model_get_item_link(adw_split_button_get_menu_model(self->open_button), 0,
                                     G_MENU_LINK_SECTION);
  g_menu_remove_all(G_MENU(files));
  append_files(G_MENU(files), uris);
  /* The placeholder uses an action that is disabled just below, which dims the item. */
  if (uris[0] == NULL)
    g_menu_append(G_MENU(files), _("No Recent Files"), "win.clear-recent");
  pg_enable_action(self, "clear-recent", uris[0] != NULL);
}

static void
forget_if_missing(GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GSettings) settings = user_data;
  g_autoptr(GError) error = NULL;
  g_autoptr(GFileInfo) info = g_file_query_info_finish(G_FILE(file), result, &error);

  if (info == NULL && g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    update_list(settings, G_FILE(file), FALSE);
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
                            G_PRIORITY_DEFAULT, NULL, forget_if_missing,
                            g_object_ref(pg_get_settings()));
}

static void
activate_clear_recent(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_settings_reset(pg_get_settings(), KEY);
}

static void
activate_lessons(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_gallery_show(PG_WINDOW(pg_component_get_window(self)));
}

static void
pg_open_button_attach(PgComponent *component, PgStudio *studio)
{
  static const GActionEntry entries[] = {
      {"open-recent", activate_open_recent, "s"},
      {"clear-recent", activate_clear_recent},
      {"lessons", activate_lessons},
  };
  g_autoptr(GMenu) menu = g_menu_new();
  g_autoptr(GMenu) files = g_menu_new();
  g_autoptr(GMenu) footer = g_menu_new();
  PgOpenButton *self = PG_OPEN_BUTTON(component);

  self->storage = pg_studio_get_storage(studio);
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  g_menu_append(footer, _("_Clear Recent Files"), "win.clear-recent");
  g_menu_append_section(menu, NULL, G_MENU_MODEL(files));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(footer));
  adw_split_button_set_menu_model(self->open_button, G_MENU_MODEL(menu));

  pg_listen(pg_get_settings(), "changed::" KEY, fill_menu, self);
  pg_listen(self->storage, "changed", add_current_file, self);
  fill_menu(self);
}

static void
pg_open_button_class_init(PgOpenButtonClass *class)
{
  PG_COMPONENT_CLASS(class)->attach = pg_open_button_attach;
}

static void
pg_open_button_init(PgOpenButton *self)
{
  self->open_button =
      g_object_new(ADW_TYPE_SPLIT_BUTTON, "label", _("Open"), "action-name", "win.open",
                   "dropdown-tooltip", _("Recent Files"), "focus-on-click", FALSE, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->open_button));
}
