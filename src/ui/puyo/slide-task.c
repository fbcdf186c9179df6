#include "ui/puyo/slide-task.h"

#include "base/words.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/nazo/searches.h"
#include "kinds/puyo/nazo/solver.h"
#include "ui/design/search-status.h"
#include "ui/puyo/task-view.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgSlideTask {
  GtkBox parent_instance;

  PgTaskView *task;
  GtkWidget *verdict;

  PgStudio *studio;
  PgLiveResult *search;
};

G_DEFINE_FINAL_TYPE(PgSlideTask, pg_slide_task, GTK_TYPE_BOX)

#define STEPS_ID "first-solution"

static void
show_first_solution(PgSlideTask *self)
{
  PgAnalysis *analysis = pg_studio_get_analysis(self->studio);
  PgNazoSolutions *solutions = pg_live_result_get_findings(self->search);
  g_autofree char *title = NULL;

  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || solutions == NULL ||
      pg_nazo_solutions_get_n_kept(solutions) == 0 || pg_live_result_is_outgoing(self->search) ||
      !pg_analysis_has_source(analysis, PG_STEPS_ANSWER))
    return;
  title = g_strdup_printf(_("Solution %s"), pg_numeral(1).text);
  pg_analysis_show_steps(
      analysis, pg_nazo_replay_source(STEPS_ID, title, pg_nazo_solutions_dup_moves(solutions, 0)));
}

static void
leave_unplayed_solution(PgSlideTask *self)
{
  PgAnalysis *analysis = pg_studio_get_analysis(self->studio);

  if (pg_analysis_has_source(analysis, STEPS_ID) &&
      pg_playback_get_step(pg_studio_get_playback(self->studio)) == 0)
    pg_analysis_leave_steps(analysis);
}

static void
update_verdict(PgSlideTask *self)
{
  PgNazoSolutions *solutions = pg_live_result_get_findings(self->search);
  g_autofree char *verdict = NULL;

  if (solutions != NULL && !pg_studio_is_concealed(self->studio))
    verdict = pg_nazo_phrase_count(pg_nazo_solutions_get_count(solutions),
                                   pg_live_result_get_state(self->search));
  pg_show_text(self->verdict, verdict);
}

static void
update_task(PgSlideTask *self)
{
  const PgPuzzle *puzzle = pg_editor_get_puzzle(pg_studio_get_editor(self->studio));
  /* During a game, PgPlayPanel shows the task instead. */
  gboolean shown =
      puzzle != NULL && pg_nazo_is_puzzle(puzzle) && pg_studio_get_mode(self->studio) == NULL;

  gtk_widget_set_visible(GTK_WIDGET(self), shown);
  if (shown && gtk_widget_get_mapped(GTK_WIDGET(self)))
    pg_task_view_show(self->task, pg_puyo_get_setup(puzzle), 0, FALSE);
}

GtkWidget *
pg_slide_task_new(PgStudio *studio)
{
  PgSlideTask *self = g_object_new(PG_TYPE_SLIDE_TASK, NULL);

  self->studio = g_object_ref(studio);
  self->search = pg_studio_new_live_result(studio, &pg_nazo_solutions_search);
  pg_search_while_mapped(self->search, GTK_WIDGET(self));
  pg_listen(self->search, "changed", show_first_solution, self);
  pg_listen(self->search, "changed", update_verdict, self);
  pg_listen(studio, "notify::concealed", update_verdict, self);
  pg_listen(studio, "notify::mode", update_task, self);
  pg_listen(pg_studio_get_editor(studio), "changed", update_task, self);
  g_signal_connect_after(self, "map", G_CALLBACK(update_task), NULL);
  g_signal_connect_after(self, "map", G_CALLBACK(show_first_solution), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(leave_unplayed_solution), NULL);
  update_task(self);
  return GTK_WIDGET(self);
}

static void
pg_slide_task_dispose(GObject *object)
{
  PgSlideTask *self = PG_SLIDE_TASK(object);

  G_OBJECT_CLASS(pg_slide_task_parent_class)->dispose(object);
  g_clear_object(&self->search);
  g_clear_object(&self->studio);
}

static void
pg_slide_task_class_init(PgSlideTaskClass *class)
{
  G_OBJECT_CLASS(class)->dispose = pg_slide_task_dispose;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "slidetask");
}

static void
pg_slide_task_init(PgSlideTask *self)
{
  self->task = g_object_new(PG_TYPE_TASK_VIEW, NULL);
  self->verdict = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "max-width-chars", 1,
                               "visible", FALSE, NULL);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->task));
  gtk_box_append(GTK_BOX(self), self->verdict);
}
