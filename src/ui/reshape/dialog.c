#include "ui/reshape/dialog.h"

#include "base/properties.h"
#include "base/signals.h"
#include "ui/dialogs/question.h"
#include "ui/labels.h"
#include "ui/reshape/form.h"
#include "ui/reshape/preview.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgReshapeDialog {
  AdwBin parent_instance;

  PgReshapePreview *preview;
  AdwBin *form_slot;

  PgEditor *editor;
  PgDocument *document;
  PgPuzzle *shown; /* The editor's puzzle when the dialog opened. */
  PgPuzzle *target;
  PgReshapeForm *form;
  PgReshape reshape;
  gboolean valid;
  char *size, *warning;
};

G_DEFINE_FINAL_TYPE(PgReshapeDialog, pg_reshape_dialog, ADW_TYPE_BIN)

enum {
  PROP_VALID = 1,
  PROP_SIZE,
  PROP_WARNING,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
show_result(PgReshapeDialog *self, const PgPuzzle *result)
{
  gboolean sets_frame = pg_reshape_sets_frame(self->reshape.op);

  pg_reshape_preview_show(self->preview, self->target, result,
                          sets_frame ? self->reshape.frame : pg_grid_bounds(result->grid));
  g_free(self->size);
  self->size = pg_describe_size(result->grid);
  self->warning = sets_frame ? pg_reshape_describe_losses(self->target, result) : NULL;
}

static void
read_form(PgReshapeDialog *self)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(PgPuzzle) result = NULL;
  const char *refusal;

  /* Rows also change while the dialog is being taken apart. */
  if (gtk_widget_get_root(GTK_WIDGET(self)) == NULL)
    return;
  refusal = pg_reshape_form_read(self->form, self->target, &self->reshape);
  if (refusal == NULL)
    result = pg_reshape_puzzle(self->target, &self->reshape, &error);
  self->valid = result != NULL;
  g_clear_pointer(&self->warning, g_free);
  if (self->valid)
    show_result(self, result);
  else
    self->warning = g_strdup(error != NULL ? error->message : refusal);
  pg_notify_changed(self);
}

static void
on_reply(PgReshapeDialog *self, const char *reply)
{
  g_signal_handlers_disconnect_by_data(self->editor, self);
  if (g_str_equal(reply, "apply") && self->valid)
    pg_reshape_apply(self->editor, self->document, &self->reshape);
}

/* A file that finishes loading can replace the puzzle behind the dialog. */
static void
close_if_outdated(PgReshapeDialog *self)
{
  const PgPuzzle *puzzle = pg_editor_get_puzzle(self->editor);
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));

  if (root != NULL && (puzzle == NULL || !pg_puzzle_same_problem(puzzle, self->shown)))
    gtk_window_close(GTK_WINDOW(root));
}

void
pg_reshape_dialog_ask(GtkWindow *parent, PgEditor *editor, PgDocument *document, PgReshapeOp op,
                      GType form_type)
{
  PgReshapeDialog *self = g_object_new(PG_TYPE_RESHAPE_DIALOG, NULL);
  PgPuzzle *target = pg_reshape_dup_target(editor, op);
  PgReshapeForm *form = pg_reshape_form_new(form_type, target);
  PgQuestion question = {
      .heading = _(PG_RESHAPE_FORM_GET_CLASS(form)->heading),
      .body = pg_reshape_aims_at_selection(editor, op) ? _("Only the selection changes.") : NULL,
      .form = GTK_WIDGET(self),
      .replies = {{"apply", _(PG_RESHAPE_FORM_GET_CLASS(form)->verb), PG_REPLY_SUGGESTED}},
  };

  self->editor = g_object_ref(editor);
  self->document = g_object_ref(document);
  self->shown = pg_puzzle_ref(pg_editor_get_puzzle(editor));
  self->target = target;
  self->form = form;
  self->reshape.op = op;
  adw_bin_set_child(self->form_slot, GTK_WIDGET(form));
  pg_listen(form, "changed", read_form, self);
  pg_listen(editor, "changed", close_if_outdated, self);
  pg_ask(parent, &question, G_CALLBACK(on_reply), self);
  read_form(self);
}

static void
pg_reshape_dialog_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgReshapeDialog *self = PG_RESHAPE_DIALOG(object);

  switch (id) {
  case PROP_VALID:
    g_value_set_boolean(value, self->valid);
    break;
  case PROP_SIZE:
    g_value_set_string(value, self->size);
    break;
  case PROP_WARNING:
    g_value_set_string(value, self->warning);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_reshape_dialog_finalize(GObject *object)
{
  PgReshapeDialog *self = PG_RESHAPE_DIALOG(object);

  g_free(self->size);
  g_free(self->warning);
  pg_puzzle_unref(self->target);
  pg_puzzle_unref(self->shown);
  g_object_unref(self->editor);
  g_object_unref(self->document);
  G_OBJECT_CLASS(pg_reshape_dialog_parent_class)->finalize(object);
}

static void
pg_reshape_dialog_class_init(PgReshapeDialogClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_reshape_dialog_get_property;
  object_class->finalize = pg_reshape_dialog_finalize;

  properties[PROP_VALID] = g_param_spec_boolean("valid", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_SIZE] = g_param_spec_string("size", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_WARNING] = g_param_spec_string("warning", NULL, NULL, NULL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("reshape-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgReshapeDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, PgReshapeDialog, form_slot);
}

static void
pg_reshape_dialog_init(PgReshapeDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
