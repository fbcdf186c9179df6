#include "ui/export/page.h"

#include "base/properties.h"

typedef struct {
  PgExportContent *content;
  PgExportOutput *output;
  gboolean prefers_all;
} PgExportPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(PgExportPage, pg_export_page, ADW_TYPE_BIN)

enum {
  PROP_CONTENT = 1,
  PROP_OUTPUT,
  PROP_PREFERS_ALL,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static PgExportPagePrivate *
get_private(gpointer self)
{
  return pg_export_page_get_instance_private(PG_EXPORT_PAGE(self));
}

const PgExportContent *
pg_export_page_get_content(PgExportPage *self)
{
  return get_private(self)->content;
}

gboolean
pg_export_page_prefers_all(PgExportPage *self)
{
  return get_private(self)->prefers_all;
}

PgExportOutput *
pg_export_page_get_output(PgExportPage *self)
{
  return get_private(self)->output;
}

void
pg_export_page_take_output(PgExportPage *self, PgExportOutput *output)
{
  g_autoptr(PgExportOutput) old = get_private(self)->output;

  get_private(self)->output = output;
  if (output != old)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_OUTPUT]);
}

static void
set_content(PgExportPage *self, const PgExportContent *content)
{
  g_autoptr(PgExportContent) old = get_private(self)->content;

  get_private(self)->content = content != NULL ? pg_export_content_ref(content) : NULL;
  if (content != old)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CONTENT]);
}

static void
pg_export_page_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  switch (id) {
  case PROP_CONTENT:
    g_value_set_boxed(value, get_private(object)->content);
    break;
  case PROP_OUTPUT:
    g_value_set_boxed(value, get_private(object)->output);
    break;
  case PROP_PREFERS_ALL:
    g_value_set_boolean(value, get_private(object)->prefers_all);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_export_page_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  switch (id) {
  case PROP_CONTENT:
    set_content(PG_EXPORT_PAGE(object), g_value_get_boxed(value));
    break;
  case PROP_PREFERS_ALL:
    get_private(object)->prefers_all = g_value_get_boolean(value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_export_page_finalize(GObject *object)
{
  g_clear_pointer(&get_private(object)->content, pg_export_content_unref);
  g_clear_pointer(&get_private(object)->output, pg_export_output_unref);
  G_OBJECT_CLASS(pg_export_page_parent_class)->finalize(object);
}

static void
pg_export_page_class_init(PgExportPageClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->get_property = pg_export_page_get_property;
  object_class->set_property = pg_export_page_set_property;
  object_class->finalize = pg_export_page_finalize;

  properties[PROP_CONTENT] =
      g_param_spec_boxed("content", NULL, NULL, PG_TYPE_EXPORT_CONTENT, PG_PARAM_SETTABLE);
  properties[PROP_OUTPUT] =
      g_param_spec_boxed("output", NULL, NULL, PG_TYPE_EXPORT_OUTPUT, PG_PARAM_READABLE);
  properties[PROP_PREFERS_ALL] = g_param_spec_boolean("prefers-all", NULL, NULL, FALSE,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
pg_export_page_init(PgExportPage *self)
{
}
