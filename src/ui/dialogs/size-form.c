#include "ui/dialogs/size-form.h"

#include "kinds/kinds.h"
#include "ui/dialogs/number-row.h"
#include "ui/dialogs/question.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgSizeForm {
  AdwBin parent_instance;

  AdwComboRow *kind_row;
  PgNumberRow *columns, *rows;

  PgDocument *document;
  GPtrArray *presets; /* One for each choice of `kind_row`. */
};

G_DEFINE_FINAL_TYPE(PgSizeForm, pg_size_form, ADW_TYPE_BIN)

static const PgPreset *
get_preset(PgSizeForm *self)
{
  return self->presets->pdata[adw_combo_row_get_selected(self->kind_row)];
}

static void
on_kind_chosen(PgSizeForm *self)
{
  const PgPreset *preset = get_preset(self);

  pg_number_row_configure(self->columns, preset->width, 1, preset->kind->max_side);
  pg_number_row_configure(self->rows, preset->height, preset->min_height, preset->kind->max_side);
}

static void
on_size_changed(PgSizeForm *self)
{
  pg_form_set_valid(GTK_WIDGET(self),
                    pg_number_row_is_valid(self->columns) && pg_number_row_is_valid(self->rows));
}

static void
on_reply(PgSizeForm *self, const char *reply)
{
  g_autoptr(PgPuzzle) puzzle = NULL;

  if (!g_str_equal(reply, "add"))
    return;
  puzzle = get_preset(self)->make(pg_number_row_get_value(self->columns),
                                  pg_number_row_get_value(self->rows));
  pg_document_append(self->document, puzzle);
}

void
pg_size_form_ask(GtkWindow *parent, PgDocument *document)
{
  PgSizeForm *self = g_object_new(PG_TYPE_SIZE_FORM, NULL);
  PgQuestion question = {
      .heading = _("New Board"),
      .form = GTK_WIDGET(self),
      .replies = {{"add", _("_Add"), PG_REPLY_SUGGESTED}},
  };

  self->document = g_object_ref(document);
  pg_ask(parent, &question, G_CALLBACK(on_reply), self);
}

static void
pg_size_form_finalize(GObject *object)
{
  g_object_unref(PG_SIZE_FORM(object)->document);
  g_ptr_array_unref(PG_SIZE_FORM(object)->presets);
  G_OBJECT_CLASS(pg_size_form_parent_class)->finalize(object);
}

static void
pg_size_form_class_init(PgSizeFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = pg_size_form_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("size-form.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgSizeForm, kind_row);
  gtk_widget_class_bind_template_child(widget_class, PgSizeForm, columns);
  gtk_widget_class_bind_template_child(widget_class, PgSizeForm, rows);
}

static void
pg_size_form_init(PgSizeForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->presets = g_ptr_array_new();
  for (const PgKind *const *kind = pg_kinds; *kind != NULL; kind++) {
    for (const PgPreset *preset = (*kind)->presets; preset->id != NULL; preset++) {
      if (preset->game == NULL)
        continue;
      g_ptr_array_add(self->presets, (gpointer)preset);
      gtk_string_list_append(GTK_STRING_LIST(adw_combo_row_get_model(self->kind_row)),
                             _(preset->game));
    }
  }
  pg_listen(self->columns, "changed", on_size_changed, self);
  pg_listen(self->rows, "changed", on_size_changed, self);
  pg_listen(self->kind_row, "notify::selected", on_kind_chosen, self);
  on_kind_chosen(self);
}
