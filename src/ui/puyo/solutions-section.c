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
#include "kinds/puyo/refine/draft.h"
#include "kinds/puyo/refine/searches.h"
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

  GtkButton *reorder;
  GtkBox *pictures;
  /* Each likeness has a heading and a grid. Solutions without groups are all in the first grid. */
  GtkLabel *headings[PG_N_LIKENESSES];
  PgResultGrid *grids[PG_N_LIKENESSES];

  PgLiveResult *search;
  gboolean revealed, reordering, refining;
  int selected; /* The solution whose moves are the steps, or -1. */

  /* These say what the pictures show, which may be an outgoing result. */
  PgPuzzle *puzzle;
  PgSearchState listed_state;
  guint n_listed;
  GArray *groups[PG_N_LIKENESSES]; /* As in PgSolutionGroups, or all NULL. */
};

G_DEFINE_FINAL_TYPE(PgSolutionsSection, pg_solutions_section, PG_TYPE_COMPONENT)

enum {
  PROP_REVEALED = 1,
  PROP_REORDERING,
  PROP_REFINING,
  PROP_SEARCH,
  PROP_APPLIES,
  PROP_SEARCHABLE,
  PROP_OFFERS_REFINING,
  PROP_CAN_REFINE,
  PROP_OFFERS_REORDERING,
  PROP_SHOWS_VARIANTS,
  PROP_ASKS_FOR_MINE,
  PROP_OFFERS_MARKING,
  PROP_CAN_MARK,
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
is_unique(PgSolutionsSection *self)
{
  return get_state(self) == PG_SEARCH_COMPLETE && count_solutions(self) == 1;
}

/* Whether the pairs carry a solution, which is then the author's. */
static gboolean
has_mine(PgSolutionsSection *self)
{
  return pg_refine_suits(pg_get_field(pg_component_get_studio(self)));
}

/* Such a pair is a reason to refine a puzzle that has one solution already. */
static gboolean
has_one_color_pair(const PgPuyoSetup *setup)
{
  for (guint i = 0; i < setup->n_turns; i++) {
    if (setup->turns[i].dropped == PG_CELL_EMPTY && setup->turns[i].pivot == setup->turns[i].second)
      return TRUE;
  }
  return FALSE;
}

static gboolean
shows_variants(PgSolutionsSection *self)
{
  return self->refining && has_mine(self);
}

static gboolean
shows_pictures(PgSolutionsSection *self)
{
  return self->revealed && !self->reordering && !shows_variants(self) && self->n_listed > 0;
}

static PgLikeness
get_likeness(PgSolutionsSection *self, const PgResultGrid *grid)
{
  PgLikeness likeness = 0;

  while (self->grids[likeness] != grid)
    likeness++;
  return likeness;
}

/* Returns which of all the solutions is at `position` in a grid. */
static guint
get_index(PgSolutionsSection *self, const PgResultGrid *grid, guint position)
{
  const GArray *group = self->groups[get_likeness(self, grid)];

  return group != NULL ? g_array_index(group, guint, position) : position;
}

/* Returns where the selected solution is in a grid, or -1. */
static int
locate_selected(PgSolutionsSection *self, PgLikeness likeness)
{
  const GArray *group = self->groups[likeness];

  if (group == NULL)
    return likeness == 0 ? self->selected : -1;
  for (guint i = 0; self->selected >= 0 && i < group->len; i++) {
    if (g_array_index(group, guint, i) == (guint)self->selected)
      return (int)i;
  }
  return -1;
}

static void
set_selected(PgSolutionsSection *self, int selected)
{
  self->selected = selected;
  for (PgLikeness i = 0; i < PG_N_LIKENESSES; i++)
    g_object_set(self->grids[i], "selected", locate_selected(self, i), NULL);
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
  if (!shows_pictures(self) || self->refining)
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
create_picture(PgSolutionsSection *self, guint position, PgResultGrid *grid)
{
  guint index = get_index(self, grid, position);
  g_autoptr(GArray) moves = pg_nazo_solutions_dup_moves(get_solutions(self), index);
  g_autoptr(PgScene) scene = pg_nazo_ghost_scene(self->puzzle, moves);
  g_autofree char *codes = write_moves(moves);
  /* Translators: read aloud for a picture, with its number and its moves, such as "3N 45". */
  g_autofree char *name = g_strdup_printf(_("Solution %s: %s"), pg_numeral(index + 1).text, codes);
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
  if (!shows_moves_as_steps(self) || moves == NULL || self->n_listed == 0 ||
      !pg_nazo_solutions_find(get_solutions(self), moves, &index)) {
    set_selected(self, -1);
    return;
  }
  set_selected(self, (int)index);
  title = name_solution(self, index);
  if (pg_analysis_has_source(get_analysis(self), PG_STEPS_SOLUTION))
    pg_analysis_rename_steps(get_analysis(self), title);
}

/* The pairs take the solution's moves, which then take over as the steps. */
static void
mark_solution(PgSolutionsSection *self, guint index)
{
  PgStudio *studio = pg_component_get_studio(self);
  g_autoptr(GArray) moves = pg_nazo_solutions_dup_moves(get_solutions(self), index);
  const PgPuzzle *puzzle = pg_studio_finish_puzzle(studio);
  g_autoptr(PgPuzzle) marked = NULL;

  if (pg_live_result_is_outgoing(self->search) || !pg_puzzle_same_problem(puzzle, self->puzzle))
    return;
  marked = pg_nazo_with_moves(puzzle, moves);
  if (pg_document_replace(pg_studio_get_document(studio), marked))
    pg_analysis_show_steps(get_analysis(self), pg_nazo_moves_source(marked));
}

static void
mark_selected(PgSolutionsSection *self)
{
  if (self->selected >= 0 && (guint)self->selected < self->n_listed)
    mark_solution(self, (guint)self->selected);
}

static void
choose_solution(PgSolutionsSection *self, guint position, PgResultGrid *grid)
{
  guint index = get_index(self, grid, position);
  g_autofree char *title = name_solution(self, index);

  if (pg_live_result_is_outgoing(self->search))
    return;
  if (self->refining) {
    /* The variants that were asked for follow, though every other edit closes them. */
    mark_solution(self, index);
    g_object_set(self, "refining", TRUE, NULL);
  } else if ((int)index == self->selected) {
    pg_playback_toggle(pg_studio_get_playback(pg_component_get_studio(self)));
  } else {
    set_selected(self, (int)index);
    pg_analysis_show_steps(
        get_analysis(self),
        pg_nazo_solution_source(title, pg_nazo_solutions_dup_moves(get_solutions(self), index)));
  }
}

static char *
name_group(PgLikeness likeness, guint count)
{
  switch (likeness) {
  case PG_LIKENESS_MINE:
    return g_strdup(_("My solution"));
  case PG_LIKENESS_SHAPE:
    return g_strdup_printf(_("The same shape by other moves: %s"), pg_numeral(count).text);
  case PG_LIKENESS_CHAIN:
    return g_strdup_printf(_("The same chain from another shape: %s"), pg_numeral(count).text);
  default:
    return g_strdup_printf(_("Another chain: %s"), pg_numeral(count).text);
  }
}

static void
fill_grids(PgSolutionsSection *self, guint n_unchanged)
{
  const PgSolutionGroups *groups =
      self->n_listed > 0 && self->n_listed == pg_nazo_solutions_get_n_kept(get_solutions(self))
          ? pg_live_result_get(self->search)
          : NULL;

  for (PgLikeness i = 0; i < PG_N_LIKENESSES; i++) {
    GArray *group = groups != NULL ? groups->indices[i] : NULL;
    guint count = group != NULL ? group->len : i == 0 ? self->n_listed : 0;
    guint n_same = group == self->groups[i] ? MIN(n_unchanged, count) : 0;
    g_autofree char *name = name_group(i, count);

    g_clear_pointer(&self->groups[i], g_array_unref);
    self->groups[i] = group != NULL ? g_array_ref(group) : NULL;
    gtk_label_set_label(self->headings[i], name);
    gtk_widget_set_visible(GTK_WIDGET(self->headings[i]), group != NULL && count > 0);
    g_object_set(self->grids[i], "label", group != NULL ? name : _("Solutions"), "visible",
                 count > 0, NULL);
    pg_result_grid_set_items(self->grids[i], n_same, count);
  }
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
  fill_grids(self, n_unchanged);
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
  if (reordering) {
    g_object_set(self, "refining", FALSE, NULL);
    pg_design_page_scroll_to(GTK_WIDGET(self));
  }
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_REORDERING]);
  pg_notify_changed(self);
}

static void
set_refining(PgSolutionsSection *self, gboolean refining)
{
  if (refining == self->refining)
    return;
  self->refining = refining;
  if (refining) {
    set_reordering(self, FALSE);
    set_revealed(self, TRUE);
    pg_design_page_scroll_to(GTK_WIDGET(self));
  }
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_REFINING]);
  pg_notify_changed(self);
}

static void
toggle_revealed(PgSolutionsSection *self)
{
  set_reordering(self, FALSE);
  set_refining(self, FALSE);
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

/* The other orders and the variants close, because they were made for the puzzle before the change.
 */
static void
follow_document(PgSolutionsSection *self)
{
  set_reordering(self, FALSE);
  set_refining(self, FALSE);
  pg_notify_changed(self);
}

static void
pg_solutions_section_attach(PgComponent *component, PgStudio *studio)
{
  PgSolutionsSection *self = PG_SOLUTIONS_SECTION(component);

  self->search = pg_studio_new_live_result(studio, &pg_grouped_solutions_search);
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
  for (PgLikeness i = 0; i < PG_N_LIKENESSES; i++)
    g_clear_pointer(&self->groups[i], g_array_unref);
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
  case PROP_REFINING:
    g_value_set_boolean(value, self->refining);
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
  case PROP_OFFERS_REFINING:
    g_value_set_boolean(value, setup->n_turns <= PG_DRAFT_MAX_TURNS);
    break;
  case PROP_CAN_REFINE:
    g_value_set_boolean(value, self->refining ||
                                   count_solutions(self) > (has_one_color_pair(setup) ? 0U : 1U));
    break;
  case PROP_OFFERS_REORDERING:
    g_value_set_boolean(value, setup->n_turns > 1 && !has_mine(self));
    break;
  case PROP_SHOWS_VARIANTS:
    g_value_set_boolean(value, shows_variants(self));
    break;
  case PROP_ASKS_FOR_MINE:
    g_value_set_boolean(value, self->refining && !has_mine(self));
    break;
  case PROP_OFFERS_MARKING:
    g_value_set_boolean(value, !self->refining && setup->n_turns <= PG_DRAFT_MAX_TURNS &&
                                   !(is_unique(self) && has_mine(self)));
    break;
  case PROP_CAN_MARK:
    g_value_set_boolean(value,
                        self->selected >= 0 && (self->groups[PG_LIKENESS_MINE] == NULL ||
                                                locate_selected(self, PG_LIKENESS_MINE) < 0));
    break;
  case PROP_VERDICT:
    g_value_take_string(value,
                        pg_nazo_phrase_count(count_solutions(self),
                                             get_state(self) == PG_SEARCH_IDLE ? PG_SEARCH_RUNNING
                                                                               : get_state(self)));
    break;
  case PROP_UNIQUE:
    g_value_set_boolean(value, is_unique(self));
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
    g_value_set_boolean(value, setup->n_turns == 0 || !has_goal ||
                                   (shows_pictures(self) && !self->refining));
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
  case PROP_REFINING:
    set_refining(self, g_value_get_boolean(value));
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
  properties[PROP_REFINING] =
      g_param_spec_boolean("refining", NULL, NULL, FALSE, PG_PARAM_SETTABLE);
  properties[PROP_SEARCH] =
      g_param_spec_object("search", NULL, NULL, PG_TYPE_LIVE_RESULT, PG_PARAM_READABLE);
  properties[PROP_APPLIES] = g_param_spec_boolean("applies", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_SEARCHABLE] =
      g_param_spec_boolean("searchable", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_OFFERS_REFINING] =
      g_param_spec_boolean("offers-refining", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_REFINE] =
      g_param_spec_boolean("can-refine", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_OFFERS_REORDERING] =
      g_param_spec_boolean("offers-reordering", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_SHOWS_VARIANTS] =
      g_param_spec_boolean("shows-variants", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_ASKS_FOR_MINE] =
      g_param_spec_boolean("asks-for-mine", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_OFFERS_MARKING] =
      g_param_spec_boolean("offers-marking", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_MARK] =
      g_param_spec_boolean("can-mark", NULL, NULL, FALSE, PG_PARAM_READABLE);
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
  gtk_widget_class_bind_template_child(widget_class, PgSolutionsSection, reorder);
  gtk_widget_class_bind_template_child(widget_class, PgSolutionsSection, pictures);
  gtk_widget_class_bind_template_callback(widget_class, toggle_revealed);
  gtk_widget_class_bind_template_callback(widget_class, mark_selected);
}

static void
pg_solutions_section_init(PgSolutionsSection *self)
{
  self->selected = -1;
  gtk_widget_init_template(GTK_WIDGET(self));
  /* The two buttons of the row must not widen the narrowest panel. */
  gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(self->reorder)), PANGO_ELLIPSIZE_END);
  for (PgLikeness i = 0; i < PG_N_LIKENESSES; i++) {
    self->headings[i] = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE,
                                     "max-width-chars", 1, "margin-top", 4, NULL);
    self->grids[i] = g_object_new(PG_TYPE_RESULT_GRID, "min-columns", 2, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->headings[i]), "caption-heading");
    pg_listen(self->grids[i], "create-item", create_picture, self);
    pg_listen(self->grids[i], "activated", choose_solution, self);
    gtk_box_append(self->pictures, GTK_WIDGET(self->headings[i]));
    gtk_box_append(self->pictures, GTK_WIDGET(self->grids[i]));
  }
}
