#include "kinds/puyo/bitboard.h"

#include "base/cpu.h"
#include "kinds/puyo/kernel.h"

#include <string.h>

enum {
  USUAL_POP = 4 /* The largest groups that pg_find_groups() can tell from smaller ones. */
};

/* A grid pads its rows to eight bytes, which is just the width of a plane. */
typedef PgCell Row __attribute__((vector_size(PG_PLANE_WIDTH)));

gboolean
pg_puyo_bitboard_load(PgPuyoBitboard *board, const PgGrid *grid)
{
  if (grid->width > PG_PLANE_WIDTH || grid->height > PG_PLANE_HEIGHT)
    return FALSE;

  PgPuyoBitboard loaded = {0};
  for (int y = 0; y < grid->height; y++) {
    Row row;
    memcpy(&row, pg_grid_row(grid, y), sizeof row);
    PgPlane cells = __builtin_convertvector(row, PgPlane);

    PG_UNROLLED
    for (int i = 0; i < PG_PUYO_N_PLANES; i++)
      loaded.planes[i] = pg_plane_up(loaded.planes[i]) | ((cells >> i) & 1);
  }
  *board = loaded;
  return !pg_plane_any(pg_find_pieces(&loaded, PG_PUYO_WALL));
}

PgGrid *
pg_puyo_bitboard_to_grid(const PgPuyoBitboard *board, int width, int height)
{
  PgGrid *grid = pg_grid_new(width, height, PG_GRID_BYTES);

  for (int y = 0; y < height; y++) {
    PgPlane cells = {0};

    PG_UNROLLED
    for (int i = 0; i < PG_PUYO_N_PLANES; i++)
      cells |= ((board->planes[i] >> (height - 1 - y)) & 1) << i;

    Row row = __builtin_convertvector(cells, Row);
    memcpy(pg_grid_edit_row(grid, y), &row, sizeof row);
  }
  return grid;
}

/* Adds the groups that pop to `tally` and returns their puyos. `found` is from pg_find_groups(). */
static inline PgPlane
tally_groups(const PgPuyoBitboard *board, PgSides joins, PgPlane found, int pop, PgPuyoTally *tally)
{
  PgPlane popping = found;
  PgPlane rest = found;

  for (int n_left = pg_plane_count(found); n_left > 0;) {
    PgPlane group = rest;
    int size = n_left;

    /* Usually too few puyos are left to form two groups, and then no flood is needed. */
    if (n_left >= 2 * MIN(pop, USUAL_POP)) {
      group = pg_flood_group(joins, pg_plane_pick(rest));
      size = pg_plane_count(group);
    }

    if (pop <= USUAL_POP || size >= pop)
      pg_puyo_tally_group(tally, pg_color_of(board, group), size, pop);
    else
      popping &= ~group;
    rest &= ~group;
    n_left -= size;
  }
  return popping;
}

static inline void
tally_cleared(const PgPuyoBitboard *board, PgPlane cleared, PgPuyoTally *tally)
{
  /* Of the pieces that a pop clears, only point and sun puyos are in this plane. */
  if (!pg_plane_any(cleared & board->planes[2]))
    return;

  tally->point_puyos = pg_plane_count(cleared & pg_find_pieces(board, PG_PUYO_POINT));
  tally->sun_puyos = pg_plane_count(cleared & pg_find_pieces(board, PG_PUYO_SUN));
}

/* Plays every link of the chain. `gaps` close with the first pop. The two flags are constants
 * wherever this function is inlined, so each copy omits the work that it does not need. */
G_ALWAYS_INLINE static inline PgPuyoOutcome
play_links(PgPuyoBitboard *board, PgPlane visible, PgPlane gaps, int pop, gboolean only_colors,
           gboolean scored)
{
  PgPuyoBitboard field = *board;
  PgPuyoOutcome outcome = {0};

  for (;; gaps = (PgPlane){0}) {
    if (only_colors)
      field.planes[3] = (PgPlane){0}; /* The plane is empty already, but the compiler must know. */

    PgPuyoTally tally = {0};
    PgPlane puyos = pg_find_colored(&field) & visible;
    PgSides joins = pg_find_joins(&field, puyos);

    if (pop >= USUAL_POP && !pg_any_cores(pg_find_cores(joins)))
      break;

    PgPlane popping = pg_find_groups(joins, puyos, pop);
    if (scored || pop != USUAL_POP)
      popping = tally_groups(&field, joins, popping, pop, &tally);
    if (pop != USUAL_POP && tally.puyos == 0)
      break;

    PgPlane cleared = only_colors ? (PgPlane){0} : pg_hit_neighbors(&field, visible, popping);
    if (scored && !only_colors)
      tally_cleared(&field, cleared, &tally);
    pg_close_gaps(&field, gaps | popping | cleared);
    pg_puyo_score_link(&outcome, &tally);
  }

  outcome.all_clear = (outcome.chains > 0) & !pg_plane_any(pg_find_occupied(&field));
  *board = field;
  return outcome;
}

/* Unless `scored`, only the outcome's chains are right. */
G_ALWAYS_INLINE static inline PgPuyoOutcome
play(PgPuyoBitboard *board, int height, PgPuyoRules rules, gboolean scored)
{
  PgPlane visible = pg_plane_rows(MAX(height - rules.hidden_rows, 0));
  PgPlane occupied = pg_find_occupied(board);
  PgPlane floating = occupied & (occupied + 1);

  /* Most fields are settled and hold only the first seven colours, which take three planes. */
  if (G_LIKELY(rules.pop == USUAL_POP && !pg_plane_any(floating | board->planes[3])))
    return play_links(board, visible, (PgPlane){0}, USUAL_POP, TRUE, scored);

  PgPlane gaps = pg_find_gaps(board);
  if (rules.fall_first && pg_plane_any(floating)) {
    pg_close_gaps(board, gaps);
    gaps = (PgPlane){0};
  }
  return play_links(board, visible, gaps, rules.pop, FALSE, scored);
}

PG_FOR_AVX2 static PgPuyoOutcome
run_with_avx2(PgPuyoBitboard *board, int height, PgPuyoRules rules)
{
  return play(board, height, rules, TRUE);
}

PgPuyoOutcome
pg_puyo_bitboard_run(PgPuyoBitboard *board, int height, PgPuyoRules rules)
{
  if (pg_cpu_get_path() == PG_CPU_AVX2)
    return run_with_avx2(board, height, rules);
  return play(board, height, rules, TRUE);
}

G_ALWAYS_INLINE static inline guint
count_chains(const PgPuyoBitboard *board, int height, PgPuyoRules rules)
{
  PgPuyoBitboard field = *board;

  return play(&field, height, rules, FALSE).chains;
}

PG_FOR_AVX2 static guint
count_chains_with_avx2(const PgPuyoBitboard *board, int height, PgPuyoRules rules)
{
  return count_chains(board, height, rules);
}

guint
pg_puyo_bitboard_count_chains(const PgPuyoBitboard *board, int height, PgPuyoRules rules)
{
  if (pg_cpu_get_path() == PG_CPU_AVX2)
    return count_chains_with_avx2(board, height, rules);
  return count_chains(board, height, rules);
}
