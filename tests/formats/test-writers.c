#include "formats/judges.h"
#include "formats/reading.h"
#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"

#include <string.h>

#define EIGHT_EMPTY_ROWS "....../....../....../....../....../....../....../....../"
#define SAMPLE_FIELD EIGHT_EMPTY_ROWS ".Y..../.YG.../RRYG../RRYGG."
#define MOOYO_FIELD "........../.......B../..PY...B../R.PYP.GGB./GGRRRGGGG./RRRRRRRGGB"

static PgPuzzle *
board(const char *rows)
{
  return pg_kind_parse_literal(&pg_mines_kind, rows, NULL);
}

static PgPuzzle *
field(const char *rows, PgPuyoRules rules)
{
  g_autoptr(PgPuzzle) cells = pg_kind_parse_literal(&pg_puyo_kind, rows, NULL);

  return pg_puyo_new(cells->grid, rules);
}

/* Takes over the puzzles. */
#define collect(...) collect_array((PgPuzzle *[]){__VA_ARGS__, NULL})

static PgCollection *
collect_array(PgPuzzle *const *puzzles)
{
  PgCollection *collection = pg_collection_new();

  for (; *puzzles != NULL; puzzles++)
    g_ptr_array_add(collection->puzzles, *puzzles);
  return collection;
}

/* Takes over the collection. `expected` has / for each end of line, and may be NULL. `notes` has a
 * part of each loss, apart by |. */
static void
assert_writes(const PgFormat *format, PgCollection *collection, const char *expected,
              const char *notes)
{
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *text = test_write(format, collection, losses);
  g_auto(GStrv) parts = g_strsplit(notes, "|", -1);

  if (expected != NULL)
    g_assert_cmpstr(g_strdelimit(text, "\n", '/'), ==, expected);
  g_assert_cmpuint(losses->len, ==, g_strv_length(parts));
  for (guint i = 0; i < losses->len; i++) {
    g_test_message("expecting “%s” in “%s”", parts[i], (char *)losses->pdata[i]);
    g_assert_nonnull(strstr(losses->pdata[i], parts[i]));
  }
  pg_collection_free(collection);
}

static void
assert_cannot_write(const PgFormat *format, PgCollection *collection, const char *cause)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(pg_write_bytes(format, collection, NULL, NULL, &error));
  g_assert_nonnull(strstr(error->message, cause));
  pg_collection_free(collection);
}

static void
test_each_fault(void)
{
  const struct {
    const PgJudge *judge;
    PgPuzzle *puzzle;
    PgFault fault;
  } cases[] = {
      {&pg_judge_swea, pg_mines_new(300, 300), PG_N_FAULTS},
      {&pg_judge_swea, pg_mines_new(301, 301), PG_FAULT_HEIGHT},
      {&pg_judge_kickstart, board("..*"), PG_FAULT_NOT_SQUARE},
      {&pg_judge_boj, board("."), PG_FAULT_KIND},
      {&pg_judge_boj, field(SAMPLE_FIELD, PG_PUYO_CLASSIC), PG_N_FAULTS},
      {&pg_judge_boj, field(SAMPLE_FIELD, (PgPuyoRules){3}), PG_FAULT_RULES},
      {&pg_judge_boj, field("RRGGBB", PG_PUYO_CLASSIC), PG_FAULT_HEIGHT},
      {&pg_judge_boj, field(EIGHT_EMPTY_ROWS "....../....../....../6.....", PG_PUYO_CLASSIC),
       PG_FAULT_PIECES},
      {&pg_judge_boj, field(EIGHT_EMPTY_ROWS "....../....../R...../......", PG_PUYO_CLASSIC),
       PG_FAULT_FLOATING},
      {&pg_judge_mooyo, field("RGBYP6789.", (PgPuyoRules){10}), PG_N_FAULTS},
      {&pg_judge_mooyo, field("RGBYP6789.", (PgPuyoRules){11}), PG_FAULT_POP},
      {&pg_judge_mooyo, field("RGBYP6789#", PG_PUYO_CLASSIC), PG_FAULT_PIECES},
      {&pg_judge_mooyo, field("RGBYP6789", PG_PUYO_CLASSIC), PG_FAULT_WIDTH},
      {&pg_judge_mooyo, field(MOOYO_FIELD, PG_PUYO_TSU), PG_FAULT_RULES},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(PgPuzzle) puzzle = cases[i].puzzle;
    for (PgFault fault = 0; fault < PG_N_FAULTS; fault++) {
      g_autofree char *sentence = pg_judge_describe(cases[i].judge, fault);
      g_assert_cmpint(pg_judge_finds(cases[i].judge, puzzle, fault), ==, fault == cases[i].fault);
      g_assert_true(g_str_has_suffix(sentence, "."));
    }
    g_assert_cmpint(pg_judge_accepts(cases[i].judge, puzzle), ==, cases[i].fault == PG_N_FAULTS);
  }
}

static void
test_swea(void)
{
  PgCollection *many = pg_collection_new();

  assert_writes(&pg_format_swea, collect(board("..*/..*/**."), board("*")), "2/3/..*/..*/**./1/*/",
                "");
  assert_writes(&pg_format_swea, collect(field("R", PG_PUYO_CLASSIC), pg_mines_new(301, 301)), NULL,
                "1 Puyo field is left out|Puzzle 2 is not legal");
  assert_cannot_write(&pg_format_swea, collect(board("."), board("..")), "Puzzle 2 cannot");
  assert_cannot_write(&pg_format_swea, collect(field("R", PG_PUYO_CLASSIC)), "only Minesweeper");

  for (int i = 0; i < 101; i++)
    g_ptr_array_add(many->puzzles, board("."));
  assert_writes(&pg_format_swea, many, NULL, "Kick Start");
}

static void
test_boj(void)
{
  assert_writes(&pg_format_boj, collect(field(SAMPLE_FIELD, PG_PUYO_CLASSIC)), SAMPLE_FIELD "/",
                "");
  assert_writes(&pg_format_boj, collect(field(".Y.../.YG../RRYG./RRYGG", PG_PUYO_CLASSIC)),
                SAMPLE_FIELD "/", "bottom left");
  assert_writes(&pg_format_boj, collect(field("....../" SAMPLE_FIELD, PG_PUYO_TSU)),
                SAMPLE_FIELD "/", "They are empty|rules are left out");
  assert_writes(&pg_format_boj, collect(field("R...../" SAMPLE_FIELD, PG_PUYO_TSU)),
                SAMPLE_FIELD "/", "with the puyos|rules are left out");
  assert_writes(&pg_format_boj,
                collect(field("R/.", PG_PUYO_CLASSIC), field("#/.", PG_PUYO_CLASSIC)), NULL,
                "1 puzzle at a time|Puzzle 2 is not legal|Puzzle 1 and 1 other|bottom left");
  assert_cannot_write(&pg_format_boj, collect(field(MOOYO_FIELD, PG_PUYO_CLASSIC)), "6 columns");
  assert_cannot_write(&pg_format_boj, collect(field("....../" SAMPLE_FIELD, PG_PUYO_CLASSIC)),
                      "12 rows");
}

static void
test_mooyo(void)
{
  assert_writes(&pg_format_mooyo, collect(field("RGBYP6789.", (PgPuyoRules){3})), "1 3/1234567890/",
                "");
  assert_writes(&pg_format_mooyo, collect(field("R/.", PG_PUYO_CLASSIC)),
                "2 4/1000000000/0000000000/", "floating|bottom left");
  assert_cannot_write(&pg_format_mooyo, collect(field("R#", PG_PUYO_CLASSIC)), "garbage");
}

static void
test_expected_output(void)
{
  assert_writes(&pg_format_expected,
                collect(board("..*/..*/**."), field(SAMPLE_FIELD, PG_PUYO_CLASSIC), board("*")),
                "#1 2/3/#2 0/", "");
  assert_writes(&pg_format_expected, collect(field(MOOYO_FIELD, (PgPuyoRules){3})),
                "0000000000/0000000000/0000000000/0000000000/1054000000/2254500000/", "");
  assert_writes(&pg_format_expected, collect(board("..")), "#1 1/", "not square");
  /* Under its own rules the top puyo would fall first, and the field would pop. */
  assert_writes(&pg_format_expected, collect(field("./R/./R/R/R", PG_PUYO_TSU)), "0/",
                "floating|bottom left|answer may change");
}

static void
test_rounds(void)
{
  assert_writes(&pg_format_rounds, collect(field("G./RR/RR", PG_PUYO_CLASSIC)),
                "Start/G./RR/RR//Step 1: 4 red (+40)/../../G./", "");
  assert_writes(&pg_format_rounds, collect(board("..*."), board("*")),
                "Puzzle 1//Start/..*.//Step 1: Row 1, column 1 (2 cells)/01*.//"
                "Step 2: Row 1, column 4/01*1//Puzzle 2//Start/*/",
                "");
}

static void
test_text_too_large(void)
{
  g_autoptr(PgGrid) grid = pg_grid_new(300, 300, PG_GRID_BITS);

  for (int i = 0; i < 300 * 300; i += 2)
    pg_grid_set(grid, i % 300, i / 300, PG_MINE);
  assert_cannot_write(&pg_format_rounds, collect(pg_puzzle_new(&pg_mines_kind, grid, NULL)),
                      "64 MiB");
  assert_cannot_write(&pg_format_discord, collect(pg_mines_new(4096, 2048)), "64 MiB");
}

static void
test_chat(void)
{
  assert_writes(&pg_format_emoji, collect(board(".*/..")), "⬜💣/⬜⬜/", "");
  assert_writes(&pg_format_emoji, collect(field("RGBYP.R", PG_PUYO_CLASSIC)),
                "🔴🟢🔵🟡🟣⚪🔴/", "");
  assert_writes(&pg_format_discord, collect(board("*..")), "||:bomb:||||:one:||||:zero:||/", "");

  g_autofree char *mines = g_strnfill(200, '*');
  assert_writes(&pg_format_discord, collect(board(mines)), NULL, "2,000 characters");
}

static void
test_rows_that_would_be_misread(void)
{
  assert_writes(&pg_format_text, collect(board(".*"), board("*.")), "1 2/.*//1 2/*./", "");
  assert_writes(&pg_format_text, collect(pg_mines_new(6, 12)), NULL, "");
  assert_writes(&pg_format_emoji, collect(pg_mines_new(6, 12)), NULL, "");
  assert_writes(&pg_format_text, collect(field(SAMPLE_FIELD, PG_PUYO_CLASSIC), pg_mines_new(3, 3)),
                NULL, "");
  assert_writes(&pg_format_text, collect(field("R./RG", PG_PUYO_CLASSIC)), "R./RG/", "bottom left");
}

/* A checked program may print any number, and its answers are restated in this way. */
static void
test_answer_lines(void)
{
  g_autoptr(GString) text = g_string_new(NULL);

  pg_judge_append_answer(&pg_judge_swea, 0, 0, text);
  pg_judge_append_answer(&pg_judge_kickstart, 9, -1, text);
  pg_judge_append_answer(&pg_judge_boj, 0, G_MININT64, text);
  g_assert_cmpstr(text->str, ==, "#1 0\nCase #10: -1\n-9223372036854775808\n");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/judges/each-fault", test_each_fault);
  g_test_add_func("/writers/swea", test_swea);
  g_test_add_func("/writers/boj", test_boj);
  g_test_add_func("/writers/mooyo", test_mooyo);
  g_test_add_func("/writers/expected-output", test_expected_output);
  g_test_add_func("/writers/rounds", test_rounds);
  g_test_add_func("/writers/text-too-large", test_text_too_large);
  g_test_add_func("/writers/chat", test_chat);
  g_test_add_func("/writers/rows-that-would-be-misread", test_rows_that_would_be_misread);
  g_test_add_func("/judges/answer-lines", test_answer_lines);
  return g_test_run();
}
