#include "ui/design/choice-list.h"

#include "base/words.h"
#include "ui/row-model.h"
#include "ui/widgets.h"

enum {
  MAX_UNSCROLLED_ROWS = 3,
  /* A longer list gets a height between these two, each of which ends in half a row. */
  MIN_SCROLLED_HEIGHT = 80,
  MAX_SCROLLED_HEIGHT = 260,
};

struct _PgChoiceList {
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkListView *view;
  PgRowModel *model;
  PgChoiceWriter write;
  PgChoicePainter paint; /* May be NULL. */
  gpointer owner;
};

G_DEFINE_FINAL_TYPE(PgChoiceList, pg_choice_list, ADW_TYPE_BIN)

static guint chosen_signal, activated_signal;

static void
draw_picture(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  PgChoiceList *self = user_data;
  guint position = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(area), "position"));

  if (position < g_list_model_get_n_items(G_LIST_MODEL(self->model)))
    self->paint(self->owner, position, cr, width, height);
}

static GtkWidget *
new_picture(PgChoiceList *self)
{
  GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_IMG, "css-name", "picture", NULL);

  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_picture, self, NULL);
  pg_watch_style(picture, G_CALLBACK(gtk_widget_queue_draw));
  return picture;
}

static GtkWidget *
new_text(void)
{
  GtkWidget *text = pg_label_new("monospace");

  /* The middle is ellipsized, since neighbouring rows of a long list differ at their ends. */
  g_object_set(text, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, "hexpand", TRUE,
               NULL);
  return text;
}

static GtkWidget *
new_row(gpointer user_data)
{
  PgChoiceList *self = user_data;
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);

  gtk_box_append(GTK_BOX(row), pg_row_number_label_new());
  gtk_box_append(GTK_BOX(row), self->paint != NULL ? new_picture(self) : new_text());
  return row;
}

static void
fill_row(GtkListItem *item, gpointer user_data)
{
  PgChoiceList *self = user_data;
  GtkWidget *row = gtk_list_item_get_child(item);
  GtkWidget *content = gtk_widget_get_last_child(row);
  guint position = gtk_list_item_get_position(item);
  g_autoptr(GString) text = g_string_new(NULL);

  self->write(self->owner, position, text);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(row)), pg_numeral(position + 1).text);
  if (self->paint == NULL) {
    gtk_label_set_text(GTK_LABEL(content), text->str);
  } else {
    g_object_set_data(G_OBJECT(content), "position", GUINT_TO_POINTER(position));
    pg_set_accessible_name(content, text->str);
    gtk_widget_queue_draw(content);
  }
}

static void
on_chosen(PgChoiceList *self, guint position)
{
  g_signal_emit(self, chosen_signal, 0, position);
}

static void
on_activate(PgChoiceList *self, guint position)
{
  on_chosen(self, position);
  g_signal_emit(self, activated_signal, 0);
}

void
pg_choice_list_bind(PgChoiceList *self, const char *name, PgChoiceWriter write, gpointer owner)
{
  self->write = write;
  self->owner = owner;
  pg_set_accessible_name(self->view, name);
}

void
pg_choice_list_set_painter(PgChoiceList *self, PgChoicePainter paint)
{
  self->paint = paint;
}

void
pg_choice_list_activate_on_click(PgChoiceList *self)
{
  gtk_list_view_set_single_click_activate(self->view, TRUE);
}

void
pg_choice_list_update(PgChoiceList *self, guint length, guint selected)
{
  gboolean scrolls = length > MAX_UNSCROLLED_ROWS;

  pg_row_model_update(self->model, length, selected);
  pg_row_model_refill(self->model);
  gtk_scrolled_window_set_policy(self->scroller, GTK_POLICY_NEVER,
                                 scrolls ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER);
  gtk_scrolled_window_set_min_content_height(self->scroller, scrolls ? MIN_SCROLLED_HEIGHT : -1);
  gtk_widget_set_visible(GTK_WIDGET(self), length > 0);
}

static void
pg_choice_list_class_init(PgChoiceListClass *class)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "choices");
  chosen_signal = pg_signal_new_with(class, "chosen", G_TYPE_UINT);
  activated_signal = pg_signal_new(class, "activated");
}

static void
pg_choice_list_init(PgChoiceList *self)
{
  static const PgRowClass rows = {new_row, fill_row};

  self->view = g_object_new(GTK_TYPE_LIST_VIEW, NULL);
  self->scroller =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "propagate-natural-height", TRUE,
                   "max-content-height", MAX_SCROLLED_HEIGHT, NULL);
  self->model = pg_row_model_new_for_view(self->view, &rows, self);
  gtk_widget_add_css_class(GTK_WIDGET(self->view), "navigation-sidebar");
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->scroller));
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  pg_listen(self->model, "chosen", on_chosen, self);
  pg_listen(self->view, "activate", on_activate, self);
}
