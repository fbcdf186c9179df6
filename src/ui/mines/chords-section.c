#include "ui/mines/chords-section.h"

#include "base/properties.h"
#include "base/signals.h"
#include "kinds/mines/chords/searches.h"
#include "ui/design/search-status.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgChordsSection {
  PgComponent parent_instance;

  PgLiveResult *search;
};

G_DEFINE_FINAL_TYPE(PgChordsSection, pg_chords_section, PG_TYPE_COMPONENT)

enum {
  PROP_SEARCH = 1,
  PROP_VERDICT,
  PROP_NOTE,
  PROP_FIGURES,
  PROP_PROVED,
  PROP_WAITING,
  PROP_HAS_PATH,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static PgChordReport
get_report(PgChordsSection *self)
{
  if (self->search == NULL)
    return (PgChordReport){.state = PG_SEARCH_IDLE};
  return pg_chord_report(pg_live_result_get_state(self->search),
                         pg_live_result_get_findings(self->search),
                         pg_live_result_get(self->search));
}

static const char *
phrase_note(const PgChordReport *report)
{
  const char *doubt = pg_chord_report_phrase_doubt(report);

  if (report->state == PG_SEARCH_IDLE)
    return _("A board this large waits to be asked.");
  return doubt != NULL ? doubt : _("Each open, flag and chord counts as one click.");
}

static void
start_search(PgChordsSection *self)
{
  pg_live_result_start(self->search);
}

static void
show_clicks(PgChordsSection *self)
{
  PgChordReport report = get_report(self);

  if (report.best == NULL || pg_live_result_is_outgoing(self->search))
    return;
  pg_analysis_show_steps(pg_studio_get_analysis(pg_component_get_studio(self)),
                         pg_chord_steps_source(report.best));
  gtk_widget_activate_action(GTK_WIDGET(self), "win.show-page", "s", "steps");
}

static void
pg_chords_section_attach(PgComponent *component, PgStudio *studio)
{
  PgChordsSection *self = PG_CHORDS_SECTION(component);

  self->search = pg_studio_new_live_result(studio, &pg_chord_search);
  pg_search_while_mapped(self->search, GTK_WIDGET(self));
  pg_listen(self->search, "changed", pg_notify_changed, self);
}

static void
pg_chords_section_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgChordsSection *self = PG_CHORDS_SECTION(object);
  PgChordReport report = get_report(self);

  switch (id) {
  case PROP_SEARCH:
    g_value_set_object(value, self->search);
    break;
  case PROP_VERDICT:
    g_value_take_string(value, pg_chord_report_phrase(&report));
    break;
  case PROP_NOTE:
    g_value_set_string(value, phrase_note(&report));
    break;
  case PROP_FIGURES:
    g_value_take_string(value, pg_chord_report_phrase_figures(&report));
    break;
  case PROP_PROVED:
    g_value_set_boolean(value, pg_chord_report_is_proved(&report));
    break;
  case PROP_WAITING:
    g_value_set_boolean(value, report.state == PG_SEARCH_IDLE);
    break;
  case PROP_HAS_PATH:
    g_value_set_boolean(value, report.best != NULL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_chords_section_finalize(GObject *object)
{
  g_clear_object(&PG_CHORDS_SECTION(object)->search);
  G_OBJECT_CLASS(pg_chords_section_parent_class)->finalize(object);
}

static void
pg_chords_section_class_init(PgChordsSectionClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_chords_section_get_property;
  object_class->finalize = pg_chords_section_finalize;
  PG_COMPONENT_CLASS(class)->attach = pg_chords_section_attach;

  properties[PROP_SEARCH] =
      g_param_spec_object("search", NULL, NULL, PG_TYPE_LIVE_RESULT, PG_PARAM_READABLE);
  properties[PROP_VERDICT] = g_param_spec_string("verdict", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_NOTE] = g_param_spec_string("note", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_FIGURES] = g_param_spec_string("figures", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_PROVED] = g_param_spec_boolean("proved", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_WAITING] = g_param_spec_boolean("waiting", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HAS_PATH] =
      g_param_spec_boolean("has-path", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("chords-section.ui"));
  gtk_widget_class_bind_template_callback(widget_class, start_search);
  gtk_widget_class_bind_template_callback(widget_class, show_clicks);
}

static void
pg_chords_section_init(PgChordsSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
