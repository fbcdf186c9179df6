#include "studio/messages.h"

#include "base/properties.h"
#include "base/signals.h"

struct _PgMessages {
  GObject parent_instance;

  PgDocument *document;
  char *banner, *note, *alert;
  gboolean banner_is_error;

  PgExpiry expiry;
  /* These are the document's values from when the note was shown. */
  guint length;
  guint64 version, view_serial;
};

G_DEFINE_FINAL_TYPE(PgMessages, pg_messages, G_TYPE_OBJECT)

enum {
  PROP_BANNER = 1,
  PROP_BANNER_IS_ERROR,
  PROP_NOTE,
  PROP_ALERT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static guint toast_signal, undo_toast_signal;

static void
set_text(PgMessages *self, guint id, char **slot, const char *text)
{
  if (g_strcmp0(*slot, text) == 0)
    return;
  g_free(*slot);
  *slot = g_strdup(text);
  g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
}

void
pg_messages_toast(PgMessages *self, const char *text)
{
  g_signal_emit(self, toast_signal, 0, text);
}

void
pg_messages_offer_undo(PgMessages *self, const char *text)
{
  g_signal_emit(self, undo_toast_signal, 0, text);
}

static void
show_banner(PgMessages *self, const char *text, gboolean is_error)
{
  self->banner_is_error = is_error;
  pg_notify_changed(self);
  set_text(self, PROP_BANNER, &self->banner, text);
}

void
pg_messages_show_error(PgMessages *self, const char *text)
{
  show_banner(self, text, TRUE);
}

void
pg_messages_show_info(PgMessages *self, const char *text)
{
  show_banner(self, text, FALSE);
}

void
pg_messages_hide_banner(PgMessages *self)
{
  set_text(self, PROP_BANNER, &self->banner, NULL);
}

void
pg_messages_show_note(PgMessages *self, PgExpiry expiry, const char *text)
{
  self->expiry = expiry;
  self->length = pg_document_get_length(self->document);
  self->version = pg_document_get_version(self->document);
  self->view_serial = pg_document_get_view_serial(self->document);
  set_text(self, PROP_NOTE, &self->note, text);
}

void
pg_messages_hide_note(PgMessages *self)
{
  set_text(self, PROP_NOTE, &self->note, NULL);
}

void
pg_messages_show_alert(PgMessages *self, const char *text)
{
  set_text(self, PROP_ALERT, &self->alert, text);
}

static gboolean
note_applies(PgMessages *self)
{
  if (self->expiry == PG_EXPIRES_WITH_LIST)
    return self->length == pg_document_get_length(self->document);
  return self->version == pg_document_get_version(self->document) &&
         self->view_serial == pg_document_get_view_serial(self->document);
}

static void
on_document_changed(PgMessages *self)
{
  if (!note_applies(self))
    pg_messages_hide_note(self);
}

static void
on_document_reset(PgMessages *self)
{
  pg_messages_hide_banner(self);
  pg_messages_hide_note(self);
}

PgMessages *
pg_messages_new(PgDocument *document)
{
  PgMessages *self = g_object_new(PG_TYPE_MESSAGES, NULL);

  self->document = g_object_ref(document);
  pg_listen(document, "changed", on_document_changed, self);
  pg_listen(document, "reset", on_document_reset, self);
  pg_listen(document, "refused", pg_messages_show_error, self);
  return self;
}

static void
pg_messages_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgMessages *self = PG_MESSAGES(object);

  switch (id) {
  case PROP_BANNER:
    g_value_set_string(value, self->banner);
    break;
  case PROP_BANNER_IS_ERROR:
    g_value_set_boolean(value, self->banner_is_error);
    break;
  case PROP_NOTE:
    g_value_set_string(value, self->note);
    break;
  case PROP_ALERT:
    g_value_set_string(value, self->alert);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_messages_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PgMessages *self = PG_MESSAGES(object);

  switch (id) {
  case PROP_BANNER:
    set_text(self, id, &self->banner, g_value_get_string(value));
    break;
  case PROP_NOTE:
    set_text(self, id, &self->note, g_value_get_string(value));
    break;
  case PROP_ALERT:
    set_text(self, id, &self->alert, g_value_get_string(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_messages_dispose(GObject *object)
{
  PgMessages *self = PG_MESSAGES(object);

  g_clear_object(&self->document);
  g_clear_pointer(&self->banner, g_free);
  g_clear_pointer(&self->note, g_free);
  g_clear_pointer(&self->alert, g_free);
  G_OBJECT_CLASS(pg_messages_parent_class)->dispose(object);
}

static void
pg_messages_class_init(PgMessagesClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->get_property = pg_messages_get_property;
  object_class->set_property = pg_messages_set_property;
  object_class->dispose = pg_messages_dispose;

  properties[PROP_BANNER] = g_param_spec_string("banner", NULL, NULL, NULL, PG_PARAM_SETTABLE);
  properties[PROP_BANNER_IS_ERROR] =
      g_param_spec_boolean("banner-is-error", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_NOTE] = g_param_spec_string("note", NULL, NULL, NULL, PG_PARAM_SETTABLE);
  properties[PROP_ALERT] = g_param_spec_string("alert", NULL, NULL, NULL, PG_PARAM_SETTABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  toast_signal = pg_signal_new_with(class, "toast", G_TYPE_STRING);
  undo_toast_signal = pg_signal_new_with(class, "undo-toast", G_TYPE_STRING);
}

static void
pg_messages_init(PgMessages *self)
{
}
