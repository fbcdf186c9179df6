/* Stands in for a browser: `drag-source TYPE DATA` shows a window from which that can be dragged.
 */
#include <gtk/gtk.h>
#include <stdlib.h>
#include <string.h>

int
main(int argc, char **argv)
{
  if (argc != 3)
    return EXIT_FAILURE;
  gtk_init();

  g_autoptr(GBytes) data = g_bytes_new_static(argv[2], strlen(argv[2]));
  g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes(argv[1], data);
  GtkWidget *label = gtk_label_new(argv[1]);

  gtk_widget_add_controller(label, g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "title", "Source", "decorated", FALSE, "child",
                                  label, "default-width", 100, "default-height", 100, NULL));
  for (;;)
    g_main_context_iteration(NULL, TRUE);
}
