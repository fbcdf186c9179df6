/* The boards of the lessons. tests/studio/test-lessons.c solves each board and checks every figure
 * in its notes, so write figures as digits. Only the notes may give the answer, since a worksheet
 * shows titles beside the questions. Put all the figures in one sentence, since a slide hides only
 * the sentence that states the answer. */
#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"
#include "studio/lessons.h"

#include <glib/gi18n.h>
#include <string.h>

static PgPuzzle *
mines(const char *rows)
{
  return pg_kind_parse_literal(&pg_mines_kind, rows, NULL);
}

static PgPuzzle *
field(const char *bottom_rows, int height, PgPuyoRules rules)
{
  static const char empty_row[] = "....../";
  g_autoptr(GString) rows = g_string_new(bottom_rows);
  g_autoptr(PgPuzzle) drawing = NULL;

  while (rows->len + 1 < height * strlen(empty_row))
    g_string_prepend(rows, empty_row);
  drawing = pg_kind_parse_literal(&pg_puyo_kind, rows->str, NULL);
  return pg_puyo_new(drawing->grid, rules);
}

static PgPuzzle *
classic(const char *bottom_rows)
{
  return field(bottom_rows, PG_PUYO_CLASSIC_HEIGHT, PG_PUYO_CLASSIC);
}

static PgPuzzle *
tsu(const char *bottom_rows)
{
  return field(bottom_rows, PG_PUYO_TSU_HEIGHT, PG_PUYO_TSU);
}

static const PgLessonBoard flood_fill[] = {
    {N_("A zero opens its neighbours"),
     N_("A cell that touches no mine is a zero. It opens its neighbours, and each zero among them "
        "does the same. Here 1 click opens 24 cells."),
     "....*/...../...../...../.....", mines},
    {N_("A number stops the flood"),
     N_("A number opens only itself. This board has 0 openings, so every safe cell needs a click "
        "of its own: 8 clicks."),
     ".../.*./...", mines},
    {N_("Zeros first"),
     N_("A flood opens the numbers around it for free, so click the zeros first. Here that takes 1 "
        "click, while starting with the 8 numbers takes 9 clicks."),
     "...../...../..*../...../.....", mines},
    {N_("Around a wall"),
     N_("The queue holds the cells that wait their turn. It carries the flood down, under the wall "
        "and up again: 1 click opens 32 cells."),
     "...*.../...*.../...*.../......./.......", mines},
    {N_("Zeros that meet at a corner"),
     N_("The flood also goes diagonally. So 1 click is enough, where a search along the sides "
        "alone would find 2 openings."),
     "...*/..../..../*...", mines},
    {N_("A shared number"),
     N_("A number does not join the openings beside it. These 2 openings share 1 number and take 2 "
        "clicks: the first opens 9 cells and the second only 8."),
     "...**/...**/...../**.../**...", mines},
    {N_("What the flood leaves"),
     N_("Flood each opening, then count the safe cells that are still covered. Here 2 openings "
        "and 1 single cell make 3 clicks."),
     "...*.../......./...*...", mines},
    {N_("All together"),
     N_("Scan for a covered zero, flood from it, and scan on. Then count what is left: 4 openings "
        "and 4 single cells make 8 clicks."),
     "...*..../......../...*..../**.*..../....*.**/......../....*.../....*...", mines},
};

static const PgLessonBoard simulation[] = {
    {N_("Large enough to pop"),
     N_("Search from each puyo for the others of its colour. A group that is too small stays. The "
        "4 red pop, and the largest group left has 3 puyos: 1 chain."),
     "R...../RRBB../RGGB..", classic},
    {N_("Touching at a corner"),
     N_("Puyos join only along their sides. There are 4 red, but the largest group has 2 puyos: "
        "0 chains."),
     "..RR../RRGB..", classic},
    {N_("The whole group"),
     N_("Finish the search before popping anything, however the group branches. All 6 red go: 1 "
        "chain."),
     ".R..../RRR.../GRRB..", classic},
    {N_("Pop, fall, repeat"),
     N_("When a group pops, the puyos above it fall. Then search again: each round is one chain. "
        "The "
        "4 red pop, then 4 blue pop: 2 chains."),
     "B...../R...../RB..../RRBB..", classic},
    {N_("Two groups at once"),
     N_("Collect every group, then pop them together. The 4 red and 4 blue go in the same round: "
        "1 chain. Count rounds, not groups."),
     "RR..BB/RR..BB", classic},
    {N_("A gap in the middle of a column"),
     N_("A pop can leave a gap with puyos above and below it. Those above fall in their order. The "
        "4 red go, and 4 yellow meet: 2 chains."),
     "B...../Y...../Y...../RRRR../YGBG../YBGB..", classic},
    {N_("Several gaps in a column"),
     N_("Every puyo must fall as far as it can. The 4 red and 4 blue leave 2 gaps in the first "
        "column, and then 4 green meet: 2 chains."),
     "G...../G...../RR..../GRR.../BBY.../GBB...", classic},
    {N_("Floating puyos"),
     N_("Under the classic rules nothing falls until something has popped. That gives 0 chains "
        "here, while under the Tsu rules puyos fall first and make 1 chain."),
     ".R..../....../....../RRR...", classic},
};

static const PgLessonBoard shapes[] = {
    {N_("Stairs"),
     N_("Each colour stands in a column, and its last puyo waits on top of the column before. The "
        "4 red start it, and it runs to the right: 5 chains."),
     "G...../RYBR../RGYBR./RGYBR./RGYBR.", tsu},
    {N_("Stairs in pairs"),
     N_("Each colour is split into an upper and a lower pair. The 4 red drop a pair beside its "
        "partner, 4 green pop, and so on: 4 chains."),
     "G...../G...../RYB.../RYB.../RGYB../RGYB..", tsu},
    {N_("Sandwich"),
     N_("Each colour is held apart by a puyo of the colour before. The 4 red take the filling out, "
        "4 green close up, and so on: 4 chains."),
     ".GBY../RRGB../RGBY../RGBYY.", tsu},
    /* Translators: players use this name in every language. */
    {N_("GTR"),
     N_("This shape turns a chain in the corner. The 4 red come down the wall, 4 green carry it "
        "along the floor, and it ends after 4 chains."),
     "R...../RGBY../RRGBB./GGBYYY", tsu},
    {N_("Tail"),
     N_("Loose puyos at the end can lengthen a chain. The 4 green drop their columns by different "
        "amounts, which lines up 4 blue, then 4 yellow: 4 chains."),
     "G...../R.B.../RBYY../RBGB../RGGYY.", tsu},
    {N_("Through garbage"),
     N_("Garbage goes when a group pops beside it. The 4 red clear 1 garbage puyo, which lets "
        "4 blue meet: 2 chains."),
     ".B..../.B..../R#..../RB..../RBG.../RGG...", tsu},
};

static const PgLessonBoard examples[] = {
    {N_("Lakes"), NULL,
     "....*..../........./....*..../........./*.*...*.*/...*.*.../........./........./.........",
     mines},
    {N_("Stairs"), NULL, ".G..../.RYB../.RGYB./.RGYB./.RGYB.", classic},
};

const PgLesson *const pg_lessons[] = {
    &(const PgLesson){"flood-fill", N_("Flood Fill"),
                      N_("Clear a Minesweeper board in the fewest clicks"), flood_fill,
                      G_N_ELEMENTS(flood_fill)},
    &(const PgLesson){"puyo-simulation", N_("Puyo Simulation"),
                      N_("Search, pop, fall and repeat, a rule at a time"), simulation,
                      G_N_ELEMENTS(simulation)},
    &(const PgLesson){"chain-shapes", N_("Chain Shapes"),
                      N_("Stairs, sandwich, GTR and other classics"), shapes, G_N_ELEMENTS(shapes)},
    NULL,
};

const PgLesson pg_examples = {
    .id = "examples", .boards = examples, .n_boards = G_N_ELEMENTS(examples)};
