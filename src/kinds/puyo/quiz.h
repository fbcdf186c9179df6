/* A quiz on a chain: guess its length, then mark what pops in each link before it is shown.
 *
 * A quiz is immutable. Each answer makes a new one, so undo is a matter of keeping the old one. */
#pragma once

#include "kinds/puyo/puyo.h"

typedef enum {
  PG_QUIZ_GUESSING,
  PG_QUIZ_MARKING,
  PG_QUIZ_CORRECTING, /* The marks were wrong, and are shown beside the right ones. */
  PG_QUIZ_OVER,
} PgQuizStage;

enum {
  PG_QUIZ_NO_GUESS = -1
};

/* The fields are for reading. */
typedef struct {
  PgTimeline *links;
  PgQuizStage stage;
  guint step; /* The links played so far. */
  int guess;
  PgGrid *chosen; /* A bit for each cell. */
  guint n_asked, n_right;
  guint n_missed, n_extra; /* Puyos, in the latest check. */
} PgPuyoQuiz;

/* `links` comes from pg_puyo_links_new(). */
PgPuyoQuiz *pg_puyo_quiz_new(const PgTimeline *links);
void pg_puyo_quiz_free(PgPuyoQuiz *quiz);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgPuyoQuiz, pg_puyo_quiz_free)

/* Each of these four returns NULL if it has nothing to do at this stage. */
PgPuyoQuiz *pg_puyo_quiz_guess(const PgPuyoQuiz *quiz, int chains);
/* Marks or unmarks a coloured puyo, alone or with those joined to it. This passes up the guess. */
PgPuyoQuiz *pg_puyo_quiz_mark(const PgPuyoQuiz *quiz, PgPoint cell, gboolean whole_group);
/* Checks the marks; having none says that the chain is over. Right marks play the link at once,
 * and wrong ones on the next call. */
PgPuyoQuiz *pg_puyo_quiz_check(const PgPuyoQuiz *quiz);
/* Plays the remaining links without asking. */
PgPuyoQuiz *pg_puyo_quiz_finish(const PgPuyoQuiz *quiz);

/* The field with the player's marks. What pops next shows only while correcting. */
PgScene *pg_puyo_quiz_scene(const PgPuyoQuiz *quiz);
