/* The inputs of the Puyo problems. */
#include "judge/problems/input-source.h"

#include "judge/problems/puyo-fields.h"

enum {
  TANGLES = 30,
  TRIES_PER_TANGLE = 100,
};

static const PgStoredInput boj_traps[] = {
    {"empty", {"."}},
    {"four-purple", {"P/P/P/P"}},
    {"five-in-a-group", {"B/B/B/B/B"}},
    {"branching-group", {".R./RRR"}},
    {"comb", {"R.R.R/RRRRR"}},
    {"diagonal", {"G./G./G./RG"}},
    {"small-groups", {"G/R/R/R"}},
    {"both-edges", {"R...../R...../R....R"}},
    {"last-column", {".....Y/.....Y/....YY"}},
    {"two-groups-at-once", {"G/G/G/G/R/R/R/R"}},
    {"groups-one-row-apart", {"R.RRRR/RGBGBR/RRRBGB"}},
    {"long-fall", {"R/G/G/G/G/R/R/R"}},
    {"stack-falls", {"R/R/G/G/G/G/R/R"}},
    {"two-gaps", {"..B./..YY/..BY/BBYY"}},
    {"caught-between", {"...Y/..GG/..GY/..GG/..YY"}},
    {"top-row", {".Y/.G/.G/.G/.G/.Y/.Y/.Y/.G/.G/.P/.R"}},
    {"one-color",
     {"GGGGGG/GGGGGG/GGGGGG/GGGGGG/GGGGGG/GGGGGG/GGGGGG/GGGGGG/GGGGGG/GGGGGG/GGGGGG/GGGGGG"}},
    {"eighteen-chain",
     {"YBPRYP/YBPYGY/BYBYPG/BRYBPG/GRBBPY/RGYBGB/PPRRYB/GGRBBG/GBPPYG/RRYBGY/RGRPPY/BGGRGY"}},
    {NULL},
};

static const PgStoredInput mooyo_traps[] = {
    {"empty", {"."}, 1},
    {"k-is-one", {"R........./GBYP6789RG"}, 1},
    {"k-is-every-cell", {"9999999999/9999999999"}, 20},
    {"one-short-of-k", {"777777777./7777777777"}, 20},
    {"one-row", {"RRGBB.6688"}, 2},
    {"diagonal", {"RG/GR"}, 2},
    {"both-edges", {"R........R"}, 2},
    {"branching-group", {"G.../RRB./BRRR"}, 5},
    {"two-groups-at-once", {"R../GGG/RRR"}, 3},
    {"long-fall", {"B/R/G/G/G/G/R/R/R"}, 4},
    {"two-gaps", {"..6./..B./..YY/..BY/BBYY"}, 4},
    /* One pair pops in each round, until the full field is empty. */
    {"five-hundred-chain",
     {"8P6P879697/PYR76BPBRY/G96YGY8YG7/RBGBRB96RY/GYRP6Y78G9/RBGBRBGYRY/G6RYGY7BGB/RBGBRBGYRY/"
      "GYRYGYRBGB/RBGBRBGYRY/GYRYGY7BGB/RBGBRBRYRY/GY7YGYPBGB/RBRBRBRYR7/GYGPGYGBGY/R6RBRBR6RB/"
      "GY8YG6PY6Y/R6GBRBG9RB/GYRYGYRYGY/RBG7RBPBRB/RYRYGYRYGY/GBGB67GBRB/RYRYGYRYGY/GBGBPBGBRB/"
      "RYRYG6RYGY/GBGBRBGBRB/RYR89Y7YGY/GBGB8BGBRB/RYRYRYRYGY/GBGBPBGBRB/RYRYRYRYGY/GBGBG7GBR9/"
      "RYRYRYRP8Y/GBGBPBGYGB/R6RYRYRB6Y/GBGBGBGYGB/RYRYRYRBRY/GPGBGBGYGB/RYRYRYRBRY/GB6B6BGPGB/"
      "8PRYRYRBRY/GBG9GBGYGB/PYR8R8RBRY/GB6BGBGPGB/RYRPRYRBRY/GB8BGBGYGB/R6RYRYRBRY/GB7BGBGYGB/"
      "RYGYPYRB7Y/GBRBGBGYG9/RYGYRYRBRB/PBR8GBGYGY/RYG7RY7BRB/GBRPGBGYGY/RYGBRYRBRB/GBR8GBGYGY/"
      "RYGPRYRBRB/GBRBGBGYGY/RYGYRYRBRB/GPRBGBGYGY/8YGYR8RBRB/RBR8G9G6GY/PYGYRYRBRB/GBRBG7GY9Y/"
      "RYG7R9RBRB/GBRYGBGY8Y/RYGBRYRBR9/GBRYGBPYGY/RYGBRY9BRB/GBRYG6RYGY/RYGBRY7BRB/GBR7GB8YGY/"
      "RYGBRYGB6B/GBRYPBRYGY/RYGBRYGBRB/GBR7G6RYGY/RYGYRYGBRB/9BRBPBRYGY/RYGYR9PBRB/GB7BGBRYGY/"
      "RYRYRYGP6B/GBGBG6R9RY/RY6Y8B8P9B/GBGBR8P6R8/RY7Y6BRB7B/GB6BR7GY6Y/R68YGY9B8B/GBRBRBGY6Y/"
      "RYGPGYRBGB/G87BRBGYRY/RYRYGYRBGB/GB6BP8GP9Y/R9R76YR8GB/G89Y8BGYR7/RPGBRYR6GB/P6RY9BGY7Y/"
      "R97BGYR69B/GP9Y86G869/R86BG7RP8B/P67YR8G87Y"},
     2},
    {NULL},
};

typedef struct {
  int height, colors, pop;
  gboolean full; /* Otherwise a third of the columns are. */
} Recipe;

static PgPuzzle *
random_field(const PgJudge *judge, GRand *random, Recipe recipe)
{
  g_autoptr(PgGrid) grid = pg_grid_new(judge->width, recipe.height, pg_puyo_kind.depth);
  int first_color = pg_inputs_pick(random, 0, judge->last_piece - 1);

  for (int x = 0; x < grid->width; x++) {
    int top = recipe.full || pg_inputs_pick(random, 0, 2) == 0
                  ? 0
                  : pg_inputs_pick(random, 0, grid->height);

    for (int y = top; y < grid->height; y++)
      pg_grid_set(grid, x, y,
                  1 + (first_color + pg_inputs_pick(random, 1, recipe.colors)) % judge->last_piece);
  }
  return pg_puyo_new(grid, (PgPuyoRules){.pop = recipe.pop});
}

static GPtrArray *
generate_field(const PgJudge *judge, GRand *random)
{
  Recipe recipe = {judge->max_height, pg_inputs_pick(random, 2, 4), PG_PUYO_CLASSIC.pop};

  if (judge->names_pop) {
    recipe.height = pg_inputs_pick(random, 2, 20);
    recipe.pop = pg_inputs_pick(random, 3, 14 - 2 * recipe.colors);
  }
  return pg_input_take(random_field(judge, random, recipe));
}

static void
add_largest_fields(const PgJudge *judge, GRand *random, GPtrArray *inputs)
{
  int height = judge->max_height;
  const struct {
    const char *name;
    Recipe recipe;
  } fields[] = {
      {"full-three-colors", {height, 3, PG_PUYO_CLASSIC.pop, TRUE}},
      {"full-five-colors", {height, 5, PG_PUYO_CLASSIC.pop, TRUE}},
      {"full-nine-colors", {height, 9, 2, TRUE}},
      {"full-large-groups", {height, 2, 25, TRUE}},
      {"full-one-group", {height, 1, height * judge->width, TRUE}},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(fields); i++) {
    if (judge->names_pop || fields[i].recipe.pop == PG_PUYO_CLASSIC.pop)
      pg_named_inputs_add(inputs, fields[i].name,
                          pg_input_take(random_field(judge, random, fields[i].recipe)));
  }
}

/* Each is the longest chain among many dense fields. Its groups are large and crooked, and several
 * pop at once, so it shows the slips that a chain of plain fours does not. */
static void
add_tangles(const PgJudge *judge, GRand *random, GPtrArray *inputs)
{
  for (int i = 0; i < TANGLES; i++) {
    GPtrArray *best = NULL;
    guint longest = 0;

    for (int k = 0; k < TRIES_PER_TANGLE; k++) {
      g_autoptr(GPtrArray) input = generate_field(judge, random);
      guint chain = pg_judge_solve(input->pdata[0]);

      if (best == NULL || chain > longest) {
        g_clear_pointer(&best, g_ptr_array_unref);
        best = g_steal_pointer(&input);
        longest = chain;
      }
    }
    pg_named_inputs_add(inputs, "tangle", best);
  }
}

static void
add_fields(const PgProblem *problem, GRand *random, GPtrArray *inputs)
{
  pg_fields_add_edge_cases(problem, random, inputs);
  add_tangles(problem->judge, random, inputs);
}

/* The answer is a bare count, which many slips leave as it is unless every puyo is needed. */
static void
add_boj_fields(const PgProblem *problem, GRand *random, GPtrArray *inputs)
{
  add_fields(problem, random, inputs);
  pg_fields_add_chains(inputs);
}

const PgInputSource pg_boj_inputs = {
    .sample = {"sample", {".Y..../.YG.../RRYG../RRYGG."}},
    .traps = boj_traps,
    .add_constructed = add_boj_fields,
    .add_largest = add_largest_fields,
    .generate = generate_field,
    .random_inputs = 25,
};

const PgInputSource pg_mooyo_inputs = {
    .sample = {"sample", {"........../.......B../..PY...B../R.PYP.GGB./GGRRRGGGG./RRRRRRRGGB"}, 3},
    .traps = mooyo_traps,
    .add_constructed = add_fields,
    .add_largest = add_largest_fields,
    .generate = generate_field,
    .random_inputs = 25,
};
