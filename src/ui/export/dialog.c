#include "ui/export/dialog.h"

#include "base/words.h"
#include "export/pictures.h"
#include "ui/dialogs/file-chooser.h"
#include "ui/dialogs/question.h"
#include "ui/export/output.h"
#include "ui/export/picture-page.h"
#include "ui/export/printing.h"
#include "ui/job-bar.h"
#include "ui/resource-path.h"
#include "ui/shell/message-bar.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>
#include <string.h>

struct _PgExportDialog {
  AdwWindow parent_instance;

  GtkWidget *export_button, *switcher, *form, *scope, *file_page, *hidden_hint;
  AdwHeaderBar *header_bar;
  PgPicturePage *picture_page;
  GtkToggleButton *one_button, *all_button;
  AdwViewStack *pages;
  GtkOverlay *overlay;
  PgMessageBar *message_bar;

  PgWindow *window;
  PgExportTarget target;
  PgExportContent *one, *all;
  /* Until the user chooses a scope, each page gets the one that it prefers. */
  gboolean scope_chosen;
  PgRunner *writer;
  PgExportOutput *output; /* What the page offered when the user pressed Export. */
  GFile *file;            /* Where `output` is to be written. */
};

G_DEFINE_FINAL_TYPE(PgExportDialog, pg_export_dialog, ADW_TYPE_WINDOW)

static PgExportPage *
get_page(PgExportDialog *self)
{
  return PG_EXPORT_PAGE(adw_view_stack_get_visible_child(self->pages));
}

static void
update_buttons(PgExportDialog *self)
{
  gboolean idle;

  if (self->writer == NULL)
    return;
  idle = !pg_runner_is_running(self->writer);
  /* The focus is dropped first: an entry that becomes insensitive gets no focus-out event. */
  if (!idle && gtk_widget_get_sensitive(self->form))
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
  gtk_widget_set_sensitive(self->form, idle);
  gtk_widget_set_sensitive(self->switcher, idle);
  gtk_widget_set_sensitive(self->export_button,
                           idle && pg_export_page_get_offer(get_page(self)) != NULL);
}

static void
update_page(PgExportDialog *self)
{
  PG_EXPORT_PAGE_GET_CLASS(get_page(self))
      ->set_content(get_page(self),
                    gtk_toggle_button_get_active(self->all_button) ? self->all : self->one);
  update_buttons(self);
}

static void
on_scope_toggled(PgExportDialog *self)
{
  self->scope_chosen = TRUE;
  update_page(self);
}

static void
on_page_shown(PgExportDialog *self)
{
  gboolean all;

  /* The stack also changes its page while it is being put together and taken apart. */
  if (self->writer == NULL)
    return;
  all = self->all->puzzles->puzzles->len == 1 ||
        PG_EXPORT_PAGE_GET_CLASS(get_page(self))->prefers_all;
  if (!self->scope_chosen) {
    g_signal_handlers_block_by_func(self->all_button, on_scope_toggled, self);
    gtk_toggle_button_set_active(all ? self->all_button : self->one_button, TRUE);
    g_signal_handlers_unblock_by_func(self->all_button, on_scope_toggled, self);
  }
  g_object_set(self->message_bar, "text", NULL, NULL);
  update_page(self);
}

/* The focus has to be set again, since the form lost it when it became insensitive. */
static void
enable_form(PgExportDialog *self)
{
  update_buttons(self);
  gtk_widget_grab_focus(self->export_button);
}

static void
show_failure(PgExportDialog *self, const char *cause)
{
  g_autofree char *name = pg_file_display_name(self->file);
  g_autofree char *text = g_strdup_printf(_("Could not export “%s”: %s"), name, cause);

  g_object_set(self->message_bar, "is-error", TRUE, "text", text, NULL);
  enable_form(self);
}

static void
on_written(gpointer result, const GError *error, gpointer user_data)
{
  PgExportDialog *self = user_data;
  g_autoptr(GFile) first = result;
  guint count = pg_export_output_count_files(self->output);
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;

  if (first == NULL) {
    show_failure(self, error->message);
    return;
  }
  name = pg_file_display_name(first);
  if (count == 1)
    text = g_strdup_printf(_("Exported “%s”"), name);
  else
    text = g_strdup_printf(
        ngettext("Exported %s file, from “%s” on", "Exported %s files, from “%s” on", count),
        pg_numeral(count).text, name);
  pg_messages_toast(pg_studio_get_messages(pg_window_get_studio(self->window)), text);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void
start_writing(PgExportDialog *self)
{
  pg_runner_start(self->writer, &pg_write_output_job, pg_write_input_new(self->output, self->file),
                  on_written, self);
  update_buttons(self);
}

static void
on_replied(PgExportDialog *self, const char *reply)
{
  if (self->writer != NULL && g_str_equal(reply, "replace"))
    start_writing(self);
}

static void
ask_to_replace(PgExportDialog *self, GPtrArray *existing)
{
  g_autofree char *name = pg_file_display_name(existing->pdata[0]);
  g_autofree char *heading =
      g_strdup_printf(ngettext("Replace %s File?", "Replace %s Files?", existing->len),
                      pg_numeral(existing->len).text);
  g_autofree char *body = g_strdup_printf(
      existing->len == 1 ? _("“%s” already exists. Its contents will be lost.")
                         : _("“%s” and others already exist. Their contents will be lost."),
      name);
  PgQuestion question = {heading, body, NULL, {{"replace", _("_Replace"), PG_REPLY_DESTRUCTIVE}}};

  enable_form(self);
  pg_ask(GTK_WINDOW(self), &question, G_CALLBACK(on_replied), self);
}

static void
on_existing_found(gpointer result, const GError *error, gpointer user_data)
{
  PgExportDialog *self = user_data;
  g_autoptr(GPtrArray) existing = result;
  GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self->window));
  gboolean is_open = pg_window_find_for_file(application, self->file, NULL) != NULL;

  for (guint i = 0; i < existing->len; i++)
    is_open = is_open || pg_window_find_for_file(application, existing->pdata[i], NULL) != NULL;
  /* An open file is not replaced, since its window would still show the old contents as saved. */
  if (is_open)
    show_failure(self, _("It is open in Popgrid. Choose another name."));
  else if (existing->len > 0)
    ask_to_replace(self, existing);
  else
    start_writing(self);
}

/* Other programs go by the extension, and would take a PNG called "board.svg" for a broken file. */
static gboolean
names_other_format(GFile *file, const char *extension)
{
  g_autofree char *name = g_file_get_basename(file);
  const char *dot = strrchr(name, '.');
  g_autofree char *typed = g_ascii_strdown(dot != NULL ? dot + 1 : "", -1);

  return g_strv_contains(pg_picture_extensions, typed) && !g_str_equal(typed, extension);
}

static void
on_file_chosen(GFile *file, gpointer user_data)
{
  PgExportDialog *self = user_data;
  g_autofree char *cause = NULL;

  if (file == NULL)
    return;
  g_set_object(&self->file, file);
  if (names_other_format(file, self->output->extension)) {
    cause = g_strdup_printf(_("The name is that of another format. End it in “.%s”, or choose "
                              "that format."),
                            self->output->extension);
    show_failure(self, cause);
    return;
  }
  g_object_set(self->message_bar, "text", NULL, NULL);
  pg_runner_start(self->writer, &pg_find_existing_files_job, pg_write_input_new(self->output, file),
                  on_existing_found, self);
  update_buttons(self);
}

static void
cancel_writing(PgExportDialog *self)
{
  pg_runner_cancel(self->writer);
  enable_form(self);
}

/* The suggestion is never the name of the document's own file. */
static char *
suggest_name(PgStorage *storage, const char *extension)
{
  GFile *file = pg_storage_get_file(storage);
  g_autofree char *own_name = file != NULL ? pg_file_display_name(file) : NULL;
  g_autofree char *stem = pg_storage_suggest_file_name(storage);
  g_autofree char *name = NULL;

  *strrchr(stem, '.') = '\0';
  name = g_strconcat(stem, ".", extension, NULL);
  if (g_strcmp0(name, own_name) != 0)
    return g_steal_pointer(&name);
  /* Translators: a file's name, then its extension. */
  return g_strdup_printf(_("%s (exported).%s"), stem, extension);
}

static void
on_folder_chosen(GFile *folder, gpointer user_data)
{
  PgExportDialog *self = user_data;
  g_autofree char *name = suggest_name(pg_studio_get_storage(pg_window_get_studio(self->window)),
                                       self->output->extension);
  g_autoptr(GFile) file = folder != NULL ? g_file_get_child(folder, name) : NULL;

  on_file_chosen(file, self);
}

/* Numbered files need a folder to be chosen, since a sandbox may write only what the user chose. */
static void
choose_folder(PgExportDialog *self)
{
  PgFileRequest request = {
      PG_CHOOSE_FOLDER, _("Export to Folder"),
      pg_storage_get_file(pg_studio_get_storage(pg_window_get_studio(self->window)))};

  pg_choose_file(GTK_WINDOW(self), &request, on_folder_chosen, self);
}

static void
choose_file(PgExportDialog *self)
{
  PgStorage *storage = pg_studio_get_storage(pg_window_get_studio(self->window));
  g_autofree char *name = suggest_name(storage, self->output->extension);
  PgFileRequest request = {PG_CHOOSE_TO_SAVE, _("Export As"), pg_storage_get_file(storage), name};

  pg_choose_file(GTK_WINDOW(self), &request, on_file_chosen, self);
}

static void
print(PgExportDialog *self)
{
  g_autofree char *name =
      suggest_name(pg_studio_get_storage(pg_window_get_studio(self->window)), "pdf");

  *strrchr(name, '.') = '\0';
  pg_print_pages(self->window, self->output->pages, name);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void
on_export_clicked(PgExportDialog *self)
{
  PgExportOutput *offer = pg_export_page_get_offer(get_page(self));

  if (offer == NULL)
    return;
  g_clear_pointer(&self->output, pg_export_output_unref);
  self->output = pg_export_output_ref(offer);
  if (self->target == PG_EXPORT_TO_PRINTER)
    print(self);
  else if (offer->numbered)
    choose_folder(self);
  else
    choose_file(self);
}

static void
capture_content(PgExportDialog *self)
{
  g_autofree char *label = NULL;
  guint length;

  self->one = pg_export_content_new(pg_window_get_studio(self->window), FALSE);
  self->all = pg_export_content_new(pg_window_get_studio(self->window), TRUE);
  length = self->all->puzzles->puzzles->len;
  label = g_strdup_printf(ngettext("_All %s Puzzle", "_All %s Puzzles", length),
                          pg_numeral(length).text);
  gtk_button_set_label(GTK_BUTTON(self->all_button), label);
  gtk_widget_set_visible(self->scope, length > 1);
}

static void
set_up_for_printing(PgExportDialog *self)
{
  gtk_window_set_title(GTK_WINDOW(self), _("Print Preview"));
  gtk_button_set_label(GTK_BUTTON(self->export_button), _("_Print…"));
  adw_view_stack_page_set_visible(adw_view_stack_get_page(self->pages, self->file_page), FALSE);
  adw_view_stack_page_set_title(
      adw_view_stack_get_page(self->pages, GTK_WIDGET(self->picture_page)), _("Steps"));
  pg_picture_page_set_up_for_printing(self->picture_page);
  adw_view_stack_set_visible_child_name(self->pages, "worksheet");
}

/* A worksheet, a file or the steps would show what the window hides. */
static void
offer_only_the_picture(PgExportDialog *self)
{
  adw_view_stack_set_visible_child(self->pages, GTK_WIDGET(self->picture_page));
  adw_header_bar_set_title_widget(self->header_bar, NULL);
  gtk_widget_set_visible(self->hidden_hint, TRUE);
}

static void
connect_pages(PgExportDialog *self)
{
  g_autoptr(GListModel) pages = G_LIST_MODEL(adw_view_stack_get_pages(self->pages));

  for (guint i = 0; i < g_list_model_get_n_items(pages); i++) {
    g_autoptr(AdwViewStackPage) page = g_list_model_get_item(pages, i);

    pg_listen(adw_view_stack_page_get_child(page), "offered", update_buttons, self);
  }
}

void
pg_export_dialog_show(PgWindow *window, PgExportTarget target)
{
  PgExportDialog *self = g_object_new(PG_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);
  GtkWidget *job_bar;

  self->window = window;
  self->target = target;
  capture_content(self);
  if (target == PG_EXPORT_TO_PRINTER)
    set_up_for_printing(self);
  if (self->one->scene != NULL)
    offer_only_the_picture(self);
  self->writer = pg_runner_new();
  job_bar = pg_job_bar_new(self->writer, _("Exporting…"), G_CALLBACK(cancel_writing), self);
  g_object_set(job_bar, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_overlay_add_overlay(self->overlay, job_bar);
  connect_pages(self);
  on_page_shown(self);
  /* "destroy-with-parent" waits for the window's last reference, by when its studio is gone. */
  pg_listen(window, "unrealize", gtk_window_destroy, self);
  gtk_window_present(GTK_WINDOW(self));
  /* The page gets the focus, or the first scope button would have a ring even when not chosen. */
  gtk_widget_child_focus(GTK_WIDGET(get_page(self)), GTK_DIR_TAB_FORWARD);
}

static void
pg_export_dialog_dispose(GObject *object)
{
  PgExportDialog *self = PG_EXPORT_DIALOG(object);

  g_clear_object(&self->writer);
  g_clear_pointer(&self->one, pg_export_content_unref);
  g_clear_pointer(&self->all, pg_export_content_unref);
  g_clear_pointer(&self->output, pg_export_output_unref);
  g_clear_object(&self->file);
  G_OBJECT_CLASS(pg_export_dialog_parent_class)->dispose(object);
}

static void
pg_export_dialog_class_init(PgExportDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_export_dialog_dispose;
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("export-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, export_button);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, header_bar);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, switcher);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, form);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, scope);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, hidden_hint);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, file_page);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, picture_page);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, one_button);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, all_button);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, pages);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, overlay);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, message_bar);
  gtk_widget_class_bind_template_callback(widget_class, on_export_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_scope_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_page_shown);
}

static void
pg_export_dialog_init(PgExportDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
