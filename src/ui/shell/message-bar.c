#include "ui/shell/message-bar.h"

#include "base/properties.h"
#include "ui/accessible.h"
#include "ui/resource-path.h"
#include "ui/style.h"

struct _PgMessageBar {
  AdwBin parent_instance;

  char *text;
  gboolean is_error;
};

G_DEFINE_FINAL_TYPE(PgMessageBar, pg_message_bar, ADW_TYPE_BIN)

enum {
  PROP_TEXT = 1,
  PROP_IS_ERROR,
  PROP_HAS_TEXT,
  PROP_ICON_NAME,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
set_text(PgMessageBar *self, const char *text)
{
  if (g_strcmp0(text, self->text) == 0)
    return;
  g_free(self->text);
  self->text = g_strdup(text);
  pg_set_accessible_name(self, text != NULL ? text : "");
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TEXT]);
  pg_notify_changed(self);
}

static void
set_is_error(PgMessageBar *self, gboolean is_error)
{
  if (is_error == self->is_error)
    return;
  self->is_error = is_error;
  pg_set_css_class(self, "failure", is_error);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_IS_ERROR]);
  pg_notify_changed(self);
}

static void
dismiss(PgMessageBar *self)
{
  set_text(self, NULL);
}

static void
pg_message_bar_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgMessageBar *self = PG_MESSAGE_BAR(object);

  switch (id) {
  case PROP_TEXT:
    g_value_set_string(value, self->text);
    break;
  case PROP_IS_ERROR:
    g_value_set_boolean(value, self->is_error);
    break;
  case PROP_HAS_TEXT:
    g_value_set_boolean(value, self->text != NULL);
    break;
  case PROP_ICON_NAME:
    g_value_set_string(value,
                       self->is_error ? "dialog-error-symbolic" : "dialog-information-symbolic");
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_message_bar_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PgMessageBar *self = PG_MESSAGE_BAR(object);

  switch (id) {
  case PROP_TEXT:
    set_text(self, g_value_get_string(value));
    break;
  case PROP_IS_ERROR:
    set_is_error(self, g_value_get_boolean(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_message_bar_dispose(GObject *object)
{
  PgMessageBar *self = PG_MESSAGE_BAR(object);

  g_clear_pointer(&self->text, g_free);
  G_OBJECT_CLASS(pg_message_bar_parent_class)->dispose(object);
}

static void
pg_message_bar_class_init(PgMessageBarClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_message_bar_get_property;
  object_class->set_property = pg_message_bar_set_property;
  object_class->dispose = pg_message_bar_dispose;

  properties[PROP_TEXT] = g_param_spec_string("text", NULL, NULL, NULL, PG_PARAM_SETTABLE);
  properties[PROP_IS_ERROR] =
      g_param_spec_boolean("is-error", NULL, NULL, FALSE, PG_PARAM_SETTABLE);
  properties[PROP_HAS_TEXT] =
      g_param_spec_boolean("has-text", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_ICON_NAME] =
      g_param_spec_string("icon-name", NULL, NULL, NULL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name(widget_class, "messagebar");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("message-bar.ui"));
  gtk_widget_class_bind_template_callback(widget_class, dismiss);
}

static void
pg_message_bar_init(PgMessageBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
