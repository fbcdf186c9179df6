#include "ui/check/counterexample-bar.h"

#include "base/properties.h"
#include "base/signals.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgCounterexampleBar {
  PgComponent parent_instance;
};

G_DEFINE_FINAL_TYPE(PgCounterexampleBar, pg_counterexample_bar, PG_TYPE_COMPONENT)

enum {
  PROP_MESSAGE = 1,
  PROP_HAS_MORE_CASES,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static PgDocument *
get_document(PgCounterexampleBar *self)
{
  return pg_studio_get_document(pg_component_get_studio(self));
}

static gboolean
has_more_cases(PgCounterexampleBar *self)
{
  return pg_component_get_studio(self) != NULL && pg_document_count_scratch(get_document(self)) > 1;
}

static void
activate_next_case(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_document_show_next_scratch(get_document(self));
}

static void
activate_keep(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pg_document_finish_edits(get_document(self));
  if (pg_document_keep_scratch(get_document(self)))
    pg_messages_offer_undo(pg_studio_get_messages(pg_component_get_studio(self)),
                           _("Counterexample added"));
}

static void
pg_counterexample_bar_attach(PgComponent *self, PgStudio *studio)
{
  static const GActionEntry entries[] = {
      {"next-case", activate_next_case},
      {"keep-counterexample", activate_keep},
  };
  PgDocument *document = pg_studio_get_document(studio);

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  pg_component_enable_with(self, "next-case", self, "has-more-cases");
  pg_component_enable_with(self, "keep-counterexample", document, "has-scratch");
  pg_listen(document, "changed", pg_notify_changed, self);
}

static void
pg_counterexample_bar_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgCounterexampleBar *self = PG_COUNTEREXAMPLE_BAR(object);

  switch (id) {
  case PROP_MESSAGE:
    g_value_set_string(value, has_more_cases(self)
                                  ? _("Your program failed on these cases together")
                                  : _("Your program failed on this board"));
    break;
  case PROP_HAS_MORE_CASES:
    g_value_set_boolean(value, has_more_cases(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_counterexample_bar_class_init(PgCounterexampleBarClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_counterexample_bar_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_counterexample_bar_attach;

  properties[PROP_MESSAGE] = g_param_spec_string("message", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_HAS_MORE_CASES] =
      g_param_spec_boolean("has-more-cases", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("counterexample-bar.ui"));
}

static void
pg_counterexample_bar_init(PgCounterexampleBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
