#include "judge/mistakes/timeline.h"

#include "base/error.h"
#include "base/words.h"
#include "judge/mistakes/looks.h"
#include "judge/mistakes/solvers.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
  GArray *steps; /* PgKeptSteps, from step 0. */
  int size;      /* Cells on the board. */
} Recording;

typedef struct {
  PgTimeline parent;
  Recording own;
  PgComparison comparison;
  gboolean stops_early;
} MistakeTimeline;

static PgKeptStep *
step_at(const Recording *recording, guint step)
{
  return &g_array_index(recording->steps, PgKeptStep, MIN(step, recording->steps->len - 1));
}

static void
keep_step(const PgVariedStep *step, gpointer data)
{
  Recording *recording = data;
  PgKeptStep kept = {g_memdup2(step->taken, step->n_taken * sizeof(int)), step->n_taken,
                     g_memdup2(step->state, recording->size), step->count};

  g_array_append_val(recording->steps, kept);
}

static void
clear_step(gpointer data)
{
  PgKeptStep *step = data;

  g_free(step->taken);
  g_free(step->state);
  g_free(step->wrong);
}

/* Returns the answer. */
static gint64
record(Recording *recording, const PgPuzzle *puzzle, PgVariation variation)
{
  recording->size = puzzle->grid->width * puzzle->grid->height;
  recording->steps = g_array_new(FALSE, FALSE, sizeof(PgKeptStep));
  g_array_set_clear_func(recording->steps, clear_step);
  return pg_catalogue_of_kind(puzzle->kind)
      ->solve(puzzle, variation, &(PgVariedWatcher){keep_step, recording});
}

static guint
find_parting(const Recording *own, const Recording *right)
{
  guint shared = MIN(own->steps->len, right->steps->len);

  for (guint i = 1; i < shared; i++) {
    if (step_at(own, i)->count != step_at(right, i)->count ||
        memcmp(step_at(own, i)->state, step_at(right, i)->state, own->size) != 0)
      return i;
  }
  return own->steps->len != right->steps->len ? shared : 0;
}

static void
mark_taken(PgKeptStep *step, const PgKeptStep *taker)
{
  for (int i = 0; i < taker->n_taken; i++)
    step->wrong[taker->taken[i]] = TRUE;
}

/* Returns whether it marked any cell. */
static gboolean
mark_unequal(PgKeptStep *step, const PgKeptStep *right, int size, gboolean empty)
{
  gboolean marked = FALSE;

  for (int cell = 0; cell < size; cell++) {
    step->wrong[cell] =
        step->state[cell] != right->state[cell] && (step->state[cell] == 0) == empty;
    marked |= step->wrong[cell];
  }
  return marked;
}

/* Marks the first of these that there is: cells that should not be there, a move made in another
 * place, cells that are missing, or a move that was miscounted. */
static void
mark_difference(PgKeptStep *step, const PgKeptStep *right, int size)
{
  gboolean elsewhere = step->n_taken > 0 && right->n_taken > 0 && *step->taken != *right->taken;

  if (mark_unequal(step, right, size, FALSE))
    return;
  if (elsewhere || !mark_unequal(step, right, size, TRUE))
    mark_taken(step, step);
}

static void
mark_parting(MistakeTimeline *self, const Recording *right)
{
  guint parting = self->comparison.parting;
  PgKeptStep *step = step_at(&self->own, parting);

  self->stops_early = parting == self->own.steps->len;
  if (self->stops_early)
    keep_step(&(PgVariedStep){.state = step->state, .count = step->count}, &self->own);
  step = step_at(&self->own, parting);
  step->wrong = g_new0(guint8, self->own.size);
  if (self->stops_early)
    mark_taken(step, step_at(right, parting));
  else
    mark_difference(step, step_at(right, parting), self->own.size);

  if (parting > 1)
    pg_timeline_add_section(&self->parent, _("Right So Far"), 1);
  pg_timeline_add_section(&self->parent, _("From the Mistake On"), parting);
}

static PgRect
find_focus(const PgKeptStep *step, const PgGrid *grid)
{
  int cell = step->n_taken > 0 ? step->taken[0] : 0;
  const guint8 *wrong =
      step->wrong != NULL ? memchr(step->wrong, TRUE, (gsize)grid->width * grid->height) : NULL;

  if (wrong != NULL)
    cell = (int)(wrong - step->wrong);
  return (PgRect){cell % grid->width, cell / grid->width, 1, 1};
}

static void
describe(const PgTimeline *timeline, guint index, PgCaption *caption)
{
  const MistakeTimeline *self = (const MistakeTimeline *)timeline;
  const PgKeptStep *step = step_at(&self->own, index);

  if (step->n_taken > 0)
    pg_mistake_look(timeline->puzzle->kind)->describe(timeline->puzzle, step, caption);
  else
    caption->text = g_strdup(self->stops_early ? _("Stops early") : _("Nothing happens"));
  caption->figure = g_strdup_printf("%+d", (int)(step->count - step[-1].count));
  caption->focus = find_focus(step, timeline->puzzle->grid);

  if (index == self->comparison.parting) {
    g_autofree char *event = caption->text;

    /* Translators: %s is what happens in a step, such as "Row 2, column 3". */
    caption->text = g_strdup_printf(_("Wrong: %s"), event);
    caption->icon.marks = PG_MARK_WRONG;
  }
}

static PgScene *
make_scene(const PgTimeline *timeline, guint step, double phase)
{
  const PgPuzzle *puzzle = timeline->puzzle;

  if (step == 0)
    return puzzle->kind->sketch(puzzle);
  return pg_mistake_look(puzzle->kind)
      ->scene(puzzle, step_at(&((const MistakeTimeline *)timeline)->own, step), phase);
}

static double
get_duration(const PgTimeline *timeline, guint step)
{
  return pg_mistake_look(timeline->puzzle->kind)->seconds;
}

static void
clear_timeline(PgTimeline *timeline)
{
  g_array_unref(((MistakeTimeline *)timeline)->own.steps);
}

static const PgTimelineClass timeline_class = {describe, make_scene, get_duration, clear_timeline};

static gboolean
check_suits(const PgMistake *mistake, const PgPuzzle *puzzle, GError **error)
{
  const PgGrid *grid = puzzle->grid;
  PgCell last_piece = pg_mistake_look(mistake->kind)->last_piece;

  if (mistake->kind != puzzle->kind)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
                   _("This mistake is for another kind of puzzle. These are the right steps."));
  if (grid->width * grid->height > PG_MISTAKE_MAX_CELLS)
    return pg_fail(error, PG_ERROR_LIMIT, 0,
                   _("Mistakes play on boards of up to %s cells. These are the right steps."),
                   pg_numeral(PG_MISTAKE_MAX_CELLS).text);
  for (int cell = 0; cell < grid->width * grid->height; cell++) {
    if (pg_grid_get(grid, cell % grid->width, cell / grid->width) > last_piece)
      return pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
                     _("Mistakes play on boards without special pieces. "
                       "These are the right steps."));
  }
  return TRUE;
}

PgTimeline *
pg_mistake_explain(const PgPuzzle *puzzle, gconstpointer mistake, GCancellable *cancellable,
                   GError **error)
{
  MistakeTimeline *self;
  PgComparison *comparison;
  Recording right;

  if (g_cancellable_is_cancelled(cancellable) || !check_suits(mistake, puzzle, error))
    return NULL;
  self = pg_timeline_new(sizeof(MistakeTimeline), &timeline_class, puzzle);
  comparison = &self->comparison;
  comparison->mistake = mistake;
  comparison->answer = record(&self->own, puzzle, comparison->mistake->variation);
  comparison->right_answer = record(&right, puzzle, PG_NO_VARIATION);
  comparison->parting = find_parting(&self->own, &right);
  if (comparison->parting > 0)
    mark_parting(self, &right);
  self->parent.length = self->own.steps->len - 1;
  g_array_unref(right.steps);
  return &self->parent;
}

const PgComparison *
pg_mistake_get_comparison(const PgTimeline *timeline)
{
  if (timeline == NULL || timeline->class != &timeline_class)
    return NULL;
  return &((const MistakeTimeline *)timeline)->comparison;
}

char *
pg_comparison_describe(const PgComparison *comparison)
{
  PgNumeral answer = pg_numeral(comparison->answer);

  if (comparison->parting == 0)
    return g_strdup_printf(_("On this board it agrees with the right algorithm: both answer %s."),
                           answer.text);
  if (comparison->answer == comparison->right_answer)
    return g_strdup_printf(_("It goes wrong, but still answers %s, which is right."), answer.text);
  return g_strdup_printf(_("It answers %s; the right answer is %s."), answer.text,
                         pg_numeral(comparison->right_answer).text);
}
