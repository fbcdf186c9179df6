/* What the online judges accept as input. Whatever is offered as legal is checked here. */
#pragma once

#include "kinds/puyo/puyo.h"
#include "model/collection.h"

typedef struct {
  const char *name; /* Not translated. */
  const PgKind *kind;
  guint max_puzzles; /* In one input. */
  int width;         /* 0 for square boards. */
  int min_height, max_height;
  PgCell last_piece;     /* Cells run from empty to this one. */
  gboolean names_pop;    /* Whether the input says how large a group must be. Otherwise it is 4. */
  gboolean prints_field; /* The answer is the field that is left, not a number. */
  /* What stands around the number of a case, before its answer. NULL if cases have no numbers. */
  const char *label_start, *label_end;
} PgJudge;

extern const PgJudge pg_judge_swea;
extern const PgJudge pg_judge_kickstart;
extern const PgJudge pg_judge_boj;
extern const PgJudge pg_judge_mooyo;

typedef enum {
  PG_FAULT_KIND, /* Excludes the others. */
  PG_FAULT_NOT_SQUARE,
  PG_FAULT_WIDTH,
  PG_FAULT_HEIGHT,
  PG_FAULT_PIECES,
  PG_FAULT_FLOATING,
  PG_FAULT_RULES,
  PG_FAULT_POP,
  PG_N_FAULTS,
} PgFault;

gboolean pg_judge_finds(const PgJudge *judge, const PgPuzzle *puzzle, PgFault fault);
/* A translated sentence that says what the judge asks for instead. */
char *pg_judge_describe(const PgJudge *judge, PgFault fault);

/* Whether the puzzle is a legal case. */
gboolean pg_judge_accepts(const PgJudge *judge, const PgPuzzle *puzzle);
/* Whether the puzzles make one legal input. Adds to `faults`, which owns strings, a message for
 * each sort of fault, naming the first puzzle that has it. NULL entries of `puzzles` keep their
 * number but are no part of the input. */
gboolean pg_judge_check(const PgJudge *judge, const GPtrArray *puzzles, GPtrArray *faults);

/* The cells of a field at another size, under the rules by which the judge would play them. They
 * keep their bottom left corner, and those that do not fit are lost. */
PgPuzzle *pg_judge_reframe(const PgJudge *judge, const PgPuzzle *field, int width, int height);

/* Appends the line of output that answers a case, such as "#1 8". `index` counts from 0. */
void pg_judge_append_answer(const PgJudge *judge, guint index, gint64 answer, GString *text);
/* The number that judges ask for: the fewest clicks, or the length of the chain. */
guint pg_judge_solve(const PgPuzzle *puzzle);
/* Appends the right output for a case; nothing, if cancelled. */
void pg_judge_append_expected(const PgJudge *judge, guint index, const PgPuzzle *puzzle,
                              GString *text, GCancellable *cancellable);
