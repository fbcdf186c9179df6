/* The actions Export and Print, and the Copy As menu. */
#include "document/storage/conversion.h"
#include "ui/export/dialog.h"
#include "ui/export/picture-jobs.h"
#include "ui/job-bar.h"
#include "ui/lazy-menu.h"
#include "ui/tools/clip.h"
#include "ui/widgets.h"
#include "ui/window-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define COPY_PREFIX "copy-as-"

enum {
  PLACE_AFTER_COPY = 2, /* The position of Copy As in the first section of the Edit menu. */
};

typedef enum {
  SECTION_BOARDS,
  SECTION_LINKS,
  SECTION_REPORTS,
  N_SECTIONS,
} Section;

static void
report_not_copied(PgWindow *self, const GError *error)
{
  g_autofree char *message = g_strconcat(_("Nothing was copied"), "\n", error->message, NULL);

  pg_expiring_bar_show(self->expiring_bar, PG_EXPIRES_WITH_PUZZLE, message);
}

static void
report_copied(PgWindow *self)
{
  pg_expiring_bar_hide(self->expiring_bar);
  pg_window_toast(self, _("Copied to the clipboard"));
}

static void
on_converted(gpointer result, const GError *error, gpointer user_data)
{
  PgWindow *self = user_data;
  g_autoptr(PgConversion) conversion = result;
  g_autoptr(GdkContentProvider) clip = NULL;
  g_autofree char *text = NULL;
  g_autofree char *message = NULL;

  if (conversion == NULL) {
    report_not_copied(self, error);
    return;
  }
  clip = pg_clip_new_for_text(conversion->bytes);
  gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(self)), clip);
  if (conversion->losses != NULL) {
    /* Translators: %s is the name of a format. */
    text = g_strdup_printf(_("Copied as “%s”"), _(conversion->format->name));
    message = g_strconcat(text, "\n", g_strdelimit(conversion->losses, "\n", ' '), NULL);
    pg_expiring_bar_show(self->expiring_bar, PG_EXPIRES_WITH_PUZZLE, message);
  } else {
    report_copied(self);
  }
}

static void
activate_copy_as(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgWindow *self = user_data;
  const char *id = g_action_get_name(G_ACTION(action)) + strlen(COPY_PREFIX);
  g_autoptr(PgCollection) puzzles = pg_collection_new();

  pg_editor_finish(self->editor);
  g_ptr_array_add(puzzles->puzzles, pg_puzzle_ref(pg_document_get_puzzle(self->document)));
  pg_conversion_start(self->copier, pg_format_find(id), puzzles, on_converted, self);
}

static void
on_rendered(gpointer result, const GError *error, gpointer self)
{
  g_autoptr(GdkTexture) texture = result;

  if (texture == NULL) {
    report_not_copied(self, error);
    return;
  }
  gdk_clipboard_set_texture(gtk_widget_get_clipboard(self), texture);
  report_copied(self);
}

static void
activate_copy_image(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgWindow *self = user_data;
  PgPictureRequest options = {.bare = TRUE, .task = TRUE, .style = pg_get_style()};
  g_autoptr(PgExportContent) content = NULL;

  pg_editor_finish(self->editor);
  content = pg_export_content_new(self->studio, FALSE);
  options.steps = content->scene == NULL;
  options.first_step = options.last_step = content->step;
  pg_runner_start(self->copier, &pg_picture_rendering_job, pg_picture_input_new(content, options),
                  on_rendered, self);
}

static void
activate_print(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_editor_finish(PG_WINDOW(self)->editor);
  pg_export_dialog_show(self, PG_EXPORT_TO_PRINTER);
}

static void
activate_export(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_editor_finish(PG_WINDOW(self)->editor);
  pg_export_dialog_show(self, PG_EXPORT_TO_FILE);
}

static const GActionEntry entries[] = {
    {"export", activate_export},
    {"print", activate_print},
    {COPY_PREFIX "image", activate_copy_image},
};

static gboolean
can_be_copied(const PgFormat *format)
{
  return format->write != NULL && !format->binary;
}

static gboolean
would_reveal(PgStudio *studio, const PgFormat *format)
{
  return format->report ? pg_studio_hides_answer(studio) : pg_studio_covers_cells(studio);
}

static void
update_actions(PgWindow *self)
{
  const PgPuzzle *puzzle = pg_document_get_puzzle(self->document);

  for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
    pg_enable_action(self, entries[i].name, puzzle != NULL);
  for (const PgFormat *const *format = pg_formats_list(); *format != NULL; format++) {
    g_autofree char *name = g_strconcat(COPY_PREFIX, (*format)->id, NULL);

    if (can_be_copied(*format))
      pg_enable_action(self, name,
                       puzzle != NULL && pg_format_suits(*format, puzzle) &&
                           !would_reveal(self->studio, *format));
  }
}

static Section
section_of(const PgFormat *format)
{
  if (format->report)
    return SECTION_REPORTS;
  return format->read_link != NULL ? SECTION_LINKS : SECTION_BOARDS;
}

static void
add_copy_item(PgWindow *self, GMenu *section, const PgFormat *format)
{
  g_autofree char *name = g_strconcat(COPY_PREFIX, format->id, NULL);
  g_autofree char *detailed = g_strconcat("win.", name, NULL);
  g_autoptr(GMenuItem) item = g_menu_item_new(_(format->name), detailed);
  GActionEntry entry = {name, activate_copy_as};

  g_action_map_add_action_entries(G_ACTION_MAP(self), &entry, 1, self);
  g_menu_item_set_attribute(item, "hidden-when", "s", "action-disabled");
  g_menu_append_item(section, item);
}

static void
add_copy_menu(PgWindow *self)
{
  g_autoptr(GMenu) menu = g_menu_new();
  g_autoptr(GMenuModel) clipboard_section =
      g_menu_model_get_item_link(pg_lazy_menu_get(self->edit_button), 0, G_MENU_LINK_SECTION);

  g_menu_append(menu, _("_Image"), "win." COPY_PREFIX "image");
  for (Section which = 0; which < N_SECTIONS; which++) {
    g_autoptr(GMenu) section = g_menu_new();

    for (const PgFormat *const *format = pg_formats_list(); *format != NULL; format++) {
      if (can_be_copied(*format) && section_of(*format) == which)
        add_copy_item(self, section, *format);
    }
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
  }
  g_menu_insert_submenu(G_MENU(clipboard_section), PLACE_AFTER_COPY, _("C_opy As"),
                        G_MENU_MODEL(menu));
}

void
pg_window_init_export(PgWindow *self)
{
  self->copier = pg_runner_new();
  gtk_box_append(self->job_bars, pg_job_bar_new(self->copier, _("Copying…"),
                                                G_CALLBACK(pg_runner_cancel), self->copier));
  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  add_copy_menu(self);
  pg_listen(self->document, "changed", update_actions, self);
  pg_listen(self->studio, "notify::mode", update_actions, self);
  pg_listen(self->studio, "notify::concealed", update_actions, self);
  update_actions(self);
}
