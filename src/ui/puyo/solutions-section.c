#include "ui/puyo/solutions-section.h"

#include "base/words.h"
#include "kinds/puyo/move-notation.h"
#include "kinds/puyo/nazo/game.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/nazo/searches.h"
#include "kinds/puyo/nazo/solver.h"
#include "ui/design/choice-list.h"
#include "ui/design/search-status.h"
#include "ui/puyo/reorderings.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgSolutionsSection {
  GtkBox parent_instance;

  GtkWidget *heading, *unique_icon, *back_button;
  GtkLabel *verdict, *explanation;
  PgSearchStatus *status;
  PgChoiceList *list;
  PgReorderings *reorderings;

  PgStudio *studio;
  PgAnalysis *analysis; /* The studio owns this. */
  PgLiveResult *search;
  GArray *chosen; /* The moves of the solution that was last chosen. */
  guint chosen_index;
};

G_DEFINE_FINAL_TYPE(PgSolutionsSection, pg_solutions_section, GTK_TYPE_BOX)

#define STEPS_ID "solution"

static void
write_solution(gpointer owner, guint position, GString *text)
{
  PgSolutionsSection *self = owner;
  g_autoptr(GArray) moves =
      pg_nazo_solutions_dup_moves(pg_live_result_get_findings(self->search), position);

  for (guint i = 0; i < moves->len; i++) {
    PgPuyoMove move = g_array_index(moves, PgPuyoMove, i);

    if (i > 0)
      g_string_append_c(text, ' ');
    if (move.direction == PG_PUYO_UNPLACED)
      g_string_append(text, "–");
    else
      g_string_append(text, pg_puyo_move_name(move).text);
  }
}

static gboolean
is_chosen(PgSolutionsSection *self, PgNazoSolutions *solutions, guint index)
{
  g_autoptr(GArray) moves = pg_nazo_solutions_dup_moves(solutions, index);

  return moves->len == self->chosen->len &&
         memcmp(moves->data, self->chosen->data, moves->len * sizeof(PgPuyoMove)) == 0;
}

/* Returns the row of the solution that is playing, which the end of a search may have moved. */
static guint
find_chosen(PgSolutionsSection *self, PgNazoSolutions *solutions, guint n_kept)
{
  if (!pg_analysis_has_source(self->analysis, STEPS_ID))
    return GTK_INVALID_LIST_POSITION;
  if (self->chosen_index < n_kept && is_chosen(self, solutions, self->chosen_index))
    return self->chosen_index;
  for (guint i = 0; i < n_kept && pg_live_result_get_state(self->search) != PG_SEARCH_RUNNING;
       i++) {
    if (is_chosen(self, solutions, i))
      return self->chosen_index = i;
  }
  return GTK_INVALID_LIST_POSITION;
}

static guint64
count_solutions(PgSolutionsSection *self)
{
  PgNazoSolutions *solutions = pg_live_result_get_findings(self->search);

  return solutions != NULL ? pg_nazo_solutions_get_count(solutions) : 0;
}

static char *
name_chosen(PgSolutionsSection *self)
{
  PgNumeral number = pg_numeral(self->chosen_index + 1);

  if (pg_live_result_get_state(self->search) != PG_SEARCH_COMPLETE)
    return g_strdup_printf(_("Solution %s"), number.text);
  return g_strdup_printf(_("Solution %s of %s"), number.text,
                         pg_numeral((gint64)count_solutions(self)).text);
}

/* Returns why there is no search, or why the list is shorter than the count; or NULL. */
static char *
phrase_explanation(const PgPuyoSetup *setup, guint64 count)
{
  if (setup->n_turns == 0)
    return g_strdup(_("Add pairs to see the solutions."));
  if (setup->goal.kind == PG_PUYO_GOAL_NONE)
    return g_strdup(_("Set a goal to see the solutions."));
  if (count > PG_NAZO_MAX_KEPT)
    return g_strdup_printf(_("Only %s are listed."), pg_numeral(PG_NAZO_MAX_KEPT).text);
  return NULL;
}

/* Returns the setup of a field that has pairs or a goal and whose answer may be seen, or NULL. */
static const PgPuyoSetup *
get_setup(PgSolutionsSection *self)
{
  const PgPuzzle *puzzle = pg_editor_get_puzzle(pg_studio_get_editor(self->studio));
  const PgPuyoSetup *setup;

  if (puzzle == NULL || puzzle->kind != &pg_puyo_kind || !pg_nazo_check_field(puzzle, NULL) ||
      pg_studio_hides_answer(self->studio))
    return NULL;
  setup = pg_puyo_get_setup(puzzle);
  return setup->n_turns > 0 || setup->goal.kind != PG_PUYO_GOAL_NONE ? setup : NULL;
}

static void
update_list(PgSolutionsSection *self)
{
  PgNazoSolutions *solutions = pg_live_result_get_findings(self->search);
  guint n_kept = solutions != NULL ? pg_nazo_solutions_get_n_kept(solutions) : 0;
  guint selected = find_chosen(self, solutions, n_kept);

  pg_choice_list_update(self->list, n_kept, selected);
  gtk_widget_set_visible(self->back_button, pg_analysis_has_source(self->analysis, STEPS_ID));
  if (selected != GTK_INVALID_LIST_POSITION) {
    g_autofree char *title = name_chosen(self);

    pg_analysis_rename_steps(self->analysis, title);
  }
}

static void
update_words(PgSolutionsSection *self)
{
  const PgPuyoSetup *setup = get_setup(self);
  PgSearchState state = pg_live_result_get_state(self->search);
  guint64 count = count_solutions(self);
  gboolean complete = state == PG_SEARCH_COMPLETE;
  g_autofree char *verdict = pg_nazo_phrase_count(count, state);
  g_autofree char *explanation = setup != NULL ? phrase_explanation(setup, count) : NULL;

  gtk_label_set_text(self->verdict, verdict);
  pg_show_text(self->explanation, explanation);
  gtk_widget_set_visible(self->heading, state != PG_SEARCH_IDLE);
  gtk_widget_set_visible(self->unique_icon, complete && count == 1);
  gtk_widget_set_visible(GTK_WIDGET(self->reorderings),
                         setup != NULL && setup->n_turns > 1 &&
                             (count > 1 || (complete && count == 0)));
  /* This comes last: mapping the section starts the search, which calls update_words() again. */
  gtk_widget_set_visible(GTK_WIDGET(self), setup != NULL);
}

static void
on_chosen(PgSolutionsSection *self, guint position)
{
  g_autofree char *title = NULL;

  if (pg_live_result_is_outgoing(self->search))
    return;
  g_clear_pointer(&self->chosen, g_array_unref);
  self->chosen = pg_nazo_solutions_dup_moves(pg_live_result_get_findings(self->search), position);
  self->chosen_index = position;
  title = name_chosen(self);
  pg_analysis_show_steps(self->analysis,
                         pg_nazo_replay_source(STEPS_ID, title, g_array_ref(self->chosen)));
}

static void
play_chosen(PgSolutionsSection *self)
{
  if (pg_analysis_has_source(self->analysis, STEPS_ID))
    pg_playback_toggle(pg_studio_get_playback(self->studio));
}

GtkWidget *
pg_solutions_section_new(PgStudio *studio)
{
  PgSolutionsSection *self = g_object_new(PG_TYPE_SOLUTIONS_SECTION, NULL);

  self->studio = g_object_ref(studio);
  self->analysis = pg_studio_get_analysis(studio);
  self->search = pg_studio_new_live_result(studio, &pg_nazo_solutions_search);
  pg_search_status_bind(self->status, self->search, GTK_WIDGET(self));
  pg_choice_list_bind(self->list, _("Solutions"), write_solution, self);
  pg_reorderings_bind(self->reorderings, studio);

  pg_listen(self->search, "changed", update_list, self);
  pg_listen(self->search, "changed", update_words, self);
  pg_listen(self->analysis, "changed", update_list, self);
  pg_listen(pg_studio_get_editor(studio), "changed", update_words, self);
  pg_listen(studio, "notify::concealed", update_words, self);
  pg_listen(studio, "notify::mode", update_words, self);
  pg_listen(self->list, "chosen", on_chosen, self);
  pg_listen(self->list, "activated", play_chosen, self);
  pg_listen(self->back_button, "clicked", pg_analysis_leave_steps, self->analysis);
  update_words(self);
  return GTK_WIDGET(self);
}

static void
pg_solutions_section_dispose(GObject *object)
{
  PgSolutionsSection *self = PG_SOLUTIONS_SECTION(object);

  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_SOLUTIONS_SECTION);
  G_OBJECT_CLASS(pg_solutions_section_parent_class)->dispose(object);
  g_clear_pointer(&self->chosen, g_array_unref);
  g_clear_object(&self->search);
  g_clear_object(&self->studio);
}

static void
pg_solutions_section_class_init(PgSolutionsSectionClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_solutions_section_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("solutions-section.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgSolutionsSection, heading);
  gtk_widget_class_bind_template_child(widget_class, PgSolutionsSection, unique_icon);
  gtk_widget_class_bind_template_child(widget_class, PgSolutionsSection, back_button);
  gtk_widget_class_bind_template_child(widget_class, PgSolutionsSection, verdict);
  gtk_widget_class_bind_template_child(widget_class, PgSolutionsSection, explanation);
  gtk_widget_class_bind_template_child(widget_class, PgSolutionsSection, status);
  gtk_widget_class_bind_template_child(widget_class, PgSolutionsSection, list);
  gtk_widget_class_bind_template_child(widget_class, PgSolutionsSection, reorderings);
}

static void
pg_solutions_section_init(PgSolutionsSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
