#include "ui/export/dialog.h"

#include "core/words.h"
#include "ui/application.h"
#include "ui/dialogs/file-chooser.h"
#include "ui/export/page.h"
#include "ui/files/open-windows.h"
#include "ui/job-bar.h"
#include "ui/widgets.h"
#include "ui/window-private.h"

#include <glib/gi18n.h>
#include <string.h>

struct _PgExportDialog {
  AdwWindow parent_instance;

  GtkWidget *export_button, *switcher, *form, *scope;
  GtkToggleButton *all_button;
  AdwViewStack *pages;
  GtkOverlay *overlay;
  PgNotice *notice;

  PgWindow *window;
  PgCollection *one, *all;
  PgRunner *writer;
  char *file_name; /* Of the file being written. */
};

G_DEFINE_FINAL_TYPE(PgExportDialog, pg_export_dialog, ADW_TYPE_WINDOW)

typedef struct {
  PgExport *export;
  GFile *file;
} Writing;

static void
free_writing(gpointer data)
{
  Writing *writing = data;

  pg_export_unref(writing->export);
  g_object_unref(writing->file);
  g_free(writing);
}

static gpointer
run_writing(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const Writing *writing = input;

  if (!writing->export->write(writing->export->data, writing->file, cancellable, progress, error))
    return NULL;
  return g_object_ref(writing->file);
}

static const PgJob writing_job = {run_writing, free_writing, g_object_unref};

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
  gtk_widget_set_sensitive(self->form, idle);
  gtk_widget_set_sensitive(self->switcher, idle);
  gtk_widget_set_sensitive(self->export_button,
                           idle && pg_export_page_get_offer(get_page(self)) != NULL);
}

static void
update_page(PgExportDialog *self)
{
  /* The stack also changes its page while it is being taken apart. */
  if (self->writer == NULL)
    return;
  PG_EXPORT_PAGE_GET_CLASS(get_page(self))
      ->set_puzzles(get_page(self),
                    gtk_toggle_button_get_active(self->all_button) ? self->all : self->one);
  update_buttons(self);
}

static void
show_failure(PgExportDialog *self, const char *cause)
{
  g_autofree char *text = g_strdup_printf(_("Could not export “%s”: %s"), self->file_name, cause);

  pg_notice_show_error(self->notice, text);
  update_buttons(self);
}

static void
on_written(gpointer result, const GError *error, gpointer user_data)
{
  PgExportDialog *self = user_data;
  g_autofree char *text = NULL;

  if (result == NULL) {
    show_failure(self, error->message);
    return;
  }
  g_object_unref(result);
  text = g_strdup_printf(_("Exported “%s”"), self->file_name);
  pg_window_toast(self->window, text);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void
write_to(GFile *file, gpointer user_data)
{
  PgExportDialog *self = user_data;
  PgExport *export = pg_export_page_get_offer(get_page(self));
  Writing *writing;

  if (file == NULL || export == NULL)
    return;
  g_free(self->file_name);
  self->file_name = pg_file_display_name(file);
  /* Its window would go on calling the old contents saved. */
  if (pg_file_is_open(gtk_window_get_application(GTK_WINDOW(self->window)), file)) {
    show_failure(self, _("It is open in Popgrid. Choose another name."));
    return;
  }
  writing = g_new(Writing, 1);
  *writing = (Writing){pg_export_ref(export), g_object_ref(file)};
  pg_notice_hide(self->notice);
  pg_runner_start(self->writer, &writing_job, writing, on_written, self);
  update_buttons(self);
}

static void
cancel_writing(PgExportDialog *self)
{
  pg_runner_cancel(self->writer);
  update_buttons(self);
}

/* Never the name of the document's own file. */
static char *
suggest_name(PgStorage *storage, const char *extension)
{
  GFile *file = pg_storage_get_file(storage);
  g_autofree char *taken = file != NULL ? pg_file_display_name(file) : NULL;
  g_autofree char *stem = pg_storage_suggest_file_name(storage);
  g_autofree char *name = NULL;

  *strrchr(stem, '.') = '\0';
  name = g_strconcat(stem, ".", extension, NULL);
  if (g_strcmp0(name, taken) != 0)
    return g_steal_pointer(&name);
  /* Translators: a file's name, then its extension. */
  return g_strdup_printf(_("%s (exported).%s"), stem, extension);
}

static void
choose_file(PgExportDialog *self)
{
  PgStorage *storage = self->window->storage;
  const PgExport *export = pg_export_page_get_offer(get_page(self));
  g_autofree char *name = export != NULL ? suggest_name(storage, export->extension) : NULL;
  PgFileRequest request = {PG_CHOOSE_TO_SAVE, _("Export As"), pg_storage_get_file(storage), name};

  if (export != NULL)
    pg_choose_file(GTK_WINDOW(self), &request, write_to, self);
}

static void
take_puzzles(PgExportDialog *self, PgDocument *document)
{
  guint length = pg_document_get_length(document);
  g_autofree char *label = g_strdup_printf(ngettext("_All %s Puzzle", "_All %s Puzzles", length),
                                           pg_numeral(length).text);

  self->all = pg_collection_copy(pg_document_get_collection(document));
  self->one = pg_collection_new();
  g_ptr_array_add(self->one->puzzles, pg_puzzle_ref(pg_document_get_puzzle(document)));
  gtk_button_set_label(GTK_BUTTON(self->all_button), label);
  gtk_toggle_button_set_active(self->all_button, length == 1);
  gtk_widget_set_visible(self->scope, length > 1);
}

static void
adopt_pages(PgExportDialog *self)
{
  g_autoptr(GListModel) pages = G_LIST_MODEL(adw_view_stack_get_pages(self->pages));

  for (guint i = 0; i < g_list_model_get_n_items(pages); i++) {
    g_autoptr(AdwViewStackPage) page = g_list_model_get_item(pages, i);

    pg_listen(adw_view_stack_page_get_child(page), "offered", update_buttons, self);
  }
  gtk_widget_set_visible(self->switcher, g_list_model_get_n_items(pages) > 1);
}

void
pg_export_dialog_show(PgWindow *window)
{
  PgExportDialog *self = g_object_new(PG_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);
  GtkWidget *job_bar;

  self->window = window;
  take_puzzles(self, window->document);
  self->writer = pg_runner_new();
  job_bar = pg_job_bar_new(self->writer, _("Exporting…"), G_CALLBACK(cancel_writing), self);
  g_object_set(job_bar, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_overlay_add_overlay(self->overlay, job_bar);
  adopt_pages(self);
  update_page(self);
  pg_prepare_buttons(GTK_WIDGET(self));
  /* "destroy-with-parent" waits for the window's last reference, by when its studio is gone. */
  pg_listen(window, "unrealize", gtk_window_destroy, self);
  gtk_window_present(GTK_WINDOW(self));
  gtk_widget_child_focus(self->form, GTK_DIR_TAB_FORWARD);
}

static void
pg_export_dialog_dispose(GObject *object)
{
  PgExportDialog *self = PG_EXPORT_DIALOG(object);

  g_clear_object(&self->writer);
  g_clear_pointer(&self->one, pg_collection_free);
  g_clear_pointer(&self->all, pg_collection_free);
  g_clear_pointer(&self->file_name, g_free);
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
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, switcher);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, form);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, scope);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, all_button);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, pages);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, overlay);
  gtk_widget_class_bind_template_child(widget_class, PgExportDialog, notice);
  gtk_widget_class_bind_template_callback(widget_class, choose_file);
  gtk_widget_class_bind_template_callback(widget_class, update_page);
}

static void
pg_export_dialog_init(PgExportDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
