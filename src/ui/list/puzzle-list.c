#include "ui/list/puzzle-list.h"

#include "ui/lazy-menu.h"
#include "ui/list/puzzle-row.h"
#include "ui/list/reordering.h"
#include "ui/panel/field.h"
#include "ui/resource-path.h"
#include "ui/row-model.h"
#include "ui/widgets.h"

struct _PgPuzzleList {
  AdwBin parent_instance;

  GtkListView *view;
  GtkWidget *title;
  GtkMenuButton *menu_button;
  GMenuModel *menu;

  GtkWidget *popover;
  PgRowModel *model;
  PgDocument *document;
  gboolean concealed;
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
  PgPuzzleRow *row = PG_PUZZLE_ROW(gtk_list_item_get_child(item));
  guint index = gtk_list_item_get_position(item);

  pg_puzzle_row_show(row, self->document, index);
  pg_puzzle_row_conceal(row, self->concealed,
                        self->concealed && index == pg_document_get_index(self->document));
}

static void
follow_document(PgPuzzleList *self)
{
  guint length = pg_document_get_length(self->document);

  pg_row_model_update(self->model, length,
                      length > 0 && !pg_document_has_scratch(self->document)
                          ? pg_document_get_index(self->document)
                          : GTK_INVALID_LIST_POSITION);
  pg_row_model_refill(self->model);
}

static void
show_menu(PgPuzzleList *self, GtkWidget *origin, double x, double y)
{
  graphene_point_t point;

  if (!gtk_widget_compute_point(origin, GTK_WIDGET(self), &GRAPHENE_POINT_INIT((float)x, (float)y),
                                &point))
    return;
  gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(self->popover), self->menu);
  gtk_popover_set_pointing_to(GTK_POPOVER(self->popover),
                              &(GdkRectangle){(int)point.x, (int)point.y, 1, 1});
  gtk_popover_popup(GTK_POPOVER(self->popover));
}

static void
on_right_click(PgPuzzleList *self, int n_presses, double x, double y)
{
  PgPuzzleRow *row = pg_puzzle_row_at(GTK_WIDGET(self->view), x, y);

  if (row == NULL)
    return;
  pg_document_show(self->document, pg_puzzle_row_get_index(row));
  show_menu(self, GTK_WIDGET(self->view), x, y);
}

static gboolean
on_menu_key(GtkWidget *view, GVariant *arguments, gpointer self)
{
  GtkWidget *row = gtk_widget_get_focus_child(view);

  if (row != NULL)
    show_menu(self, row, gtk_widget_get_width(row) / 2.0, gtk_widget_get_height(row));
  return row != NULL;
}

static void
add_menu(PgPuzzleList *self)
{
  GtkGesture *click = gtk_gesture_click_new();
  GtkEventController *keys = gtk_shortcut_controller_new();

  self->popover = gtk_popover_menu_new_from_model(NULL); /* show_menu() sets the model. */
  gtk_popover_set_has_arrow(GTK_POPOVER(self->popover), FALSE);
  gtk_widget_set_halign(self->popover, GTK_ALIGN_START);
  gtk_widget_set_parent(self->popover, GTK_WIDGET(self));

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
  /* A menu opened on "pressed" would take the release, and the row would stay pressed. */
  pg_listen(click, "released", on_right_click, self);
  gtk_widget_add_controller(GTK_WIDGET(self->view), GTK_EVENT_CONTROLLER(click));
  pg_add_shortcut(keys, "Menu|<Shift>F10", gtk_callback_action_new(on_menu_key, self, NULL));
  gtk_widget_add_controller(GTK_WIDGET(self->view), keys);
}

void
pg_puzzle_list_bind(PgPuzzleList *self, PgDocument *document)
{
  self->document = g_object_ref(document);
  pg_listen(document, "changed", follow_document, self);
  pg_listen(self->model, "chosen", pg_document_show, document);
  pg_field_bind(self->title, document, PG_FIELD_DOCUMENT_TITLE);
  pg_reordering_attach(self->view, document);
  add_menu(self);
}

void
pg_puzzle_list_set_concealed(PgPuzzleList *self, gboolean concealed)
{
  self->concealed = concealed;
  follow_document(self);
}

void
pg_puzzle_list_edit_title(PgPuzzleList *self)
{
  gtk_widget_grab_focus(self->title);
}

static void
pg_puzzle_list_dispose(GObject *object)
{
  PgPuzzleList *self = PG_PUZZLE_LIST(object);

  if (self->document != NULL) {
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_signal_handlers_disconnect_by_data(self->popover, self);
    pg_row_model_update(self->model, 0, GTK_INVALID_LIST_POSITION);
  }
  self->model = NULL;
  g_clear_object(&self->document);
  g_clear_pointer(&self->popover, gtk_widget_unparent);
  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_PUZZLE_LIST);
  G_OBJECT_CLASS(pg_puzzle_list_parent_class)->dispose(object);
}

static void
pg_puzzle_list_class_init(PgPuzzleListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_puzzle_list_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("puzzle-list.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgPuzzleList, view);
  gtk_widget_class_bind_template_child(widget_class, PgPuzzleList, title);
  gtk_widget_class_bind_template_child(widget_class, PgPuzzleList, menu);
  gtk_widget_class_bind_template_child(widget_class, PgPuzzleList, menu_button);
}

static void
pg_puzzle_list_init(PgPuzzleList *self)
{
  static const PgRowClass rows = {new_row, fill_row};

  gtk_widget_init_template(GTK_WIDGET(self));
  pg_lazy_menu_set(self->menu_button, self->menu);
  self->model = pg_row_model_new_for_view(self->view, &rows, self);
}
