#include "judge/inputs.h"

#include "mines/mines.h"

enum {
  MAX_TRAP_CASES = 6,
  JUDGE_FILE_CASES = 20,
  JUDGE_FILE_LEAST_SIDE = 60,
  MANY_CASES = 100,
};

typedef struct {
  const char *name;
  const char *cases[MAX_TRAP_CASES]; /* Rows joined by "/". */
  int pop;                           /* Where the input names it. */
} Stored;

/* Where the inputs of a judge come from. */
typedef struct {
  Stored sample;
  const Stored *traps; /* Ends with one that has no name. */
  void (*add_largest)(const PgJudge *judge, GRand *random, GPtrArray *inputs);
  GPtrArray *(*generate)(const PgJudge *judge, GRand *random);
} Source;

#define FOUR_ROWS(row) row "/" row "/" row "/" row
#define TWENTY_FOUR_ROWS(row) FOUR_ROWS(row "/" row "/" row "/" row "/" row "/" row)

static const Stored mines_traps[] = {
    {"one-safe-cell", {"."}},
    {"one-mine", {"*"}},
    {"all-mines", {"***/***/***"}},
    {"no-mines", {"...../...../...../...../....."}},
    {"no-zeros", {"*./.."}},
    {"number-comes-first", {"*../.../..."}},
    {"mine-at-far-edge", {"..*/.../..."}},
    {"diagonal-flood", {"*../..*/..."}},
    {"numbers-behind-numbers", {".*./.../..."}},
    {"shared-number", {"*../.../..*"}},
    {"eight-mines-around", {"***/*.*/***"}},
    {"same-case-twice", {".", "."}},
    {"large-then-small", {"...*/..../..*./****", "../..", "*", ".../.../...", ".", "*./.*"}},
    /* A search that revisits cells allows few runs, so it should first fail on a plain board. */
    {"wide-opening", {TWENTY_FOUR_ROWS("........................")}},
    {NULL},
};

static const Stored boj_traps[] = {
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

static const Stored mooyo_traps[] = {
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
    {NULL},
};

static void
free_named_input(gpointer data)
{
  PgNamedInput *named = data;

  g_free(named->name);
  g_ptr_array_unref(named->input);
  g_free(named);
}

GPtrArray *
pg_named_inputs_new(void)
{
  return g_ptr_array_new_with_free_func(free_named_input);
}

void
pg_named_inputs_add(GPtrArray *inputs, const char *name, GPtrArray *input)
{
  PgNamedInput *named = g_new(PgNamedInput, 1);

  *named = (PgNamedInput){g_strdup(name), input};
  g_ptr_array_add(inputs, named);
}

/* Takes over `puzzle`. */
static GPtrArray *
input_of(PgPuzzle *puzzle)
{
  GPtrArray *input = pg_puzzle_array_new();

  g_ptr_array_add(input, puzzle);
  return input;
}

/* Both ends count. */
static int
pick(GRand *random, int least, int most)
{
  return g_rand_int_range(random, least, most + 1);
}

static PgPuzzle *
random_board(GRand *random, int side, int percent)
{
  g_autoptr(PgGrid) grid = pg_grid_new(side, side, pg_mines_kind.depth);

  for (int y = 0; y < side; y++) {
    for (int x = 0; x < side; x++)
      pg_grid_set(grid, x, y, pick(random, 1, 100) <= percent);
  }
  return pg_puzzle_new(&pg_mines_kind, grid, NULL);
}

/* Around one mine in seven, openings are many and often touch. */
static GPtrArray *
random_boards(GRand *random, int count, int most_side)
{
  GPtrArray *input = pg_puzzle_array_new();

  for (int i = 0; i < count; i++) {
    int side = pick(random, 2, most_side);
    int percent = pick(random, 0, 4) == 0 ? pick(random, 20, 70) : pick(random, 5, 20);

    g_ptr_array_add(input, random_board(random, side, percent));
  }
  return input;
}

static GPtrArray *
generate_boards(const PgJudge *judge, GRand *random)
{
  int count = pick(random, 2, 10);

  return random_boards(random, count, pick(random, 0, 3) == 0 ? 30 : 10);
}

static void
add_largest_boards(const PgJudge *judge, GRand *random, GPtrArray *inputs)
{
  const int last = JUDGE_FILE_CASES - 1;
  GPtrArray *file = pg_puzzle_array_new();

  for (int i = 0; i <= last; i++) {
    int growth = (judge->max_height - JUDGE_FILE_LEAST_SIDE) * i * i / (last * last);

    g_ptr_array_add(file, random_board(random, JUDGE_FILE_LEAST_SIDE + growth,
                                       i == last ? 35 : pick(random, 2, 40)));
  }
  pg_named_inputs_add(inputs, "many-cases", random_boards(random, MANY_CASES, 8));
  pg_named_inputs_add(inputs, "largest-empty",
                      input_of(pg_mines_new(judge->max_height, judge->max_height)));
  pg_named_inputs_add(inputs, "twenty-large-boards", file);
}

typedef struct {
  int height, colors, pop;
  gboolean full; /* Otherwise a third of the columns are. */
} Recipe;

static PgPuzzle *
random_field(const PgJudge *judge, GRand *random, Recipe recipe)
{
  g_autoptr(PgGrid) grid = pg_grid_new(judge->width, recipe.height, pg_puyo_kind.depth);
  int first_color = pick(random, 0, judge->last_piece - 1);

  for (int x = 0; x < grid->width; x++) {
    int top = recipe.full || pick(random, 0, 2) == 0 ? 0 : pick(random, 0, grid->height);

    for (int y = top; y < grid->height; y++)
      pg_grid_set(grid, x, y,
                  1 + (first_color + pick(random, 1, recipe.colors)) % judge->last_piece);
  }
  return pg_puyo_new(grid, (PgPuyoRules){.pop = recipe.pop});
}

static GPtrArray *
generate_field(const PgJudge *judge, GRand *random)
{
  Recipe recipe = {judge->max_height, pick(random, 2, 4), PG_PUYO_CLASSIC.pop};

  if (judge->names_pop) {
    recipe.height = pick(random, 2, 20);
    recipe.pop = pick(random, 3, 14 - 2 * recipe.colors);
  }
  return input_of(random_field(judge, random, recipe));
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
                          input_of(random_field(judge, random, fields[i].recipe)));
  }
}

static const Source *
get_source(const PgProblem *problem)
{
  static const Source mines = {
      {"sample", {"..*/..*/**.", "..*../..*../.*..*/.*.../.*..."}},
      mines_traps,
      add_largest_boards,
      generate_boards,
  };
  static const Source boj = {
      {"sample", {".Y..../.YG.../RRYG../RRYGG."}},
      boj_traps,
      add_largest_fields,
      generate_field,
  };
  static const Source mooyo = {
      {"sample", {"........../.......B../..PY...B../R.PYP.GGB./GGRRRGGGG./RRRRRRRGGB"}, 3},
      mooyo_traps,
      add_largest_fields,
      generate_field,
  };

  if (problem->judge->kind == &pg_mines_kind)
    return &mines;
  return problem->judge->names_pop ? &mooyo : &boj;
}

static GPtrArray *
unpack(const PgProblem *problem, const Stored *stored)
{
  GPtrArray *input = pg_puzzle_array_new();

  for (int i = 0; i < MAX_TRAP_CASES && stored->cases[i] != NULL; i++) {
    g_autoptr(PgPuzzle) drawn = pg_kind_parse_literal(problem->judge->kind, stored->cases[i], NULL);
    g_autoptr(PgPuzzle) ruled = stored->pop > 0
                                    ? pg_puyo_new(drawn->grid, (PgPuyoRules){.pop = stored->pop})
                                    : pg_puzzle_ref(drawn);
    PgPuzzle *adopted = pg_problem_adopt(problem, ruled);

    g_assert(adopted != NULL);
    g_ptr_array_add(input, adopted);
  }
  return input;
}

GPtrArray *
pg_inputs_sample(const PgProblem *problem)
{
  return unpack(problem, &get_source(problem)->sample);
}

GPtrArray *
pg_inputs_traps(const PgProblem *problem)
{
  GPtrArray *inputs = pg_named_inputs_new();

  for (const Stored *trap = get_source(problem)->traps; trap->name != NULL; trap++)
    pg_named_inputs_add(inputs, trap->name, unpack(problem, trap));
  return inputs;
}

GPtrArray *
pg_inputs_largest(const PgProblem *problem, GRand *random)
{
  GPtrArray *inputs = pg_named_inputs_new();

  get_source(problem)->add_largest(problem->judge, random, inputs);
  return inputs;
}

GPtrArray *
pg_inputs_generate(const PgProblem *problem, GRand *random)
{
  return get_source(problem)->generate(problem->judge, random);
}
