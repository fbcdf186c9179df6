/* The Export dialog's page for the table of formats: it shows the text and what is left out. */
#include "document/storage/conversion.h"
#include "ui/export/page.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

#define PG_TYPE_FILE_PAGE (pg_file_page_get_type())
G_DECLARE_FINAL_TYPE(PgFilePage, pg_file_page, PG, FILE_PAGE, PgExportPage)

struct _PgFilePage {
  PgExportPage parent_instance;

  AdwComboRow *format_row;
  GtkTextView *preview;
  GtkLabel *verdict;

  PgExportContent *content;
  GPtrArray *formats; /* The PgFormat for each choice of `format_row`. */
  gboolean listing;
  PgRunner *converter;
};

G_DEFINE_FINAL_TYPE(PgFilePage, pg_file_page, PG_TYPE_EXPORT_PAGE)

/* The next Export dialog, in any window, starts with this format. */
static const PgFormat *last_chosen = &pg_format_text;

static void
show(PgFilePage *self, const char *preview, const char *verdict, const char *css_class)
{
  gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->preview), preview, -1);
  gtk_label_set_text(self->verdict, verdict);
  gtk_widget_set_css_classes(GTK_WIDGET(self->verdict), (const char *[]){css_class, NULL});
}

static void
on_converted(gpointer result, const GError *error, gpointer user_data)
{
  PgFilePage *self = user_data;
  g_autoptr(PgConversion) conversion = result;
  g_autofree char *preview = NULL;

  if (conversion == NULL) {
    show(self, "", error->message, "error");
    return;
  }
  preview = pg_conversion_preview(conversion);
  if (conversion->losses != NULL)
    show(self, preview, g_strdelimit(conversion->losses, "\n", ' '), "warning");
  else if (conversion->format->report)
    show(self, preview, _("This is for reading, and may not open again as puzzles."), "dim-label");
  else
    show(self, preview, _("Nothing is left out."), "dim-label");
  pg_export_page_offer(PG_EXPORT_PAGE(self),
                       pg_export_output_new((PgExportOutput){conversion->format->extension,
                                                             g_bytes_ref(conversion->bytes)}));
}

static void
show_waiting(PgFilePage *self)
{
  if (pg_runner_is_running(self->converter))
    show(self, "", _("Preparing…"), "dim-label");
}

static const PgFormat *
get_format(PgFilePage *self)
{
  return g_ptr_array_index(self->formats, adw_combo_row_get_selected(self->format_row));
}

static void
convert(PgFilePage *self)
{
  pg_export_page_offer(PG_EXPORT_PAGE(self), NULL);
  pg_conversion_start(self->converter, get_format(self), self->content->puzzles, on_converted,
                      self);
}

static void
on_format_chosen(PgFilePage *self)
{
  if (self->listing || self->converter == NULL)
    return;
  last_chosen = get_format(self);
  convert(self);
}

static gboolean
suits_any(const PgFormat *format, const PgCollection *puzzles)
{
  for (guint i = 0; i < puzzles->puzzles->len; i++) {
    if (pg_format_suits(format, pg_collection_get(puzzles, i)))
      return TRUE;
  }
  return FALSE;
}

static void
list_formats(PgFilePage *self)
{
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  guint chosen = 0;

  g_ptr_array_set_size(self->formats, 0);
  for (const PgFormat *const *format = pg_formats_list(); *format != NULL; format++) {
    if (suits_any(*format, self->content->puzzles)) {
      g_ptr_array_add(self->formats, (gpointer)*format);
      gtk_string_list_append(names, _((*format)->name));
    }
  }
  if (!g_ptr_array_find(self->formats, last_chosen, &chosen))
    g_ptr_array_find(self->formats, &pg_format_text, &chosen);
  self->listing = TRUE;
  adw_combo_row_set_model(self->format_row, G_LIST_MODEL(names));
  adw_combo_row_set_selected(self->format_row, chosen);
  self->listing = FALSE;
}

static void
pg_file_page_set_content(PgExportPage *page, const PgExportContent *content)
{
  PgFilePage *self = PG_FILE_PAGE(page);

  g_clear_pointer(&self->content, pg_export_content_unref);
  self->content = pg_export_content_ref(content);
  list_formats(self);
  convert(self);
}

static void
pg_file_page_dispose(GObject *object)
{
  PgFilePage *self = PG_FILE_PAGE(object);

  g_clear_object(&self->converter);
  g_clear_pointer(&self->content, pg_export_content_unref);
  g_clear_pointer(&self->formats, g_ptr_array_unref);
  G_OBJECT_CLASS(pg_file_page_parent_class)->dispose(object);
}

static void
pg_file_page_class_init(PgFilePageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_file_page_dispose;
  PG_EXPORT_PAGE_CLASS(class)->set_content = pg_file_page_set_content;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("file-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgFilePage, format_row);
  gtk_widget_class_bind_template_child(widget_class, PgFilePage, preview);
  gtk_widget_class_bind_template_child(widget_class, PgFilePage, verdict);
  gtk_widget_class_bind_template_callback(widget_class, on_format_chosen);
}

static void
pg_file_page_init(PgFilePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->formats = g_ptr_array_new();
  self->converter = pg_runner_new();
  pg_listen(self->converter, "progress", show_waiting, self);
}
