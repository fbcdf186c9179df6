/* The mode in which a player practises with endless pairs (practice/session.h). */
#pragma once

#include "kinds/puyo/modes/pair-mode.h"
#include "kinds/puyo/practice/session.h"

enum {
  PG_PRACTICE_MAX_SEED = 999999
};

typedef struct {
  guint seed;
  gboolean starts_empty;  /* Whether the game starts without the drawing's puyos. */
  gboolean shows_trigger; /* Whether the board marks what would set off the best chain. */
} PgPracticeOptions;

#define PG_TYPE_PRACTICE_MODE (pg_practice_mode_get_type())
G_DECLARE_FINAL_TYPE(PgPracticeMode, pg_practice_mode, PG, PRACTICE_MODE, PgPairMode)

/* `field` is any Puyo field. The game starts from what pg_field_to_tsu() leaves of it, with a seed
 * that differs from call to call. */
PgMode *pg_practice_mode_new(const PgPuzzle *field);

PgPracticeOptions pg_practice_mode_get_options(PgPracticeMode *self);
/* A change of the seed or the field starts the game again. */
void pg_practice_mode_set_options(PgPracticeMode *self, PgPracticeOptions options);
/* The session includes a move that the board is still showing. */
const PgPractice *pg_practice_mode_get_session(PgPracticeMode *self);
