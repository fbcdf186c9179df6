#include "ui/compat/frame.h"

struct _PgFrame {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(PgFrame, pg_frame, ADW_TYPE_BIN)

static GtkSizeRequestMode
get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
        int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = adw_bin_get_child(ADW_BIN(widget));

  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, minimum, natural, NULL, NULL);
  /* The child's height at its least width is enough at any other width. */
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure(child, orientation, *minimum, minimum, natural, NULL, NULL);
}

static void
allocate(GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate(adw_bin_get_child(ADW_BIN(widget)), width, height, baseline, NULL);
}

static void
pg_frame_class_init(PgFrameClass *class)
{
}

static void
pg_frame_init(PgFrame *self)
{
  gtk_widget_set_layout_manager(GTK_WIDGET(self),
                                gtk_custom_layout_new(get_request_mode, measure, allocate));
}
