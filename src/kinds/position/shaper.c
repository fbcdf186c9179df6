/* The PgShaper of positions. Scattered numbers would contradict each other, so there is no random
 * fill. */
#include "base/words.h"
#include "kinds/position/position.h"

#include <glib/gi18n.h>

static PgPuzzle *
follow(const PgPuzzle *before, const PgGrid *cells, const PgReshape *reshape)
{
  return pg_puzzle_with_grid(before, cells);
}

static void
list_losses(const PgPuzzle *before, const PgPuzzle *after, guint n_cut, GPtrArray *sentences)
{
  if (n_cut > 0)
    g_ptr_array_add(sentences,
                    g_strdup_printf(ngettext("%s number or flag will be cut off.",
                                             "%s numbers and flags will be cut off.", n_cut),
                                    pg_numeral(n_cut).text));
}

const PgShaper pg_position_shaper = {
    .board_ops = ~(1U << PG_RESHAPE_SWAP | 1U << PG_RESHAPE_RULES | 1U << PG_RESHAPE_RANDOM),
    .n_colors = 1,
    .usual_colors = 1,
    .usual_row_edge = PG_EDGE_END,
    .follow = follow,
    .list_losses = list_losses,
};
