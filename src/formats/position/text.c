/* Positions as plain text and emoji, and as JSMinesweeper's file, which is such a text. */
#include "base/error.h"
#include "formats/text/write.h"
#include "kinds/position/position.h"

#include <glib/gi18n.h>

static const char *const emoji[] = {"⬜",       "1️⃣", "2️⃣", "3️⃣",
                                    "4️⃣", "5️⃣", "6️⃣", "7️⃣",
                                    "8️⃣", "0️⃣", "🚩"};

static void
append_header(GString *text, const PgPuzzle *puzzle, gboolean needs_size)
{
  const PgGrid *grid = puzzle->grid;
  int total = pg_position_get_total(puzzle);

  if (total != PG_NO_TOTAL)
    g_string_append_printf(text, "%dx%dx%d\n", grid->width, grid->height, total);
  else if (needs_size)
    g_string_append_printf(text, "%dx%d\n", grid->width, grid->height);
}

static char *
describe_left_out(guint count)
{
  return g_strdup_printf(ngettext("%u Minesweeper position is left out.",
                                  "%u Minesweeper positions are left out.", count),
                         count);
}

const PgKindText pg_position_text = {
    .kind = &pg_position_kind,
    .emoji = emoji,
    .empty_letter = 'H',
    .append_header = append_header,
    .none_error = N_("This format holds only Minesweeper positions, and there are none"),
    .describe_left_out = describe_left_out,
};

static GBytes *
write_mine(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
           GError **error)
{
  g_autoptr(GPtrArray) positions =
      pg_text_pick_packed(collection, &pg_position_kind, losses, error);

  if (positions == NULL)
    return NULL;
  /* Any total that was made up would change the answer. */
  if (pg_position_get_total(positions->pdata[0]) == PG_NO_TOTAL) {
    pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
            _("JSMinesweeper needs the total number of mines, and this position has none; give it "
              "a total, or write it as plain text"));
    return NULL;
  }
  if (positions->len > 1)
    g_ptr_array_add(
        losses, g_strdup(_("The format holds one position, so all but the first are left out.")));
  g_ptr_array_set_size(positions, 1);
  return pg_text_write_boards(collection, positions, (PgRowStyle){pg_text_append_symbols}, losses,
                              cancellable, error);
}

const PgFormat pg_format_mine = {
    .id = "mine",
    .name = N_("JSMinesweeper position"),
    .extension = "mine",
    .kind = &pg_position_kind,
    .write = write_mine,
};
