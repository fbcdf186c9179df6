#include "ui/puyo/slide-task.h"

#include "base/properties.h"
#include "base/signals.h"
#include "base/words.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/nazo/searches.h"
#include "kinds/puyo/nazo/solver.h"
#include "kinds/puyo/nazo/step-sources.h"
#include "ui/design/search-status.h"
#include "ui/puyo/task-view.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

/* The steps have an id of their own, which tells them from moves that the user has asked for. */
#define STEPS_ID "presented-moves"

struct _PgSlideTask {
  PgComponent parent_instance;

  PgTaskView *task;

  PgLiveResult *search;
};

G_DEFINE_FINAL_TYPE(PgSlideTask, pg_slide_task, PG_TYPE_COMPONENT)

enum {
  PROP_APPLIES = 1,
  PROP_VERDICT,
  PROP_HAS_VERDICT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* During a game, PgPlayPanel shows the task instead. */
static gboolean
applies(PgSlideTask *self)
{
  PgStudio *studio = pg_component_get_studio(self);
  const PgPuzzle *puzzle = studio != NULL ? pg_studio_get_puzzle(studio) : NULL;

  return puzzle != NULL && pg_nazo_is_puzzle(puzzle) && pg_studio_get_mode(studio) == NULL;
}

static gboolean
has_verdict(PgSlideTask *self)
{
  return self->search != NULL && pg_live_result_get_findings(self->search) != NULL &&
         !pg_studio_is_concealed(pg_component_get_studio(self));
}

static char *
phrase_verdict(PgSlideTask *self)
{
  if (!has_verdict(self))
    return NULL;
  return pg_nazo_phrase_count(
      pg_nazo_solutions_get_count(pg_live_result_get_findings(self->search)),
      pg_live_result_get_state(self->search));
}

static void
show_moves(PgSlideTask *self)
{
  PgStudio *studio = pg_component_get_studio(self);
  PgAnalysis *analysis = pg_studio_get_analysis(studio);
  PgNazoSolutions *solutions = pg_live_result_get_findings(self->search);
  g_autofree char *title = g_strdup_printf(_("Solution %s"), pg_numeral(1).text);
  PgStepSource source;

  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || !applies(self) ||
      !pg_analysis_has_source(analysis, PG_STEPS_ANSWER))
    return;
  if (pg_nazo_has_moves(pg_studio_get_puzzle(studio)))
    source = pg_nazo_moves_source(pg_studio_get_puzzle(studio));
  else if (solutions != NULL && pg_nazo_solutions_get_n_kept(solutions) > 0 &&
           !pg_live_result_is_outgoing(self->search))
    source = pg_nazo_solution_source(title, pg_nazo_solutions_dup_moves(solutions, 0));
  else
    return;
  source.id = STEPS_ID;
  pg_analysis_show_steps(analysis, source);
}

static void
leave_unplayed_moves(PgSlideTask *self)
{
  PgStudio *studio = pg_component_get_studio(self);

  if (pg_analysis_has_source(pg_studio_get_analysis(studio), STEPS_ID) &&
      pg_playback_get_step(pg_studio_get_playback(studio)) == 0)
    pg_analysis_leave_steps(pg_studio_get_analysis(studio));
}

static void
follow_puzzle(PgSlideTask *self)
{
  if (applies(self) && gtk_widget_get_mapped(GTK_WIDGET(self)))
    pg_task_view_set_task(self->task,
                          pg_puyo_get_setup(pg_studio_get_puzzle(pg_component_get_studio(self))), 0,
                          FALSE);
  show_moves(self);
}

static void
pg_slide_task_attach(PgComponent *component, PgStudio *studio)
{
  PgSlideTask *self = PG_SLIDE_TASK(component);

  self->search = pg_studio_new_live_result(studio, &pg_nazo_solutions_search);
  pg_search_while_mapped(self->search, GTK_WIDGET(self));
  pg_listen(self->search, "changed", show_moves, self);
  pg_listen(self->search, "changed", pg_notify_changed, self);
  pg_listen(studio, "puzzle-changed", follow_puzzle, self);
  pg_listen(studio, "puzzle-changed", pg_notify_changed, self);
  pg_listen(studio, "notify", pg_notify_changed, self);
}

GtkWidget *
pg_slide_task_new(PgStudio *studio)
{
  return g_object_new(PG_TYPE_SLIDE_TASK, "studio", studio, NULL);
}

static void
pg_slide_task_finalize(GObject *object)
{
  g_clear_object(&PG_SLIDE_TASK(object)->search);
  G_OBJECT_CLASS(pg_slide_task_parent_class)->finalize(object);
}

static void
pg_slide_task_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgSlideTask *self = PG_SLIDE_TASK(object);

  switch (id) {
  case PROP_APPLIES:
    g_value_set_boolean(value, applies(self));
    break;
  case PROP_VERDICT:
    g_value_take_string(value, phrase_verdict(self));
    break;
  case PROP_HAS_VERDICT:
    g_value_set_boolean(value, has_verdict(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_slide_task_class_init(PgSlideTaskClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_slide_task_get_property;
  object_class->finalize = pg_slide_task_finalize;
  PG_COMPONENT_CLASS(class)->attach = pg_slide_task_attach;

  properties[PROP_APPLIES] = g_param_spec_boolean("applies", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_VERDICT] = g_param_spec_string("verdict", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_HAS_VERDICT] =
      g_param_spec_boolean("has-verdict", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name(widget_class, "slidetask");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("slide-task.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgSlideTask, task);
  gtk_widget_class_bind_template_callback(widget_class, follow_puzzle);
  gtk_widget_class_bind_template_callback(widget_class, leave_unplayed_moves);
}

static void
pg_slide_task_init(PgSlideTask *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
