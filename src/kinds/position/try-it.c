/* Try It for a position: the player names a safe cell, and then goes through the deductions that it
 * takes. */
#include "base/runner.h"
#include "base/words.h"
#include "kinds/mines/chance.h"
#include "kinds/mines/logic/words.h"
#include "kinds/position/steps.h"

#include <glib/gi18n.h>

#define PG_TYPE_SAFE_CELL_MODE (pg_safe_cell_mode_get_type())
G_DECLARE_FINAL_TYPE(PgSafeCellMode, pg_safe_cell_mode, PG, SAFE_CELL_MODE, PgMode)

typedef enum {
  ANSWER_NONE,
  ANSWER_CELL,
  ANSWER_NO_CELL, /* The player says that no cell is safe. */
  ANSWER_GAVE_UP,
} Answer;

struct _PgSafeCellMode {
  PgMode parent_instance;

  PgRunner *runner;
  PgTimeline *steps; /* NULL until they are found. An answer that comes earlier waits for them. */
  PgGrid *flags;     /* A bit for each flag that the player has set as an aid. */
  Answer answer;
  PgPoint cell;
  GArray *needed; /* The steps of the explanation, once it has begun; or NULL. */
  guint n_shown;
};

G_DEFINE_FINAL_TYPE(PgSafeCellMode, pg_safe_cell_mode, PG_TYPE_MODE)

/* Returns NULL until the chances are known. */
static const PgChances *
get_chances(PgSafeCellMode *self)
{
  return self->steps != NULL ? pg_position_steps_get_chances(self->steps) : NULL;
}

static gboolean
can_be_played(PgSafeCellMode *self)
{
  return self->steps != NULL && get_chances(self)->verdict == PG_LAYOUTS_FIT;
}

static gboolean
has_found_cell(PgSafeCellMode *self)
{
  return can_be_played(self) && self->answer == ANSWER_CELL &&
         pg_chances_is_safe(get_chances(self), self->cell);
}

/* With no safe cell, the explanation is every cell's chance. */
static gboolean
shows_chances(PgSafeCellMode *self)
{
  return can_be_played(self) && self->answer >= ANSWER_NO_CELL && get_chances(self)->n_safe == 0;
}

typedef struct {
  PgScene parent;
  PgGrid *flags;
  PgPoint cell;
  PgSpot marks; /* What is added to the spot of `cell`. */
} AnswerScene;

static void
read_answer(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const AnswerScene *self = (const AnswerScene *)scene;

  for (PgSpot *spot = spots; spot < spots + count; spot++, x += stride) {
    if (pg_point_equal(self->cell, (PgPoint){x, y})) {
      spot->marks |= self->marks.marks;
      spot->figure = self->marks.figure;
    } else if (pg_grid_get(self->flags, x, y)) {
      spot->marks |= PG_MARK_FLAGGED | PG_MARK_CHOSEN;
    }
  }
}

static char *
describe_answer_cell(const PgScene *scene, PgPoint cell)
{
  PgSpot spot = pg_scene_get(scene, cell.x, cell.y);

  if (spot.figure != 0)
    return pg_chance_phrase(0);
  return spot.marks & PG_MARK_FLAGGED ? g_strdup(_("flagged")) : NULL;
}

static void
clear_answer(PgScene *scene)
{
  pg_grid_unref(((AnswerScene *)scene)->flags);
}

static PgScene *
make_scene(PgMode *mode)
{
  static const PgSceneClass class = {read_answer, clear_answer, describe_answer_cell};
  PgSafeCellMode *self = PG_SAFE_CELL_MODE(mode);
  AnswerScene *scene;

  if (self->needed != NULL)
    return pg_position_steps_scene_of(self->steps, self->needed, self->n_shown);
  if (shows_chances(self) || (self->steps != NULL && !can_be_played(self)))
    return pg_timeline_scene(self->steps, 0, 1);
  scene = pg_scene_new(sizeof *scene, &class, pg_mode_get_puzzle(mode));
  scene->parent.base = pg_position_sketch_new(pg_mode_get_puzzle(mode));
  scene->flags = pg_grid_ref(self->flags);
  scene->cell = can_be_played(self) && self->answer == ANSWER_CELL ? self->cell : (PgPoint){-1, -1};
  if (has_found_cell(self))
    scene->marks.figure = PG_FIGURE_SAFE;
  else
    scene->marks.marks = PG_MARK_WRONG;
  return &scene->parent;
}

static void
describe_explanation(PgSafeCellMode *self, PgModeStatus *status)
{
  g_auto(PgCaption) caption =
      pg_timeline_describe(self->steps, g_array_index(self->needed, guint, self->n_shown - 1));

  status->heading = self->needed->len == 1 ? g_strdup(_("Why it is safe"))
                                           : g_strdup_printf(_("Why it is safe: step %s of %s"),
                                                             pg_numeral(self->n_shown).text,
                                                             pg_numeral(self->needed->len).text);
  status->sentence = g_steal_pointer(&caption.text);
  status->focus = caption.focus;
  if (self->n_shown < self->needed->len)
    status->commands[PG_COMMAND_PROCEED] = _("Next Step");
  else if (has_found_cell(self))
    status->tone = PG_TONE_GOOD;
}

static void
describe_found_cell(PgSafeCellMode *self, PgModeStatus *status)
{
  guint others = get_chances(self)->n_safe - 1;

  status->heading = g_strdup(_("Right: that cell is safe"));
  status->withholds_answer = pg_mode_is_concealed(PG_MODE(self));
  if (status->withholds_answer)
    status->sentence = g_strdup(_("Is any other?"));
  else if (others == 0)
    status->sentence = g_strdup(_("It is the only one."));
  else
    status->sentence = g_strdup_printf(ngettext("So is %s other.", "So are %s others.", others),
                                       pg_numeral(others).text);
  status->tone = PG_TONE_GOOD;
  status->commands[PG_COMMAND_PROCEED] = _("Explain");
}

static void
describe_wrong_answer(PgSafeCellMode *self, PgModeStatus *status)
{
  const PgChances *chances = get_chances(self);
  double chance = self->answer == ANSWER_CELL ? pg_chances_get(chances, self->cell) : 0;
  g_autofree char *phrase = pg_chance_phrase(chance);

  status->tone = PG_TONE_BAD;
  if (self->answer == ANSWER_NO_CELL) {
    status->heading = g_strdup(_("There is a safe cell"));
    status->sentence = g_strdup(_("Look again."));
  } else if (chance == 1) {
    status->heading = g_strdup(_("That cell is a mine"));
    status->sentence = g_strdup(_("Every layout that fits has a mine there. Try another."));
  } else {
    status->heading = g_strdup(_("That cell may be a mine"));
    status->sentence = chances->clues.has_total
                           /* Translators: %s is a phrase such as "50% chance of a mine". */
                           ? g_strdup_printf(_("That would be a guess: %s. Try another."), phrase)
                           : g_strdup(_("A layout that fits has a mine there. Try another."));
  }
}

static void
describe(PgMode *mode, PgModeStatus *status)
{
  PgSafeCellMode *self = PG_SAFE_CELL_MODE(mode);

  status->can_undo = TRUE;
  if (self->steps != NULL && !can_be_played(self)) {
    g_auto(PgCaption) caption = pg_timeline_describe(self->steps, 1);

    status->heading = g_strdup(_("This position cannot be played"));
    status->sentence = g_steal_pointer(&caption.text);
    status->can_undo = FALSE;
  } else if (self->needed != NULL) {
    describe_explanation(self, status);
  } else if (shows_chances(self)) {
    status->heading = g_strdup(_("No cell is certainly safe"));
    status->sentence = g_strdup(_("Any click here is a guess."));
    status->tone = self->answer == ANSWER_NO_CELL ? PG_TONE_GOOD : PG_TONE_NEUTRAL;
  } else if (has_found_cell(self)) {
    describe_found_cell(self, status);
  } else {
    if (self->steps != NULL && self->answer != ANSWER_NONE) {
      describe_wrong_answer(self, status);
    } else {
      status->heading = g_strdup(_("Which cell is safe?"));
      status->sentence = g_strdup(_("Click it. A right click sets a flag to think with."));
    }
    status->commands[PG_COMMAND_PROCEED] = _("Show Me");
    status->commands[PG_COMMAND_FINISH] = _("None Is Safe");
  }
}

static void
begin_explanation(PgSafeCellMode *self)
{
  const PgChances *chances = get_chances(self);
  PgPoint cell = self->cell;

  for (int place = 0; !pg_chances_is_safe(chances, cell); place++)
    cell = pg_grid_point(chances->grid, place);
  self->needed = pg_position_steps_list_needed(self->steps, cell);
  self->n_shown = 1;
}

static void
set_answer(PgSafeCellMode *self, Answer answer)
{
  g_clear_pointer(&self->needed, g_array_unref);
  self->answer = answer;
  if (answer == ANSWER_GAVE_UP && can_be_played(self) && get_chances(self)->n_safe > 0)
    begin_explanation(self);
  pg_mode_changed(self);
}

static void
press(PgMode *mode, PgPoint cell, PgPress press)
{
  PgSafeCellMode *self = PG_SAFE_CELL_MODE(mode);
  g_autoptr(PgGrid) flags = NULL;

  if (pg_grid_get(pg_mode_get_puzzle(mode)->grid, cell.x, cell.y) != PG_POSITION_COVERED ||
      self->needed != NULL || shows_chances(self))
    return;
  if (press == PG_PRESS_PRIMARY) {
    self->cell = cell;
    set_answer(self, ANSWER_CELL);
    return;
  }
  flags = self->flags;
  self->flags = pg_grid_fork(flags);
  pg_grid_set(self->flags, cell.x, cell.y, !pg_grid_get(flags, cell.x, cell.y));
  set_answer(self, has_found_cell(self) ? ANSWER_CELL : ANSWER_NONE);
}

static void
command(PgMode *mode, PgCommand command)
{
  PgSafeCellMode *self = PG_SAFE_CELL_MODE(mode);

  if (self->needed == NULL && !has_found_cell(self)) {
    if (!shows_chances(self))
      set_answer(self, command == PG_COMMAND_FINISH ? ANSWER_NO_CELL : ANSWER_GAVE_UP);
    return;
  }
  if (self->needed == NULL)
    begin_explanation(self);
  else
    self->n_shown = MIN(self->n_shown + 1, self->needed->len);
  if (command == PG_COMMAND_FINISH)
    self->n_shown = self->needed->len;
  pg_mode_changed(self);
}

static void
undo(PgMode *mode)
{
  PgSafeCellMode *self = PG_SAFE_CELL_MODE(mode);

  if (self->needed != NULL && self->n_shown > 1) {
    self->n_shown--;
    pg_mode_changed(self);
  } else {
    set_answer(self, self->needed != NULL && has_found_cell(self) ? ANSWER_CELL : ANSWER_NONE);
  }
}

static void
restart(PgMode *mode)
{
  PgSafeCellMode *self = PG_SAFE_CELL_MODE(mode);
  const PgGrid *grid = pg_mode_get_puzzle(mode)->grid;

  g_clear_pointer(&self->flags, pg_grid_unref);
  self->flags = pg_grid_new(grid->width, grid->height, PG_GRID_BITS);
  set_answer(self, ANSWER_NONE);
}

static gpointer
find_steps(gconstpointer puzzle, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  return pg_position_steps_new(puzzle, cancellable);
}

static void
on_steps_found(gpointer result, const GError *error, gpointer user_data)
{
  PgSafeCellMode *self = user_data;

  self->steps = result;
  set_answer(self, self->answer);
}

PgMode *
pg_position_try_it(const PgPuzzle *puzzle)
{
  static const PgJob job = {find_steps, (GDestroyNotify)pg_puzzle_unref,
                            (GDestroyNotify)pg_timeline_unref};
  PgSafeCellMode *self = pg_mode_new(PG_TYPE_SAFE_CELL_MODE, puzzle);

  restart(PG_MODE(self));
  pg_runner_start(self->runner, &job, pg_puzzle_ref(puzzle), on_steps_found, self);
  return PG_MODE(self);
}

static void
pg_safe_cell_mode_finalize(GObject *object)
{
  PgSafeCellMode *self = PG_SAFE_CELL_MODE(object);

  g_object_unref(self->runner);
  g_clear_pointer(&self->steps, pg_timeline_unref);
  g_clear_pointer(&self->flags, pg_grid_unref);
  g_clear_pointer(&self->needed, g_array_unref);
  G_OBJECT_CLASS(pg_safe_cell_mode_parent_class)->finalize(object);
}

static void
pg_safe_cell_mode_class_init(PgSafeCellModeClass *class)
{
  PgModeClass *mode_class = PG_MODE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = pg_safe_cell_mode_finalize;
  mode_class->scene = make_scene;
  mode_class->describe = describe;
  mode_class->press = press;
  mode_class->command = command;
  mode_class->undo = undo;
  mode_class->restart = restart;
}

static void
pg_safe_cell_mode_init(PgSafeCellMode *self)
{
  self->runner = pg_runner_new();
}
