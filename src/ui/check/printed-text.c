#include "ui/check/printed-text.h"

#include "base/properties.h"
#include "ui/accessible.h"
#include "ui/resource-path.h"
#include "ui/style.h"

#include <glib/gi18n.h>

enum {
  /* A long text is cut to this much at each of its ends. */
  END_LINES = 15,
  END_CHARACTERS = 1000,
  /* Java indents a stack trace with tabs, which would take a quarter of the panel. */
  TAB_PIXELS = 14,
};

struct _PgPrintedText {
  AdwBin parent_instance;

  GtkLabel *body;
  AdwBin *button_slot;

  char *heading, *text;
};

G_DEFINE_FINAL_TYPE(PgPrintedText, pg_printed_text, ADW_TYPE_BIN)

enum {
  PROP_HEADING = 1,
  PROP_TEXT,
  PROP_BUTTONS,
  PROP_EXCERPT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* Keeps both ends: a compiler's first message matters most, and a traceback's last line. */
static char *
shorten(const char *text)
{
  const char *end = text + strlen(text) - g_str_has_suffix(text, "\n");
  const char *head = text;
  const char *tail = end;

  for (int n = 0, lines = 0; head < end && n < END_CHARACTERS; n++) {
    if (*head == '\n' && ++lines == END_LINES)
      break;
    head = g_utf8_next_char(head);
  }
  for (int n = 0, lines = 0; tail > head && n < END_CHARACTERS; n++) {
    if (tail[-1] == '\n' && ++lines == END_LINES)
      break;
    tail = g_utf8_prev_char(tail);
  }
  if (tail - head <= 1)
    return g_strndup(text, end - text);
  return g_strdup_printf("%.*s\n[…]\n%.*s", (int)(head - text), text, (int)(end - tail), tail);
}

static gboolean
is_empty(PgPrintedText *self)
{
  return self->text == NULL || *self->text == '\0' || g_str_equal(self->text, "\n");
}

static void
set_heading(PgPrintedText *self, const char *heading)
{
  if (g_strcmp0(heading, self->heading) == 0)
    return;
  g_free(self->heading);
  self->heading = g_strdup(heading);
  pg_set_accessible_description(self->body, heading);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_HEADING]);
}

static void
set_text(PgPrintedText *self, const char *text)
{
  if (g_strcmp0(text, self->text) == 0)
    return;
  g_free(self->text);
  self->text = g_strdup(text);
  gtk_widget_set_visible(GTK_WIDGET(self), text != NULL);
  pg_set_css_class(self->body, "dim-label", is_empty(self));
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TEXT]);
  pg_notify_changed(self);
}

static void
pg_printed_text_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgPrintedText *self = PG_PRINTED_TEXT(object);

  switch (id) {
  case PROP_HEADING:
    g_value_set_string(value, self->heading);
    break;
  case PROP_TEXT:
    g_value_set_string(value, self->text);
    break;
  case PROP_BUTTONS:
    g_value_set_object(value, adw_bin_get_child(self->button_slot));
    break;
  case PROP_EXCERPT:
    g_value_take_string(value, is_empty(self) ? g_strdup(_("Nothing")) : shorten(self->text));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_printed_text_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PgPrintedText *self = PG_PRINTED_TEXT(object);

  switch (id) {
  case PROP_HEADING:
    set_heading(self, g_value_get_string(value));
    break;
  case PROP_TEXT:
    set_text(self, g_value_get_string(value));
    break;
  case PROP_BUTTONS:
    adw_bin_set_child(self->button_slot, g_value_get_object(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_printed_text_finalize(GObject *object)
{
  PgPrintedText *self = PG_PRINTED_TEXT(object);

  g_free(self->heading);
  g_free(self->text);
  G_OBJECT_CLASS(pg_printed_text_parent_class)->finalize(object);
}

static void
pg_printed_text_class_init(PgPrintedTextClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_printed_text_get_property;
  object_class->set_property = pg_printed_text_set_property;
  object_class->finalize = pg_printed_text_finalize;

  properties[PROP_HEADING] = g_param_spec_string("heading", NULL, NULL, NULL, PG_PARAM_SETTABLE);
  properties[PROP_TEXT] = g_param_spec_string("text", NULL, NULL, NULL, PG_PARAM_SETTABLE);
  properties[PROP_BUTTONS] = g_param_spec_object("buttons", NULL, NULL, GTK_TYPE_WIDGET,
                                                 PG_PARAM_SETTABLE | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_EXCERPT] = g_param_spec_string("excerpt", NULL, NULL, NULL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("printed-text.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgPrintedText, body);
  gtk_widget_class_bind_template_child(widget_class, PgPrintedText, button_slot);
}

static void
pg_printed_text_init(PgPrintedText *self)
{
  g_autoptr(PangoTabArray) tabs =
      pango_tab_array_new_with_positions(1, TRUE, PANGO_TAB_LEFT, TAB_PIXELS);

  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_label_set_tabs(self->body, tabs);
}
