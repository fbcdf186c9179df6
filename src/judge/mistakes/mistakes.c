#include "judge/mistakes/mistakes.h"

#include "judge/mistakes/solvers.h"
#include "kinds/mines/mines.h"

#include <glib/gi18n.h>

static const PgMistake *const puyo_mistakes[] = {
    &(const PgMistake){"P1", "count-groups", &pg_puyo_kind, N_("Counts groups, not rounds"),
                       N_("Groups that pop at the same time are one link. Add 1 after the whole "
                          "scan, not for each group."),
                       PG_COUNT_GROUPS},
    &(const PgMistake){"P2", "drop-mid-scan", &pg_puyo_kind, N_("Drops during the scan"),
                       N_("Find every group before anything falls. Look for gravity inside the "
                          "loop that scans the field."),
                       PG_DROP_MID_SCAN},
    &(const PgMistake){"P3", "one-group-per-round", &pg_puyo_kind, N_("Pops one group a round"),
                       N_("All groups of a round pop together. Look for a break or a return after "
                          "the first group."),
                       PG_ONE_GROUP_PER_ROUND},
    &(const PgMistake){
        "P4", "fall-one-cell", &pg_puyo_kind, N_("Falls one cell only"),
        N_("A puyo falls until it lands. Look for gravity that moves each puyo a single row."),
        PG_FALL_ONE_CELL},
    &(const PgMistake){"P5", "lowest-gap-only", &pg_puyo_kind, N_("Closes only the lowest gap"),
                       N_("A column can have several gaps. Look for gravity that leaves a column "
                          "after closing one."),
                       PG_LOWEST_GAP_ONLY},
    &(const PgMistake){"P6", "shift-by-count", &pg_puyo_kind, N_("Shifts a column as a block"),
                       N_("Puyos between two popped cells fall too. Look for a shift by the number "
                          "popped in the column."),
                       PG_SHIFT_BY_COUNT},
    &(const PgMistake){"P7", "fall-top-down", &pg_puyo_kind, N_("Falls from the top down"),
                       N_("Settle each column from the bottom up. A pass from the top leaves most "
                          "of a stack hanging."),
                       PG_FALL_TOP_DOWN},
    &(const PgMistake){"P8", "top-row-stuck", &pg_puyo_kind, N_("Top row never falls"),
                       N_("Check where the loop for gravity ends: it must reach row 0."),
                       PG_TOP_ROW_STUCK},
    &(const PgMistake){"P9", "depth-not-size", &pg_puyo_kind, N_("Measures depth, not size"),
                       N_("A group that branches is larger than the search is deep. Count the "
                          "cells, not the levels of recursion."),
                       PG_DEPTH_NOT_SIZE},
    &(const PgMistake){"P10", "exactly-four", &pg_puyo_kind, N_("Pops exactly four"),
                       N_("Larger groups pop too. Compare the size with >= 4, not == 4."),
                       PG_EXACTLY_FOUR},
    &(const PgMistake){"P11", "more-than-four", &pg_puyo_kind, N_("Needs more than four"),
                       N_("Four are enough. Compare the size with >= 4, and count the cell where "
                          "the search starts."),
                       PG_MORE_THAN_FOUR},
    &(const PgMistake){"P12", "stop-at-four", &pg_puyo_kind, N_("Stops searching at four"),
                       N_("The whole group pops. Let the search run until its queue is empty."),
                       PG_STOP_AT_FOUR},
    &(const PgMistake){
        "P13", "diagonals", &pg_puyo_kind, N_("Joins diagonally"),
        N_("Puyos join only up, down, left and right. Look for a table of eight directions."),
        PG_DIAGONALS},
    &(const PgMistake){
        "P14", "visited-kept", &pg_puyo_kind, N_("Never clears visited"),
        N_("The field changes with every round. Clear the visited array before each scan."),
        PG_VISITED_KEPT},
    &(const PgMistake){
        "P15", "list-not-cleared", &pg_puyo_kind, N_("Adds small groups together"),
        N_("Empty the list of cells before every search, also after a group that was too small."),
        PG_LIST_NOT_CLEARED},
    &(const PgMistake){"P16", "small-not-restored", &pg_puyo_kind, N_("Erases small groups"),
                       N_("Groups of fewer than four stay. Put back what the search erased, or "
                          "erase only after counting."),
                       PG_SMALL_NOT_RESTORED},
    &(const PgMistake){"P17", "wrap-columns", &pg_puyo_kind, N_("Wraps round the sides"),
                       N_("The first and last columns do not touch. Check both bounds of the "
                          "column before using it."),
                       PG_WRAP_COLUMNS},
    &(const PgMistake){
        "P18", "purple-forgotten", &pg_puyo_kind, N_("Forgets purple"),
        N_("There are five colours: R, G, B, P and Y. Look for a list that lacks P."),
        PG_PURPLE_FORGOTTEN},
    &(const PgMistake){"P19", "needs-a-fall", &pg_puyo_kind, N_("Counts only after a fall"),
                       N_("A round counts when something pops, even if nothing falls. Look at what "
                          "keeps the loop going."),
                       PG_NEEDS_A_FALL},
    &(const PgMistake){"P20", "single-round", &pg_puyo_kind, N_("Stops after one round"),
                       N_("Falling puyos can make new groups. Repeat until a scan pops nothing."),
                       PG_SINGLE_ROUND},
    &(const PgMistake){
        "P21", "extra-round", &pg_puyo_kind, N_("Counts the last scan"),
        N_("The scan that pops nothing is not a link. Add 1 only after something popped."),
        PG_EXTRA_ROUND},
    NULL,
};

static const PgMistake *const mines_mistakes[] = {
    &(const PgMistake){
        "M1", "reading-order", &pg_mines_kind, N_("Clicks in reading order"),
        N_("Click every zero before any number, since a zero opens the numbers round it for free."),
        PG_READING_ORDER},
    &(const PgMistake){
        "M2", "flood-4", &pg_mines_kind, N_("Floods in four directions"),
        N_("A zero opens all eight neighbours. Look for a flood without the diagonals."),
        PG_FLOOD_4},
    &(const PgMistake){
        "M3", "all-4", &pg_mines_kind, N_("Ignores diagonals"),
        N_("A cell has eight neighbours, both for counting mines and for the flood."), PG_ALL_4},
    &(const PgMistake){
        "M4", "border-not-opened", &pg_mines_kind, N_("Leaves the border closed"),
        N_("The flood also opens the numbers beside a zero, though it does not go on from them."),
        PG_BORDER_NOT_OPENED},
    &(const PgMistake){"M5", "flood-through-numbers", &pg_mines_kind, N_("Floods through numbers"),
                       N_("Open a number, but do not put it in the queue: only zeros spread."),
                       PG_FLOOD_THROUGH_NUMBERS},
    &(const PgMistake){"M6", "one-ring", &pg_mines_kind, N_("Opens one ring only"),
                       N_("A zero that is opened opens its own neighbours in turn. Look for a "
                          "missing queue or recursion."),
                       PG_ONE_RING},
    &(const PgMistake){
        "M7", "openings-only", &pg_mines_kind, N_("Counts openings only"),
        N_("After the floods, every safe cell that is still closed costs one more click."),
        PG_OPENINGS_ONLY},
    &(const PgMistake){"M8", "mines-counted", &pg_mines_kind, N_("Counts mines as clicks"),
                       N_("Mines stay closed. Skip them when counting the cells that are left."),
                       PG_MINES_COUNTED},
    &(const PgMistake){"M9", "start-not-marked", &pg_mines_kind,
                       N_("Leaves the clicked cell closed"),
                       N_("Mark the clicked zero as open before the flood starts, or a lone zero "
                          "is counted twice."),
                       PG_START_NOT_MARKED},
    &(const PgMistake){"M10", "shared-border-twice", &pg_mines_kind,
                       N_("Subtracts shared numbers twice"),
                       N_("One number can touch two openings. Count the cells left closed instead "
                          "of subtracting sizes."),
                       PG_SHARED_BORDER_TWICE},
    &(const PgMistake){
        "M11", "wrap-around", &pg_mines_kind, N_("Wraps round the edges"),
        N_("Check the lower bounds too when counting mines. In Python, index -1 is the far side."),
        PG_WRAP_AROUND},
    &(const PgMistake){"M12", "at-least-one", &pg_mines_kind, N_("Never answers 0"),
                       N_("A board of nothing but mines needs no click. Look for a count that "
                          "starts at 1, or a maximum with 1."),
                       PG_AT_LEAST_ONE},
    NULL,
};

static const PgMistake *const no_mistakes[] = {NULL};

static const PgCatalogue catalogues[] = {
    {&pg_puyo_kind, puyo_mistakes, pg_puyo_solve_varied},
    {&pg_mines_kind, mines_mistakes, pg_mines_solve_varied},
};

const PgCatalogue *
pg_catalogue_of_kind(const PgKind *kind)
{
  for (gsize i = 0; i < G_N_ELEMENTS(catalogues); i++) {
    if (catalogues[i].kind == kind)
      return &catalogues[i];
  }
  return NULL;
}

const PgMistake *const *
pg_mistakes_of_kind(const PgKind *kind)
{
  const PgCatalogue *catalogue = pg_catalogue_of_kind(kind);

  return catalogue != NULL ? catalogue->mistakes : no_mistakes;
}

const PgMistake *const *
pg_mistakes_of_problem(const PgProblem *problem)
{
  /* The Puyo mistakes are about counting links, and Mooyo Mooyo asks for the field instead. */
  return problem->judge->prints_field ? no_mistakes : pg_mistakes_of_kind(problem->judge->kind);
}

const PgMistake *
pg_mistake_find(const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS(catalogues); i++) {
    for (const PgMistake *const *each = catalogues[i].mistakes; *each != NULL; each++) {
      if (g_str_equal((*each)->id, name) || g_str_equal((*each)->name, name))
        return *each;
    }
  }
  return NULL;
}

gint64
pg_mistake_solve(const PgMistake *mistake, const PgPuzzle *puzzle)
{
  g_return_val_if_fail(mistake->kind == puzzle->kind, 0);

  return pg_catalogue_of_kind(mistake->kind)->solve(puzzle, mistake->variation, NULL);
}

gboolean
pg_mistake_shows(const PgMistake *mistake, const PgPuzzle *puzzle)
{
  return pg_mistake_solve(mistake, puzzle) != pg_judge_solve(puzzle);
}
