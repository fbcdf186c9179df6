#include "kinds/position/proof.h"

#include "kinds/position/fewest-clues.h"

enum {
  WORK_FOR_FEWEST = 15000000, /* For all the steps of a proof together. */
};

/* The clues that have changed since a rule last looked at them. */
typedef struct {
  guint32 *clues;
  guint8 *holds;
  guint length;
} Stack;

typedef struct {
  const PgChances *chances;
  const PgDeadline *deadline;
  PgClues clues; /* A copy, from which settled cells are removed. */
  PgCellClues *index;
  Stack singles, pairs;
  guint8 *levels; /* As pg_position_find_levels() returns them. */
  PgReason level; /* That of the hardest step so far. */

  PgPositionProof *proof; /* Steps are recorded here, unless it is NULL. */
  PgPositionStep step;    /* The step that is being made. */
  gint64 work_left;
} Prover;

static void
push(Stack *stack, guint32 clue)
{
  if (!stack->holds[clue])
    stack->clues[stack->length++] = clue;
  stack->holds[clue] = TRUE;
}

static guint32
pop(Stack *stack)
{
  stack->holds[stack->clues[--stack->length]] = FALSE;
  return stack->clues[stack->length];
}

static Prover
prover_begin(const PgChances *chances, const PgDeadline *deadline)
{
  guint n_clues = chances->clues.n_clues;
  Prover self = {
      .chances = chances,
      .deadline = deadline,
      .clues = chances->clues,
      .index = pg_clues_index_by_cell(&chances->clues),
      .singles = {g_new(guint32, n_clues + 1), g_new0(guint8, n_clues + 1)},
      .pairs = {g_new(guint32, n_clues + 1), g_new0(guint8, n_clues + 1)},
      .levels = g_new0(guint8, chances->clues.n_cells + 1),
      .work_left = WORK_FOR_FEWEST,
  };

  self.clues.clues = g_memdup2(chances->clues.clues, n_clues * sizeof(PgClue));
  for (guint k = n_clues; k-- > 0;) {
    push(&self.singles, k);
    push(&self.pairs, k);
  }
  return self;
}

static void
prover_clear(Prover *self)
{
  g_free(self->clues.clues);
  g_free(self->index);
  g_free(self->singles.clues);
  g_free(self->singles.holds);
  g_free(self->pairs.clues);
  g_free(self->pairs.holds);
  g_free(self->levels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Prover, prover_clear)

static guint
get_number(const Prover *self, guint32 clue)
{
  const PgGrid *grid = self->chances->grid;
  PgPoint cell = pg_grid_point(grid, self->chances->clue_places[clue]);

  return pg_position_number_of(pg_grid_get(grid, cell.x, cell.y));
}

static void
begin_step(Prover *self, PgReason reason, const guint32 *clues, guint n_clues)
{
  self->level = MAX(self->level, reason);
  self->step = (PgPositionStep){{
      .reason = reason,
      .n_numbers = n_clues,
      .heavy = n_clues > 0 ? get_number(self, clues[0]) : 0,
      .light = n_clues > 1 ? get_number(self, clues[1]) : 0,
      .mines_left = MAX(self->clues.mines, 0),
  }};
  if (self->proof != NULL)
    self->step.clues_end = g_array_append_vals(self->proof->clues, clues, n_clues)->len;
}

static void
end_step(Prover *self)
{
  if (self->proof != NULL)
    g_array_append_val(self->proof->steps, self->step);
}

/* How many cells of the board have this index. */
static guint
count_cells(const Prover *self, guint32 cell)
{
  const PgClues *all = &self->chances->clues;

  return cell < all->n_cells ? 1 : all->n_unknown - all->n_cells;
}

static gboolean
is_unsettled(const Prover *self, guint32 cell, const double *chances)
{
  return self->levels[cell] == 0 && pg_chance_is_certain(chances[cell]) &&
         count_cells(self, cell) > 0;
}

static void
settle(Prover *self, guint32 cell)
{
  gboolean is_mine = self->chances->by_index[cell] == 1;
  PgArgument *argument = &self->step.argument;
  guint count = count_cells(self, cell);

  if (argument->safe == 0 && (!is_mine || argument->mines == 0))
    self->step.first_index = cell;
  *(is_mine ? &argument->mines : &argument->safe) += count;
  self->levels[cell] = self->level;
  self->clues.n_unknown -= count;
  self->clues.mines -= is_mine ? (int)count : 0;
  if (self->proof != NULL)
    self->proof->step_of[cell] = self->proof->steps->len + 1;
  for (int i = 0; cell < self->clues.n_cells && i < self->index[cell].n_clues; i++) {
    guint32 clue = self->index[cell].clues[i];

    pg_clue_remove_cell(&self->clues.clues[clue], cell, is_mine);
    push(&self->singles, clue);
    push(&self->pairs, clue);
  }
}

static void
try_single(Prover *self, guint32 k)
{
  const PgClue *clue = &self->clues.clues[k];

  if (clue->n_cells == 0 || (clue->mines != 0 && clue->mines != clue->n_cells))
    return;
  begin_step(self, PG_REASON_NUMBER, &k, 1);
  while (clue->n_cells > 0)
    settle(self, clue->cells[0]);
  end_step(self);
}

/* Adds the cells of `clue` that `other` does not have to `cells`, and returns how many they are. */
static int
list_own_cells(const PgClue *clue, const PgClue *other, guint32 *cells)
{
  int count = 0;

  for (int i = 0; i < clue->n_cells; i++) {
    gboolean is_shared = FALSE;

    for (int j = 0; j < other->n_cells; j++)
      is_shared |= other->cells[j] == clue->cells[i];
    if (!is_shared)
      cells[count++] = clue->cells[i];
  }
  return count;
}

/* If the heavy clue lacks as many more mines than the light one as it has cells of its own, the own
 * cells of both are settled. Two clues that are of no use alone settle a cell in no other way. */
static gboolean
try_pair(Prover *self, guint32 heavy, guint32 light)
{
  const PgClue *clues = self->clues.clues;
  guint32 own[16];
  int count = list_own_cells(&clues[heavy], &clues[light], own);

  if (clues[heavy].mines - clues[light].mines != count)
    return FALSE;
  count += list_own_cells(&clues[light], &clues[heavy], own + count);
  if (count == 0)
    return FALSE;
  begin_step(self, PG_REASON_PAIR, (const guint32[]){heavy, light}, 2);
  for (int i = 0; i < count; i++)
    settle(self, own[i]);
  end_step(self);
  return TRUE;
}

static void
try_pairs(Prover *self, guint32 k)
{
  const PgClue *clue = &self->clues.clues[k];

  for (int i = 0; i < clue->n_cells; i++) {
    const PgCellClues *others = &self->index[clue->cells[i]];

    for (int j = 0; j < others->n_clues; j++) {
      if (try_pair(self, k, others->clues[j]) || try_pair(self, others->clues[j], k)) {
        push(&self->pairs, k);
        return;
      }
    }
  }
}

static void
make_easy_steps(Prover *self)
{
  while (self->singles.length + self->pairs.length > 0) {
    if (self->singles.length > 0)
      try_single(self, pop(&self->singles));
    else
      try_pairs(self, pop(&self->pairs));
  }
}

/* Returns the chances that the remaining clues give without the total. */
static double *
count_without_total(const Prover *self)
{
  double *chances = g_new(double, self->clues.n_cells + 1);
  PgClues clues = self->clues;

  clues.has_total = FALSE;
  if (pg_layouts_count(&clues, self->deadline, chances, NULL) != PG_LAYOUTS_FIT) {
    for (guint cell = 0; cell <= clues.n_cells; cell++)
      chances[cell] = 0.5;
  }
  return chances;
}

guint8 *
pg_position_find_levels(const PgChances *chances, const PgDeadline *deadline)
{
  g_auto(Prover) self = prover_begin(chances, deadline);
  g_autofree double *unaided = NULL;

  make_easy_steps(&self);
  for (guint cell = 0; cell <= chances->clues.n_cells; cell++) {
    if (!is_unsettled(&self, cell, chances->by_index))
      continue;
    if (unaided == NULL && chances->clues.has_total)
      unaided = count_without_total(&self);
    self.levels[cell] = unaided == NULL || pg_chance_is_certain(unaided[cell])
                            ? PG_REASON_CONTRADICTION
                            : PG_REASON_TOTAL;
  }
  return g_steal_pointer(&self.levels);
}

guint
pg_position_find_level(const PgChances *chances, const PgDeadline *deadline)
{
  g_autofree guint8 *levels =
      chances->n_safe > 0 ? pg_position_find_levels(chances, deadline) : NULL;
  guint level = 0;

  for (guint cell = 0; levels != NULL && cell <= chances->clues.n_cells; cell++)
    level = MAX(level, chances->by_index[cell] == 0 ? levels[cell] : 0U);
  return level;
}

static GArray *
find_fewest(Prover *self, PgCluesGoal goal, gboolean with_total, guint seed)
{
  PgClues clues = self->clues;

  clues.has_total = with_total;
  return pg_fewest_clues(
      &(PgCluesQuery){&clues, self->index, goal, seed, self->deadline, &self->work_left});
}

/* Returns the chances that just the `chosen` clues give. If that count gives up, the position's own
 * chances stand in, so that every step settles something. */
static double *
count_chosen(const Prover *self, const GArray *chosen, gboolean with_total)
{
  g_autofree PgClue *list = g_new(PgClue, chosen->len + 1);
  PgClues clues = {list,       chosen->len,      self->clues.n_cells, self->clues.n_unknown,
                   with_total, self->clues.mines};
  g_autofree double *chances = g_new(double, clues.n_cells + 1);

  for (guint k = 0; k < chosen->len; k++)
    list[k] = self->clues.clues[g_array_index(chosen, guint32, k)];
  if (pg_layouts_count(&clues, self->deadline, chances, NULL) != PG_LAYOUTS_FIT)
    return g_memdup2(self->chances->by_index, (clues.n_cells + 1) * sizeof *chances);
  return g_steal_pointer(&chances);
}

/* A step by contradiction is about one cell. Its clues may settle more, but easier steps then do.
 */
static void
make_step_near(Prover *self, guint32 cell)
{
  g_autoptr(GArray) chosen =
      find_fewest(self, PG_CLUES_SETTLE_A_CELL, FALSE, self->index[cell].clues[0]);
  g_autofree double *chances = count_chosen(self, chosen, FALSE);

  for (guint k = chosen->len; k-- > 0;) {
    const PgClue *clue = &self->clues.clues[g_array_index(chosen, guint32, k)];

    for (int i = 0; i < clue->n_cells; i++) {
      if (chances[clue->cells[i]] == 0 || (chances[clue->cells[i]] == 1 && chances[cell] != 0))
        cell = clue->cells[i];
    }
  }
  begin_step(self, PG_REASON_CONTRADICTION, (const guint32 *)(gpointer)chosen->data, chosen->len);
  settle(self, cell);
  end_step(self);
}

static void
make_step_by_total(Prover *self)
{
  g_autoptr(GArray) chosen = find_fewest(self, PG_CLUES_SETTLE_A_CELL, TRUE, 0);
  g_autofree double *chances = count_chosen(self, chosen, TRUE);

  begin_step(self, PG_REASON_TOTAL, (const guint32 *)(gpointer)chosen->data, chosen->len);
  for (guint cell = 0; cell <= self->clues.n_cells; cell++) {
    if (is_unsettled(self, cell, chances))
      settle(self, cell);
  }
  end_step(self);
}

static gboolean
has_unsettled(const Prover *self)
{
  for (guint cell = 0; cell <= self->clues.n_cells; cell++) {
    if (is_unsettled(self, cell, self->chances->by_index))
      return TRUE;
  }
  return FALSE;
}

static void
make_all_steps(Prover *self)
{
  make_easy_steps(self);
  while (has_unsettled(self) && !pg_deadline_has_passed(self->deadline)) {
    g_autofree double *unaided = count_without_total(self);

    for (guint cell = 0; cell < self->clues.n_cells; cell++) {
      while (is_unsettled(self, cell, self->clues.has_total ? unaided : self->chances->by_index)) {
        if (pg_deadline_has_passed(self->deadline))
          return;
        make_step_near(self, cell);
        make_easy_steps(self);
      }
    }
    if (has_unsettled(self)) {
      make_step_by_total(self);
      make_easy_steps(self);
    }
  }
}

/* One wrong number is the plainest conflict, wherever the count happened to fail. */
static void
find_conflict(Prover *self)
{
  guint seed = self->chances->conflict;
  g_autoptr(GArray) chosen = NULL;

  for (guint k = self->clues.n_clues; k-- > 0;) {
    if (self->clues.clues[k].mines < 0 || self->clues.clues[k].mines > self->clues.clues[k].n_cells)
      seed = k;
  }
  chosen = find_fewest(self, PG_CLUES_CONFLICT, seed == self->clues.n_clues, seed);
  begin_step(self, seed == self->clues.n_clues ? PG_REASON_TOTAL : PG_REASON_CONTRADICTION,
             (const guint32 *)(gpointer)chosen->data, chosen->len);
  end_step(self);
}

PgPositionProof *
pg_position_prove(const PgChances *chances, GCancellable *cancellable)
{
  PgDeadline deadline = pg_deadline_start(&(PgSearchLimits){.cancellable = cancellable});
  g_auto(Prover) self = prover_begin(chances, &deadline);
  g_autoptr(PgPositionProof) proof = g_new(PgPositionProof, 1);

  *proof = (PgPositionProof){
      .chances = pg_chances_ref(chances),
      .steps = g_array_new(FALSE, FALSE, sizeof(PgPositionStep)),
      .clues = g_array_new(FALSE, FALSE, sizeof(guint32)),
      .step_of = g_new0(guint32, chances->clues.n_cells + 1),
  };
  self.proof = proof;
  if (chances->verdict == PG_LAYOUTS_FIT)
    make_all_steps(&self);
  else if (chances->verdict == PG_LAYOUTS_NONE)
    find_conflict(&self);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&proof);
}

void
pg_position_proof_free(PgPositionProof *proof)
{
  pg_chances_unref(proof->chances);
  g_array_unref(proof->steps);
  g_array_unref(proof->clues);
  g_free(proof->step_of);
  g_free(proof);
}
