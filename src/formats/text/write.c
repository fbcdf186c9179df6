/* Rows of symbols or emoji, and an account of what they leave out. */
#include "formats/text/write.h"

#include "base/error.h"
#include "base/size-limits.h"
#include "kinds/mines/around.h"
#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"

#include <glib/gi18n.h>

enum {
  DISCORD_MESSAGE_CHARACTERS = 2000
};

/* The first four match PgText. */
typedef enum {
  LOSS_TITLES = PG_TEXT_TITLE,
  LOSS_AUTHORS = PG_TEXT_AUTHOR,
  LOSS_NOTES = PG_TEXT_NOTES,
  LOSS_UNKNOWN_KEYS = PG_TEXT_UNKNOWN_KEYS,
  LOSS_START,
  LOSS_PAIRS,
  LOSS_GOAL,
  N_LOSSES,
} Loss;

static const char *const sentences[N_LOSSES] = {
    [LOSS_TITLES] = N_("Titles are left out."),
    [LOSS_AUTHORS] = N_("Authors are left out."),
    [LOSS_NOTES] = N_("Notes are left out."),
    [LOSS_UNKNOWN_KEYS] = N_("What another program or a newer Popgrid stored is left out."),
    [LOSS_START] = N_("Start cells are left out."),
    [LOSS_PAIRS] = N_("Pairs and their moves are left out."),
    [LOSS_GOAL] = N_("Goals are left out."),
};

static void
find_losses(const PgPuzzle *puzzle, guint holds, gboolean *lost)
{
  PgPoint start;

  for (PgText which = 0; which < PG_N_TEXTS; which++)
    lost[which] |= puzzle->texts[which] != NULL;

  if (puzzle->kind == &pg_mines_kind) {
    lost[LOSS_START] |= !(holds & PG_HOLDS_START) && pg_mines_get_start(puzzle, &start);
  } else {
    const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);
    lost[LOSS_PAIRS] |= !(holds & PG_HOLDS_PAIRS) && setup->n_turns > 0;
    lost[LOSS_GOAL] |= !(holds & PG_HOLDS_GOAL) && setup->goal.kind != PG_PUYO_GOAL_NONE;
  }
}

void
pg_text_name_losses(const PgCollection *collection, const GPtrArray *puzzles, guint holds,
                    GPtrArray *losses)
{
  gboolean lost[N_LOSSES] = {
      [LOSS_TITLES] = collection->title != NULL && *collection->title != '\0',
      [LOSS_UNKNOWN_KEYS] = collection->unknown_keys != NULL,
  };

  for (guint i = 0; i < puzzles->len; i++) {
    if (puzzles->pdata[i] != NULL)
      find_losses(puzzles->pdata[i], holds, lost);
  }
  for (Loss loss = 0; loss < N_LOSSES; loss++) {
    if (lost[loss])
      g_ptr_array_add(losses, g_strdup(_(sentences[loss])));
  }
}

GPtrArray *
pg_text_pick(const PgCollection *collection, const PgKind *kind, GPtrArray *losses, GError **error)
{
  g_autoptr(GPtrArray) picked = g_ptr_array_new();
  gboolean mines = kind == &pg_mines_kind;
  guint others = 0;

  for (guint i = 0; i < collection->puzzles->len; i++) {
    gboolean wanted = pg_collection_get(collection, i)->kind == kind;
    g_ptr_array_add(picked, wanted ? collection->puzzles->pdata[i] : NULL);
    others += !wanted;
  }
  if (others == picked->len) {
    pg_fail(error, PG_ERROR_UNSUPPORTED, 0, "%s",
            mines ? _("This format holds only Minesweeper boards, and there are none")
                  : _("This format holds only Puyo fields, and there are none"));
    return NULL;
  }
  if (others > 0)
    g_ptr_array_add(losses,
                    g_strdup_printf(mines ? ngettext("%u Puyo field is left out.",
                                                     "%u Puyo fields are left out.", others)
                                          : ngettext("%u Minesweeper board is left out.",
                                                     "%u Minesweeper boards are left out.", others),
                                    others));
  return g_steal_pointer(&picked);
}

gboolean
pg_text_may_grow(guint64 bytes, GCancellable *cancellable, GError **error)
{
  if (bytes > PG_MAX_FILE_BYTES)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("The text would pass the limit of %d MiB on a file"),
                   PG_MAX_FILE_BYTES >> 20);
  return !g_cancellable_set_error_if_cancelled(cancellable, error);
}

void
pg_text_append_grid(GString *text, const PgGrid *grid, const char *symbols)
{
  gsize at = text->len;

  g_string_set_size(text, at + (gsize)(grid->width + 1) * grid->height);
  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++)
      text->str[at++] = symbols[pg_grid_get(grid, x, y)];
    text->str[at++] = '\n';
  }
}

/* Appends row y, without its end of line. */
typedef void (*Spelling)(GString *text, const PgPuzzle *puzzle, int y);

static void
spell_symbols(GString *text, const PgPuzzle *puzzle, int y)
{
  pg_kind_append_row(puzzle->kind, puzzle->grid, y, text);
}

/* A piece that has no emoji gets the full-width form of its symbol, which keeps the columns. */
static void
spell_emoji(GString *text, const PgPuzzle *puzzle, int y)
{
  static const char *const mines[] = {"⬜", "💣"};
  static const char *const puyos[PG_PUYO_N_CELLS] = {
      "⚪",  "🔴",    "🟢", "🔵",  "🟡", "🟣", "🟠", "７",
      "８", "🟤", "＃",   "％", "＝",   "！",   "＋",   "＄",
  };
  const char *const *emoji = puzzle->kind == &pg_mines_kind ? mines : puyos;

  for (int x = 0; x < puzzle->grid->width; x++)
    g_string_append(text, emoji[pg_grid_get(puzzle->grid, x, y)]);
}

static void
spell_spoilers(GString *text, const PgPuzzle *puzzle, int y)
{
  static const char *const numbers[] = {"zero", "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight"};
  PgMinesStrip strip = pg_mines_strip(puzzle->grid, y);
  PgSpot spot;

  for (int x = 0; x < puzzle->grid->width; x++) {
    pg_mines_strip_read(&strip, x, &spot);
    g_string_append(text, "||:");
    g_string_append(text, spot.cell == PG_MINE ? "bomb" : numbers[spot.around]);
    g_string_append(text, ":||");
  }
}

/* How the cells of a format are written. */
typedef struct {
  Spelling spell;
  const char *safe; /* A safe cell that cannot pass for an empty Puyo cell, or NULL. */
} Style;

/* The rows of some puzzles, and how much of them reading the rows brings back. */
typedef struct {
  GBytes *text;
  gboolean same_boards; /* But for padding. */
  gboolean padded, same_rules;
} Attempt;

static void
attempt_clear(Attempt *attempt)
{
  g_clear_pointer(&attempt->text, g_bytes_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)

/* `read` may be NULL. */
static gboolean
keeps_rules(const PgPuzzle *written, const PgPuzzle *read)
{
  if (written->kind != &pg_puyo_kind)
    return TRUE;
  return pg_puyo_rules_equal(pg_puyo_get_setup(written)->rules,
                             read != NULL && read->kind == &pg_puyo_kind
                                 ? pg_puyo_get_setup(read)->rules
                                 : PG_PUYO_CLASSIC);
}

static gboolean
was_padded(const PgPuzzle *written, const PgPuzzle *read)
{
  return written->kind == &pg_puyo_kind && read->kind == written->kind &&
         !pg_grid_same_size(written->grid, read->grid) &&
         written->grid->width <= read->grid->width && written->grid->height <= read->grid->height;
}

/* The reader pads, splits and joins boards and guesses the kind of an empty one. Asking it is surer
 * than a second copy of its rules. */
static void
read_back(Attempt *attempt, const GPtrArray *puzzles, GCancellable *cancellable)
{
  g_autoptr(PgReading) reading =
      pg_read_bytes(attempt->text, &(PgReadOptions){.cancellable = cancellable}, NULL);
  gboolean same_number = reading != NULL && reading->collection->puzzles->len == puzzles->len;

  attempt->same_boards = same_number;
  attempt->same_rules = TRUE;
  for (guint i = 0; i < puzzles->len; i++) {
    const PgPuzzle *written = puzzles->pdata[i];
    const PgPuzzle *read = same_number ? pg_collection_get(reading->collection, i) : NULL;
    if (read != NULL && was_padded(written, read))
      attempt->padded = TRUE;
    else if (read == NULL || written->kind != read->kind ||
             !pg_grid_equal(written->grid, read->grid))
      attempt->same_boards = FALSE;
    attempt->same_rules &= keeps_rules(written, read);
  }
}

static gboolean
has_no_mines(const PgPuzzle *puzzle)
{
  g_autoptr(PgGrid) empty = pg_grid_new(puzzle->grid->width, puzzle->grid->height, PG_GRID_BITS);

  return puzzle->kind == &pg_mines_kind && pg_grid_equal(puzzle->grid, empty);
}

/* `explicit` gives each board a line with its size, and a board without mines cells that show its
 * kind. */
static gboolean
attempt_rows(Attempt *attempt, const GPtrArray *puzzles, Style style, gboolean explicit,
             GCancellable *cancellable, GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < puzzles->len; i++) {
    const PgPuzzle *puzzle = puzzles->pdata[i];
    gboolean all_safe = explicit && style.safe != NULL && has_no_mines(puzzle);
    if (i > 0)
      g_string_append_c(text, '\n');
    if (explicit)
      g_string_append_printf(text, "%d %d\n", puzzle->grid->height, puzzle->grid->width);
    for (int y = 0; y < puzzle->grid->height; y++) {
      for (int x = 0; all_safe && x < puzzle->grid->width; x++)
        g_string_append(text, style.safe);
      if (!all_safe)
        style.spell(text, puzzle, y);
      g_string_append_c(text, '\n');
      if (!pg_text_may_grow(text->len, cancellable, error))
        return FALSE;
    }
  }
  attempt->text = g_string_free_to_bytes(g_steal_pointer(&text));
  read_back(attempt, puzzles, cancellable);
  return TRUE;
}

/* The rows stand alone unless they would then be read as something else. */
static GBytes *
write_boards(const PgCollection *collection, const GPtrArray *puzzles, Style style,
             GPtrArray *losses, GCancellable *cancellable, GError **error)
{
  g_auto(Attempt) bare = {0};
  g_auto(Attempt) explicit = {0};

  if (!attempt_rows(&bare, puzzles, style, FALSE, cancellable, error))
    return NULL;
  if (!bare.same_boards)
    attempt_rows(&explicit, puzzles, style, TRUE, cancellable, NULL);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;

  const Attempt *best = explicit.same_boards ? &explicit : &bare;
  pg_text_name_losses(collection, puzzles, PG_HOLDS_CELLS_ONLY, losses);
  if (!best->same_rules)
    g_ptr_array_add(
        losses,
        g_strdup(_("Puyo rules are left out, and the size of a field will imply other ones.")));
  if (best->padded)
    g_ptr_array_add(losses, g_strdup(_("The size of a small Puyo field is left out: it will open "
                                       "at the bottom left of a full one.")));
  if (!best->same_boards)
    g_ptr_array_add(losses, g_strdup(_("The rows alone will not open again as boards of the same "
                                       "number, kind and size.")));
  return g_bytes_ref(best->text);
}

GBytes *
pg_write_rows(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
              GError **error)
{
  return write_boards(collection, collection->puzzles, (Style){spell_symbols, "E"}, losses,
                      cancellable, error);
}

GBytes *
pg_write_emoji(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
               GError **error)
{
  return write_boards(collection, collection->puzzles, (Style){spell_emoji, "Ｅ"}, losses,
                      cancellable, error);
}

GBytes *
pg_write_discord(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
                 GError **error)
{
  g_autoptr(GPtrArray) picked = pg_text_pick(collection, &pg_mines_kind, losses, error);
  g_autoptr(GPtrArray) boards = g_ptr_array_new();

  if (picked == NULL)
    return NULL;
  for (guint i = 0; i < picked->len; i++) {
    if (picked->pdata[i] != NULL)
      g_ptr_array_add(boards, picked->pdata[i]);
  }

  GBytes *text =
      write_boards(collection, boards, (Style){spell_spoilers}, losses, cancellable, error);
  if (text != NULL && g_bytes_get_size(text) > DISCORD_MESSAGE_CHARACTERS)
    g_ptr_array_add(losses, g_strdup(_("The text is longer than the 2,000 characters of an "
                                       "ordinary Discord message.")));
  return text;
}
