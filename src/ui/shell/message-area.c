#include "ui/shell/message-area.h"

#include "base/properties.h"
#include "base/signals.h"
#include "ui/compat/toast.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgMessageArea {
  PgComponent parent_instance;

  GtkWidget *alert_bar, *banner_bar, *note_bar;
  AdwToastOverlay *toasts;

  AdwToast *toast;      /* The toast on show, or NULL. */
  guint64 undo_version; /* The document's version when the Undo toast was shown. */
};

G_DEFINE_FINAL_TYPE(PgMessageArea, pg_message_area, PG_TYPE_COMPONENT)

enum {
  PROP_CONTENT = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
forget_toast(PgMessageArea *self)
{
  if (self->toast != NULL)
    g_signal_handlers_disconnect_by_data(self->toast, self);
  g_clear_object(&self->toast);
}

/* A new toast replaces the old one, since a queued one would appear long after its event. */
static void
show_toast(PgMessageArea *self, const char *text, const char *button)
{
  g_autofree char *markup = g_markup_escape_text(text, -1);

  if (self->toast == NULL) {
    self->toast = g_object_new(ADW_TYPE_TOAST, "action-name", "win.undo", NULL);
    pg_listen(self->toast, "dismissed", forget_toast, self);
  }
  /* Emptying the title first makes even the same text count as new. */
  adw_toast_set_title(self->toast, "");
  adw_toast_set_title(self->toast, markup);
  adw_toast_set_button_label(self->toast, button);
  /* Adding a toast that is already on show restarts its timeout. */
  adw_toast_overlay_add_toast(self->toasts, g_object_ref(self->toast));
}

static void
on_toast(PgMessageArea *self, const char *text)
{
  show_toast(self, text, NULL);
}

static void
on_undo_toast(PgMessageArea *self, const char *text)
{
  self->undo_version =
      pg_document_get_version(pg_studio_get_document(pg_component_get_studio(self)));
  show_toast(self, text,
             pg_studio_get_mode(pg_component_get_studio(self)) == NULL ? _("_Undo") : NULL);
}

/* The Undo toast goes once its button would undo something else: another edit, a stroke or a move.
 */
static void
withdraw_undo(PgMessageArea *self)
{
  PgStudio *studio = pg_component_get_studio(self);
  gboolean is_latest =
      self->undo_version == pg_document_get_version(pg_studio_get_document(studio));

  if (self->toast == NULL || adw_toast_get_button_label(self->toast) == NULL ||
      (is_latest && pg_studio_is_editing(studio) &&
       !pg_editor_is_busy(pg_studio_get_editor(studio))))
    return;
  adw_toast_set_button_label(self->toast, NULL);
  pg_compat_dismiss_toast(self->toast);
}

static void
pg_message_area_attach(PgComponent *component, PgStudio *studio)
{
  PgMessageArea *self = PG_MESSAGE_AREA(component);
  PgMessages *messages = pg_studio_get_messages(studio);
  GBindingFlags both_ways = G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL;

  g_object_bind_property(messages, "alert", self->alert_bar, "text", both_ways);
  g_object_bind_property(messages, "banner", self->banner_bar, "text", both_ways);
  g_object_bind_property(messages, "banner-is-error", self->banner_bar, "is-error",
                         G_BINDING_SYNC_CREATE);
  g_object_bind_property(messages, "note", self->note_bar, "text", both_ways);
  pg_listen(messages, "toast", on_toast, self);
  pg_listen(messages, "undo-toast", on_undo_toast, self);
  pg_listen(pg_studio_get_document(studio), "changed", withdraw_undo, self);
  pg_listen(pg_studio_get_editor(studio), "notify::busy", withdraw_undo, self);
  pg_listen(studio, "notify::editing", withdraw_undo, self);
}

static void
pg_message_area_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgMessageArea *self = PG_MESSAGE_AREA(object);

  switch (id) {
  case PROP_CONTENT:
    g_value_set_object(value, adw_toast_overlay_get_child(self->toasts));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_message_area_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PgMessageArea *self = PG_MESSAGE_AREA(object);

  switch (id) {
  case PROP_CONTENT:
    adw_toast_overlay_set_child(self->toasts, g_value_get_object(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_message_area_dispose(GObject *object)
{
  PgMessageArea *self = PG_MESSAGE_AREA(object);

  forget_toast(self);
  G_OBJECT_CLASS(pg_message_area_parent_class)->dispose(object);
}

static void
pg_message_area_class_init(PgMessageAreaClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_message_area_get_property;
  object_class->set_property = pg_message_area_set_property;
  object_class->dispose = pg_message_area_dispose;
  PG_COMPONENT_CLASS(class)->attach = pg_message_area_attach;

  properties[PROP_CONTENT] = g_param_spec_object("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                 G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("message-area.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgMessageArea, alert_bar);
  gtk_widget_class_bind_template_child(widget_class, PgMessageArea, banner_bar);
  gtk_widget_class_bind_template_child(widget_class, PgMessageArea, note_bar);
  gtk_widget_class_bind_template_child(widget_class, PgMessageArea, toasts);
}

static void
pg_message_area_init(PgMessageArea *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
