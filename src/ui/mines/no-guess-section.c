#include "ui/mines/no-guess-section.h"

#include "base/properties.h"
#include "base/signals.h"
#include "kinds/mines/logic/searches.h"
#include "kinds/mines/logic/words.h"
#include "kinds/mines/modes/start-picker.h"
#include "model/numbering.h"
#include "ui/design/search-status.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgNoGuessSection {
  PgComponent parent_instance;

  PgLiveResult *search, *finder;
  gboolean awaits_start; /* Whether the finder's next result is to be kept. */
};

G_DEFINE_FINAL_TYPE(PgNoGuessSection, pg_no_guess_section, PG_TYPE_COMPONENT)

enum {
  PROP_SEARCH = 1,
  PROP_FINDER,
  PROP_VERDICT,
  PROP_NOTE,
  PROP_LEVEL,
  PROP_LEVEL_MEANING,
  PROP_FIND_LABEL,
  PROP_CLEARS,
  PROP_CAN_PICK,
  PROP_CAN_FIND,
  PROP_HAS_START,
  PROP_HAS_STEPS,
  PROP_HAS_STOP,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* The state is what the properties are derived from. */
typedef struct {
  const PgLogicReport *report; /* NULL until the check has ended. */
  const PgNoGuess *found;      /* NULL until the finder has ended. */
  gboolean is_stopped, has_steps, clears, has_start, is_all_mines;
} State;

static State
get_state(PgNoGuessSection *self)
{
  State state = {0};
  PgPoint start;

  if (self->search == NULL)
    return state;

  const PgPuzzle *puzzle = pg_studio_get_puzzle(pg_component_get_studio(self));

  state.has_start =
      puzzle != NULL && pg_is_mines_board(puzzle) && pg_mines_get_start(puzzle, &start);
  state.is_stopped = pg_live_result_get_state(self->search) == PG_SEARCH_STOPPED;
  state.found = pg_live_result_get(self->finder);
  state.report = pg_live_result_get(self->search);
  if (state.report != NULL) {
    state.has_steps = state.report->deductions != NULL;
    state.clears = state.has_steps && state.report->verdict == PG_LOGIC_CLEARS;
    state.is_all_mines =
        state.report->origin == PG_START_NONE && state.report->verdict != PG_LOGIC_UNKNOWN;
  }
  return state;
}

static const char *
phrase_verdict(State state)
{
  if (state.report != NULL)
    return pg_logic_phrase_verdict(state.report);
  return state.is_stopped ? _("May need a guess") : _("Checking for guesses…");
}

static char *
phrase_note(State state)
{
  if (state.found != NULL && state.found->verdict == PG_LOGIC_STUCK)
    return g_strdup(_("Every start needs a guess."));
  if (state.found != NULL && state.found->verdict == PG_LOGIC_UNKNOWN)
    return g_strdup(_("No start was found, but there may be one."));
  return state.report != NULL ? pg_logic_phrase_remark(state.report) : NULL;
}

static void
show_step(PgNoGuessSection *self, guint step)
{
  PgStudio *studio = pg_component_get_studio(self);
  State state = get_state(self);

  if (!state.has_steps || pg_live_result_is_outgoing(self->search))
    return;
  /* Tiny cells are enlarged, and the zoomed board then scrolls to follow the steps. */
  gtk_widget_activate_action(GTK_WIDGET(self), "win.zoom-legible", NULL);
  pg_analysis_show_steps(pg_studio_get_analysis(studio),
                         pg_deduction_steps_source(state.report->deductions));
  pg_playback_show(pg_studio_get_playback(studio), step);
  gtk_widget_activate_action(GTK_WIDGET(self), "win.show-page", "s", "steps");
}

static void
show_deductions(PgNoGuessSection *self)
{
  show_step(self, 1);
}

static void
show_stop(PgNoGuessSection *self)
{
  show_step(self, G_MAXUINT);
}

/* Returns NULL if no Minesweeper board is in view. That can happen, since a button pressed by key
 * is clicked a quarter of a second later. */
static const PgPuzzle *
get_board(PgNoGuessSection *self)
{
  const PgPuzzle *puzzle = pg_studio_finish_puzzle(pg_component_get_studio(self));

  return puzzle != NULL && pg_is_mines_board(puzzle) ? puzzle : NULL;
}

/* A NULL `start` removes the board's start. */
static void
set_start(PgNoGuessSection *self, const PgPoint *start)
{
  PgStudio *studio = pg_component_get_studio(self);
  const PgPuzzle *board = get_board(self);
  g_autoptr(PgPuzzle) edited = NULL;

  if (board == NULL)
    return;
  edited = pg_mines_with_start(board, start);
  if (!pg_puzzle_equal(edited, board))
    pg_document_replace(pg_studio_get_document(studio), edited);
  pg_studio_set_mode(studio, NULL);
}

static void
remove_start(PgNoGuessSection *self)
{
  set_start(self, NULL);
}

static void
pick_start(PgNoGuessSection *self)
{
  const PgPuzzle *board = get_board(self);
  g_autoptr(PgMode) picker = NULL;

  if (board == NULL)
    return;
  picker = pg_start_picker_new(board);
  pg_listen(picker, "picked", set_start, self);
  pg_studio_set_mode(pg_component_get_studio(self), picker);
}

static void
find_start(PgNoGuessSection *self)
{
  if (get_board(self) != NULL)
    pg_live_result_start(self->finder);
}

static void
follow_finder(PgNoGuessSection *self)
{
  const PgNoGuess *found = pg_live_result_get(self->finder);
  gboolean awaited = self->awaits_start;

  self->awaits_start = pg_live_result_get_state(self->finder) == PG_SEARCH_RUNNING;
  if (awaited && found != NULL && found->verdict == PG_LOGIC_CLEARS && found->has_start) {
    PgPoint start = found->start; /* This is a copy, since the edit frees `found`. */

    set_start(self, &start);
  }
  pg_notify_changed(self);
}

static void
pg_no_guess_section_attach(PgComponent *component, PgStudio *studio)
{
  PgNoGuessSection *self = PG_NO_GUESS_SECTION(component);

  self->search = pg_studio_new_live_result(studio, &pg_logic_search);
  self->finder = pg_studio_new_live_result(studio, &pg_start_search);
  pg_search_while_mapped(self->search, GTK_WIDGET(self));
  pg_search_while_mapped(self->finder, GTK_WIDGET(self));
  pg_listen(self->search, "changed", pg_notify_changed, self);
  pg_listen(self->finder, "changed", follow_finder, self);
  pg_listen(pg_numbering_get_default(), "notify::origin", pg_notify_changed, self);
}

static void
pg_no_guess_section_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgNoGuessSection *self = PG_NO_GUESS_SECTION(object);
  State state = get_state(self);

  switch (id) {
  case PROP_SEARCH:
    g_value_set_object(value, self->search);
    break;
  case PROP_FINDER:
    g_value_set_object(value, self->finder);
    break;
  case PROP_VERDICT:
    g_value_set_string(value, phrase_verdict(state));
    break;
  case PROP_NOTE:
    g_value_take_string(value, phrase_note(state));
    break;
  case PROP_LEVEL:
    g_value_take_string(value,
                        state.clears ? g_strdup_printf(_("Level %u"), state.report->level) : NULL);
    break;
  case PROP_LEVEL_MEANING:
    g_value_set_string(value, state.clears ? pg_level_phrase(state.report->level) : NULL);
    break;
  case PROP_FIND_LABEL:
    g_value_set_string(value, state.clears && !state.has_start ? _("Keep") : _("Find"));
    break;
  case PROP_CLEARS:
    g_value_set_boolean(value, state.clears);
    break;
  case PROP_CAN_PICK:
    g_value_set_boolean(value, !state.is_all_mines);
    break;
  case PROP_CAN_FIND:
    g_value_set_boolean(value, !state.is_all_mines && !(state.clears && state.has_start));
    break;
  case PROP_HAS_START:
    g_value_set_boolean(value, state.has_start);
    break;
  case PROP_HAS_STEPS:
    g_value_set_boolean(value, state.has_steps);
    break;
  case PROP_HAS_STOP:
    g_value_set_boolean(value, state.has_steps && !state.clears);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_no_guess_section_finalize(GObject *object)
{
  PgNoGuessSection *self = PG_NO_GUESS_SECTION(object);

  g_clear_object(&self->finder);
  g_clear_object(&self->search);
  G_OBJECT_CLASS(pg_no_guess_section_parent_class)->finalize(object);
}

static void
pg_no_guess_section_class_init(PgNoGuessSectionClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_no_guess_section_get_property;
  object_class->finalize = pg_no_guess_section_finalize;
  PG_COMPONENT_CLASS(class)->attach = pg_no_guess_section_attach;

  properties[PROP_SEARCH] =
      g_param_spec_object("search", NULL, NULL, PG_TYPE_LIVE_RESULT, PG_PARAM_READABLE);
  properties[PROP_FINDER] =
      g_param_spec_object("finder", NULL, NULL, PG_TYPE_LIVE_RESULT, PG_PARAM_READABLE);
  properties[PROP_VERDICT] = g_param_spec_string("verdict", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_NOTE] = g_param_spec_string("note", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_LEVEL] = g_param_spec_string("level", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_LEVEL_MEANING] =
      g_param_spec_string("level-meaning", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_FIND_LABEL] =
      g_param_spec_string("find-label", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_CLEARS] = g_param_spec_boolean("clears", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_PICK] =
      g_param_spec_boolean("can-pick", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_FIND] =
      g_param_spec_boolean("can-find", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HAS_START] =
      g_param_spec_boolean("has-start", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HAS_STEPS] =
      g_param_spec_boolean("has-steps", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HAS_STOP] =
      g_param_spec_boolean("has-stop", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("no-guess-section.ui"));
  gtk_widget_class_bind_template_callback(widget_class, pick_start);
  gtk_widget_class_bind_template_callback(widget_class, find_start);
  gtk_widget_class_bind_template_callback(widget_class, remove_start);
  gtk_widget_class_bind_template_callback(widget_class, show_deductions);
  gtk_widget_class_bind_template_callback(widget_class, show_stop);
}

static void
pg_no_guess_section_init(PgNoGuessSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
