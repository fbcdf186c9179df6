#include "kinds/position/steps.h"

#include "base/words.h"
#include "kinds/mines/chance.h"
#include "kinds/position/proof.h"
#include "model/numbering.h"

#include <glib/gi18n.h>

enum {
  MAX_NUMBERS_LOCATED = 12
};

static const double STEP_SECONDS = 1.2;

typedef struct {
  PgTimeline parent;
  PgPositionProof *proof;
} Steps;

typedef struct {
  PgScene parent;
  Steps *steps;
  guint step;
  PgGrid *numbers; /* A bit for each number that the step rests on. */
  guint8 *shown; /* Whether each step's cells are shown as settled; NULL for those up to `step`. */
} StepScene;

static const PgPositionStep *
get_step(const PgPositionProof *proof, guint step)
{
  return &g_array_index(proof->steps, PgPositionStep, step - 1);
}

/* Returns the first of the step's clues. There are as many as its argument has numbers. */
static const guint32 *
get_clues(const PgPositionProof *proof, guint step)
{
  guint first = step > 1 ? get_step(proof, step - 1)->clues_end : 0;

  return first < proof->clues->len ? &g_array_index(proof->clues, guint32, first) : NULL;
}

/* Whether the scene shows the chance of the covered cell with this index. */
static gboolean
shows_chance(const StepScene *self, guint index)
{
  const PgPositionProof *proof = self->steps->proof;
  guint step = proof->step_of[index];

  if (proof->chances->verdict != PG_LAYOUTS_FIT)
    return FALSE;
  if (self->step == 0)
    return step > 0 || proof->chances->clues.has_total;
  return step > 0 && (self->shown != NULL ? self->shown[step] : step <= self->step);
}

static void
read_scene(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const StepScene *self = (const StepScene *)scene;
  const PgPositionProof *proof = self->steps->proof;
  const PgChances *chances = proof->chances;

  for (PgSpot *spot = spots; spot < spots + count; spot++, x += stride) {
    guint index = pg_chances_index_of(chances, (PgPoint){x, y});

    if (pg_grid_get(self->numbers, x, y))
      spot->marks |= chances->verdict == PG_LAYOUTS_FIT ? PG_MARK_CURRENT : PG_MARK_WRONG;
    if (spot->cell != PG_POSITION_COVERED || !shows_chance(self, index))
      continue;
    pg_spot_set_chance(spot, chances->by_index[index], index < chances->clues.n_cells);
    if (self->step > 0 && proof->step_of[index] == self->step)
      spot->marks |= PG_MARK_CHOSEN;
  }
}

static char *
describe_cell(const PgScene *scene, PgPoint cell)
{
  PgSpot spot = pg_scene_get(scene, cell.x, cell.y);

  if (spot.figure != 0)
    return pg_chance_phrase(
        pg_chances_get(((const StepScene *)scene)->steps->proof->chances, cell));
  if (spot.marks & PG_MARK_WRONG)
    return g_strdup(_("part of the conflict"));
  return spot.marks & PG_MARK_CURRENT ? g_strdup(_("forces this step")) : NULL;
}

static void
clear_scene(PgScene *scene)
{
  StepScene *self = (StepScene *)scene;

  pg_timeline_unref(&self->steps->parent);
  pg_grid_unref(self->numbers);
  g_free(self->shown);
}

static PgScene *
make_scene(const PgTimeline *timeline, guint step, double phase)
{
  static const PgSceneClass class = {read_scene, clear_scene, describe_cell};
  StepScene *self = pg_scene_new(sizeof *self, &class, timeline->puzzle);
  const PgPositionProof *proof = ((const Steps *)timeline)->proof;
  const PgGrid *grid = timeline->puzzle->grid;
  guint cited = proof->chances->verdict == PG_LAYOUTS_NONE ? 1 : MIN(step, proof->steps->len);

  self->parent.base = pg_position_sketch_new(timeline->puzzle);
  self->steps = (Steps *)pg_timeline_ref(timeline);
  self->step = step;
  self->numbers = pg_grid_new(grid->width, grid->height, PG_GRID_BITS);
  for (guint k = 0; cited > 0 && k < get_step(proof, cited)->argument.n_numbers; k++) {
    PgPoint cell = pg_grid_point(proof->chances->grid,
                                 proof->chances->clue_places[get_clues(proof, cited)[k]]);

    pg_grid_set(self->numbers, cell.x, cell.y, 1);
  }
  return &self->parent;
}

static char *
phrase_conflict(const PgPositionProof *proof)
{
  const PgArgument *argument = &get_step(proof, 1)->argument;
  const PgClues *clues = &proof->chances->clues;

  if (argument->n_numbers == 0) {
    return g_strdup(clues->mines < 0 ? _("There are more flags than the total of mines")
                                     : _("The covered cells cannot hold the total of mines"));
  }
  if (argument->reason == PG_REASON_TOTAL) {
    return g_strdup_printf(ngettext("%s number cannot agree with the total of mines",
                                    "These %s numbers cannot agree with the total of mines",
                                    argument->n_numbers),
                           pg_numeral(argument->n_numbers).text);
  }
  if (argument->n_numbers > 1) {
    return g_strdup_printf(
        ngettext("%s number cannot be right", "These %s numbers cannot agree", argument->n_numbers),
        pg_numeral(argument->n_numbers).text);
  }
  return g_strdup_printf(clues->clues[*get_clues(proof, 1)].mines < 0
                             ? _("The %u touches too many flags")
                             : _("The %u has too few covered neighbours for its mines"),
                         argument->heavy);
}

/* Returns the rows and columns of the step's numbers, for words that stand without a picture. */
static char *
locate_numbers(const PgPositionProof *proof, guint step)
{
  const PgChances *chances = proof->chances;
  guint count = get_step(proof, step)->argument.n_numbers;
  GString *text = g_string_new(NULL);

  for (guint k = 0; k < MIN(count, MAX_NUMBERS_LOCATED); k++) {
    PgPoint cell = pg_cell_numbers(
        chances->grid,
        pg_grid_point(chances->grid, chances->clue_places[get_clues(proof, step)[k]]));

    g_string_append(text, k > 0 ? "; " : "");
    g_string_append_printf(text, _("row %d, column %d"), cell.y, cell.x);
  }
  g_string_append(text, count > MAX_NUMBERS_LOCATED ? "; …" : "");
  return g_string_free(text, count == 0);
}

static void
describe(const PgTimeline *timeline, guint step, PgCaption *caption)
{
  const PgPositionProof *proof = ((const Steps *)timeline)->proof;
  const PgChances *chances = proof->chances;

  if (chances->verdict == PG_LAYOUTS_GAVE_UP) {
    caption->text = g_strdup(_("The numbers are too tangled to count every layout"));
    return;
  }

  const PgPositionStep *made = get_step(proof, step);
  const guint32 *place = NULL;

  caption->report_figure = locate_numbers(proof, step);
  if (made->argument.n_numbers > 0)
    place = &chances->clue_places[*get_clues(proof, step)];
  if (chances->verdict == PG_LAYOUTS_NONE) {
    caption->text = phrase_conflict(proof);
    caption->icon.cell =
        place != NULL ? pg_position_cell_for(made->argument.heavy) : PG_POSITION_FLAG;
    caption->icon.marks = PG_MARK_WRONG;
  } else {
    caption->text = pg_argument_phrase(&made->argument);
    pg_spot_set_chance(&caption->icon, made->argument.safe == 0, FALSE);
    if (made->first_index < chances->clues.n_cells)
      place = &chances->cell_places[made->first_index];
  }
  if (place != NULL)
    caption->focus = pg_grid_area_around(chances->grid, pg_grid_point(chances->grid, *place), 1);
}

static double
get_duration(const PgTimeline *timeline, guint step)
{
  return STEP_SECONDS;
}

static void
clear_steps(PgTimeline *timeline)
{
  pg_position_proof_free(((Steps *)timeline)->proof);
}

PgTimeline *
pg_position_steps_new(const PgPuzzle *puzzle, GCancellable *cancellable)
{
  static const PgTimelineClass class = {describe, make_scene, get_duration, clear_steps};
  g_autoptr(PgChances) chances = pg_chances_of(puzzle, cancellable);
  PgPositionProof *proof = chances != NULL ? pg_position_prove(chances, cancellable) : NULL;
  Steps *self;

  if (proof == NULL)
    return NULL;
  self = pg_timeline_new(sizeof *self, &class, puzzle);
  self->proof = proof;
  self->parent.length = chances->verdict == PG_LAYOUTS_FIT ? proof->steps->len : 1;
  return &self->parent;
}

const PgChances *
pg_position_steps_get_chances(const PgTimeline *steps)
{
  return ((const Steps *)steps)->proof->chances;
}

/* A step needs the earlier ones that settled a neighbour of its numbers. The total counts every
 * mine that has been found, so a step that uses it needs them all. */
GArray *
pg_position_steps_list_needed(const PgTimeline *steps, PgPoint cell)
{
  const PgPositionProof *proof = ((const Steps *)steps)->proof;
  guint last = proof->step_of[pg_chances_index_of(proof->chances, cell)];
  g_autofree guint8 *is_needed = g_new0(guint8, steps->length + 1);
  GArray *needed = g_array_new(FALSE, FALSE, sizeof(guint));
  gboolean needs_all = FALSE;

  is_needed[last] = TRUE;
  for (guint step = last; step > 0; step--) {
    const PgArgument *argument = &get_step(proof, step)->argument;

    is_needed[step] |= needs_all;
    needs_all |= is_needed[step] && argument->reason == PG_REASON_TOTAL;
    for (guint k = 0; is_needed[step] && k < argument->n_numbers; k++) {
      const PgClue *clue = &proof->chances->clues.clues[get_clues(proof, step)[k]];

      for (int i = 0; i < clue->n_cells; i++)
        is_needed[MIN(proof->step_of[clue->cells[i]], step)] = TRUE;
    }
  }
  for (guint step = 1; step <= last; step++) {
    if (is_needed[step])
      g_array_append_val(needed, step);
  }
  return needed;
}

PgScene *
pg_position_steps_scene_of(const PgTimeline *steps, const GArray *needed, guint count)
{
  StepScene *self = (StepScene *)make_scene(steps, g_array_index(needed, guint, count - 1), 1);

  self->shown = g_new0(guint8, steps->length + 1);
  for (guint k = 0; k < count; k++)
    self->shown[g_array_index(needed, guint, k)] = TRUE;
  return &self->parent;
}
