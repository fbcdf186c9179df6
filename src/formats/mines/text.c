/* Minesweeper boards as text for people: in emoji, and as Discord's spoilers. */
#include "formats/text/write.h"
#include "kinds/mines/around.h"
#include "kinds/mines/mines.h"

#include <glib/gi18n.h>

enum {
  DISCORD_MESSAGE_CHARACTERS = 2000
};

static PgHolds
list_details(const PgPuzzle *puzzle)
{
  return pg_mines_get_start(puzzle, &(PgPoint){0}) ? PG_HOLDS_START : PG_HOLDS_CELLS_ONLY;
}

static char *
describe_left_out(guint count)
{
  return g_strdup_printf(
      ngettext("%u Minesweeper board is left out.", "%u Minesweeper boards are left out.", count),
      count);
}

const PgKindText pg_mines_text = {
    .kind = &pg_mines_kind,
    .emoji = (const char *const[]){"⬜", "💣"},
    .shows_counts = TRUE,
    .empty_letter = 'E',
    .list_details = list_details,
    .none_error = N_("This format holds only Minesweeper boards, and there are none"),
    .describe_left_out = describe_left_out,
};

static void
append_spoilers(GString *text, const PgPuzzle *puzzle, int y)
{
  static const char *const numbers[] = {"zero", "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight"};
  PgMinesStrip strip = pg_mines_strip(puzzle->grid, y);
  PgSpot spot;

  for (int x = 0; x < puzzle->grid->width; x++) {
    pg_mines_strip_read(&strip, x, &spot);
    g_string_append(text, "||:");
    g_string_append(text, spot.cell == PG_MINE ? "bomb" : numbers[spot.mines_around]);
    g_string_append(text, ":||");
  }
}

static GBytes *
write_discord(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
              GError **error)
{
  g_autoptr(GPtrArray) boards = pg_text_pick_packed(collection, &pg_mines_kind, losses, error);

  if (boards == NULL)
    return NULL;

  GBytes *text = pg_text_write_boards(collection, boards, (PgRowStyle){append_spoilers}, losses,
                                      cancellable, error);
  if (text != NULL && g_bytes_get_size(text) > DISCORD_MESSAGE_CHARACTERS)
    g_ptr_array_add(losses, g_strdup(_("The text is longer than the 2,000 characters of an "
                                       "ordinary Discord message.")));
  return text;
}

const PgFormat pg_format_discord = {
    .id = "discord",
    .name = N_("Discord spoilers"),
    .extension = "txt",
    .kind = &pg_mines_kind,
    .write = write_discord,
};
