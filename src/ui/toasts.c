/* A window has one toast at most, and a new message replaces the old one. A queued message would
 * appear long after the event that it reports. */
#include "ui/widgets.h"
#include "ui/window-private.h"

#include <glib/gi18n.h>

enum {
  /* Libadwaita 1.2 crashes if a toast is dismissed while it is still sliding in. */
  DISMISS_MILLISECONDS = 500
};

void
pg_window_forget_toast(PgWindow *self)
{
  g_clear_handle_id(&self->dismiss_source, g_source_remove);
  if (self->toast != NULL)
    g_signal_handlers_disconnect_by_data(self->toast, self);
  g_clear_object(&self->toast);
}

static void
show(PgWindow *self, const char *text, const char *button)
{
  g_autofree char *markup = g_markup_escape_text(text, -1);

  g_clear_handle_id(&self->dismiss_source, g_source_remove);
  if (self->toast == NULL) {
    self->toast = g_object_new(ADW_TYPE_TOAST, "action-name", "win.undo", NULL);
    pg_listen(self->toast, "dismissed", pg_window_forget_toast, self);
    pg_listen(self->toast, "button-clicked", pg_return_focus, self);
  }
  adw_toast_set_title(self->toast, markup);
  adw_toast_set_button_label(self->toast, button);
  /* Adding a toast that is already on show restarts its timeout. */
  adw_toast_overlay_add_toast(self->toasts, g_object_ref(self->toast));
}

void
pg_window_toast(PgWindow *self, const char *text)
{
  show(self, text, NULL);
}

void
pg_window_offer_undo(PgWindow *self, const char *text)
{
  self->undo_toast_version = pg_document_get_version(self->document);
  show(self, text, _("_Undo"));
}

static void
dismiss_toast(gpointer user_data)
{
  PgWindow *self = user_data;

  self->dismiss_source = 0;
  adw_toast_dismiss(self->toast);
}

/* The Undo toast goes after another edit, since its button would undo the wrong thing. */
static void
follow_document(PgWindow *self)
{
  if (self->toast == NULL || adw_toast_get_button_label(self->toast) == NULL ||
      self->undo_toast_version == pg_document_get_version(self->document))
    return;
  adw_toast_set_button_label(self->toast, NULL);
  self->dismiss_source = g_timeout_add_once(DISMISS_MILLISECONDS, dismiss_toast, self);
}

void
pg_window_init_toasts(PgWindow *self)
{
  pg_listen(self->document, "changed", follow_document, self);
}
