#include "ui/dialogs/size-form.h"

#include "base/properties.h"
#include "kinds/kinds.h"
#include "ui/dialogs/number-row.h"
#include "ui/dialogs/question.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgSizeForm {
  AdwBin parent_instance;

  AdwComboRow *kind_row;
  GtkStringList *games;
  PgNumberRow *columns, *rows;

  PgDocument *document;
  GPtrArray *presets; /* One for each of `games`. */
};

G_DEFINE_FINAL_TYPE(PgSizeForm, pg_size_form, ADW_TYPE_BIN)

enum {
  PROP_VALID = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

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
pg_size_form_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgSizeForm *self = PG_SIZE_FORM(object);

  switch (id) {
  case PROP_VALID:
    g_value_set_boolean(value, pg_number_row_is_valid(self->columns) &&
                                   pg_number_row_is_valid(self->rows));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_size_form_finalize(GObject *object)
{
  PgSizeForm *self = PG_SIZE_FORM(object);

  g_clear_object(&self->document);
  g_ptr_array_unref(self->presets);
  G_OBJECT_CLASS(pg_size_form_parent_class)->finalize(object);
}

static void
pg_size_form_class_init(PgSizeFormClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_size_form_get_property;
  object_class->finalize = pg_size_form_finalize;

  properties[PROP_VALID] = g_param_spec_boolean("valid", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("size-form.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgSizeForm, kind_row);
  gtk_widget_class_bind_template_child(widget_class, PgSizeForm, games);
  gtk_widget_class_bind_template_child(widget_class, PgSizeForm, columns);
  gtk_widget_class_bind_template_child(widget_class, PgSizeForm, rows);
  gtk_widget_class_bind_template_callback(widget_class, on_kind_chosen);
  gtk_widget_class_bind_template_callback(widget_class, pg_notify_changed);
}

/* The first game that is listed becomes the chosen one, which fills in the size. */
static void
pg_size_form_init(PgSizeForm *self)
{
  self->presets = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  for (const PgKind *const *kind = pg_kinds; *kind != NULL; kind++) {
    for (const PgPreset *preset = (*kind)->presets; preset->id != NULL; preset++) {
      if (preset->game == NULL)
        continue;
      g_ptr_array_add(self->presets, (gpointer)preset);
      gtk_string_list_append(self->games, _(preset->game));
    }
  }
}
