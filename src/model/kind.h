/* What every kind of puzzle does, as a constant table. Shared code calls the table and never asks
 * which kind it has. The functions may be called from any thread. */
#pragma once

#include "model/mode.h"
#include "model/overlay.h"
#include "model/reshape.h"
#include "model/step-source.h"
#include "model/task-solver.h"
#include "model/trace.h"
#include "model/worksheet-words.h"

#include <gio/gio.h>

enum {
  PG_MAX_FIGURES = 5
};

typedef enum {
  PG_ANSWER_FOUND,
  PG_ANSWER_IMPOSSIBLE, /* The puzzle contradicts itself. */
  PG_ANSWER_GAVE_UP,
} PgAnswerStatus;

/* The answer to a puzzle, in translated words. */
typedef struct {
  PgAnswerStatus status;
  char *headline; /* "8 clicks" */
  char *plain; /* For a kind without a judge, what scripts get in place of the headline; or NULL. */
  struct {
    const char *name; /* A static name, such as "Openings". */
    char *value;      /* "3" */
  } figures[PG_MAX_FIGURES];
  guint n_figures;
  char *warning; /* A fault of the drawing that PgKind.repair puts right, or NULL. */
} PgAnswer;

/* Takes over `headline`. */
PgAnswer *pg_answer_new(char *headline);
void pg_answer_add_figure(PgAnswer *answer, const char *name, const char *value);
void pg_answer_free(PgAnswer *answer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgAnswer, pg_answer_free)

typedef struct PgArt PgArt;           /* See paint/art.h. */
typedef struct PgKindJson PgKindJson; /* See model/kind-json.h. */

/* A button of the palette. */
typedef struct {
  PgCell cell;
  gboolean is_extra; /* The palette leaves the swatch out until it is used or asked for. */
  const char *name;
  /* The key that chooses the swatch: a digit, or a capital that has no other use in drawing. */
  const char *key;
} PgSwatch;

/* A blank board that a user can start from. */
typedef struct {
  const char *id; /* No preset of any kind may have the same id. */
  const PgKind *kind;
  const char *label; /* The label in the Add menu, with a mnemonic. */
  const char *game;  /* The name in Custom Size; NULL if an earlier preset has the same rules. */
  int width, height, min_height;
  PgPuzzle *(*make)(int width, int height);
} PgPreset;

/* How pieces stack, for the editor's gravity and its Insert and Remove tools. */
typedef struct {
  PgGrid *(*settle)(const PgGrid *grid);
  /* The `cell` that these two are given is always on the grid. */
  void (*insert)(PgGrid *grid, PgPoint cell, PgCell piece);
  void (*remove)(PgGrid *grid, PgPoint cell);
} PgGravity;

/* Texts for people are marked with N_(), and whoever shows them translates them. A list ends with
 * an entry of zeros. */
struct PgKind {
  /* Every kind fills in this first part. */
  const char *id; /* The id names the kind in files and options. */
  const char *name;
  PgGridDepth depth;
  int max_side;
  const char *symbols;           /* The character for each value of a cell. */
  const char *const *cell_names; /* The name of each value of a cell. */
  const char *steps_name;        /* "Clicks" */
  const char *no_steps;          /* What to say in place of an empty list of steps. */
  const PgSwatch *swatches;
  const PgPreset *presets; /* New Document uses the first preset. */
  const PgArt *art;
  /* A sketch is the drawing as it looks without solving it. Making one is quick on any board. */
  PgScene *(*sketch)(const PgPuzzle *puzzle);
  /* `solve` finds the answer, and `explain` its steps. Both return NULL only when cancelled. */
  PgAnswer *(*solve)(const PgPuzzle *puzzle, GCancellable *cancellable);
  PgTimeline *(*explain)(const PgPuzzle *puzzle, GCancellable *cancellable);

  /* A kind may leave out any of the rest. It then gets a plain default, or lacks the feature. */
  gboolean is_slide;           /* Only the text slide sets this. See pg_puzzle_is_slide(). */
  gboolean steps_change_cells; /* A later step shows other cells than the drawing has. */
  gboolean step_zero_answers;  /* Step 0 gives the puzzle away, so exports prefer the sketch. */
  const PgSwatch *specials;    /* Rare pieces, which share one button and have no keys. */
  const PgGravity *gravity;
  const PgShaper *shaper;
  const PgOverlay *overlays; /* The first overlay is the solution. */
  const PgKindJson *json;
  const PgWorksheetWords *worksheet;

  /* These handle PgPuzzle.details. A kind with details needs the second, which may be given NULL.
   */
  GDestroyNotify clear_details;
  GEqualFunc details_equal;

  /* Records the textbook solution in one order; once cancelled, it returns what it has. Callers use
   * pg_trace_puzzle(). */
  PgTrace *(*trace)(const PgPuzzle *puzzle, PgTraceOptions options, GCancellable *cancellable);
  /* As `explain`, but of the moves that the puzzle carries, if it has any that can be played. */
  PgTimeline *(*explain_moves)(const PgPuzzle *puzzle, GCancellable *cancellable);
  /* Returns the puzzle without any stored solution, to send to those who are to solve it. */
  PgPuzzle *(*without_solution)(const PgPuzzle *puzzle);
  /* Finds the opening or group that `scene` shows at `cell`, with its text. Returns NULL if there
   * is none, or when cancelled. */
  PgRegion *(*find_region)(const PgScene *scene, PgPoint cell, GCancellable *cancellable);
  /* The mode in which people work the puzzle out for themselves. */
  PgMode *(*try_it)(const PgPuzzle *puzzle);
  /* The game that the puzzle comes from, where that asks something else than `try_it`. */
  PgMode *(*play_game)(const PgPuzzle *puzzle);
  const char *game_label, *game_tooltip; /* These name the button of `play_game`. */
  /* Returns one sentence that tells a newcomer what is asked. It must not need a solve. */
  char *(*describe_task)(const PgPuzzle *puzzle);
  /* Returns the heading of a puzzle that has a goal of its own, and NULL for any other. */
  char *(*describe_goal)(const PgPuzzle *puzzle);
  const PgStepChoice *step_choices;
  /* Returns a phrase such as "3 pairs" for a puzzle whose answer takes a search on the Design page,
   * and NULL for a puzzle that `solve` answers. */
  char *(*summarize_task)(const PgPuzzle *puzzle);
  const PgTaskSolver *task_solver; /* A kind with `summarize_task` needs this. */
  /* Returns bytes that two puzzles share exactly when they pose the same problem, perhaps mirrored
   * or in other colours. Find Duplicates passes over a kind that has no such form. */
  GBytes *(*canonical_form)(const PgPuzzle *puzzle);
  /* Makes a puzzle of this kind from a moment of a puzzle of `taken_from`: one of its steps, or its
   * game. The board is no larger than `max_side`. */
  PgPuzzle *(*take_scene)(const PgScene *scene);
  const PgKind *taken_from;
  const char *take_label; /* The label in the Add menu, with a mnemonic. */
  /* Puts right what PgAnswer.warning tells of. */
  PgPuzzle *(*repair)(const PgPuzzle *puzzle);
  const char *repair_label;
};

/* Whether PgKind.summarize_task has words for `puzzle`, which may be NULL. */
gboolean pg_is_answered_in_design(const PgPuzzle *puzzle);
/* Returns PgKind.describe_task's sentence, or NULL if `puzzle` is NULL or its kind has none. */
char *pg_describe_task(const PgPuzzle *puzzle);
/* Makes a puzzle from rows of the kind's symbols, joined by "/". A bad literal is a bug. */
PgPuzzle *pg_kind_parse_literal(const PgKind *kind, const char *rows, gconstpointer details);
/* Appends the symbols of row y. */
void pg_kind_append_row(const PgKind *kind, const PgGrid *grid, int y, GString *text);
