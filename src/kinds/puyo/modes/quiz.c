/* A quiz on a chain: the player guesses its length, and then marks what pops in each link before
 * the link is shown. A Quiz is immutable. Each answer makes a new one, or NULL if the answer does
 * not apply at that stage. */
#include "base/runner.h"
#include "base/words.h"
#include "kinds/puyo/links.h"
#include "kinds/puyo/puyo.h"

#include <glib/gi18n.h>
#include <math.h>

typedef enum {
  GUESSING,
  MARKING,
  CORRECTING, /* The marks were wrong, and are shown beside the right ones. */
  OVER,
} Stage;

enum {
  NO_GUESS = -1
};

typedef struct {
  PgTimeline *links;
  Stage stage;
  guint step; /* The links played so far. */
  int guess;
  PgGrid *chosen; /* A bit for each cell. */
  guint n_asked, n_right;
  guint n_missed, n_extra; /* The puyos that the latest check found unmarked, and wrongly marked. */
} Quiz;

typedef struct {
  PgScene parent; /* In its base, what pops next is active. */
  PgGrid *chosen;
  gboolean corrected;
} QuizScene;

static PgGrid *
nothing_chosen(const PgTimeline *links)
{
  return pg_grid_new(links->puzzle->grid->width, links->puzzle->grid->height, PG_GRID_BITS);
}

static Quiz *
copy_to_stage(const Quiz *quiz, Stage stage)
{
  Quiz *next = g_new(Quiz, 1);

  *next = *quiz;
  next->links = pg_timeline_ref(quiz->links);
  next->chosen = pg_grid_fork(quiz->chosen);
  next->stage = stage;
  return next;
}

/* A step past the last link ends the quiz. */
static void
play_to(Quiz *quiz, guint step)
{
  quiz->stage = step > quiz->links->length ? OVER : MARKING;
  quiz->step = MIN(step, quiz->links->length);
  pg_grid_unref(quiz->chosen);
  quiz->chosen = nothing_chosen(quiz->links);
}

/* `links` comes from pg_puyo_links_new(). */
static Quiz *
quiz_new(const PgTimeline *links)
{
  Quiz *quiz = g_new0(Quiz, 1);

  quiz->links = pg_timeline_ref(links);
  quiz->guess = NO_GUESS;
  quiz->chosen = nothing_chosen(links);
  return quiz;
}

static void
quiz_free(Quiz *quiz)
{
  pg_timeline_unref(quiz->links);
  pg_grid_unref(quiz->chosen);
  g_free(quiz);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Quiz, quiz_free)

static Quiz *
quiz_guess(const Quiz *quiz, int chains)
{
  if (quiz->stage != GUESSING)
    return NULL;

  Quiz *next = copy_to_stage(quiz, MARKING);

  next->guess = chains;
  return next;
}

static void
set_group(PgGrid *chosen, const PgRegion *group, gboolean marked)
{
  PgRect box = group->bounds;

  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++)
      if (pg_grid_get(group->cells, x, y))
        pg_grid_set(chosen, x, y, marked);
}

/* Marks or unmarks a coloured puyo, alone or with its group. Marking skips the guess. */
static Quiz *
quiz_mark(const Quiz *quiz, PgPoint cell, gboolean whole_group)
{
  g_autoptr(PgScene) scene = pg_puyo_links_scene_ahead(quiz->links, quiz->step);
  PgSpot spot = pg_scene_get(scene, cell.x, cell.y);
  gboolean marked = !pg_grid_get(quiz->chosen, cell.x, cell.y);

  if (quiz->stage > MARKING || !pg_puyo_is_color(spot.cell))
    return NULL;

  Quiz *next = copy_to_stage(quiz, MARKING);
  g_autoptr(PgRegion) group = whole_group ? pg_puyo_kind.find_region(scene, cell, NULL) : NULL;

  if (group != NULL)
    set_group(next->chosen, group, marked);
  else
    pg_grid_set(next->chosen, cell.x, cell.y, marked);
  return next;
}

/* Returns whether the marks are right. */
static gboolean
grade(Quiz *quiz)
{
  g_autoptr(PgScene) solved = pg_puyo_links_scene_ahead(quiz->links, quiz->step);
  gboolean right;

  quiz->n_missed = quiz->n_extra = 0;
  for (int y = 0; y < quiz->chosen->height; y++) {
    for (int x = 0; x < quiz->chosen->width; x++) {
      gboolean pops = (pg_scene_get(solved, x, y).marks & PG_MARK_ACTIVE) != 0;
      gboolean chosen = pg_grid_get(quiz->chosen, x, y);

      quiz->n_missed += pops && !chosen;
      quiz->n_extra += chosen && !pops;
    }
  }
  right = quiz->n_missed + quiz->n_extra == 0;
  quiz->n_asked++;
  quiz->n_right += right;
  return right;
}

/* Checks the marks. No marks mean that the chain is over. Right marks play the link at once, and
 * wrong marks are first shown corrected, so the link is played by the next call. */
static Quiz *
quiz_check(const Quiz *quiz)
{
  if (quiz->stage == OVER)
    return NULL;

  Quiz *next = copy_to_stage(quiz, CORRECTING);

  if (quiz->stage == CORRECTING || grade(next))
    play_to(next, quiz->step + 1);
  return next;
}

/* Plays the remaining links without asking. */
static Quiz *
quiz_finish(const Quiz *quiz)
{
  if (quiz->stage == OVER)
    return NULL;

  Quiz *next = copy_to_stage(quiz, OVER);

  play_to(next, G_MAXUINT);
  return next;
}

static void
read_quiz(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const QuizScene *self = (const QuizScene *)scene;

  for (int i = 0; i < count; i++, x += stride) {
    gboolean pops = (spots[i].marks & PG_MARK_ACTIVE) != 0;

    spots[i].label = 0;
    if (!self->corrected)
      spots[i].marks &= ~PG_MARK_ACTIVE;
    if (pg_grid_get(self->chosen, x, y))
      spots[i].marks |= self->corrected && !pops ? PG_MARK_WRONG : PG_MARK_CHOSEN;
  }
}

static void
clear_scene(PgScene *scene)
{
  pg_grid_unref(((QuizScene *)scene)->chosen);
}

/* The field with the player's marks. What pops next shows only while correcting. */
static PgScene *
quiz_scene(const Quiz *quiz)
{
  static const PgSceneClass class = {.read = read_quiz, .clear = clear_scene};
  QuizScene *self = pg_scene_new(sizeof(QuizScene), &class, quiz->links->puzzle);

  self->parent.base = pg_puyo_links_scene_ahead(quiz->links, quiz->step);
  self->chosen = pg_grid_ref(quiz->chosen);
  self->corrected = quiz->stage == CORRECTING;
  return &self->parent;
}

/* The mode keeps every Quiz for undo. An answer moves the quiz on at once, and the board then
 * catches up by playing the links. */

#define PG_TYPE_QUIZ_MODE (pg_quiz_mode_get_type())
G_DECLARE_FINAL_TYPE(PgQuizMode, pg_quiz_mode, PG, QUIZ_MODE, PgMode)

struct _PgQuizMode {
  PgMode parent_instance;

  PgRunner *runner;
  GPtrArray
      *history; /* The Quiz at the start and after each answer; empty until the chain is known. */
  guint number; /* The guess, before it is given. */
  gboolean typing; /* Whether the next digit is appended to `number`. */
  guint shown;     /* The links that the board has finished playing. */
  double seconds;  /* The time that has passed in the next link. */
};

G_DEFINE_FINAL_TYPE(PgQuizMode, pg_quiz_mode, PG_TYPE_MODE)

static const Quiz *
get_quiz(PgQuizMode *self)
{
  return self->history->len > 0 ? self->history->pdata[self->history->len - 1] : NULL;
}

static gboolean
is_moving(PgQuizMode *self)
{
  return get_quiz(self) != NULL && self->shown < get_quiz(self)->step;
}

/* Takes over `quiz`, which may be NULL. */
static void
move_on(PgQuizMode *self, Quiz *quiz)
{
  if (quiz == NULL)
    return;
  g_ptr_array_add(self->history, quiz);
  pg_mode_changed(self);
}

static void
advance(PgMode *mode, double seconds)
{
  PgQuizMode *self = PG_QUIZ_MODE(mode);

  self->seconds += seconds;
  while (is_moving(self)) {
    double duration = pg_timeline_duration(get_quiz(self)->links, self->shown + 1);

    if (self->seconds < duration)
      break;
    self->seconds -= duration;
    self->shown++;
  }
  if (!is_moving(self))
    self->seconds = 0;
  pg_mode_changed(self);
}

/* Input that comes while pieces move only brings them to rest. */
static gboolean
takes_answer(PgQuizMode *self)
{
  if (!is_moving(self))
    return get_quiz(self) != NULL;
  advance(PG_MODE(self), INFINITY);
  return FALSE;
}

static void
press_cell(PgMode *mode, PgPoint cell, PgPress press)
{
  PgQuizMode *self = PG_QUIZ_MODE(mode);

  if (takes_answer(self))
    move_on(self, quiz_mark(get_quiz(self), cell, press == PG_PRESS_PRIMARY));
}

static void
run_command(PgMode *mode, PgCommand command)
{
  PgQuizMode *self = PG_QUIZ_MODE(mode);
  const Quiz *quiz = get_quiz(self);
  g_autoptr(Quiz) guessed = NULL;

  if (!takes_answer(self))
    return;
  /* Someone who has entered a number and asks for the chain means it as their guess. */
  if (command == PG_COMMAND_PROCEED || self->number > 0 || self->typing)
    guessed = quiz_guess(quiz, (int)self->number);
  if (command == PG_COMMAND_FINISH)
    move_on(self, quiz_finish(guessed != NULL ? guessed : quiz));
  else
    move_on(self, guessed != NULL ? g_steal_pointer(&guessed) : quiz_check(quiz));
}

/* This is an upper bound, since each link takes at least one group. */
static guint
get_longest_chain(PgMode *mode)
{
  const PgPuzzle *puzzle = pg_mode_get_puzzle(mode);

  return puzzle->grid->width * puzzle->grid->height / pg_puyo_get_setup(puzzle)->rules.pop;
}

static void
set_number(PgMode *mode, guint number)
{
  PgQuizMode *self = PG_QUIZ_MODE(mode);

  self->number = MIN(number, get_longest_chain(mode));
  self->typing = FALSE;
  pg_mode_changed(self);
}

static gboolean
take_key(PgMode *mode, const char *name)
{
  PgQuizMode *self = PG_QUIZ_MODE(mode);
  guint digit = g_ascii_digit_value(name[0]);
  guint longer = self->number * 10 + digit;

  if (get_quiz(self) != NULL && get_quiz(self)->stage != GUESSING)
    return FALSE;
  if (self->typing && g_str_equal(name, "Return")) {
    run_command(mode, PG_COMMAND_PROCEED);
    return TRUE;
  }
  if (!g_ascii_isdigit(name[0]) || name[1] != '\0')
    return FALSE;
  set_number(mode, self->typing && longer <= get_longest_chain(mode) ? longer : digit);
  self->typing = TRUE;
  return TRUE;
}

static void
keep_history(PgQuizMode *self, guint length)
{
  if (self->history->len == 0)
    return;
  g_ptr_array_set_size(self->history, (int)MAX(length, 1));
  self->shown = get_quiz(self)->step;
  self->seconds = 0;
  self->typing = FALSE;
  pg_mode_changed(self);
}

static void
undo(PgMode *mode)
{
  keep_history(PG_QUIZ_MODE(mode), PG_QUIZ_MODE(mode)->history->len - 1);
}

static void
restart(PgMode *mode)
{
  PG_QUIZ_MODE(mode)->number = 0;
  keep_history(PG_QUIZ_MODE(mode), 1);
}

static PgScene *
make_scene(PgMode *mode)
{
  PgQuizMode *self = PG_QUIZ_MODE(mode);
  const Quiz *quiz = get_quiz(self);

  if (quiz == NULL)
    return pg_puyo_kind.sketch(pg_mode_get_puzzle(mode));
  if (!is_moving(self))
    return quiz_scene(quiz);
  return pg_timeline_scene(quiz->links, self->shown + 1,
                           self->seconds / pg_timeline_duration(quiz->links, self->shown + 1));
}

/* Names what pops in the link, as in "4 red". Returns NULL if the chain has no such link. */
static char *
name_link(const Quiz *quiz, guint link)
{
  if (link == 0 || link > quiz->links->length)
    return NULL;

  g_auto(PgCaption) caption = pg_timeline_describe(quiz->links, link);

  return g_steal_pointer(&caption.text);
}

static char *
phrase_mistake(const Quiz *quiz, const char *pops)
{
  if (pops == NULL)
    return g_strdup(_("Not quite: no group can pop, so the chain is over."));
  /* Translators: in these three, %s is what pops, such as "4 red, 5 blue". */
  if (quiz->n_missed == 0)
    return g_strdup_printf(_("Too many: the crossed ones stay. What pops: %s."), pops);
  if (quiz->n_extra == 0)
    return g_strdup_printf(_("You missed some. What pops is outlined: %s."), pops);
  return g_strdup_printf(_("The crossed ones stay. What pops is outlined: %s."), pops);
}

static void
describe_verdict(const Quiz *quiz, PgModeStatus *status)
{
  guint length = quiz->links->length;
  gboolean guessed = quiz->guess != NO_GUESS;
  gboolean guessed_right = quiz->guess == (int)length;
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_autofree char *guess =
      g_strdup_printf(guessed_right ? _("Your guess of %s was right.") : _("Your guess was %s."),
                      pg_numeral(quiz->guess).text);
  g_autofree char *marks =
      g_strdup_printf(ngettext("You got %s of %s question right.",
                               "You got %s of %s questions right.", quiz->n_asked),
                      pg_numeral(quiz->n_right).text, pg_numeral(quiz->n_asked).text);
  g_auto(GStrv) sentences = NULL;

  if (guessed)
    g_strv_builder_add(builder, guess);
  if (quiz->n_asked > 0)
    g_strv_builder_add(builder, marks);
  sentences = g_strv_builder_end(builder);
  status->sentence = g_strjoinv(" ", sentences);
  status->heading = g_strdup_printf(ngettext("Answer: %s chain", "Answer: %s chains", length),
                                    pg_numeral(length).text);
  if ((guessed ? guessed_right : quiz->n_asked > 0) && quiz->n_right == quiz->n_asked)
    status->tone = PG_TONE_GOOD;
}

static void
describe_link(PgQuizMode *self, const Quiz *quiz, PgModeStatus *status)
{
  g_autofree char *popped = name_link(quiz, self->shown);
  g_autofree char *pops = name_link(quiz, self->shown + 1);

  /* Translators: one round of pops, as players call it; %s is its number. */
  status->heading = g_strdup_printf(_("Chain %s"), pg_numeral(self->shown + 1).text);
  status->commands[PG_COMMAND_PROCEED] = _("Check");
  if (status->moving) {
    status->sentence = g_strdup_printf(_("What pops: %s."), pops);
    status->commands[PG_COMMAND_PROCEED] = _("Skip");
  } else if (quiz->stage == CORRECTING) {
    status->sentence = phrase_mistake(quiz, pops);
    status->tone = PG_TONE_BAD;
    status->commands[PG_COMMAND_PROCEED] = _("Continue");
  } else if (quiz->step > 0 && quiz->n_missed + quiz->n_extra == 0) {
    status->sentence = g_strdup_printf(_("Right: %s. Mark what pops next, if anything."), popped);
    status->tone = PG_TONE_GOOD;
  } else {
    status->sentence = g_strdup(_("Mark the puyos that pop next, or none if the chain is over."));
  }
}

static void
describe(PgMode *mode, PgModeStatus *status)
{
  PgQuizMode *self = PG_QUIZ_MODE(mode);
  const Quiz *quiz = get_quiz(self);

  status->can_undo = self->history->len > 1;
  status->moving = is_moving(self);
  if (quiz == NULL) {
    status->heading = g_strdup(_("Solving…"));
    status->sentence = g_strdup("");
    return;
  }
  if (quiz->stage == OVER && !status->moving) {
    describe_verdict(quiz, status);
    return;
  }
  status->commands[PG_COMMAND_FINISH] = _("Show All");
  if (quiz->stage != GUESSING) {
    describe_link(self, quiz, status);
    return;
  }
  status->heading = g_strdup(_("How many chains?"));
  status->sentence = g_strdup(_("Make a guess, or mark the puyos that pop first."));
  status->commands[PG_COMMAND_PROCEED] = _("Guess");
  status->number_name = _("Chains");
  status->number = self->number;
  status->max_number = get_longest_chain(mode);
}

static gpointer
prepare(gconstpointer puzzle, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  g_autoptr(PgTimeline) links = pg_puyo_links_new(puzzle, cancellable);

  return links != NULL ? quiz_new(links) : NULL;
}

static void
on_prepared(gpointer quiz, const GError *error, gpointer self)
{
  move_on(self, quiz);
}

PgMode *
pg_quiz_mode_new(const PgPuzzle *puzzle)
{
  static const PgJob job = {prepare, (GDestroyNotify)pg_puzzle_unref, (GDestroyNotify)quiz_free};
  PgQuizMode *self = pg_mode_new(PG_TYPE_QUIZ_MODE, puzzle);

  pg_runner_start(self->runner, &job, pg_puzzle_ref(puzzle), on_prepared, self);
  return PG_MODE(self);
}

static void
pg_quiz_mode_finalize(GObject *object)
{
  g_object_unref(PG_QUIZ_MODE(object)->runner);
  g_ptr_array_unref(PG_QUIZ_MODE(object)->history);
  G_OBJECT_CLASS(pg_quiz_mode_parent_class)->finalize(object);
}

static void
pg_quiz_mode_class_init(PgQuizModeClass *class)
{
  PgModeClass *mode_class = PG_MODE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = pg_quiz_mode_finalize;
  mode_class->scene = make_scene;
  mode_class->describe = describe;
  mode_class->press = press_cell;
  mode_class->undo = undo;
  mode_class->restart = restart;
  mode_class->key = take_key;
  mode_class->command = run_command;
  mode_class->set_number = set_number;
  mode_class->advance = advance;
}

static void
pg_quiz_mode_init(PgQuizMode *self)
{
  self->runner = pg_runner_new();
  self->history = g_ptr_array_new_with_free_func((GDestroyNotify)quiz_free);
}
