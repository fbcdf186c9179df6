#include "ui/present/slide-aside.h"

#include "base/properties.h"
#include "base/signals.h"
#include "kinds/kinds.h"
#include "studio/fine-steps.h"
#include "studio/spoilers.h"
#include "ui/kind-ui.h"
#include "ui/panel/mistake-choice.h"
#include "ui/resource-path.h"
#include "ui/style.h"

#include <glib/gi18n.h>

struct _PgSlideAside {
  PgComponent parent_instance;

  GtkBox *box;
  GtkWidget *notes_pane;
};

G_DEFINE_FINAL_TYPE(PgSlideAside, pg_slide_aside, PG_TYPE_COMPONENT)

enum {
  PROP_NOTES = 1,
  PROP_SHOWS_TRACE,
  PROP_SHOWS_MISTAKE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* Returns NULL unless the studio is presenting steps. */
static PgAnalysis *
get_analysis(PgStudio *studio)
{
  return studio != NULL && pg_studio_get_mode(studio) == NULL ? pg_studio_get_analysis(studio)
                                                              : NULL;
}

static gboolean
shows_trace(PgStudio *studio)
{
  return get_analysis(studio) != NULL && pg_fine_steps_shown(get_analysis(studio));
}

static char *
dup_notes(PgStudio *studio)
{
  if (studio == NULL || !pg_presentation_is_running(pg_studio_get_presentation(studio)))
    return NULL;

  const PgAnswer *answer = pg_analysis_get_answer(pg_studio_get_analysis(studio));
  g_autofree char *all =
      pg_notes_for_slide(pg_document_get_field(pg_studio_get_document(studio), PG_FIELD_NOTES));

  if (*all == '\0')
    return g_strdup(_("No notes"));
  if (pg_studio_is_concealed(studio))
    return pg_notes_without_answer(all, answer != NULL ? answer->headline : NULL);
  return g_steal_pointer(&all);
}

static void
restyle_notes(PgSlideAside *self)
{
  pg_set_css_class(self->notes_pane, "beside-trace", shows_trace(pg_component_get_studio(self)));
}

static void
pg_slide_aside_attach(PgComponent *component, PgStudio *studio)
{
  for (const PgKind *const *kind = pg_kinds; *kind != NULL; kind++) {
    if (pg_kind_ui(*kind)->slide_panel != NULL)
      gtk_box_prepend(PG_SLIDE_ASIDE(component)->box, pg_kind_ui(*kind)->slide_panel(studio));
  }
  g_signal_connect(component, "notify::shows-trace", G_CALLBACK(restyle_notes), NULL);
  pg_listen(pg_studio_get_document(studio), "changed", pg_notify_changed, component);
  pg_listen(pg_studio_get_analysis(studio), "changed", pg_notify_changed, component);
  pg_listen(pg_studio_get_presentation(studio), "notify::running", pg_notify_changed, component);
  pg_listen(studio, "notify", pg_notify_changed, component);
}

static void
pg_slide_aside_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgStudio *studio = pg_component_get_studio(object);

  switch (id) {
  case PROP_NOTES:
    g_value_take_string(value, dup_notes(studio));
    break;
  case PROP_SHOWS_TRACE:
    g_value_set_boolean(value, shows_trace(studio));
    break;
  case PROP_SHOWS_MISTAKE:
    g_value_set_boolean(value, get_analysis(studio) != NULL &&
                                   pg_get_playing_mistake(get_analysis(studio)) != NULL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_slide_aside_class_init(PgSlideAsideClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_slide_aside_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_slide_aside_attach;

  properties[PROP_NOTES] = g_param_spec_string("notes", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_SHOWS_TRACE] =
      g_param_spec_boolean("shows-trace", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_SHOWS_MISTAKE] =
      g_param_spec_boolean("shows-mistake", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("slide-aside.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgSlideAside, box);
  gtk_widget_class_bind_template_child(widget_class, PgSlideAside, notes_pane);
}

static void
pg_slide_aside_init(PgSlideAside *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
