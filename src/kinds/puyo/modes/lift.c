/* Each pick starts a search for the pairs, so the author knows the outcome before accepting it. */
#include "kinds/puyo/modes/lift.h"

#include "base/error.h"
#include "base/runner.h"
#include "base/signals.h"
#include "base/words.h"
#include "kinds/puyo/modes/lift-scene.h"
#include "kinds/puyo/nazo/lift.h"
#include "kinds/puyo/shaper.h"
#include "kinds/puyo/solver.h"

#include <glib/gi18n.h>

enum {
  MAX_TRIES = 250000 /* This is enough for most picks of three pairs. */
};

struct _PgLiftMode {
  PgMode parent_instance;

  PgPuzzle *chain; /* The field under Tsu's rules. */
  guint n_links;
  GPtrArray *history; /* The PgPoints of `chain` that were picked, at first and after each press. */
  PgRunner *runner;
  PgLift *lift;      /* The result for the latest picks; NULL until it is known. */
  gboolean accepted; /* Whether the author accepted the picks before `lift` was known. */
  guint n_wanted;    /* The pairs that the author has asked to have lifted, and is waiting for. */
  char *refusal;     /* Why such a request failed for the latest picks, or NULL. */
};

G_DEFINE_FINAL_TYPE(PgLiftMode, pg_lift_mode, PG_TYPE_MODE)

static guint made_signal;

typedef struct {
  PgPuzzle *chain;
  GArray *picked;
} LiftInput;

static void
free_lift_input(gpointer data)
{
  LiftInput *input = data;

  pg_puzzle_unref(input->chain);
  g_array_unref(input->picked);
  g_free(input);
}

static gpointer
lift_picked(gconstpointer data, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const LiftInput *input = data;

  return pg_nazo_lift(input->chain, input->picked, MAX_TRIES, cancellable);
}

static gpointer
lift_more(gconstpointer data, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const LiftInput *input = data;
  PgLift *lift = pg_nazo_lift_more(input->chain, input->picked, cancellable);

  if (lift == NULL && !g_cancellable_is_cancelled(cancellable))
    pg_fail(
        error, PG_ERROR_UNSUPPORTED, 0, "%s",
        input->picked->len == 0
            ? _("No pair on top sets off this chain. Pick a puyo of the outlined group yourself.")
            : _("With one more pair from the top, the chain could not be rebuilt."));
  return lift;
}

static GArray *
get_picked(PgLiftMode *self)
{
  return self->history->pdata[self->history->len - 1];
}

/* pg_field_to_tsu() keeps the bottom left corner, so the rows move down by this much. */
static int
get_row_shift(PgLiftMode *self)
{
  return self->chain->grid->height - pg_mode_get_puzzle(PG_MODE(self))->grid->height;
}

static void
start_job(PgLiftMode *self, const PgJob *job, PgJobDone on_done)
{
  LiftInput input = {pg_puzzle_ref(self->chain), g_array_ref(get_picked(self))};

  pg_runner_start(self->runner, job, g_memdup2(&input, sizeof input), on_done, self);
}

static void
accept_picks(PgLiftMode *self)
{
  self->accepted = TRUE;
  if (self->lift != NULL && self->n_wanted == 0)
    g_signal_emit(self, made_signal, 0, self->lift->puzzle);
}

static void
on_lifted(gpointer lift, const GError *error, gpointer user_data)
{
  /* The handler of "made" ends the mode, so a reference is held until this function returns. */
  g_autoptr(PgLiftMode) self = g_object_ref(user_data);

  g_clear_pointer(&self->lift, pg_lift_free);
  self->lift = lift;
  pg_mode_changed(self);
  if (self->accepted && pg_lift_has_solution(lift))
    accept_picks(self);
}

static void
follow_picks(PgLiftMode *self)
{
  static const PgJob job = {lift_picked, free_lift_input, (GDestroyNotify)pg_lift_free};
  GArray *picked = get_picked(self);

  pg_runner_cancel(self->runner);
  g_clear_pointer(&self->lift, pg_lift_free);
  g_clear_pointer(&self->refusal, g_free);
  self->accepted = FALSE;
  self->n_wanted = 0;
  if (picked->len > 0 && picked->len % 2 == 0)
    start_job(self, &job, on_lifted);
  pg_mode_changed(self);
}

static const PgJob suggestion_job = {lift_more, free_lift_input, (GDestroyNotify)pg_lift_free};

static void
on_suggested(gpointer result, const GError *error, gpointer user_data)
{
  PgLiftMode *self = user_data;
  PgLift *lift = result;

  if (lift == NULL) {
    follow_picks(self);
    self->refusal = g_strdup(error->message);
    pg_mode_changed(self);
    return;
  }
  g_ptr_array_add(self->history, g_array_ref(lift->picked));
  if (--self->n_wanted > 0)
    start_job(self, &suggestion_job, on_suggested);
  on_lifted(lift, NULL, self);
}

static void
run_command(PgMode *mode, PgCommand command)
{
  PgLiftMode *self = PG_LIFT_MODE(mode);

  if (command == PG_COMMAND_PROCEED) {
    accept_picks(self);
  } else if (self->n_links > 0 && self->n_wanted++ == 0) {
    self->accepted = FALSE;
    g_clear_pointer(&self->refusal, g_free);
    start_job(self, &suggestion_job, on_suggested);
  }
}

static void
press_cell(PgMode *mode, PgPoint pressed, PgPress press)
{
  PgLiftMode *self = PG_LIFT_MODE(mode);
  PgPoint cell = {pressed.x, pressed.y + get_row_shift(self)};
  const GArray *before = get_picked(self);
  GArray *picked;

  if (self->n_links == 0 || cell.x >= PG_PUYO_WIDTH || cell.y < 0 ||
      !pg_puyo_is_color(pg_grid_get(self->chain->grid, cell.x, cell.y)))
    return;
  picked = g_array_new(FALSE, FALSE, sizeof(PgPoint));
  for (guint i = 0; i < before->len; i++) {
    PgPoint other = g_array_index(before, PgPoint, i);

    if (!pg_point_equal(other, cell))
      g_array_append_val(picked, other);
  }
  if (picked->len == before->len)
    g_array_append_val(picked, cell);
  g_ptr_array_add(self->history, picked);
  follow_picks(self);
}

static void
keep_history(PgLiftMode *self, guint length)
{
  g_ptr_array_set_size(self->history, (int)MAX(length, 1));
  follow_picks(self);
}

static void
undo(PgMode *mode)
{
  keep_history(PG_LIFT_MODE(mode), PG_LIFT_MODE(mode)->history->len - 1);
}

static void
restart(PgMode *mode)
{
  keep_history(PG_LIFT_MODE(mode), 1);
}

static PgScene *
make_scene(PgMode *mode)
{
  PgLiftMode *self = PG_LIFT_MODE(mode);
  gboolean is_paired = self->lift != NULL && pg_lift_has_solution(self->lift);
  g_autoptr(GArray) cells = g_array_copy(is_paired ? self->lift->picked : get_picked(self));

  for (guint i = 0; i < cells->len; i++)
    g_array_index(cells, PgPoint, i).y -= get_row_shift(self);
  return pg_lift_scene_new(pg_mode_get_puzzle(mode), cells, is_paired);
}

static const char *
phrase_verdict(PgLiftVerdict verdict)
{
  switch (verdict) {
  case PG_LIFT_REBUILDS:
    return _("These pairs rebuild the chain.");
  case PG_LIFT_SOLVABLE:
    return _("These pairs make a chain as long, in another way.");
  case PG_LIFT_STILL_POPS:
    return _("What is left still pops. Lift a puyo of the outlined group.");
  case PG_LIFT_UNSOLVABLE:
    return _("No order of these puyos makes the chain. Try the tops of columns.");
  default:
    return _("The search for an order gave up. Try the tops of columns.");
  }
}

static char *
phrase_start(PgLiftMode *self)
{
  const PgPuzzle *field = pg_mode_get_puzzle(PG_MODE(self));
  g_autofree char *losses = pg_reshape_describe_losses(field, self->chain);

  return g_strjoin(
      " ", _("Pick the puyos that are to become the pairs, with one of the outlined group."),
      pg_field_is_tsu(field) ? NULL : _("The field will become a Tsu field."), losses, NULL);
}

static void
describe(PgMode *mode, PgModeStatus *status)
{
  PgLiftMode *self = PG_LIFT_MODE(mode);
  guint n_picked = get_picked(self)->len;

  if (self->n_links == 0) {
    status->heading = g_strdup(_("No chain"));
    status->sentence = g_strdup(pg_field_is_tsu(pg_mode_get_puzzle(mode))
                                    ? _("Nothing pops here. Draw a finished chain first.")
                                    : _("Nothing would pop on a Tsu field. Draw a chain first."));
    return;
  }
  status->heading = g_strdup_printf(_("Chains: %s · Picked: %s"), pg_numeral(self->n_links).text,
                                    pg_numeral(n_picked).text);
  status->can_undo = self->history->len > 1;
  status->commands[PG_COMMAND_FINISH] = _("Lift a Pair");
  if (n_picked == 0) {
    status->sentence = phrase_start(self);
  } else if (n_picked % 2 != 0) {
    status->sentence = g_strdup(_("Pairs need an even number of puyos. Pick one more."));
  } else if (self->lift == NULL) {
    status->sentence = g_strdup(_("Looking for an order…"));
    status->commands[PG_COMMAND_PROCEED] = _("Make Puzzle");
  } else {
    gboolean solved = pg_lift_has_solution(self->lift);

    status->sentence = g_strdup(phrase_verdict(self->lift->verdict));
    status->tone = solved ? PG_TONE_GOOD : PG_TONE_BAD;
    status->commands[PG_COMMAND_PROCEED] = solved ? _("Make Puzzle") : _("Make Anyway");
  }
  if (self->refusal != NULL) {
    g_free(status->sentence);
    status->sentence = g_strdup(self->refusal);
  }
}

PgMode *
pg_lift_mode_new(const PgPuzzle *field)
{
  PgLiftMode *self = pg_mode_new(PG_TYPE_LIFT_MODE, field);
  PgPuyoOutcome outcome;

  self->chain = pg_field_to_tsu(field);
  pg_puyo_solve(self->chain, &outcome, NULL, NULL);
  self->n_links = outcome.chains;
  return PG_MODE(self);
}

static void
pg_lift_mode_finalize(GObject *object)
{
  PgLiftMode *self = PG_LIFT_MODE(object);

  g_object_unref(self->runner);
  g_clear_pointer(&self->lift, pg_lift_free);
  g_free(self->refusal);
  g_ptr_array_unref(self->history);
  pg_puzzle_unref(self->chain);
  G_OBJECT_CLASS(pg_lift_mode_parent_class)->finalize(object);
}

static void
pg_lift_mode_class_init(PgLiftModeClass *class)
{
  PgModeClass *mode_class = PG_MODE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = pg_lift_mode_finalize;
  mode_class->edits_puzzle = TRUE;
  mode_class->scene = make_scene;
  mode_class->describe = describe;
  mode_class->press = press_cell;
  mode_class->undo = undo;
  mode_class->restart = restart;
  mode_class->command = run_command;
  made_signal = pg_signal_new_with(class, "made", G_TYPE_POINTER);
}

static void
pg_lift_mode_init(PgLiftMode *self)
{
  self->runner = pg_runner_new();
  self->history = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_ptr_array_add(self->history, g_array_new(FALSE, FALSE, sizeof(PgPoint)));
}
