#include "ui/shortcuts.h"

#include "ui/keys.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <string.h>

static GtkWidget *
new_input_label(const PgKey *key)
{
  g_autofree char *keys = NULL;

  if (key->scope == PG_KEY_POINTER)
    return g_object_new(GTK_TYPE_LABEL, "label", _(key->keys), "css-classes",
                        (const char *[]){"dim-label", NULL}, NULL);
  keys = g_strdup(key->keys);
  /* Past a "||" come the same keys on other keyboards. */
  if (strstr(keys, "||") != NULL)
    *strstr(keys, "||") = '\0';
  return gtk_shortcut_label_new(g_strdelimit(keys, "|", ' '));
}

static GtkWidget *
new_row(const PgKey *key)
{
  GtkWidget *row =
      g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _(key->title), NULL);
  GtkWidget *input = new_input_label(key);

  gtk_widget_set_valign(input, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), input);
  return row;
}

void
pg_shortcuts_show(GtkApplicationWindow *parent)
{
  GtkWindow *window = g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", _("Keyboard Shortcuts"),
                                   "transient-for", parent, "modal", TRUE, "destroy-with-parent",
                                   TRUE, "default-width", 600, "default-height", 540, NULL);
  AdwPreferencesPage *page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "name", "keys", NULL);
  AdwPreferencesGroup *group = NULL;

  for (const PgKey *key = pg_keys; key->title != NULL; key++) {
    if (key->scope == PG_KEY_HEADING) {
      group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(key->title), NULL);
      adw_preferences_page_add(page, group);
    } else {
      adw_preferences_group_add(group, new_row(key));
    }
  }
  adw_preferences_window_add(ADW_PREFERENCES_WINDOW(window), page);
  gtk_window_present(window);
}
