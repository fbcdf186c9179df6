#include "ui/list/puzzle-list.h"

#include "ui/application.h"
#include "ui/list/puzzle-row.h"
#include "ui/row-model.h"
#include "ui/widgets.h"

struct _PgPuzzleList {
  AdwBin parent_instance;

  GtkListView *view;

  PgRowModel *model;
  PgDocument *document;
};

G_DEFINE_FINAL_TYPE(PgPuzzleList, pg_puzzle_list, ADW_TYPE_BIN)

static GtkWidget *
new_row(gpointer user_data)
{
  return g_object_new(PG_TYPE_PUZZLE_ROW, NULL);
}

static void
fill_row(GtkListItem *item, gpointer user_data)
{
  PgPuzzleList *self = user_data;

  pg_puzzle_row_show(PG_PUZZLE_ROW(gtk_list_item_get_child(item)), self->document,
                     gtk_list_item_get_position(item));
}

static void
follow_document(PgPuzzleList *self)
{
  guint length = pg_document_get_length(self->document);

  pg_row_model_update(self->model, length,
                      length > 0 ? pg_document_get_index(self->document)
                                 : GTK_INVALID_LIST_POSITION);
  pg_row_model_refill(self->model);
}

void
pg_puzzle_list_bind(PgPuzzleList *self, PgDocument *document)
{
  self->document = g_object_ref(document);
  pg_listen(document, "changed", follow_document, self);
  pg_listen(self->model, "chosen", pg_document_show, document);
}

static void
pg_puzzle_list_dispose(GObject *object)
{
  G_OBJECT_CLASS(pg_puzzle_list_parent_class)->dispose(object);
  g_clear_object(&PG_PUZZLE_LIST(object)->document);
}

static void
pg_puzzle_list_class_init(PgPuzzleListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_puzzle_list_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("puzzle-list.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgPuzzleList, view);
}

static void
pg_puzzle_list_init(PgPuzzleList *self)
{
  static const PgRowClass rows = {new_row, fill_row};

  gtk_widget_init_template(GTK_WIDGET(self));
  self->model = pg_row_model_new_for_view(self->view, &rows, self);
}
