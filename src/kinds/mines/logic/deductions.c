/* A cell's rank is its place in the order in which the proof settles cells, so a scene only has to
 * compare ranks. */
#include "kinds/mines/logic/deductions.h"

#include "base/words.h"
#include "kinds/mines/around.h"
#include "kinds/mines/chance.h"
#include "kinds/mines/logic/words.h"
#include "kinds/mines/scenes.h"
#include "model/numbering.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* An argument is one step of a proof. Its cells are written as in PgProof. */
typedef struct {
  const PgGrid *grid;
  PgReason reason;
  const guint32 *deduced, *numbers;
  guint n_deduced, n_numbers;
  guint mines_left; /* The mines without a flag before the step. */
} Argument;

static PgSpot
read_cell(const PgGrid *grid, guint32 cell)
{
  PgPoint point = pg_grid_point(grid, cell);
  PgMinesStrip strip = pg_mines_strip(grid, point.y);
  PgSpot spot;

  pg_mines_strip_read(&strip, point.x, &spot);
  return spot;
}

static gboolean
are_neighbours(const PgGrid *grid, guint32 a, guint32 b)
{
  PgPoint p = pg_grid_point(grid, a);
  PgPoint q = pg_grid_point(grid, b);

  return abs(p.x - q.x) <= 1 && abs(p.y - q.y) <= 1;
}

static char *
phrase_argument(const Argument *argument)
{
  const PgGrid *grid = argument->grid;
  PgPoint first = pg_cell_numbers(grid, pg_grid_point(grid, argument->deduced[0]));
  PgArgument facts = {argument->reason, .n_numbers = argument->n_numbers,
                      .mines_left = argument->mines_left};
  int heavy = 0;

  if (argument->reason == PG_REASON_START)
    return g_strdup_printf(_("Start at row %d, column %d"), first.y, first.x);
  for (guint i = 0; i < argument->n_deduced; i++)
    facts.mines += read_cell(grid, argument->deduced[i]).cell;
  facts.safe = argument->n_deduced - facts.mines;
  if (argument->reason == PG_REASON_PAIR && argument->n_numbers == 2) {
    heavy = are_neighbours(grid, argument->deduced[0], argument->numbers[1]) ==
            (read_cell(grid, argument->deduced[0]).cell == PG_MINE);
    facts.light = read_cell(grid, argument->numbers[1 - heavy]).mines_around;
  }
  if (argument->n_numbers > 0)
    facts.heavy = read_cell(grid, argument->numbers[heavy]).mines_around;
  return pg_argument_phrase(&facts);
}

enum {
  COVERED_STEP = 1,
  START_STEP = 2, /* The proof's first step. */
  SAFE_TINT = 2,
  UNREACHED_TINT = 3,
};

/* Cells that logic never settles have these ranks, which come after all others. */
static const guint32 UNREACHED = G_MAXUINT32;
static const guint32 GUESS = G_MAXUINT32 - 1;

static const double STEP_SECONDS = 0.8;
/* The share of a step that shows its question, before any cell changes. */
static const double QUESTION_PHASE = 0.4;

typedef struct {
  PgTimeline parent;
  PgProof *proof;      /* The numbers of each step are sorted. */
  guint32 *ranks;      /* The rank of each cell, in reading order. */
  guint32 *mines_left; /* The mines without a flag before each step of the proof. */
  guint32 first_guess, n_guesses;
} Deductions;

/* Some of the steps of a Deductions. */
typedef struct {
  PgTimeline parent;
  PgTimeline *all;
  GArray *steps; /* For each step from 0, its number among all the steps, as a guint. */
} HardDeductions;

/* The scene shows ranks below `known_end` as known. Those from `first` belong to its step. */
typedef struct {
  PgScene parent;
  Deductions *deductions;
  guint step;
  Argument argument;
  guint32 first, known_end;
  gboolean shows_question;
} StepScene;

static PgDeduction
get_deduction(const Deductions *self, guint step)
{
  return step >= START_STEP ? g_array_index(self->proof->steps, PgDeduction, step - START_STEP)
                            : (PgDeduction){0};
}

static gboolean
is_deduction(const Deductions *self, guint step)
{
  return step >= START_STEP && step - START_STEP < self->proof->steps->len;
}

static Argument
get_argument(const Deductions *self, guint step)
{
  PgDeduction before = get_deduction(self, step - 1);
  PgDeduction deduction = get_deduction(self, step);
  guint n_numbers = deduction.numbers_end - before.numbers_end;

  return (Argument){
      .grid = self->parent.puzzle->grid,
      .reason = deduction.reason,
      .deduced = &g_array_index(self->proof->cells, guint32, before.cells_end),
      .numbers =
          n_numbers > 0 ? &g_array_index(self->proof->numbers, guint32, before.numbers_end) : NULL,
      .n_deduced = deduction.n_deduced,
      .n_numbers = n_numbers,
      .mines_left = self->mines_left[step - START_STEP],
  };
}

static void
mark_drawing(guint32 rank, PgSpot *spot)
{
  if (rank == 0) {
    spot->marks = PG_MARK_START;
  } else if (rank == GUESS) {
    spot->marks = PG_MARK_GUESS;
  } else if (rank == UNREACHED) {
    spot->tint = UNREACHED_TINT;
  }
}

static int
compare_cells(const void *a, const void *b)
{
  return (*(const guint32 *)a > *(const guint32 *)b) - (*(const guint32 *)a < *(const guint32 *)b);
}

static gboolean
shows_chances(const StepScene *self)
{
  return self->step == self->deductions->parent.length && self->deductions->proof->chances != NULL;
}

/* Returns NULL for a cell of the interior. An entry begins with its cell, and they are sorted. */
static const PgCellChance *
find_chance(const PgProof *proof, guint32 cell)
{
  if (proof->chances->len == 0)
    return NULL;
  return bsearch(&cell, proof->chances->data, proof->chances->len, sizeof(PgCellChance),
                 compare_cells);
}

static double
get_chance(const PgProof *proof, guint32 cell)
{
  const PgCellChance *entry = find_chance(proof, cell);

  return entry != NULL ? entry->chance : proof->interior_chance;
}

static void
mark_game(const StepScene *self, guint32 cell, PgSpot *spot)
{
  guint32 rank = self->deductions->ranks[cell];
  gboolean is_deduced = rank >= self->first && rank - self->first < self->argument.n_deduced;

  if (rank >= self->known_end) {
    gboolean is_mine = spot->cell == PG_MINE;

    *spot = (PgSpot){.marks = PG_MARK_COVERED};
    if (is_deduced && self->shows_question)
      pg_spot_set_chance(spot, is_mine, FALSE);
    else if (shows_chances(self))
      pg_spot_set_chance(spot, get_chance(self->deductions->proof, cell), FALSE);
  } else if (spot->cell != PG_CELL_EMPTY) {
    *spot = (PgSpot){spot->cell, .marks = PG_MARK_COVERED | PG_MARK_FLAGGED};
  } else if (rank >= self->first) {
    spot->tint = SAFE_TINT;
    spot->marks = PG_MARK_ACTIVE;
  }

  if (rank == 0 && self->step <= START_STEP)
    spot->marks |= PG_MARK_START;
  else if (is_deduced)
    spot->marks |= PG_MARK_CHOSEN;
  else if (rank == GUESS && self->step == self->deductions->parent.length)
    spot->marks |= PG_MARK_GUESS;
}

/* Returns the index of the argument's first number that is not before `cell`. */
static guint
find_number(const Argument *argument, guint32 cell)
{
  guint low = 0;
  guint high = argument->n_numbers;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (argument->numbers[middle] < cell)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void
read_scene(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const StepScene *self = (const StepScene *)scene;
  const Argument *argument = &self->argument;
  PgMinesStrip strip = pg_mines_strip(scene->puzzle->grid, y);
  guint32 row = (guint32)y * scene->puzzle->grid->width;
  guint32 end = row + x + (count - 1) * stride + 1;

  for (int i = 0; i < count; i++) {
    guint32 cell = row + x + i * stride;

    pg_mines_strip_read(&strip, x + i * stride, &spots[i]);
    if (self->step == 0)
      mark_drawing(self->deductions->ranks[cell], &spots[i]);
    else
      mark_game(self, cell, &spots[i]);
  }
  for (guint k = find_number(argument, row + x);
       k < argument->n_numbers && argument->numbers[k] < end; k++)
    pg_mines_mark_column((int)(argument->numbers[k] - row), PG_MARK_CURRENT, x, stride, count,
                         spots);
}

static char *
describe_cell(const PgScene *scene, PgPoint cell)
{
  const StepScene *self = (const StepScene *)scene;
  PgSpot spot = pg_scene_get(scene, cell.x, cell.y);

  if (spot.figure != 0) {
    return pg_chance_phrase(
        self->shows_question
            ? spot.figure == PG_FIGURE_MINE
            : get_chance(self->deductions->proof, cell.y * scene->puzzle->grid->width + cell.x));
  }
  if (spot.marks & PG_MARK_GUESS)
    return g_strdup(_("needs a guess"));
  if (spot.marks & PG_MARK_CURRENT) {
    return g_strdup_printf(ngettext("%d mine around, which forces this step",
                                    "%d mines around, which forces this step", spot.mines_around),
                           spot.mines_around);
  }
  if (spot.marks & PG_MARK_CHOSEN)
    return g_strdup(_("deduced in this step"));
  return spot.marks & PG_MARK_FLAGGED ? g_strdup(_("flagged")) : NULL;
}

static void
clear_scene(PgScene *scene)
{
  pg_timeline_unref(&((StepScene *)scene)->deductions->parent);
}

static PgScene *
make_scene(const PgTimeline *timeline, guint step, double phase)
{
  static const PgSceneClass class = {read_scene, clear_scene, describe_cell};
  StepScene *self = pg_scene_new(sizeof *self, &class, timeline->puzzle);
  Deductions *deductions = (Deductions *)pg_timeline_ref(timeline);

  self->deductions = deductions;
  self->step = step;
  if (is_deduction(deductions, step)) {
    double done = CLAMP((phase - QUESTION_PHASE) / (1 - QUESTION_PHASE), 0, 1);

    self->argument = get_argument(deductions, step);
    self->first = get_deduction(deductions, step - 1).cells_end;
    self->known_end = self->first;
    if (done > 0) {
      guint n_spread =
          get_deduction(deductions, step).cells_end - self->first - self->argument.n_deduced;

      self->known_end += self->argument.n_deduced + (guint32)(done * n_spread);
    }
  } else if (step > COVERED_STEP) {
    self->first = self->known_end = deductions->proof->cells->len;
  }
  return &self->parent;
}

static PgRect
surround(const PgGrid *grid, guint32 cell)
{
  return pg_grid_area_around(grid, pg_grid_point(grid, cell), 1);
}

static void
describe_deduction(const Deductions *self, guint step, PgCaption *caption)
{
  Argument argument = get_argument(self, step);
  g_autoptr(PgScene) scene = make_scene(&self->parent, step, 1);
  PgPoint first = pg_grid_point(argument.grid, argument.deduced[0]);

  caption->text = phrase_argument(&argument);
  caption->icon = pg_scene_get(scene, first.x, first.y);
  caption->icon.marks &= ~PG_MARK_CHOSEN;
  caption->focus = surround(argument.grid, argument.deduced[0]);
}

static void
describe(const PgTimeline *timeline, guint step, PgCaption *caption)
{
  const Deductions *self = (const Deductions *)timeline;
  const PgProof *proof = self->proof;
  guint32 focus = g_array_index(proof->cells, guint32, 0);

  if (is_deduction(self, step)) {
    describe_deduction(self, step, caption);
    return;
  }
  caption->icon.marks = PG_MARK_COVERED;
  if (step == COVERED_STEP) {
    caption->text =
        g_strdup_printf(ngettext("%s mine is hidden", "%s mines are hidden", self->mines_left[0]),
                        pg_numeral(self->mines_left[0]).text);
  } else if (proof->verdict == PG_LOGIC_STUCK) {
    caption->text = g_strdup(_("Logic stops: no covered cell is sure to be safe"));
    caption->icon.marks |= PG_MARK_GUESS;
    focus = self->first_guess;
  } else {
    caption->text = g_strdup(_("The check stops here, though logic may go further"));
    focus = g_array_index(proof->cells, guint32, proof->cells->len - 1);
  }
  caption->focus = surround(timeline->puzzle->grid, focus);
}

static double
get_duration(const PgTimeline *timeline, guint step)
{
  return STEP_SECONDS;
}

static void
clear_deductions(PgTimeline *timeline)
{
  Deductions *self = (Deductions *)timeline;

  pg_proof_free(self->proof);
  g_free(self->ranks);
  g_free(self->mines_left);
}

static gboolean
is_mine(const PgGrid *grid, guint32 cell)
{
  PgPoint point = pg_grid_point(grid, cell);

  return pg_grid_get(grid, point.x, point.y) != PG_CELL_EMPTY;
}

static void
index_proof(Deductions *self, const PgGrid *grid, GCancellable *cancellable)
{
  const PgProof *proof = self->proof;
  guint32 n_cells = grid->width * grid->height;
  guint32 mines_left = 0;

  self->ranks = g_new(guint32, n_cells);
  self->mines_left = g_new(guint32, proof->steps->len);
  for (guint32 cell = 0; cell < n_cells; cell++) {
    if (pg_logic_is_cancelled(cancellable, cell))
      return;
    self->ranks[cell] = UNREACHED;
    mines_left += is_mine(grid, cell);
  }
  for (guint step = START_STEP, rank = 0; is_deduction(self, step); step++) {
    Argument argument;

    self->mines_left[step - START_STEP] = mines_left;
    argument = get_argument(self, step);
    if (argument.n_numbers > 1)
      qsort((guint32 *)argument.numbers, argument.n_numbers, sizeof(guint32), compare_cells);
    for (; rank < get_deduction(self, step).cells_end; rank++) {
      guint32 cell = g_array_index(proof->cells, guint32, rank);

      if (pg_logic_is_cancelled(cancellable, rank))
        return;
      self->ranks[cell] = rank;
      mines_left -= is_mine(grid, cell);
    }
  }
}

static void
mark_guesses(Deductions *self, PgRect cells)
{
  int width = self->parent.puzzle->grid->width;

  for (int y = cells.y; y < cells.y + cells.height; y++) {
    for (int x = cells.x; x < cells.x + cells.width; x++) {
      guint32 cell = y * width + x;

      if (self->ranks[cell] == UNREACHED) {
        self->ranks[cell] = GUESS;
        self->n_guesses++;
        self->first_guess = MIN(self->first_guess, cell);
      }
    }
  }
}

static void
find_guesses(Deductions *self, const PgGrid *grid, GCancellable *cancellable)
{
  const GArray *known = self->proof->cells;

  self->first_guess = G_MAXUINT32;
  for (guint rank = 0; rank < known->len; rank++) {
    if (pg_logic_is_cancelled(cancellable, rank))
      return;
    if (!is_mine(grid, g_array_index(known, guint32, rank)))
      mark_guesses(self, surround(grid, g_array_index(known, guint32, rank)));
  }
  if (self->first_guess == G_MAXUINT32)
    mark_guesses(self, pg_grid_bounds(grid));
}

PgTimeline *
pg_mines_deductions_new(const PgPuzzle *puzzle, PgProof *proof, GCancellable *cancellable)
{
  static const PgTimelineClass class = {describe, make_scene, get_duration, clear_deductions};
  Deductions *self = pg_timeline_new(sizeof *self, &class, puzzle);

  self->proof = proof;
  self->parent.length = COVERED_STEP + proof->steps->len + (proof->verdict != PG_LOGIC_CLEARS);
  index_proof(self, puzzle->grid, cancellable);
  if (proof->verdict == PG_LOGIC_STUCK && !g_cancellable_is_cancelled(cancellable))
    find_guesses(self, puzzle->grid, cancellable);
  if (proof->chances != NULL)
    g_array_sort(proof->chances, compare_cells);
  if (!g_cancellable_is_cancelled(cancellable))
    return &self->parent;
  pg_timeline_unref(&self->parent);
  return NULL;
}

static guint
find_among_all(const PgTimeline *timeline, guint step)
{
  return g_array_index(((const HardDeductions *)timeline)->steps, guint, step);
}

/* A board that is clear gets a last step past those of the proof. */
static void
describe_hard(const PgTimeline *timeline, guint step, PgCaption *caption)
{
  const PgTimeline *all = ((const HardDeductions *)timeline)->all;

  if (find_among_all(timeline, step) <= all->length)
    describe(all, find_among_all(timeline, step), caption);
  else
    caption->text = g_strdup(_("One number at a time is enough for the rest"));
}

static PgScene *
make_hard_scene(const PgTimeline *timeline, guint step, double phase)
{
  const PgTimeline *all = ((const HardDeductions *)timeline)->all;
  guint original = find_among_all(timeline, step);
  gboolean shows_question =
      original > START_STEP && is_deduction((const Deductions *)all, original);
  StepScene *scene = (StepScene *)make_scene(all, original, shows_question ? 0 : phase);

  scene->shows_question = shows_question;
  return &scene->parent;
}

static void
clear_hard(PgTimeline *timeline)
{
  pg_timeline_unref(((HardDeductions *)timeline)->all);
  g_array_unref(((HardDeductions *)timeline)->steps);
}

PgTimeline *
pg_mines_deductions_keep_hard(const PgTimeline *deductions)
{
  static const PgTimelineClass class = {describe_hard, make_hard_scene, get_duration, clear_hard};
  const Deductions *all = (const Deductions *)deductions;
  HardDeductions *self = pg_timeline_new(sizeof *self, &class, deductions->puzzle);
  gboolean clears = all->proof->verdict == PG_LOGIC_CLEARS;

  self->all = pg_timeline_ref(deductions);
  self->steps = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint step = 0; step <= deductions->length + clears; step++) {
    if (!is_deduction(all, step) || get_deduction(all, step).reason != PG_REASON_NUMBER)
      g_array_append_val(self->steps, step);
  }
  self->parent.length = self->steps->len - 1;
  return &self->parent;
}

const char *
pg_mines_deductions_get_legend(const PgTimeline *deductions)
{
  const Deductions *self = (const Deductions *)deductions;
  guint n_cells = deductions->puzzle->grid->width * deductions->puzzle->grid->height;

  if (self->proof->verdict == PG_LOGIC_CLEARS)
    return _("Logic clears the board from the framed cell, with no guess.");
  if (self->proof->verdict == PG_LOGIC_UNKNOWN)
    return _("The check stopped before it reached the tinted cells.");
  if (self->proof->cells->len + self->n_guesses == n_cells)
    return _("Logic stops at the question marks.");
  return _("Logic stops at the question marks, and never reaches the tinted cells.");
}
