/* What the online judges accept as input. Whatever Popgrid offers as legal is checked here. */
#pragma once

#include "formats/text/write.h"

typedef enum {
  PG_FAULT_KIND, /* A puzzle with this fault has no other. */
  PG_FAULT_NOT_SQUARE,
  PG_FAULT_WIDTH,
  PG_FAULT_HEIGHT,
  PG_FAULT_PIECES,
  PG_FAULT_FLOATING,
  PG_FAULT_RULES,
  PG_FAULT_POP,
  PG_N_FAULTS,
} PgFault;

typedef struct PgJudge PgJudge;

struct PgJudge {
  const char *name; /* Not translated. */
  const PgKind *kind;
  guint max_puzzles; /* The most that one input may have. */
  int width;         /* 0 for square boards. */
  int min_height, max_height;
  PgCell last_piece;     /* Cells run from empty to this one. */
  gboolean names_pop;    /* Whether the input says how large a group must be. Otherwise it is 4. */
  gboolean prints_field; /* The answer is the field that is left, not a number. */
  /* What stands around the number of a case, before its answer. NULL if cases have no numbers. */
  const char *label_start, *label_end;
  /* The sentences for PG_FAULT_KIND and PG_FAULT_PIECES. Translate them with _(). */
  const char *wrong_kind, *wrong_pieces;

  /* These are given only puzzles of the judge's kind. `solve` returns FALSE when cancelled. */
  gboolean (*solve)(const PgPuzzle *puzzle, guint *answer, GCancellable *cancellable);
  /* Appends the answer of a judge that prints a field. */
  void (*append_field)(const PgPuzzle *puzzle, GString *text, GCancellable *cancellable);
  /* Tests for the faults from PG_FAULT_PIECES on. May be NULL. */
  gboolean (*finds)(const PgJudge *judge, const PgPuzzle *puzzle, PgFault fault);
  /* The fault that keeps a puzzle from being written as the judge's input, or PG_N_FAULTS. */
  PgFault (*find_misfit)(const PgJudge *judge, const PgPuzzle *puzzle);
  /* Replaces each case that can be written by what the judge will read, and adds the changes to
   * `losses`. `cases` owns its puzzles and may have NULL entries. May be NULL. */
  void (*fit)(const PgJudge *judge, GPtrArray *cases, GPtrArray *losses);
};

extern const PgJudge pg_judge_swea;
extern const PgJudge pg_judge_kickstart;
extern const PgJudge pg_judge_boj;
extern const PgJudge pg_judge_mooyo;

/* One judge for each form of input, and then NULL. */
extern const PgJudge *const pg_judges[];
/* The first judge of the puzzle's kind, or a later one if only that one is wide enough. A kind
 * without judges gets one whose fields are all zero. */
const PgJudge *pg_judge_choose(const PgPuzzle *puzzle);

gboolean pg_judge_finds(const PgJudge *judge, const PgPuzzle *puzzle, PgFault fault);
/* A translated sentence that says what the judge asks for instead. */
char *pg_judge_describe(const PgJudge *judge, PgFault fault);

/* Whether the puzzle is a legal case. */
gboolean pg_judge_accepts(const PgJudge *judge, const PgPuzzle *puzzle);
/* Whether the puzzles make one legal input. Adds to `faults`, which owns strings, a message for
 * each sort of fault, naming the first puzzle that has it. NULL entries of `puzzles` keep their
 * number but are no part of the input. */
gboolean pg_judge_check(const PgJudge *judge, const GPtrArray *puzzles, GPtrArray *faults);

/* Returns the puzzles of the judge's kind as the judge will read them, and adds to `losses`. Fails
 * if there are none, or if one cannot be written. */
GPtrArray *pg_judge_take_cases(const PgJudge *judge, const PgCollection *collection,
                               GPtrArray *losses, GError **error);
PgWriter pg_write_swea, pg_write_boj, pg_write_mooyo;

/* The cells of a Puyo field at another size, under the rules by which the judge would play them.
 * They keep their bottom left corner, and those that do not fit are lost. */
PgPuzzle *pg_judge_reframe(const PgJudge *judge, const PgPuzzle *field, int width, int height);

/* Appends the line of output that answers a case, such as "#1 8". `index` counts from 0. */
void pg_judge_append_answer(const PgJudge *judge, guint index, gint64 answer, GString *text);
/* The number that judges ask for: the fewest clicks, or the length of the chain. The puzzle's kind
 * must have a judge. */
guint pg_judge_solve(const PgPuzzle *puzzle);
/* Appends the right output for a case, or nothing if cancelled. The puzzle may be of any kind
 * unless the judge prints a field. For a kind without judges, the answer is that of
 * PgKind.solve. */
void pg_judge_append_expected(const PgJudge *judge, guint index, const PgPuzzle *puzzle,
                              GString *text, GCancellable *cancellable);
