#include "ui/mines/chords-section.h"

#include "kinds/mines/chords/searches.h"
#include "ui/design/search-status.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgChordsSection {
  GtkBox parent_instance;

  GtkWidget *answer, *proved_icon, *doubt, *start_button, *show_button;
  GtkLabel *verdict, *figures;
  PgSearchStatus *status;

  PgStudio *studio;
  PgAnalysis *analysis; /* The studio owns this. */
  PgLiveResult *search;
  PgChordPath *shown; /* The path that was last made the steps. */
};

G_DEFINE_FINAL_TYPE(PgChordsSection, pg_chords_section, GTK_TYPE_BOX)

static PgChordReport
get_report(PgChordsSection *self)
{
  return pg_chord_report(pg_live_result_get_state(self->search),
                         pg_live_result_get_findings(self->search),
                         pg_live_result_get(self->search));
}

static void
show_path(PgChordsSection *self, const PgChordReport *report)
{
  g_clear_pointer(&self->shown, pg_chord_path_unref);
  self->shown = pg_chord_path_ref(report->best);
  pg_analysis_show_steps(self->analysis, pg_chord_steps_source(report->best));
}

/* A better path replaces the one on show, unless the user is stepping through that one. */
static void
show_better_path(PgChordsSection *self)
{
  PgChordReport report = get_report(self);
  PgPlayback *playback = pg_studio_get_playback(self->studio);

  if (pg_analysis_has_source(self->analysis, PG_STEPS_CHORDS) &&
      !pg_live_result_is_outgoing(self->search) && report.best != report.zini &&
      report.best != self->shown && pg_playback_get_step(playback) == 0 &&
      !pg_playback_is_playing(playback))
    show_path(self, &report);
}

static void
update_show_button(PgChordsSection *self)
{
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->show_button),
                               pg_analysis_has_source(self->analysis, PG_STEPS_CHORDS));
}

static void
on_show_clicked(PgChordsSection *self)
{
  PgChordReport report = get_report(self);

  if (pg_analysis_has_source(self->analysis, PG_STEPS_CHORDS))
    pg_analysis_leave_steps(self->analysis);
  else if (report.best != NULL && !pg_live_result_is_outgoing(self->search))
    show_path(self, &report);
  update_show_button(self);
}

static void
update(PgChordsSection *self)
{
  PgChordReport report = get_report(self);
  gboolean concealed = pg_studio_is_concealed(self->studio);
  gboolean waiting = report.state == PG_SEARCH_IDLE;
  g_autofree char *verdict = pg_chord_report_phrase(&report);
  g_autofree char *figures = pg_chord_report_phrase_figures(&report);

  gtk_label_set_text(self->verdict, verdict);
  /* The label stays visible when it is empty, so that the buttons below do not move. */
  gtk_label_set_text(self->figures, figures != NULL ? figures
                                    : waiting       ? _("A board this large waits to be asked.")
                                                    : "");
  pg_show_text(self->doubt, pg_chord_report_phrase_doubt(&report));
  gtk_widget_set_visible(self->proved_icon, pg_chord_report_is_proved(&report));
  gtk_widget_set_visible(self->start_button, waiting && !concealed);
  gtk_widget_set_visible(self->show_button, !waiting && !concealed);
  gtk_widget_set_sensitive(self->show_button,
                           report.best != NULL ||
                               pg_analysis_has_source(self->analysis, PG_STEPS_CHORDS));
  /* This comes last: mapping `answer` starts the search, which calls update() again. */
  gtk_widget_set_visible(self->answer, !concealed);
}

GtkWidget *
pg_chords_section_new(PgStudio *studio)
{
  PgChordsSection *self = g_object_new(PG_TYPE_CHORDS_SECTION, NULL);

  self->studio = g_object_ref(studio);
  self->analysis = pg_studio_get_analysis(studio);
  self->search = pg_studio_new_live_result(studio, &pg_chord_search);
  pg_search_status_bind(self->status, self->search, self->answer);

  pg_listen(self->search, "changed", show_better_path, self);
  pg_listen(self->search, "changed", update, self);
  pg_listen(studio, "notify::concealed", update, self);
  pg_listen(self->analysis, "changed", update_show_button, self);
  pg_listen(self->show_button, "clicked", on_show_clicked, self);
  pg_listen(self->start_button, "clicked", pg_live_result_start, self->search);
  update(self);
  return GTK_WIDGET(self);
}

static void
pg_chords_section_dispose(GObject *object)
{
  PgChordsSection *self = PG_CHORDS_SECTION(object);

  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_CHORDS_SECTION);
  G_OBJECT_CLASS(pg_chords_section_parent_class)->dispose(object);
  g_clear_pointer(&self->shown, pg_chord_path_unref);
  g_clear_object(&self->search);
  g_clear_object(&self->studio);
}

static void
pg_chords_section_class_init(PgChordsSectionClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_chords_section_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("chords-section.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgChordsSection, answer);
  gtk_widget_class_bind_template_child(widget_class, PgChordsSection, proved_icon);
  gtk_widget_class_bind_template_child(widget_class, PgChordsSection, verdict);
  gtk_widget_class_bind_template_child(widget_class, PgChordsSection, figures);
  gtk_widget_class_bind_template_child(widget_class, PgChordsSection, doubt);
  gtk_widget_class_bind_template_child(widget_class, PgChordsSection, status);
  gtk_widget_class_bind_template_child(widget_class, PgChordsSection, start_button);
  gtk_widget_class_bind_template_child(widget_class, PgChordsSection, show_button);
}

static void
pg_chords_section_init(PgChordsSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
