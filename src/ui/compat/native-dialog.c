#include "ui/compat/native-dialog.h"

/* GTK 4.8's file chooser has idles that hold no reference to it, so it is released after them. The
 * fault depends on timing and could not be provoked at will, so no release is known to be free of
 * it. */
void
pg_compat_release_native_dialog(GtkNativeDialog *dialog)
{
  gtk_native_dialog_destroy(dialog);
  g_idle_add_once(g_object_unref, dialog);
}
