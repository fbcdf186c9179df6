/* The window's frame: its template, title and size. Its state is in a PgStudio, which has no
 * widgets. Each feature adds itself in a pg_window_init_...() in its own folder of ui, such as
 * files/saving.c or list/actions.c. */
#include "ui/lazy-menu.h"
#include "ui/window-private.h"

#include "config.h"
#include "ui/design/design-page.h"
#include "ui/keys.h"
#include "ui/panel/steps-page.h"
#include "ui/resource-path.h"
#include "ui/shortcuts.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum {
  NARROW_WIDTH = 1000, /* Below this width, the side panes shrink to leave room for the board. */
  WIDE_WIDTH = 1600,   /* From this width on, the side panes grow. */
};

G_DEFINE_FINAL_TYPE(PgWindow, pg_window, ADW_TYPE_APPLICATION_WINDOW)

void
pg_window_focus_board(PgWindow *self)
{
  if (pg_document_get_length(self->document) > 0)
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

void
pg_window_update_page(PgWindow *self)
{
  gboolean has_puzzles = pg_document_get_length(self->document) > 0;

  gtk_widget_set_visible(self->empty_page, !has_puzzles &&
                                               !pg_runner_is_running(self->opening.runner) &&
                                               !pg_runner_is_running(self->importing.runner));
  if (has_puzzles == gtk_widget_get_visible(self->studio_page))
    return;
  gtk_widget_set_visible(self->studio_page, has_puzzles);
  pg_window_focus_board(self);
}

static void
update_title(PgWindow *self)
{
  GFile *file = pg_storage_get_file(self->storage);
  g_autofree char *name = pg_storage_dup_name(self->storage);
  g_autofree char *file_name = file != NULL ? pg_file_display_name(file) : NULL;
  /* Translators: the window's title; %s is the document's name. */
  g_autofree char *unsaved = g_strdup_printf(_("%s (unsaved)"), name);
  const char *title = pg_document_is_modified(self->document) ? unsaved : name;

  gtk_window_set_title(GTK_WINDOW(self), title);
  adw_window_title_set_subtitle(self->window_title,
                                file != NULL && !g_str_equal(name, file_name) ? file_name : "");
}

static void
follow_document(PgWindow *self)
{
  pg_window_update_page(self);
  update_title(self);
}

static void
activate_focus_board(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (PG_WINDOW(self)->studio != NULL)
    pg_window_focus_board(self);
}

static void
activate_show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_shortcuts_show(self);
}

static void
add_view_actions(PgWindow *self)
{
  static const GActionEntry entries[] = {
      {"focus-board", activate_focus_board},
      {"show-help-overlay", activate_show_shortcuts},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}

static void
bind_views(PgWindow *self)
{
  pg_board_view_bind(self->board, self->studio);
  pg_transport_bind(self->transport, self->studio, G_ACTION_MAP(self));
  pg_answer_view_bind(self->answer_view, self->studio, self->settings, GTK_WIDGET(self->board));
  pg_panel_pages_add(self->pages, "steps", _("Steps"),
                     pg_steps_page_new(self->studio, G_ACTION_MAP(self)));
  pg_panel_pages_add(self->pages, "design", _("Design"), pg_design_page_new(self->studio));
  pg_panel_pages_bind(self->pages, self->document, G_ACTION_MAP(self));

  pg_keys_attach(GTK_WIDGET(self));
  /* The board gets the keys too, or its scrolled window would take Page Down and Home first. */
  pg_keys_attach(GTK_WIDGET(self->board));
}

static void
follow_size(PgWindow *self)
{
  pg_set_css_class(self, "narrow", self->width < NARROW_WIDTH);
  pg_set_css_class(self, "wide", self->width >= WIDE_WIDTH);
  if (self->presentation != NULL)
    pg_window_scale_presentation(self, self->width, self->height);
}

/* This only records the size, and follow_size() changes the CSS classes after the frame. If they
 * changed during layout, GTK would mix the old styles with the new. */
static void
record_size(PgWindow *self, int width, int height)
{
  self->width = width;
  self->height = height;
}

static void
show_contents(PgWindow *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func(clock, show_contents, self);
  gtk_window_set_default_icon_name(PG_APP_ID);
  if (self->studio == NULL)
    return;
  gtk_widget_set_visible(GTK_WIDGET(self->toasts), TRUE);
  pg_window_focus_board(self);
}

static void
pg_window_realize(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(pg_window_parent_class)->realize(widget);
  pg_listen(gtk_native_get_surface(GTK_NATIVE(widget)), "layout", record_size, widget);
  pg_listen(gtk_widget_get_frame_clock(widget), "after-paint", follow_size, widget);
  if (!gtk_widget_get_visible(GTK_WIDGET(PG_WINDOW(widget)->toasts)))
    pg_listen(gtk_widget_get_frame_clock(widget), "after-paint", show_contents, widget);
}

static void
restore_size(PgWindow *self)
{
  gtk_window_set_default_size(GTK_WINDOW(self), g_settings_get_int(self->settings, "window-width"),
                              g_settings_get_int(self->settings, "window-height"));
  if (g_settings_get_boolean(self->settings, "window-maximized"))
    gtk_window_maximize(GTK_WINDOW(self));
}

static void
remember_size(PgWindow *self)
{
  int width;
  int height;

  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  g_settings_set_int(self->settings, "window-width", width);
  g_settings_set_int(self->settings, "window-height", height);
  g_settings_set_boolean(self->settings, "window-maximized",
                         gtk_window_is_maximized(GTK_WINDOW(self)));
}

PgWindow *
pg_window_new(GtkApplication *application)
{
  PgWindow *self = g_object_new(PG_TYPE_WINDOW, "application", application, NULL);
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();

  /* A dialog or a menu blocks every window of its group. */
  gtk_window_group_add_window(group, GTK_WINDOW(self));
  /* The size is not restored in init, since construction then resets "maximized" to its default. */
  restore_size(self);
  /* The first layout has fonts and icons to load, so the first window opens a frame ahead of its
   * contents and its icon. */
  if (gtk_application_get_windows(application)->next == NULL)
    gtk_widget_set_visible(GTK_WIDGET(self->toasts), FALSE);
  return self;
}

/* The widgets are disposed of before the studio, since they may use it until they are gone. */
static void
close_studio(PgWindow *self)
{
  gpointer sources[] = {self->document,
                        self->storage,
                        self->editor,
                        self->studio,
                        self->settings,
                        pg_studio_get_analysis(self->studio),
                        pg_studio_get_playback(self->studio)};

  for (gsize i = 0; i < G_N_ELEMENTS(sources); i++)
    g_signal_handlers_disconnect_by_data(sources[i], self);
  g_signal_handlers_disconnect_by_func(self, remember_size, NULL);
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(self), NULL);
  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_WINDOW);
  self->document = NULL;
  self->storage = NULL;
  self->editor = NULL;
  g_clear_object(&self->studio);
}

static void
pg_window_dispose(GObject *object)
{
  PgWindow *self = PG_WINDOW(object);

  pg_window_forget_toast(self);
  g_clear_object(&self->fullscreen);
  g_clear_object(&self->presentation);
  g_clear_object(&self->slide);
  g_clear_object(&self->copier);
  g_clear_object(&self->paster);
  g_clear_object(&self->importing.runner);
  g_clear_pointer(&self->importing.source, pg_source_unref);
  g_clear_object(&self->opening.runner);
  g_clear_pointer(&self->opening.source, pg_source_unref);
  g_clear_object(&self->recovery);
  if (self->studio != NULL)
    close_studio(self);
  g_clear_object(&self->settings);
  G_OBJECT_CLASS(pg_window_parent_class)->dispose(object);
}

static void
pg_window_class_init(PgWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_window_dispose;
  widget_class->realize = pg_window_realize;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("window.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgWindow, header_bar);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, window_title);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, message_bar);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, recovery_bar);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, toasts);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, job_bars);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, open_button);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, add_button);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, edit_button);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, main_button);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, add_menu);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, main_menu);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, empty_page);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, studio_page);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, tool_slot);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, view_slot);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, board_overlay);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, tool_row);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, side_separator);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, side_panel);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, heading_slot);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, caption_slot);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, aside_slot);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, list_pane);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, puzzle_list);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, palette);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, palette_pane);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, board);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, transport);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, answer_view);
  gtk_widget_class_bind_template_child(widget_class, PgWindow, pages);
}

static void
pg_window_init(PgWindow *self)
{
  self->settings = g_settings_new(PG_APP_ID);
  self->studio = pg_studio_new();
  self->document = pg_studio_get_document(self->studio);
  self->storage = pg_studio_get_storage(self->studio);
  self->editor = pg_studio_get_editor(self->studio);
  self->presentation = g_object_ref(pg_studio_get_presentation(self->studio));

  gtk_widget_init_template(GTK_WIDGET(self));
  /* The window starts with the class "narrow", so that its least width does not keep it wide. */
  follow_size(self);
  pg_lazy_menu_set(self->add_button, self->add_menu);
  pg_lazy_menu_set(self->main_button, self->main_menu);
  bind_views(self);
  add_view_actions(self);
  pg_window_init_toasts(self);
  pg_window_init_editing(self);
  pg_window_init_opening(self);
  pg_window_init_saving(self);
  pg_window_init_recovery(self);
  pg_window_init_recent(self);
  pg_window_init_lessons(self);
  pg_window_init_list(self);
  pg_window_init_view(self);
  pg_window_init_presenting(self);
  pg_window_init_generating(self);
  pg_window_init_test_data(self);
  pg_window_init_modes(self);
  pg_window_init_check(self);
  pg_window_init_tools(self);
  pg_window_init_reshaping(self);
  pg_window_init_export(self);
  pg_prepare_buttons(GTK_WIDGET(self));

  g_signal_connect(self, "unmap", G_CALLBACK(remember_size), NULL);
  pg_listen(self->document, "changed", follow_document, self);
  pg_listen(self->storage, "changed", update_title, self);
  follow_document(self);
}
