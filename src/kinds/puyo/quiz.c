#include "kinds/puyo/quiz.h"

typedef struct {
  PgScene parent;
  PgScene *solved; /* The timeline's, in which what pops next is active. */
  PgGrid *chosen;
  gboolean corrected;
} QuizScene;

static PgGrid *
nothing_chosen(const PgTimeline *links)
{
  return pg_grid_new(links->puzzle->grid->width, links->puzzle->grid->height, PG_GRID_BITS);
}

static PgPuyoQuiz *
copy_to_stage(const PgPuyoQuiz *quiz, PgQuizStage stage)
{
  PgPuyoQuiz *next = g_new(PgPuyoQuiz, 1);

  *next = *quiz;
  next->links = pg_timeline_ref(quiz->links);
  next->chosen = pg_grid_fork(quiz->chosen);
  next->stage = stage;
  return next;
}

/* A step past the last link ends the quiz. */
static void
play_to(PgPuyoQuiz *quiz, guint step)
{
  quiz->stage = step > quiz->links->length ? PG_QUIZ_OVER : PG_QUIZ_MARKING;
  quiz->step = MIN(step, quiz->links->length);
  pg_grid_unref(quiz->chosen);
  quiz->chosen = nothing_chosen(quiz->links);
}

PgPuyoQuiz *
pg_puyo_quiz_new(const PgTimeline *links)
{
  PgPuyoQuiz *quiz = g_new0(PgPuyoQuiz, 1);

  quiz->links = pg_timeline_ref(links);
  quiz->guess = PG_QUIZ_NO_GUESS;
  quiz->chosen = nothing_chosen(links);
  return quiz;
}

void
pg_puyo_quiz_free(PgPuyoQuiz *quiz)
{
  pg_timeline_unref(quiz->links);
  pg_grid_unref(quiz->chosen);
  g_free(quiz);
}

PgPuyoQuiz *
pg_puyo_quiz_guess(const PgPuyoQuiz *quiz, int chains)
{
  if (quiz->stage != PG_QUIZ_GUESSING)
    return NULL;

  PgPuyoQuiz *next = copy_to_stage(quiz, PG_QUIZ_MARKING);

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

PgPuyoQuiz *
pg_puyo_quiz_mark(const PgPuyoQuiz *quiz, PgPoint cell, gboolean whole_group)
{
  g_autoptr(PgScene) scene = pg_timeline_scene(quiz->links, quiz->step, 1);
  PgSpot spot = pg_scene_get(scene, cell.x, cell.y);
  gboolean marked = !pg_grid_get(quiz->chosen, cell.x, cell.y);

  if (quiz->stage > PG_QUIZ_MARKING || !pg_puyo_is_color(spot.cell))
    return NULL;

  PgPuyoQuiz *next = copy_to_stage(quiz, PG_QUIZ_MARKING);
  g_autoptr(PgRegion) group = whole_group ? pg_puyo_kind.find_region(scene, cell, NULL) : NULL;

  if (group != NULL)
    set_group(next->chosen, group, marked);
  else
    pg_grid_set(next->chosen, cell.x, cell.y, marked);
  return next;
}

/* Returns whether the marks are right. */
static gboolean
grade(PgPuyoQuiz *quiz)
{
  g_autoptr(PgScene) solved = pg_timeline_scene(quiz->links, quiz->step, 1);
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

PgPuyoQuiz *
pg_puyo_quiz_check(const PgPuyoQuiz *quiz)
{
  if (quiz->stage == PG_QUIZ_OVER)
    return NULL;

  PgPuyoQuiz *next = copy_to_stage(quiz, PG_QUIZ_CORRECTING);

  if (quiz->stage == PG_QUIZ_CORRECTING || grade(next))
    play_to(next, quiz->step + 1);
  return next;
}

PgPuyoQuiz *
pg_puyo_quiz_finish(const PgPuyoQuiz *quiz)
{
  if (quiz->stage == PG_QUIZ_OVER)
    return NULL;

  PgPuyoQuiz *next = copy_to_stage(quiz, PG_QUIZ_OVER);

  play_to(next, G_MAXUINT);
  return next;
}

static void
read_quiz(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const QuizScene *self = (const QuizScene *)scene;

  pg_scene_read(self->solved, x, y, stride, count, spots);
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
  pg_scene_unref(((QuizScene *)scene)->solved);
  pg_grid_unref(((QuizScene *)scene)->chosen);
}

PgScene *
pg_puyo_quiz_scene(const PgPuyoQuiz *quiz)
{
  static const PgSceneClass class = {.read = read_quiz, .clear = clear_scene};
  QuizScene *self = pg_scene_new(sizeof(QuizScene), &class, quiz->links->puzzle);

  self->solved = pg_timeline_scene(quiz->links, quiz->step, 1);
  self->chosen = pg_grid_ref(quiz->chosen);
  self->corrected = quiz->stage == PG_QUIZ_CORRECTING;
  return &self->parent;
}
