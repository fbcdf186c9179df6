#include "ui/reshape/resize-form.h"

#include "model/kind.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgResizeForm {
  PgReshapeForm parent_instance;

  PgNumberRow *columns, *rows;
  AdwComboRow *column_edge, *row_edge; /* Their choices are in the order of PgEdge. */
};

G_DEFINE_FINAL_TYPE(PgResizeForm, pg_resize_form, PG_TYPE_RESHAPE_FORM)

static void
fill_form(PgReshapeForm *form, const PgPuzzle *target)
{
  PgResizeForm *self = PG_RESIZE_FORM(form);
  int max = target->kind->max_side;

  pg_number_row_configure(self->columns, target->grid->width, 1, max);
  pg_number_row_configure(self->rows, target->grid->height, pg_reshape_min_height(target, NULL),
                          max);
  adw_combo_row_set_selected(self->column_edge, PG_EDGE_END);
  adw_combo_row_set_selected(self->row_edge, pg_shaper_for_kind(target->kind)->usual_row_edge);
}

static const char *
read_form(PgReshapeForm *form, const PgPuzzle *target, PgReshape *reshape)
{
  PgResizeForm *self = PG_RESIZE_FORM(form);

  reshape->frame = pg_reshape_frame(
      target->grid, pg_number_row_get_value(self->columns), pg_number_row_get_value(self->rows),
      adw_combo_row_get_selected(self->column_edge), adw_combo_row_get_selected(self->row_edge));
  return NULL;
}

static void
pg_resize_form_class_init(PgResizeFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  PgReshapeFormClass *form_class = PG_RESHAPE_FORM_CLASS(class);

  form_class->heading = N_("Resize Board");
  form_class->verb = N_("_Resize");
  form_class->fill = fill_form;
  form_class->read = read_form;

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("resize-form.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgResizeForm, columns);
  gtk_widget_class_bind_template_child(widget_class, PgResizeForm, rows);
  gtk_widget_class_bind_template_child(widget_class, PgResizeForm, column_edge);
  gtk_widget_class_bind_template_child(widget_class, PgResizeForm, row_edge);
  gtk_widget_class_bind_template_callback(widget_class, pg_reshape_form_changed);
}

static void
pg_resize_form_init(PgResizeForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
