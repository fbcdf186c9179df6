#include "ui/mines/no-guess-section.h"

#include "kinds/mines/logic/searches.h"
#include "kinds/mines/mines.h"
#include "kinds/mines/modes/start-picker.h"
#include "ui/design/search-status.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgNoGuessSection {
  GtkBox parent_instance;

  GtkWidget *clear_icon, *verdict, *explanation, *caption;
  GtkWidget *pick_button, *find_button, *remove_button, *steps_button, *stop_button;
  PgSearchStatus *status, *find_status;

  PgStudio *studio;
  PgAnalysis *analysis; /* The studio owns this. */
  PgLiveResult *search, *finder;
  gboolean awaits_start; /* Whether the finder's next result is to be kept. */
};

G_DEFINE_FINAL_TYPE(PgNoGuessSection, pg_no_guess_section, GTK_TYPE_BOX)

#define STEPS_ID "deductions"

/* The search has made the timeline already, so the step source only hands it over. */
static PgTimeline *
explain(const PgPuzzle *puzzle, gconstpointer deductions, GCancellable *cancellable, GError **error)
{
  return pg_timeline_ref(deductions);
}

static gboolean
shows_deductions(PgNoGuessSection *self)
{
  return pg_analysis_has_source(self->analysis, STEPS_ID);
}

/* Returns the puzzle in view if it is a Minesweeper board whose answer may be seen, or NULL. */
static const PgPuzzle *
get_board(PgNoGuessSection *self)
{
  const PgPuzzle *puzzle = pg_editor_get_puzzle(pg_studio_get_editor(self->studio));

  if (puzzle == NULL || puzzle->kind != &pg_mines_kind || pg_studio_hides_answer(self->studio))
    return NULL;
  return puzzle;
}

static void
enable(GtkWidget *button, gboolean enabled)
{
  gtk_widget_set_sensitive(button, enabled);
}

static char *
phrase_verdict(PgNoGuessSection *self, const PgLogicReport *report)
{
  if (report != NULL)
    return pg_logic_phrase_verdict(report);
  if (pg_live_result_get_state(self->search) == PG_SEARCH_STOPPED)
    return g_strdup(_("Unknown whether it needs a guess"));
  return g_strdup(_("Checking for guesses…"));
}

static char *
phrase_explanation(PgNoGuessSection *self, const PgLogicReport *report)
{
  const PgNoGuess *found = pg_live_result_get(self->finder);

  if (found != NULL && found->verdict == PG_LOGIC_STUCK)
    return g_strdup(_("Every start needs a guess."));
  if (found != NULL && found->verdict == PG_LOGIC_UNKNOWN)
    return g_strdup(_("No start was found, but there may be one."));
  return report != NULL ? pg_logic_phrase_remark(report) : NULL;
}

static void
update(PgNoGuessSection *self)
{
  const PgPuzzle *board = get_board(self);
  const PgLogicReport *report = pg_live_result_get(self->search);
  gboolean has_steps = report != NULL && report->deductions != NULL;
  gboolean clears = has_steps && report->verdict == PG_LOGIC_CLEARS;
  gboolean all_mines =
      report != NULL && report->origin == PG_START_NONE && report->verdict != PG_LOGIC_UNKNOWN;
  g_autofree char *verdict = phrase_verdict(self, report);
  g_autofree char *explanation = phrase_explanation(self, report);
  PgPoint start;
  gboolean has_start = board != NULL && pg_mines_get_start(board, &start);

  pg_show_text(self->verdict, verdict);
  pg_show_text(self->explanation, explanation);
  gtk_widget_set_visible(self->clear_icon, clears);
  gtk_button_set_label(GTK_BUTTON(self->find_button), clears && !has_start ? _("Keep") : _("Find"));
  enable(self->pick_button, !all_mines);
  enable(self->find_button, !all_mines && !(clears && has_start));
  enable(self->remove_button, has_start);
  enable(self->steps_button, has_steps);
  enable(self->stop_button, has_steps && !clears);
  /* This comes last: mapping the section starts the search, which calls update() again. */
  gtk_widget_set_visible(GTK_WIDGET(self), board != NULL);
}

static void
update_steps(PgNoGuessSection *self)
{
  PgPlayback *playback = pg_studio_get_playback(self->studio);
  const PgTimeline *timeline = pg_playback_get_timeline(playback);
  guint step = pg_playback_get_step(playback);
  g_auto(PgCaption) caption = {0};

  if (shows_deductions(self) && timeline != NULL && step > 0)
    caption = pg_timeline_describe(timeline, step);
  pg_show_text(self->caption, caption.text);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->steps_button), shows_deductions(self));
}

static void
show_step(PgNoGuessSection *self, guint step)
{
  const PgLogicReport *report = pg_live_result_get(self->search);

  if (report == NULL || report->deductions == NULL || pg_live_result_is_outgoing(self->search))
    return;
  /* Tiny cells are enlarged, and the zoomed board then scrolls to follow the steps. */
  gtk_widget_activate_action(GTK_WIDGET(self), "win.zoom-legible", NULL);
  if (!shows_deductions(self)) {
    pg_analysis_show_steps(self->analysis,
                           (PgStepSource){STEPS_ID, _("Deductions"), PG_LIFETIME_UNTIL_EDIT,
                                          explain, pg_timeline_ref(report->deductions),
                                          (GDestroyNotify)pg_timeline_unref});
  }
  pg_playback_show(pg_studio_get_playback(self->studio), step);
}

static void
toggle_deductions(PgNoGuessSection *self)
{
  if (shows_deductions(self))
    pg_analysis_leave_steps(self->analysis);
  else
    show_step(self, 1);
  update_steps(self);
}

static void
show_stop(PgNoGuessSection *self)
{
  show_step(self, G_MAXUINT);
}

/* Returns NULL if no Minesweeper board is in view. That can happen, since a button pressed by key
 * is clicked a quarter of a second later. */
static const PgPuzzle *
finish_drawing(PgNoGuessSection *self)
{
  const PgPuzzle *puzzle;

  pg_editor_finish(pg_studio_get_editor(self->studio));
  puzzle = pg_document_get_puzzle(pg_studio_get_document(self->studio));
  return puzzle != NULL && puzzle->kind == &pg_mines_kind ? puzzle : NULL;
}

/* A NULL `start` removes the board's start. */
static void
set_start(PgNoGuessSection *self, const PgPoint *start)
{
  const PgPuzzle *board = finish_drawing(self);
  g_autoptr(PgPuzzle) edited = NULL;

  if (board == NULL)
    return;
  edited = pg_mines_with_start(board, start);
  if (!pg_puzzle_equal(edited, board))
    pg_document_replace(pg_studio_get_document(self->studio), edited);
  pg_studio_set_mode(self->studio, NULL);
}

static void
remove_start(PgNoGuessSection *self)
{
  set_start(self, NULL);
}

static void
pick_start(PgNoGuessSection *self)
{
  const PgPuzzle *board = finish_drawing(self);
  g_autoptr(PgMode) picker = NULL;

  if (board == NULL)
    return;
  picker = pg_start_picker_new(board);
  pg_listen(picker, "picked", set_start, self);
  pg_studio_set_mode(self->studio, picker);
}

static void
find_start(PgNoGuessSection *self)
{
  if (finish_drawing(self) != NULL)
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
  update(self);
}

GtkWidget *
pg_no_guess_section_new(PgStudio *studio)
{
  PgNoGuessSection *self = g_object_new(PG_TYPE_NO_GUESS_SECTION, NULL);

  self->studio = g_object_ref(studio);
  self->analysis = pg_studio_get_analysis(studio);
  self->search = pg_studio_new_live_result(studio, &pg_logic_search);
  self->finder = pg_studio_new_live_result(studio, &pg_start_search);
  pg_search_status_bind(self->status, self->search, GTK_WIDGET(self));
  pg_search_status_bind(self->find_status, self->finder, GTK_WIDGET(self));

  pg_listen(self->search, "changed", update, self);
  pg_listen(self->finder, "changed", follow_finder, self);
  pg_listen(studio, "notify::concealed", update, self);
  pg_listen(studio, "notify::mode", update, self);
  pg_listen(self->analysis, "changed", update_steps, self);
  pg_listen(pg_studio_get_playback(studio), "changed", update_steps, self);
  pg_listen(self->pick_button, "clicked", pick_start, self);
  pg_listen(self->find_button, "clicked", find_start, self);
  pg_listen(self->remove_button, "clicked", remove_start, self);
  pg_listen(self->steps_button, "clicked", toggle_deductions, self);
  pg_listen(self->stop_button, "clicked", show_stop, self);
  update(self);
  return GTK_WIDGET(self);
}

static void
pg_no_guess_section_dispose(GObject *object)
{
  PgNoGuessSection *self = PG_NO_GUESS_SECTION(object);

  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_NO_GUESS_SECTION);
  G_OBJECT_CLASS(pg_no_guess_section_parent_class)->dispose(object);
  g_clear_object(&self->finder);
  g_clear_object(&self->search);
  g_clear_object(&self->studio);
}

static void
pg_no_guess_section_class_init(PgNoGuessSectionClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_no_guess_section_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("no-guess-section.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgNoGuessSection, clear_icon);
  gtk_widget_class_bind_template_child(widget_class, PgNoGuessSection, verdict);
  gtk_widget_class_bind_template_child(widget_class, PgNoGuessSection, explanation);
  gtk_widget_class_bind_template_child(widget_class, PgNoGuessSection, caption);
  gtk_widget_class_bind_template_child(widget_class, PgNoGuessSection, pick_button);
  gtk_widget_class_bind_template_child(widget_class, PgNoGuessSection, find_button);
  gtk_widget_class_bind_template_child(widget_class, PgNoGuessSection, remove_button);
  gtk_widget_class_bind_template_child(widget_class, PgNoGuessSection, steps_button);
  gtk_widget_class_bind_template_child(widget_class, PgNoGuessSection, stop_button);
  gtk_widget_class_bind_template_child(widget_class, PgNoGuessSection, status);
  gtk_widget_class_bind_template_child(widget_class, PgNoGuessSection, find_status);
}

static void
pg_no_guess_section_init(PgNoGuessSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
