/* The judges of Minesweeper programs, SWEA and Kick Start, which share one form of input. */
#include "formats/judges.h"

#include "kinds/mines/mines.h"
#include "kinds/mines/solver.h"

#include <glib/gi18n.h>

static gboolean
count_clicks(const PgPuzzle *puzzle, guint *clicks, GCancellable *cancellable)
{
  *clicks = pg_mines_count_clicks(puzzle->grid);
  return TRUE;
}

static PgFault
find_misfit(const PgJudge *judge, const PgPuzzle *puzzle)
{
  return pg_judge_finds(judge, puzzle, PG_FAULT_NOT_SQUARE) ? PG_FAULT_NOT_SQUARE : PG_N_FAULTS;
}

const PgJudge pg_judge_swea = {
    .name = "SWEA 1868",
    .kind = &pg_mines_kind,
    .max_puzzles = G_MAXUINT,
    .min_height = 1,
    .max_height = 300,
    .last_piece = PG_MINE,
    .label_start = "#",
    .label_end = " ",
    .wrong_kind = N_("The judge takes only Minesweeper boards."),
    .solve = count_clicks,
    .find_misfit = find_misfit,
};

const PgJudge pg_judge_kickstart = {
    .name = "Kick Start",
    .kind = &pg_mines_kind,
    .max_puzzles = 100,
    .min_height = 1,
    .max_height = 300,
    .last_piece = PG_MINE,
    .label_start = "Case #",
    .label_end = ": ",
    .wrong_kind = N_("The judge takes only Minesweeper boards."),
    .solve = count_clicks,
    .find_misfit = find_misfit,
};

GBytes *
pg_write_swea(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
              GError **error)
{
  g_autoptr(GPtrArray) boards = pg_judge_take_cases(&pg_judge_swea, collection, losses, error);
  g_autoptr(GString) text = g_string_new(NULL);

  if (boards == NULL)
    return NULL;
  for (guint i = 0; i < boards->len; i++) {
    const PgPuzzle *board = boards->pdata[i];

    g_string_append_printf(text, "%d\n", board->grid->height);
    pg_text_append_grid(text, board->grid, pg_mines_kind.symbols);
    if (!pg_text_may_grow(text->len, cancellable, error))
      return NULL;
  }

  g_autofree char *header = g_strdup_printf("%u\n", boards->len);
  g_string_prepend(text, header);
  if (boards->len > pg_judge_kickstart.max_puzzles)
    g_ptr_array_add(
        losses, g_strdup(_("Kick Start takes at most 100 cases at a time, and there are more.")));
  return g_string_free_to_bytes(g_steal_pointer(&text));
}

const PgFormat pg_format_swea = {
    .id = "swea",
    .name = N_("SWEA or Kick Start input"),
    .extension = "txt",
    .kind = &pg_mines_kind,
    .write = pg_write_swea,
};
