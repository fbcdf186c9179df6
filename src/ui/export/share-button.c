#include "ui/export/share-button.h"

#include "base/properties.h"
#include "base/signals.h"
#include "document/storage/conversion.h"
#include "ui/actions.h"
#include "ui/export/dialog.h"
#include "ui/export/link.h"
#include "ui/export/picture-jobs.h"
#include "ui/lazy-menu.h"
#include "ui/resource-path.h"
#include "ui/style.h"
#include "ui/testdata/dialog.h"
#include "ui/tools/clip.h"

#include <glib/gi18n.h>
#include <string.h>

#define COPY_PREFIX "copy-as-"
#define EXPORT_PREFIX "export-"

typedef enum {
  SECTION_BOARDS,
  SECTION_LINKS,
  SECTION_REPORTS,
  N_SECTIONS,
} Section;

struct _PgShareButton {
  PgComponent parent_instance;

  GtkMenuButton *button;
  GMenuModel *menu;
  GMenu *copy_menu;

  PgRunner *copier;
  char *copied_name; /* The name of the puzzle that `copier` was last given. */

  /* The component holds the studio, which owns the rest. */
  PgStudio *studio;
  PgDocument *document;
  PgMessages *messages;
};

G_DEFINE_FINAL_TYPE(PgShareButton, pg_share_button, PG_TYPE_COMPONENT)

enum {
  PROP_RUNNER = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
report_not_copied(PgShareButton *self, const GError *error)
{
  g_autofree char *message = g_strconcat(_("Nothing was copied"), "\n", error->message, NULL);

  pg_messages_show_note(self->messages, PG_EXPIRES_WITH_PUZZLE, message);
}

/* `losses` has a sentence on each line, or is NULL. A toast would go before they were read. */
static void
report_copied(PgShareButton *self, const char *headline, const char *losses)
{
  if (losses != NULL) {
    g_autofree char *paragraph = g_strdelimit(g_strdup(losses), "\n", ' ');
    g_autofree char *message = g_strconcat(headline, "\n", paragraph, NULL);

    pg_messages_show_note(self->messages, PG_EXPIRES_WITH_PUZZLE, message);
  } else {
    pg_messages_hide_note(self->messages);
    pg_messages_toast(self->messages, headline);
  }
}

/* A report names the puzzle, because the collection may have others selected beside it. */
static void
remember_name(PgShareButton *self)
{
  g_free(self->copied_name);
  self->copied_name = pg_document_name_puzzle_in_view(self->document);
}

static void
copy_conversion(PgShareButton *self, const PgConversion *conversion, const char *headline)
{
  g_autoptr(GdkContentProvider) clip = pg_clip_new_for_text(conversion->bytes);

  gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(self)), clip);
  report_copied(self, headline, conversion->losses);
}

static void
on_converted(gpointer result, const GError *error, gpointer user_data)
{
  PgShareButton *self = user_data;
  g_autoptr(PgConversion) conversion = result;
  g_autofree char *headline = NULL;

  if (conversion == NULL) {
    report_not_copied(self, error);
    return;
  }
  /* Translators: the name of a puzzle, and then that of a format. */
  headline =
      g_strdup_printf(_("Copied “%s” as “%s”"), self->copied_name, _(conversion->format->name));
  copy_conversion(self, conversion, headline);
}

static void
on_link_made(gpointer result, const GError *error, gpointer user_data)
{
  PgShareButton *self = user_data;
  g_autoptr(PgConversion) conversion = result;
  g_autofree char *site = NULL;
  g_autofree char *headline = NULL;

  if (conversion == NULL) {
    report_not_copied(self, error);
    return;
  }
  site = pg_link_name_site(conversion->bytes);
  /* Translators: the name of a puzzle, and then a site such as "puyop.com". */
  headline = g_strdup_printf(_("Link to “%s” copied. It opens on %s"), self->copied_name, site);
  copy_conversion(self, conversion, headline);
}

static void
activate_copy_as(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgShareButton *self = user_data;
  const char *id = g_action_get_name(G_ACTION(action)) + strlen(COPY_PREFIX);
  g_autoptr(PgCollection) puzzles = pg_collection_new();

  g_ptr_array_add(puzzles->puzzles,
                  pg_export_ref_puzzle(self->studio, pg_studio_finish_puzzle(self->studio)));
  remember_name(self);
  pg_conversion_start(self->copier, pg_format_find(id), puzzles, on_converted, self);
}

static void
activate_copy_link(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgShareButton *self = user_data;
  const PgPuzzle *puzzle = pg_studio_finish_puzzle(self->studio);
  const PgFormat *format = pg_link_choose_format(puzzle);
  g_autoptr(PgCollection) collection = pg_link_collection_new(puzzle);

  remember_name(self);
  /* A piece that was floating until now may have left the puzzle without a link. */
  if (format != NULL)
    pg_conversion_start(self->copier, format, collection, on_link_made, self);
  else
    pg_messages_toast(self->messages, _("Nothing was copied"));
}

static void
on_rendered(gpointer result, const GError *error, gpointer user_data)
{
  PgShareButton *self = user_data;
  g_autoptr(GdkTexture) texture = result;
  g_autofree char *headline = g_strdup_printf(_("Copied a picture of “%s”"), self->copied_name);

  if (texture == NULL) {
    report_not_copied(self, error);
    return;
  }
  gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(self)), texture);
  report_copied(self, headline, NULL);
}

static void
activate_copy_image(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgShareButton *self = user_data;
  PgPictureRequest options = {.bare = TRUE, .task = TRUE, .style = pg_get_style()};
  g_autoptr(PgExportContent) content = pg_export_content_new(self->studio, FALSE);

  remember_name(self);
  options.steps = content->scene == NULL &&
                  (content->step > 0 || !pg_studio_get_kind(self->studio)->step_zero_answers);
  options.first_step = options.last_step = content->step;
  pg_runner_start(self->copier, &pg_picture_rendering_job, pg_picture_input_new(content, options),
                  on_rendered, self);
}

static void
show_dialog(PgShareButton *self, PgExportRequest request)
{
  pg_export_dialog_show(pg_component_get_window(self), self->studio, &request);
}

static void
activate_export(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gboolean has_board = pg_studio_has_board(PG_SHARE_BUTTON(self)->studio);

  show_dialog(self, (PgExportRequest){has_board ? "picture" : "slides"});
}

static void
activate_export_page(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_dialog(self, (PgExportRequest){g_action_get_name(G_ACTION(action)) + strlen(EXPORT_PREFIX)});
}

static void
activate_export_puzzles(GSimpleAction *action, GVariant *indexes, gpointer user_data)
{
  PgShareButton *self = user_data;
  g_autoptr(PgExportContent) content = pg_export_content_new_for_selection(self->studio, indexes);

  if (content != NULL)
    show_dialog(self, (PgExportRequest){"file", .selection = content});
}

static void
activate_print(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_dialog(self, (PgExportRequest){"worksheet", .prints = TRUE});
}

static void
activate_test_data(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_test_data_dialog_show(pg_component_get_window(self), PG_SHARE_BUTTON(self)->document);
}

/* These give only the board as it is seen while the answer is hidden. */
static const GActionEntry picture_entries[] = {
    {COPY_PREFIX "image", activate_copy_image},
    {"export", activate_export},
    {"print", activate_print},
};

/* These could give the answer or the drawing away. */
static const GActionEntry revealing_entries[] = {
    {EXPORT_PREFIX "slides", activate_export_page},
    {EXPORT_PREFIX "worksheet", activate_export_page},
    {EXPORT_PREFIX "file", activate_export_page},
    {"export-puzzles", activate_export_puzzles, "au"},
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
enable_actions(PgShareButton *self)
{
  const PgPuzzle *puzzle = pg_document_get_puzzle(self->document);
  gboolean hides_answer = pg_studio_hides_answer(self->studio);

  pg_enable_action(self, COPY_PREFIX "image", puzzle != NULL && !pg_puzzle_is_slide(puzzle));
  pg_enable_action(self, "export", puzzle != NULL);
  pg_enable_action(self, "print", puzzle != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(revealing_entries); i++)
    pg_enable_action(self, revealing_entries[i].name, puzzle != NULL && !hides_answer);
  pg_enable_action(self, "test-data", !hides_answer);
  pg_enable_action(self, "copy-link",
                   puzzle != NULL && !pg_studio_covers_cells(self->studio) &&
                       pg_link_choose_format(puzzle) != NULL);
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
add_copy_item(PgShareButton *self, GMenu *section, const PgFormat *format)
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
fill_copy_menu(PgShareButton *self)
{
  for (Section which = 0; which < N_SECTIONS; which++) {
    g_autoptr(GMenu) section = g_menu_new();

    for (const PgFormat *const *format = pg_formats_list(); *format != NULL; format++) {
      if (can_be_copied(*format) && section_of(*format) == which)
        add_copy_item(self, section, *format);
    }
    g_menu_append_section(self->copy_menu, NULL, G_MENU_MODEL(section));
  }
}

void
pg_share_button_cancel(PgShareButton *self)
{
  if (self->copier != NULL)
    pg_runner_cancel(self->copier);
}

/* A slow copy must not overwrite a later one. Another program's change does not count, since news
 * of it may arrive long after it was made. */
static void
on_clipboard_changed(PgShareButton *self, GdkClipboard *clipboard)
{
  if (gdk_clipboard_is_local(clipboard))
    pg_share_button_cancel(self);
}

static void
pg_share_button_attach(PgComponent *component, PgStudio *studio)
{
  PgShareButton *self = PG_SHARE_BUTTON(component);

  self->studio = studio;
  self->document = pg_studio_get_document(studio);
  self->messages = pg_studio_get_messages(studio);
  pg_listen(gtk_widget_get_clipboard(GTK_WIDGET(self)), "changed", on_clipboard_changed, self);
  pg_listen(self->document, "changed", enable_actions, self);
  pg_listen(self->studio, "notify::mode", enable_actions, self);
  pg_listen(self->studio, "notify::concealed", enable_actions, self);
  enable_actions(self);
}

static void
pg_share_button_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgShareButton *self = PG_SHARE_BUTTON(object);

  switch (id) {
  case PROP_RUNNER:
    g_value_set_object(value, self->copier);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_share_button_dispose(GObject *object)
{
  PgShareButton *self = PG_SHARE_BUTTON(object);

  pg_share_button_cancel(self);
  g_clear_object(&self->copier);
  g_clear_pointer(&self->copied_name, g_free);
  G_OBJECT_CLASS(pg_share_button_parent_class)->dispose(object);
}

static void
pg_share_button_class_init(PgShareButtonClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_share_button_get_property;
  object_class->dispose = pg_share_button_dispose;
  PG_COMPONENT_CLASS(class)->attach = pg_share_button_attach;

  properties[PROP_RUNNER] =
      g_param_spec_object("runner", NULL, NULL, PG_TYPE_RUNNER, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("share-button.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgShareButton, button);
  gtk_widget_class_bind_template_child(widget_class, PgShareButton, menu);
  gtk_widget_class_bind_template_child(widget_class, PgShareButton, copy_menu);
}

static void
pg_share_button_init(PgShareButton *self)
{
  static const GActionEntry entries[] = {
      {"copy-link", activate_copy_link},
      {"test-data", activate_test_data},
  };
  GActionMap *actions = G_ACTION_MAP(self);

  self->copier = pg_runner_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
  g_action_map_add_action_entries(actions, picture_entries, G_N_ELEMENTS(picture_entries), self);
  g_action_map_add_action_entries(actions, revealing_entries, G_N_ELEMENTS(revealing_entries),
                                  self);
  fill_copy_menu(self);
  pg_lazy_menu_set(self->button, self->menu);
}
