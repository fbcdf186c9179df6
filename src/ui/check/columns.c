#include "ui/check/columns.h"

enum {
  LEAST_COLUMN_WIDTH = 290,
  COLUMN_GAP = 18,
  ROW_GAP = 6,
};

struct _PgColumns {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(PgColumns, pg_columns, GTK_TYPE_WIDGET)

static GtkWidget *
skip_hidden(GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout(child))
    child = gtk_widget_get_next_sibling(child);
  return child;
}

static GtkWidget *
get_first(GtkWidget *widget)
{
  return skip_hidden(gtk_widget_get_first_child(widget));
}

static GtkWidget *
get_next(GtkWidget *child)
{
  return skip_hidden(gtk_widget_get_next_sibling(child));
}

static int
measure_child(GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure(child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static int
get_least_width(GtkWidget *widget)
{
  int least = 0;

  for (GtkWidget *child = get_first(widget); child != NULL; child = get_next(child)) {
    int width = measure_child(child, GTK_ORIENTATION_HORIZONTAL, -1);

    least = MAX(least, width);
  }
  return least;
}

/* Returns the width of each child, which is all of `width` when they are stacked. */
static int
get_child_width(GtkWidget *widget, int width)
{
  int n_children = 0;
  int column;

  for (GtkWidget *child = get_first(widget); child != NULL; child = get_next(child))
    n_children++;
  column = (width + COLUMN_GAP) / MAX(n_children, 1) - COLUMN_GAP;
  return column >= LEAST_COLUMN_WIDTH && column >= get_least_width(widget) ? column : width;
}

static int
get_height(GtkWidget *widget, int width)
{
  int child_width = get_child_width(widget, width);
  int tallest = 0;
  int stacked = -ROW_GAP;

  for (GtkWidget *child = get_first(widget); child != NULL; child = get_next(child)) {
    int height = measure_child(child, GTK_ORIENTATION_VERTICAL, child_width);

    tallest = MAX(tallest, height);
    stacked += ROW_GAP + height;
  }
  return child_width < width ? tallest : MAX(stacked, 0);
}

static GtkSizeRequestMode
pg_columns_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
pg_columns_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  int least_width = get_least_width(widget);

  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL
                 ? least_width
                 : get_height(widget, MAX(for_size, least_width));
  *natural = *minimum;
}

static void
pg_columns_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation place = {.width = get_child_width(widget, width)};

  for (GtkWidget *child = get_first(widget); child != NULL; child = get_next(child)) {
    place.height = measure_child(child, GTK_ORIENTATION_VERTICAL, place.width);
    gtk_widget_size_allocate(child, &place, -1);
    if (place.width < width)
      place.x += place.width + COLUMN_GAP;
    else
      place.y += place.height + ROW_GAP;
  }
}

static void
pg_columns_dispose(GObject *object)
{
  while (gtk_widget_get_first_child(GTK_WIDGET(object)) != NULL)
    gtk_widget_unparent(gtk_widget_get_first_child(GTK_WIDGET(object)));
  G_OBJECT_CLASS(pg_columns_parent_class)->dispose(object);
}

static void
pg_columns_class_init(PgColumnsClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->dispose = pg_columns_dispose;
  widget_class->get_request_mode = pg_columns_get_request_mode;
  widget_class->measure = pg_columns_measure;
  widget_class->size_allocate = pg_columns_size_allocate;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pg_columns_init(PgColumns *self)
{
}
