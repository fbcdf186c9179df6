/* Usage: empty-window WIDTH HEIGHT
 * The least that a libadwaita application shows: a window with a header bar. */
#include <adwaita.h>
#include <stdlib.h>

static void
on_activate(GtkApplication *application, char **arguments)
{
  GtkWidget *window = adw_application_window_new(application);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append(GTK_BOX(box), adw_header_bar_new());
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(window), box);
  gtk_window_set_default_size(GTK_WINDOW(window), (int)strtol(arguments[1], NULL, 10),
                              (int)strtol(arguments[2], NULL, 10));
  gtk_window_present(GTK_WINDOW(window));
}

int
main(int argc, char **argv)
{
  g_autoptr(AdwApplication) application =
      adw_application_new("org.popgrid.EmptyWindow", G_APPLICATION_DEFAULT_FLAGS);

  g_return_val_if_fail(argc == 3, EXIT_FAILURE);
  g_signal_connect(application, "activate", G_CALLBACK(on_activate), argv);
  return g_application_run(G_APPLICATION(application), 1, argv);
}
