/* A Minesweeper game in progress as a kind of puzzle: what the player sees, and no more. */
#pragma once

#include "model/kind.h"

/* The cells from 1 to 8 are those numbers. A flag counts as a mine. */
enum {
  PG_POSITION_COVERED = PG_CELL_EMPTY,
  PG_POSITION_ZERO = 9,
  PG_POSITION_FLAG = 10,
};

enum {
  PG_POSITION_MAX_SIDE = 512,
  PG_POSITION_MAX_TOTAL = PG_POSITION_MAX_SIDE * PG_POSITION_MAX_SIDE,
  PG_NO_TOTAL = -1,
};

extern const PgKind pg_position_kind;
extern const PgArt pg_position_art;
extern const PgKindJson pg_position_json;
extern const PgShaper pg_position_shaper;

static inline gboolean
pg_is_position(const PgPuzzle *puzzle)
{
  return puzzle->kind == &pg_position_kind;
}

static inline gboolean
pg_position_cell_is_open(PgCell cell)
{
  return cell != PG_POSITION_COVERED && cell != PG_POSITION_FLAG;
}

/* Returns the open cell that shows `number`, from 0 to 8. */
static inline PgCell
pg_position_cell_for(guint number)
{
  return number == 0 ? PG_POSITION_ZERO : (PgCell)number;
}

/* `cell` must be open. */
static inline guint
pg_position_number_of(PgCell cell)
{
  return cell == PG_POSITION_ZERO ? 0 : cell;
}

/* `total` counts every mine, the flagged ones too, up to PG_POSITION_MAX_TOTAL; or is PG_NO_TOTAL.
 */
PgPuzzle *pg_position_new(const PgGrid *grid, int total);
int pg_position_get_total(const PgPuzzle *puzzle);
PgPuzzle *pg_position_with_total(const PgPuzzle *puzzle, int total);
/* As PgKind.details_equal. */
gboolean pg_position_details_equal(gconstpointer a, gconstpointer b);

/* As PgKind.take_scene: what a player sees of a Minesweeper board, with its total. */
PgPuzzle *pg_position_take_scene(const PgScene *scene);
/* As PgKind.sketch. A spot has its cell of the position, and no marks. */
PgScene *pg_position_sketch_new(const PgPuzzle *puzzle);
/* As PgKind.try_it: the player names a safe cell, and is then shown why it is safe. */
PgMode *pg_position_try_it(const PgPuzzle *puzzle);
/* Returns a sentence on the mines in all and those without a flag, or NULL without a total. */
char *pg_position_describe_total(const PgPuzzle *puzzle);
