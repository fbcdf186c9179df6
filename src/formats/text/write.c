/* Writes rows of symbols or emoji, and lists what a format leaves out. */
#include "formats/text/write.h"

#include "base/error.h"
#include "base/size-limits.h"
#include "formats/text/read.h"

#include <glib/gi18n.h>

enum {
  FULL_WIDTH_A = 0xFF21
};

static const PgKindText *const kind_texts[] = {&pg_mines_text, &pg_puyo_text, &pg_position_text};

const PgKindText *
pg_kind_get_text(const PgKind *kind)
{
  static const PgKindText empty;

  for (gsize i = 0; i < G_N_ELEMENTS(kind_texts); i++) {
    if (kind_texts[i]->kind == kind)
      return kind_texts[i];
  }
  return &empty;
}

void
pg_text_name_losses(const PgCollection *collection, const GPtrArray *puzzles, guint holds,
                    GPtrArray *losses)
{
  /* Bit i of `lost` stands for sentence i: first each PgText, then the marks and the show, and
   * then each PgHolds. */
  enum {
    MARKS = PG_N_TEXTS,
    SHOW,
    FIRST_DETAIL
  };
  static const char *const sentences[] = {
      N_("Titles are left out."),
      N_("Authors are left out."),
      N_("Notes are left out."),
      N_("Tags are left out."),
      N_("What another program or a newer Popgrid stored is left out."),
      N_("Questions are left out."),
      N_("Text slides are left out."),
      N_("Marks are left out."),
      N_("The steps that boards remember are left out."),
      N_("Start cells are left out."),
      N_("Pairs and their moves are left out."),
      N_("Goals are left out."),
  };
  guint lost = (collection->title != NULL && *collection->title != '\0') << PG_TEXT_TITLE |
               (collection->unknown_keys != NULL) << PG_TEXT_UNKNOWN_KEYS |
               (pg_collection_count_boards(collection) < collection->puzzles->len) << PG_TEXT_BODY;

  for (guint i = 0; i < puzzles->len; i++) {
    const PgPuzzle *puzzle = puzzles->pdata[i];
    if (puzzle == NULL)
      continue;

    const PgKindText *own = pg_kind_get_text(puzzle->kind);
    for (PgText which = 0; which < PG_N_TEXTS; which++)
      lost |= (puzzle->texts[which] != NULL) << which;
    lost |= (puzzle->annotations != NULL) << MARKS | !pg_show_is_default(&puzzle->show) << SHOW;
    if (own->list_details != NULL)
      lost |= (own->list_details(puzzle) & ~holds) << FIRST_DETAIL;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(sentences); i++) {
    if (lost & 1U << i)
      g_ptr_array_add(losses, g_strdup(_(sentences[i])));
  }
}

static guint
count_puzzles(const PgCollection *collection, const PgKind *kind)
{
  guint count = 0;

  for (guint i = 0; i < collection->puzzles->len; i++)
    count += pg_collection_get(collection, i)->kind == kind;
  return count;
}

GPtrArray *
pg_text_pick(const PgCollection *collection, const PgKind *kind, GPtrArray *losses, GError **error)
{
  if (count_puzzles(collection, kind) == 0) {
    pg_fail(error, PG_ERROR_UNSUPPORTED, 0, "%s", _(pg_kind_get_text(kind)->none_error));
    return NULL;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(kind_texts); i++) {
    const PgKindText *other = kind_texts[i];
    guint count = count_puzzles(collection, other->kind);

    if (other->kind != kind && count > 0 && other->describe_left_out != NULL)
      g_ptr_array_add(losses, other->describe_left_out(count));
  }

  GPtrArray *picked = g_ptr_array_new();
  for (guint i = 0; i < collection->puzzles->len; i++) {
    const PgKind *its_kind = pg_collection_get(collection, i)->kind;

    g_ptr_array_add(picked, its_kind == kind ? collection->puzzles->pdata[i] : NULL);
    if (its_kind != kind && !its_kind->is_slide &&
        pg_kind_get_text(its_kind)->describe_left_out == NULL)
      g_ptr_array_add(losses,
                      g_strdup_printf(_("Puzzle %u is left out. %s"), i + 1, _(its_kind->name)));
  }
  return picked;
}

GPtrArray *
pg_text_pick_packed(const PgCollection *collection, const PgKind *kind, GPtrArray *losses,
                    GError **error)
{
  g_autoptr(GPtrArray) picked = pg_text_pick(collection, kind, losses, error);

  if (picked == NULL)
    return NULL;

  GPtrArray *packed = g_ptr_array_new();
  for (guint i = 0; i < picked->len; i++) {
    if (picked->pdata[i] != NULL)
      g_ptr_array_add(packed, picked->pdata[i]);
  }
  return packed;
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

void
pg_text_append_symbols(GString *text, const PgPuzzle *puzzle, int y)
{
  pg_kind_append_row(puzzle->kind, puzzle->grid, y, text);
}

static void
append_emoji(GString *text, const PgPuzzle *puzzle, int y)
{
  const char *const *emoji = pg_kind_get_text(puzzle->kind)->emoji;

  if (emoji == NULL)
    pg_text_append_symbols(text, puzzle, y);
  for (int x = 0; emoji != NULL && x < puzzle->grid->width; x++)
    g_string_append(text, emoji[pg_grid_get(puzzle->grid, x, y)]);
}

/* The rows of some puzzles, and what comes back when the rows are read again. */
typedef struct {
  GBytes *text;
  gboolean same_boards; /* Padding does not count as a difference. */
  gboolean padded, same_rules;
} Attempt;

static void
attempt_clear(Attempt *attempt)
{
  g_clear_pointer(&attempt->text, g_bytes_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)

static gboolean
is_smaller(const PgGrid *grid, const PgGrid *other)
{
  return !pg_grid_same_size(grid, other) && grid->width <= other->width &&
         grid->height <= other->height;
}

/* The reader pads, splits and joins boards and guesses the kind of an empty one. Running the reader
 * is more reliable than keeping a second copy of its rules here. */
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
    const PgKindText *own = pg_kind_get_text(written->kind);

    if (read != NULL && read->kind != written->kind)
      read = NULL;
    if (read != NULL && own->is_padded && is_smaller(written->grid, read->grid))
      attempt->padded = TRUE;
    else if (read == NULL || !pg_grid_equal(written->grid, read->grid))
      attempt->same_boards = FALSE;
    attempt->same_rules &= own->keeps_rules == NULL || own->keeps_rules(written, read);
  }
}

static gboolean
needs_letters(const PgPuzzle *puzzle)
{
  g_autoptr(PgGrid) empty =
      pg_grid_new(puzzle->grid->width, puzzle->grid->height, puzzle->kind->depth);

  return pg_kind_get_text(puzzle->kind)->empty_letter != '\0' && pg_grid_equal(puzzle->grid, empty);
}

/* `explicit` gives each board a line with its size, and an empty board letters that show its kind.
 */
static gboolean
attempt_rows(Attempt *attempt, const GPtrArray *puzzles, PgRowStyle style, gboolean explicit,
             GCancellable *cancellable, GError **error)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < puzzles->len; i++) {
    const PgPuzzle *puzzle = puzzles->pdata[i];
    const PgKindText *own = pg_kind_get_text(puzzle->kind);
    gboolean as_letters = explicit && style.capital_a != 0 && needs_letters(puzzle);
    if (i > 0)
      g_string_append_c(text, '\n');
    if (own->append_header != NULL)
      own->append_header(text, puzzle, explicit);
    else if (explicit)
      g_string_append_printf(text, "%d %d\n", puzzle->grid->height, puzzle->grid->width);
    for (int y = 0; y < puzzle->grid->height; y++) {
      for (int x = 0; as_letters && x < puzzle->grid->width; x++)
        g_string_append_unichar(text, style.capital_a + (own->empty_letter - 'A'));
      if (!as_letters)
        style.append_row(text, puzzle, y);
      g_string_append_c(text, '\n');
      if (!pg_text_may_grow(text->len, cancellable, error))
        return FALSE;
    }
  }
  attempt->text = g_string_free_to_bytes(g_steal_pointer(&text));
  read_back(attempt, puzzles, cancellable);
  return TRUE;
}

GBytes *
pg_text_write_boards(const PgCollection *collection, const GPtrArray *puzzles, PgRowStyle style,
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

static GBytes *
write_all_boards(const PgCollection *collection, PgRowStyle style, GPtrArray *losses,
                 GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) boards = g_ptr_array_new();

  for (guint i = 0; i < collection->puzzles->len; i++) {
    if (!pg_puzzle_is_slide(pg_collection_get(collection, i)))
      g_ptr_array_add(boards, collection->puzzles->pdata[i]);
  }
  return pg_text_write_boards(collection, boards, style, losses, cancellable, error);
}

static GBytes *
write_rows(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
           GError **error)
{
  return write_all_boards(collection, (PgRowStyle){pg_text_append_symbols, 'A'}, losses,
                          cancellable, error);
}

static GBytes *
write_emoji(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
            GError **error)
{
  return write_all_boards(collection, (PgRowStyle){append_emoji, FULL_WIDTH_A}, losses, cancellable,
                          error);
}

static gboolean
recognize_anything(GBytes *input)
{
  return TRUE;
}

const PgFormat pg_format_text = {
    .id = "text",
    .name = N_("Plain text"),
    .extension = "txt",
    .recognize = recognize_anything,
    .read = pg_text_read,
    .write = write_rows,
};

const PgFormat pg_format_emoji = {
    .id = "emoji",
    .name = N_("Emoji"),
    .extension = "txt",
    .write = write_emoji,
};
