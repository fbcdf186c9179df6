#include "ui/puyo/solutions-section.h"

#include "base/properties.h"
#include "base/signals.h"
#include "base/words.h"
#include "kinds/puyo/move-notation.h"
#include "kinds/puyo/nazo/ghosts.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/nazo/searches.h"
#include "kinds/puyo/nazo/solver.h"
#include "kinds/puyo/nazo/step-sources.h"
#include "ui/design/design-page.h"
#include "ui/design/result-grid.h"
#include "ui/design/scene-picture.h"
#include "ui/design/search-status.h"
#include "ui/labels.h"
#include "ui/puyo/editing.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgSolutionsSection {
  PgComponent parent_instance;

  PgResultGrid *pictures;

  PgLiveResult *search;
  gboolean revealed, reordering;
  int selected; /* The solution whose moves are the steps, or -1. */

  /* These say what the pictures show, which may be an outgoing result. */
  PgPuzzle *puzzle;
  PgSearchState listed_state;
  guint n_listed;
};

G_DEFINE_FINAL_TYPE(PgSolutionsSection, pg_solutions_section, PG_TYPE_COMPONENT)

enum {
  PROP_REVEALED = 1,
  PROP_REORDERING,
  PROP_SEARCH,
  PROP_APPLIES,
  PROP_SEARCHABLE,
  PROP_HAS_TOOLS,
  PROP_VERDICT,
  PROP_UNIQUE,
  PROP_CAN_REVEAL,
  PROP_REVEAL_LABEL,
  PROP_SHOWS_PICTURES,
  PROP_SELECTED,
  PROP_NOTE,
  PROP_HAS_NOTE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static PgAnalysis *
get_analysis(PgSolutionsSection *self)
{
  return pg_studio_get_analysis(pg_component_get_studio(self));
}

static PgSearchState
get_state(PgSolutionsSection *self)
{
  return self->search != NULL ? pg_live_result_get_state(self->search) : PG_SEARCH_IDLE;
}

/* Returns NULL while there is no search. */
static PgNazoSolutions *
get_solutions(PgSolutionsSection *self)
{
  return self->search != NULL ? pg_live_result_get_findings(self->search) : NULL;
}

static guint64
count_solutions(PgSolutionsSection *self)
{
  return get_solutions(self) != NULL ? pg_nazo_solutions_get_count(get_solutions(self)) : 0;
}

static gboolean
shows_pictures(PgSolutionsSection *self)
{
  return self->revealed && !self->reordering && self->n_listed > 0;
}

static gboolean
shows_moves_as_steps(PgSolutionsSection *self)
{
  return pg_analysis_has_source(get_analysis(self), PG_STEPS_SOLUTION) ||
         pg_analysis_has_source(get_analysis(self), PG_STEPS_MOVES);
}

/* Returns why there is no search, or how to read the pictures; or NULL. */
static char *
phrase_note(PgSolutionsSection *self)
{
  const PgPuyoSetup *setup = pg_get_nazo_setup(pg_component_get_studio(self));

  if (setup->n_turns == 0)
    return g_strdup(_("Add pairs to see the solutions."));
  if (setup->goal.kind == PG_PUYO_GOAL_NONE)
    return g_strdup(_("Set a goal to see the solutions."));
  if (!shows_pictures(self))
    return NULL;
  if (count_solutions(self) > PG_NAZO_MAX_KEPT)
    return g_strdup_printf(_("Only %s are listed."), pg_numeral(PG_NAZO_MAX_KEPT).text);
  return g_strdup(_("Click a solution to put it on the board, and again to play it."));
}

/* A drop has no move, and is written as a dash. */
static char *
write_moves(const GArray *moves)
{
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < moves->len; i++) {
    PgPuyoMove move = g_array_index(moves, PgPuyoMove, i);

    if (i > 0)
      g_string_append_c(text, ' ');
    g_string_append(text, move.direction == PG_PUYO_UNPLACED ? "–" : pg_puyo_move_name(move).text);
  }
  return g_string_free(text, FALSE);
}

static GtkWidget *
create_picture(PgSolutionsSection *self, guint position)
{
  g_autoptr(GArray) moves = pg_nazo_solutions_dup_moves(get_solutions(self), position);
  g_autoptr(PgScene) scene = pg_nazo_ghost_scene(self->puzzle, moves);
  g_autofree char *codes = write_moves(moves);
  /* Translators: read aloud for a picture, with its number and its moves, such as "3N 45". */
  g_autofree char *name =
      g_strdup_printf(_("Solution %s: %s"), pg_numeral(position + 1).text, codes);
  GtkBox *box =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  GtkWidget *label = pg_label_new("codes");

  /* The middle is ellipsized, since neighbouring solutions differ at their ends. */
  g_object_set(label, "label", codes, "xalign", 0.5F, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
               "max-width-chars", 2, NULL);
  gtk_box_append(box, pg_scene_picture_new(scene));
  gtk_box_append(box, label);
  return pg_result_grid_item_new(GTK_WIDGET(box), name);
}

static char *
name_solution(PgSolutionsSection *self, guint position)
{
  PgNumeral number = pg_numeral(position + 1);

  if (get_state(self) != PG_SEARCH_COMPLETE)
    return g_strdup_printf(_("Solution %s"), number.text);
  return g_strdup_printf(_("Solution %s of %s"), number.text,
                         pg_numeral((gint64)count_solutions(self)).text);
}

/* The selection is found from the steps, since they can also be chosen elsewhere, and the end of a
 * search may reorder the solutions. */
static void
find_selected(PgSolutionsSection *self)
{
  g_autoptr(GArray) moves = pg_nazo_replay_dup_moves(pg_analysis_get_timeline(get_analysis(self)));
  g_autofree char *title = NULL;
  guint index;

  if (shows_moves_as_steps(self) && !pg_analysis_is_complete(get_analysis(self)))
    return;
  self->selected = -1;
  if (!shows_moves_as_steps(self) || moves == NULL || self->n_listed == 0 ||
      !pg_nazo_solutions_find(get_solutions(self), moves, &index))
    return;
  self->selected = (int)index;
  title = name_solution(self, index);
  if (pg_analysis_has_source(get_analysis(self), PG_STEPS_SOLUTION))
    pg_analysis_rename_steps(get_analysis(self), title);
}

static void
choose_solution(PgSolutionsSection *self, guint position)
{
  g_autofree char *title = name_solution(self, position);

  if (pg_live_result_is_outgoing(self->search))
    return;
  if ((int)position == self->selected) {
    pg_playback_toggle(pg_studio_get_playback(pg_component_get_studio(self)));
    return;
  }
  self->selected = (int)position;
  pg_analysis_show_steps(
      get_analysis(self),
      pg_nazo_solution_source(title, pg_nazo_solutions_dup_moves(get_solutions(self), position)));
}

/* A running search only adds solutions. Any other change replaces them all. */
static void
follow_search(PgSolutionsSection *self)
{
  const PgPuzzle *puzzle = pg_studio_get_puzzle(pg_component_get_studio(self));
  PgNazoSolutions *solutions = get_solutions(self);
  guint n_kept = solutions != NULL ? pg_nazo_solutions_get_n_kept(solutions) : 0;
  guint n_unchanged = get_state(self) == self->listed_state ? MIN(self->n_listed, n_kept) : 0;
  gboolean is_current =
      !pg_live_result_is_outgoing(self->search) && pg_live_result_follows(self->search, puzzle);

  if (n_kept > 0 && is_current &&
      (self->puzzle == NULL || !pg_puzzle_same_problem(puzzle, self->puzzle))) {
    g_clear_pointer(&self->puzzle, pg_puzzle_unref);
    self->puzzle = pg_puzzle_ref(puzzle);
    n_unchanged = 0;
  }
  if (!is_current)
    n_kept = MIN(n_kept, self->n_listed);
  self->listed_state = get_state(self);
  self->n_listed = n_kept;
  pg_result_grid_set_items(self->pictures, n_unchanged, n_kept);
  find_selected(self);
  pg_notify_changed(self);
}

static void
set_revealed(PgSolutionsSection *self, gboolean revealed)
{
  if (revealed == self->revealed)
    return;
  self->revealed = revealed;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_REVEALED]);
  if (!revealed && shows_moves_as_steps(self))
    pg_analysis_leave_steps(get_analysis(self));
  pg_notify_changed(self);
}

static void
set_reordering(PgSolutionsSection *self, gboolean reordering)
{
  if (reordering == self->reordering)
    return;
  self->reordering = reordering;
  if (reordering)
    pg_design_page_scroll_to(GTK_WIDGET(self));
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_REORDERING]);
  pg_notify_changed(self);
}

static void
toggle_revealed(PgSolutionsSection *self)
{
  set_reordering(self, FALSE);
  set_revealed(self, !self->revealed);
  pg_design_page_scroll_to(GTK_WIDGET(self));
}

/* Someone who chooses moves as the steps has asked to see them. */
static void
follow_analysis(PgSolutionsSection *self)
{
  if (shows_moves_as_steps(self))
    set_revealed(self, TRUE);
  find_selected(self);
  pg_notify_changed(self);
}

/* A Nazo puzzle opens with its solutions hidden, since the user may want to solve it. Any other
 * field opens with them revealed, since a user who then adds pairs and a goal is the author. */
static void
start_puzzle(PgSolutionsSection *self)
{
  const PgPuzzle *puzzle = pg_studio_get_puzzle(pg_component_get_studio(self));

  set_revealed(self, puzzle == NULL || !pg_nazo_is_puzzle(puzzle) || shows_moves_as_steps(self));
}

static void
follow_puzzle(PgSolutionsSection *self, gboolean is_edit)
{
  if (!is_edit)
    start_puzzle(self);
  pg_notify_changed(self);
}

/* The list of other orders closes, because it was made for the puzzle before the change. */
static void
follow_document(PgSolutionsSection *self)
{
  set_reordering(self, FALSE);
  pg_notify_changed(self);
}

static void
pg_solutions_section_attach(PgComponent *component, PgStudio *studio)
{
  PgSolutionsSection *self = PG_SOLUTIONS_SECTION(component);

  self->search = pg_studio_new_live_result(studio, &pg_nazo_solutions_search);
  pg_search_while_mapped(self->search, GTK_WIDGET(self));
  pg_listen(self->search, "changed", follow_search, self);
  pg_listen(pg_studio_get_analysis(studio), "changed", follow_analysis, self);
  pg_listen(pg_studio_get_document(studio), "changed", follow_document, self);
  pg_listen(studio, "puzzle-changed", follow_puzzle, self);
  pg_listen(studio, "notify::hides-answer", pg_notify_changed, self);
  start_puzzle(self);
}

GtkWidget *
pg_solutions_section_new(PgStudio *studio)
{
  return g_object_new(PG_TYPE_SOLUTIONS_SECTION, "studio", studio, NULL);
}

static void
pg_solutions_section_finalize(GObject *object)
{
  PgSolutionsSection *self = PG_SOLUTIONS_SECTION(object);

  g_clear_pointer(&self->puzzle, pg_puzzle_unref);
  g_clear_object(&self->search);
  G_OBJECT_CLASS(pg_solutions_section_parent_class)->finalize(object);
}

static void
pg_solutions_section_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgSolutionsSection *self = PG_SOLUTIONS_SECTION(object);
  PgStudio *studio = pg_component_get_studio(self);
  const PgPuyoSetup *setup = pg_get_nazo_setup(studio);
  gboolean has_goal = setup->goal.kind != PG_PUYO_GOAL_NONE;

  switch (id) {
  case PROP_REVEALED:
    g_value_set_boolean(value, self->revealed);
    break;
  case PROP_REORDERING:
    g_value_set_boolean(value, self->reordering);
    break;
  case PROP_SEARCH:
    g_value_set_object(value, self->search);
    break;
  case PROP_APPLIES:
    g_value_set_boolean(value, (setup->n_turns > 0 || has_goal) && !pg_studio_hides_answer(studio));
    break;
  case PROP_SEARCHABLE:
    g_value_set_boolean(value, setup->n_turns > 0 && has_goal);
    break;
  case PROP_HAS_TOOLS:
    g_value_set_boolean(value, setup->n_turns > 1 && has_goal);
    break;
  case PROP_VERDICT:
    g_value_take_string(value,
                        pg_nazo_phrase_count(count_solutions(self),
                                             get_state(self) == PG_SEARCH_IDLE ? PG_SEARCH_RUNNING
                                                                               : get_state(self)));
    break;
  case PROP_UNIQUE:
    g_value_set_boolean(value, get_state(self) == PG_SEARCH_COMPLETE && count_solutions(self) == 1);
    break;
  case PROP_CAN_REVEAL:
    g_value_set_boolean(value, self->n_listed > 0);
    break;
  case PROP_REVEAL_LABEL:
    g_value_set_string(value, self->revealed ? _("Hide") : _("Show"));
    break;
  case PROP_SHOWS_PICTURES:
    g_value_set_boolean(value, shows_pictures(self));
    break;
  case PROP_SELECTED:
    g_value_set_int(value, self->selected);
    break;
  case PROP_NOTE:
    g_value_take_string(value, phrase_note(self));
    break;
  case PROP_HAS_NOTE:
    g_value_set_boolean(value, setup->n_turns == 0 || !has_goal || shows_pictures(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_solutions_section_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PgSolutionsSection *self = PG_SOLUTIONS_SECTION(object);

  switch (id) {
  case PROP_REVEALED:
    set_revealed(self, g_value_get_boolean(value));
    break;
  case PROP_REORDERING:
    set_reordering(self, g_value_get_boolean(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_solutions_section_class_init(PgSolutionsSectionClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_solutions_section_get_property;
  object_class->set_property = pg_solutions_section_set_property;
  object_class->finalize = pg_solutions_section_finalize;
  PG_COMPONENT_CLASS(class)->attach = pg_solutions_section_attach;

  properties[PROP_REVEALED] =
      g_param_spec_boolean("revealed", NULL, NULL, FALSE, PG_PARAM_SETTABLE);
  properties[PROP_REORDERING] =
      g_param_spec_boolean("reordering", NULL, NULL, FALSE, PG_PARAM_SETTABLE);
  properties[PROP_SEARCH] =
      g_param_spec_object("search", NULL, NULL, PG_TYPE_LIVE_RESULT, PG_PARAM_READABLE);
  properties[PROP_APPLIES] = g_param_spec_boolean("applies", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_SEARCHABLE] =
      g_param_spec_boolean("searchable", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HAS_TOOLS] =
      g_param_spec_boolean("has-tools", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_VERDICT] = g_param_spec_string("verdict", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_UNIQUE] = g_param_spec_boolean("unique", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_REVEAL] =
      g_param_spec_boolean("can-reveal", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_REVEAL_LABEL] =
      g_param_spec_string("reveal-label", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_SHOWS_PICTURES] =
      g_param_spec_boolean("shows-pictures", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_SELECTED] =
      g_param_spec_int("selected", NULL, NULL, -1, G_MAXINT, -1, PG_PARAM_READABLE);
  properties[PROP_NOTE] = g_param_spec_string("note", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_HAS_NOTE] =
      g_param_spec_boolean("has-note", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("solutions-section.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgSolutionsSection, pictures);
  gtk_widget_class_bind_template_callback(widget_class, toggle_revealed);
  gtk_widget_class_bind_template_callback(widget_class, create_picture);
  gtk_widget_class_bind_template_callback(widget_class, choose_solution);
}

static void
pg_solutions_section_init(PgSolutionsSection *self)
{
  self->selected = -1;
  gtk_widget_init_template(GTK_WIDGET(self));
}
