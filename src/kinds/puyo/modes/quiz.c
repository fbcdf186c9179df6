/* An answer moves the quiz on at once, and the board then catches up by playing the links. */
#include "kinds/puyo/quiz.h"
#include "base/runner.h"
#include "base/words.h"
#include "kinds/puyo/links.h"

#include <glib/gi18n.h>
#include <math.h>

#define PG_TYPE_QUIZ_MODE (pg_quiz_mode_get_type())
G_DECLARE_FINAL_TYPE(PgQuizMode, pg_quiz_mode, PG, QUIZ_MODE, PgMode)

struct _PgQuizMode {
  PgMode parent_instance;

  PgRunner *runner;
  GPtrArray *history; /* The quiz at its start and after each answer; empty until it is solved. */
  guint number;       /* The guess, before it is given. */
  gboolean typing;    /* Whether the next digit adds to it. */
  guint shown;        /* The links that the board has finished playing. */
  double seconds;     /* Into the next. */
};

G_DEFINE_FINAL_TYPE(PgQuizMode, pg_quiz_mode, PG_TYPE_MODE)

static const PgPuyoQuiz *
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
move_on(PgQuizMode *self, PgPuyoQuiz *quiz)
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
    move_on(self, pg_puyo_quiz_mark(get_quiz(self), cell, press == PG_PRESS_PRIMARY));
}

static void
run_command(PgMode *mode, PgCommand command)
{
  PgQuizMode *self = PG_QUIZ_MODE(mode);
  const PgPuyoQuiz *quiz = get_quiz(self);
  g_autoptr(PgPuyoQuiz) guessed = NULL;

  if (!takes_answer(self))
    return;
  /* Someone who has entered a number and asks for the chain means it as their guess. */
  if (command == PG_COMMAND_PROCEED || self->number > 0 || self->typing)
    guessed = pg_puyo_quiz_guess(quiz, (int)self->number);
  if (command == PG_COMMAND_FINISH)
    move_on(self, pg_puyo_quiz_finish(guessed != NULL ? guessed : quiz));
  else
    move_on(self, guessed != NULL ? g_steal_pointer(&guessed) : pg_puyo_quiz_check(quiz));
}

/* Each link takes at least one group. */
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

  if (get_quiz(self) != NULL && get_quiz(self)->stage != PG_QUIZ_GUESSING)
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
  const PgPuyoQuiz *quiz = get_quiz(self);

  if (quiz == NULL)
    return pg_puyo_kind.sketch(pg_mode_get_puzzle(mode));
  if (!is_moving(self))
    return pg_puyo_quiz_scene(quiz);
  return pg_timeline_scene(quiz->links, self->shown + 1,
                           self->seconds / pg_timeline_duration(quiz->links, self->shown + 1));
}

/* What pops in the link, as in "4 red"; NULL if the chain has no such link. */
static char *
name_link(const PgPuyoQuiz *quiz, guint link)
{
  if (link == 0 || link > quiz->links->length)
    return NULL;

  g_auto(PgCaption) caption = pg_timeline_describe(quiz->links, link);

  return g_steal_pointer(&caption.text);
}

static char *
tell_mistake(const PgPuyoQuiz *quiz, const char *pops)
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
describe_verdict(const PgPuyoQuiz *quiz, PgModeStatus *status)
{
  guint length = quiz->links->length;
  gboolean guessed = quiz->guess != PG_QUIZ_NO_GUESS;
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
describe_link(PgQuizMode *self, const PgPuyoQuiz *quiz, PgModeStatus *status)
{
  g_autofree char *popped = name_link(quiz, self->shown);
  g_autofree char *pops = name_link(quiz, self->shown + 1);

  status->heading = g_strdup_printf(_("Link %s"), pg_numeral(self->shown + 1).text);
  status->commands[PG_COMMAND_PROCEED] = _("Check");
  if (status->moving) {
    status->sentence = g_strdup_printf(_("What pops: %s."), pops);
    status->commands[PG_COMMAND_PROCEED] = _("Skip");
  } else if (quiz->stage == PG_QUIZ_CORRECTING) {
    status->sentence = tell_mistake(quiz, pops);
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
  const PgPuyoQuiz *quiz = get_quiz(self);

  status->can_undo = self->history->len > 1;
  status->moving = is_moving(self);
  if (quiz == NULL) {
    status->heading = g_strdup(_("Solving…"));
    status->sentence = g_strdup("");
    return;
  }
  if (quiz->stage == PG_QUIZ_OVER && !status->moving) {
    describe_verdict(quiz, status);
    return;
  }
  status->commands[PG_COMMAND_FINISH] = _("Show All");
  if (quiz->stage != PG_QUIZ_GUESSING) {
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

  return links != NULL ? pg_puyo_quiz_new(links) : NULL;
}

static void
on_prepared(gpointer quiz, const GError *error, gpointer self)
{
  move_on(self, quiz);
}

PgMode *
pg_quiz_mode_new(const PgPuzzle *puzzle)
{
  static const PgJob job = {prepare, (GDestroyNotify)pg_puzzle_unref,
                            (GDestroyNotify)pg_puyo_quiz_free};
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
  self->history = g_ptr_array_new_with_free_func((GDestroyNotify)pg_puyo_quiz_free);
}
