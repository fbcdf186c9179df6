/* Puyo Puyo as a kind of puzzle. */
#pragma once

#include "model/kind.h"

/* The values of a cell, in the order of the kind's symbols, ".RGBYP6789#%=!+$". */
enum {
  PG_PUYO_RED = 1,
  PG_PUYO_GREEN,
  PG_PUYO_BLUE,
  PG_PUYO_YELLOW,
  PG_PUYO_PURPLE,
  PG_PUYO_ORANGE,
  PG_PUYO_TEAL,
  PG_PUYO_PINK,
  PG_PUYO_BROWN,
  PG_PUYO_GARBAGE,
  PG_PUYO_HARD,
  PG_PUYO_IRON,
  PG_PUYO_WALL,
  PG_PUYO_POINT,
  PG_PUYO_SUN,
  PG_PUYO_N_CELLS,
};

enum {
  PG_PUYO_N_COLORS = 9,
  PG_PUYO_WIDTH = 6,
  PG_PUYO_CLASSIC_HEIGHT = 12,
  PG_PUYO_TSU_HEIGHT = 13,

  PG_PUYO_MAX_SIDE = 256,
  PG_PUYO_MAX_POP = 65536,
  PG_PUYO_MAX_HIDDEN_ROWS = 2,
  PG_PUYO_MAX_TURNS = 1000,
  PG_PUYO_MAX_DROP = 13,
};

static inline gboolean
pg_puyo_is_color(PgCell cell)
{
  return cell >= PG_PUYO_RED && cell <= PG_PUYO_N_COLORS;
}

typedef struct {
  int pop;             /* The smallest group that pops. */
  int hidden_rows;     /* Nothing pops in this many top rows, which are fewer than the field has. */
  gboolean fall_first; /* Whether floating puyos fall before the first search for groups. */
} PgPuyoRules;

#define PG_PUYO_CLASSIC ((PgPuyoRules){.pop = 4, .hidden_rows = 0, .fall_first = FALSE})
#define PG_PUYO_TSU ((PgPuyoRules){.pop = 4, .hidden_rows = 1, .fall_first = TRUE})

/* Where the second puyo of a pair sits, seen from the pivot. */
typedef enum {
  PG_PUYO_UNPLACED,
  PG_PUYO_UP,
  PG_PUYO_RIGHT,
  PG_PUYO_DOWN,
  PG_PUYO_LEFT,
} PgPuyoDirection;

typedef struct {
  PgPuyoDirection direction;
  int column; /* The pivot's column, from 0. */
} PgPuyoMove;

/* One entry of the list of pairs: a pair, or a drop of garbage or hard puyos. */
typedef struct {
  PgCell dropped; /* PG_PUYO_GARBAGE or PG_PUYO_HARD; PG_CELL_EMPTY for a pair. */
  guint8 counts[PG_PUYO_WIDTH];
  PgCell pivot, second;
  PgPuyoMove move;
  /* The turn's place in the file, from 1, if the file held unknown keys for it; otherwise 0. The
   * number lets those keys follow the turn through edits, and plays no part in comparisons. */
  guint source;
} PgPuyoTurn;

typedef enum {
  PG_PUYO_GOAL_NONE,
  PG_PUYO_GOAL_CHAIN,
  PG_PUYO_GOAL_COLORS,
  PG_PUYO_GOAL_COUNT,
  PG_PUYO_GOAL_PLACES,
  PG_PUYO_GOAL_CONNECT,
  PG_PUYO_GOAL_TOTAL_COLORS,
  PG_PUYO_GOAL_TOTAL_COUNT,
  PG_PUYO_GOAL_CLEAR,
} PgPuyoGoalKind;

/* What a goal counts or clears: a colour, PG_PUYO_GARBAGE, or one of these. */
enum {
  PG_PUYO_TARGET_NONE = 0,
  PG_PUYO_TARGET_ANY = PG_PUYO_N_CELLS,
  PG_PUYO_TARGET_COLORED,
};

/* Fields that the kind of goal does not use are 0. */
typedef struct {
  PgPuyoGoalKind kind;
  int n;
  gboolean or_more;
  int color;
  int clear;
} PgPuyoGoal;

/* Everything about a field but its cells. */
typedef struct {
  PgPuyoRules rules;
  PgPuyoGoal goal;
  guint n_turns;
  const PgPuyoTurn *turns;
} PgPuyoSetup;

extern const PgKind pg_puyo_kind;
extern const PgArt pg_puyo_art;
extern const PgKindJson pg_puyo_json;
extern const PgGravity pg_puyo_gravity;
extern const PgShaper pg_puyo_shaper;
extern const PgWorksheetWords pg_puyo_worksheet_words;

/* A field with these cells, and no pairs or goal. */
PgPuzzle *pg_puyo_new(const PgGrid *grid, PgPuyoRules rules);
/* The setup lives as long as the puzzle. A puzzle without details has the classic rules. */
const PgPuyoSetup *pg_puyo_get_setup(const PgPuzzle *puzzle);
/* Copies `setup` and its turns. */
PgPuzzle *pg_puyo_with_setup(const PgPuzzle *puzzle, const PgPuyoSetup *setup);

/* Whether the field's steps tell the score. Under a judge's rules, only the rounds are counted. */
gboolean pg_puyo_keeps_score(const PgPuzzle *puzzle);

gboolean pg_puyo_rules_equal(PgPuyoRules a, PgPuyoRules b);
/* Compares the details of two fields. Either may be NULL. */
gboolean pg_puyo_details_equal(gconstpointer a_details, gconstpointer b_details);
/* As PgKind.canonical_form. */
GBytes *pg_puyo_canonical_form(const PgPuzzle *puzzle);

/* The mode in which a player guesses the chain, and marks what pops in each link. */
PgMode *pg_quiz_mode_new(const PgPuzzle *puzzle);
