#include "ui/present/slide-heading.h"

#include "base/properties.h"
#include "base/signals.h"
#include "base/words.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgSlideHeading {
  PgComponent parent_instance;
};

G_DEFINE_FINAL_TYPE(PgSlideHeading, pg_slide_heading, PG_TYPE_COMPONENT)

enum {
  PROP_TITLE = 1,
  PROP_PAGE,
  PROP_HAS_STEPS,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static char *
dup_page(PgDocument *document)
{
  if (pg_document_has_scratch(document))
    return g_strdup("–");
  /* Translators: the number of the puzzle in view, then of all puzzles. */
  return g_strdup_printf(_("%s / %s"), pg_numeral(pg_document_get_index(document) + 1).text,
                         pg_numeral(pg_document_get_length(document)).text);
}

static void
pg_slide_heading_attach(PgComponent *component, PgStudio *studio)
{
  pg_listen(pg_studio_get_document(studio), "changed", pg_notify_changed, component);
  pg_listen(studio, "notify::mode", pg_notify_changed, component);
}

static void
pg_slide_heading_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgStudio *studio = pg_component_get_studio(object);
  gboolean has_puzzle =
      studio != NULL && pg_document_get_length(pg_studio_get_document(studio)) > 0;

  switch (id) {
  case PROP_TITLE:
    g_value_take_string(
        value, has_puzzle ? pg_document_name_puzzle_in_view(pg_studio_get_document(studio)) : NULL);
    break;
  case PROP_PAGE:
    g_value_take_string(value, has_puzzle ? dup_page(pg_studio_get_document(studio)) : NULL);
    break;
  case PROP_HAS_STEPS:
    g_value_set_boolean(value, has_puzzle && pg_studio_get_mode(studio) == NULL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_slide_heading_class_init(PgSlideHeadingClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_slide_heading_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_slide_heading_attach;

  properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_PAGE] = g_param_spec_string("page", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_HAS_STEPS] =
      g_param_spec_boolean("has-steps", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("slide-heading.ui"));
}

static void
pg_slide_heading_init(PgSlideHeading *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
