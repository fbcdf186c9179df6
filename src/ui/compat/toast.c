#include "ui/compat/toast.h"

#include "ui/compat/versions.h"

enum {
  SLIDE_MILLISECONDS = 500
};

static gboolean
dismiss(gpointer toast)
{
  adw_toast_dismiss(toast);
  return G_SOURCE_REMOVE;
}

static void
dismiss_after_sliding(AdwToast *toast)
{
  g_autoptr(GSource) source = g_timeout_source_new(SLIDE_MILLISECONDS);
  static const char *const cancellers[] = {"notify::title", "dismissed"};

  g_source_set_callback(source, dismiss, g_object_ref(toast), g_object_unref);
  g_source_attach(source, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(cancellers); i++)
    g_signal_connect_data(toast, cancellers[i], G_CALLBACK(g_source_destroy), g_source_ref(source),
                          (GClosureNotify)(GCallback)g_source_unref, G_CONNECT_SWAPPED);
}

/* Libadwaita 1.2 crashes if a toast is dismissed while it is still sliding in. Release 1.3.0 has
 * the fix, "toast-overlay: Prevent show_done from firing after hide_done". */
void
pg_compat_dismiss_toast(AdwToast *toast)
{
  if (pg_compat_adwaita_is_before(3))
    dismiss_after_sliding(toast);
  else
    adw_toast_dismiss(toast);
}
