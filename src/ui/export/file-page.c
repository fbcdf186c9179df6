/* The Export dialog's page for the table of formats: it shows the text and what is left out. */
#include "base/properties.h"
#include "base/signals.h"
#include "document/storage/conversion.h"
#include "ui/export/page.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

#define PG_TYPE_FILE_PAGE (pg_file_page_get_type())
G_DECLARE_FINAL_TYPE(PgFilePage, pg_file_page, PG, FILE_PAGE, PgExportPage)

struct _PgFilePage {
  PgExportPage parent_instance;

  AdwComboRow *format_row;

  GPtrArray *formats; /* The PgFormat for each choice of `format_row`. */
  gboolean listing;
  PgRunner *converter;

  char *text;              /* The start of the file. */
  char *verdict;           /* What the format leaves out, or why it refuses. */
  const char *verdict_css; /* The style class of the verdict. */
};

G_DEFINE_FINAL_TYPE(PgFilePage, pg_file_page, PG_TYPE_EXPORT_PAGE)

enum {
  PROP_TEXT = 1,
  PROP_VERDICT,
  PROP_VERDICT_CLASSES,
  PROP_SHOWS_TEXT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* The next Export dialog, in any window, starts with this format. */
static const PgFormat *last_chosen = &pg_format_text;

static void
show(PgFilePage *self, const char *text, const char *verdict, const char *css_class)
{
  g_free(self->text);
  g_free(self->verdict);
  self->text = g_strdup(text);
  self->verdict = g_strdup(verdict);
  self->verdict_css = css_class;
  pg_notify_changed(self);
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
  pg_export_page_take_output(PG_EXPORT_PAGE(self),
                             pg_export_output_new((PgExportOutput){
                                 conversion->format->extension, g_bytes_ref(conversion->bytes),
                                 .is_text = !conversion->format->binary}));
}

static void
show_waiting(PgFilePage *self)
{
  if (pg_runner_is_running(self->converter))
    show(self, "", _("Preparing…"), "dim-label");
}

static const PgExportContent *
get_content(PgFilePage *self)
{
  return pg_export_page_get_content(PG_EXPORT_PAGE(self));
}

static const PgFormat *
get_format(PgFilePage *self)
{
  return g_ptr_array_index(self->formats, adw_combo_row_get_selected(self->format_row));
}

/* The text of a document means nothing to someone who only wants to pass some puzzles on. */
static gboolean
shows_text(PgFilePage *self)
{
  return self->formats == NULL || self->formats->len == 0 || self->listing ||
         !get_content(self)->is_selection || get_format(self) != &pg_format_popgrid;
}

static void
convert(PgFilePage *self)
{
  pg_export_page_take_output(PG_EXPORT_PAGE(self), NULL);
  pg_conversion_start(self->converter, get_format(self), get_content(self)->puzzles, on_converted,
                      self);
  pg_notify_changed(self);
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
  /* Only Popgrid's own format keeps all that a part of a collection has, such as its tags. */
  const PgFormat *wanted = get_content(self)->is_selection ? &pg_format_popgrid : last_chosen;
  guint chosen = 0;

  g_ptr_array_set_size(self->formats, 0);
  for (const PgFormat *const *format = pg_formats_list(); *format != NULL; format++) {
    if (suits_any(*format, get_content(self)->puzzles)) {
      g_ptr_array_add(self->formats, (gpointer)*format);
      gtk_string_list_append(names, _((*format)->name));
    }
  }
  if (!g_ptr_array_find(self->formats, wanted, &chosen))
    g_ptr_array_find(self->formats, &pg_format_text, &chosen);
  self->listing = TRUE;
  adw_combo_row_set_model(self->format_row, G_LIST_MODEL(names));
  adw_combo_row_set_selected(self->format_row, chosen);
  self->listing = FALSE;
}

static void
on_content_changed(PgFilePage *self)
{
  list_formats(self);
  convert(self);
}

static void
pg_file_page_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgFilePage *self = PG_FILE_PAGE(object);

  switch (id) {
  case PROP_TEXT:
    g_value_set_string(value, self->text != NULL ? self->text : "");
    break;
  case PROP_VERDICT:
    g_value_set_string(value, self->verdict != NULL ? self->verdict : "");
    break;
  case PROP_VERDICT_CLASSES:
    g_value_set_boxed(value, (const char *[]){self->verdict_css, NULL});
    break;
  case PROP_SHOWS_TEXT:
    g_value_set_boolean(value, shows_text(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_file_page_dispose(GObject *object)
{
  PgFilePage *self = PG_FILE_PAGE(object);

  g_clear_object(&self->converter);
  g_clear_pointer(&self->text, g_free);
  g_clear_pointer(&self->verdict, g_free);
  g_clear_pointer(&self->formats, g_ptr_array_unref);
  G_OBJECT_CLASS(pg_file_page_parent_class)->dispose(object);
}

static void
pg_file_page_class_init(PgFilePageClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_file_page_get_property;
  object_class->dispose = pg_file_page_dispose;

  properties[PROP_TEXT] = g_param_spec_string("text", NULL, NULL, "", PG_PARAM_READABLE);
  properties[PROP_VERDICT] = g_param_spec_string("verdict", NULL, NULL, "", PG_PARAM_READABLE);
  properties[PROP_VERDICT_CLASSES] =
      g_param_spec_boxed("verdict-classes", NULL, NULL, G_TYPE_STRV, PG_PARAM_READABLE);
  properties[PROP_SHOWS_TEXT] =
      g_param_spec_boolean("shows-text", NULL, NULL, TRUE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("file-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgFilePage, format_row);
  gtk_widget_class_bind_template_callback(widget_class, on_content_changed);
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
