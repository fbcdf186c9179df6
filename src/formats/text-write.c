/* Plain rows, and an account of what they leave out. */
#include "formats/text.h"

#include "mines/mines.h"

#include <glib/gi18n.h>

/* The first four match PgText. */
typedef enum {
  LOSS_TITLES = PG_TEXT_TITLE,
  LOSS_AUTHORS = PG_TEXT_AUTHOR,
  LOSS_NOTES = PG_TEXT_NOTES,
  LOSS_UNKNOWN_KEYS = PG_TEXT_UNKNOWN_KEYS,
  LOSS_START,
  LOSS_RULES,
  LOSS_PAIRS,
  LOSS_GOAL,
  LOSS_SHAPE,
  N_LOSSES,
} Loss;

static const char *const sentences[N_LOSSES] = {
    [LOSS_TITLES] = N_("Titles are left out."),
    [LOSS_AUTHORS] = N_("Authors are left out."),
    [LOSS_NOTES] = N_("Notes are left out."),
    [LOSS_UNKNOWN_KEYS] = N_("What another program or a newer Popgrid stored is left out."),
    [LOSS_START] = N_("Start cells are left out."),
    [LOSS_RULES] = N_("Puyo rules are left out, and the size of a field will imply other ones."),
    [LOSS_PAIRS] = N_("Pairs and their moves are left out."),
    [LOSS_GOAL] = N_("Goals are left out."),
    [LOSS_SHAPE] = N_("The rows alone will not open again as boards of the same number, kind and "
                      "size."),
};

static void
find_losses(const PgPuzzle *puzzle, gboolean *lost)
{
  PgPoint start;

  for (PgText which = 0; which < PG_N_TEXTS; which++)
    lost[which] |= puzzle->texts[which] != NULL;

  if (puzzle->kind == &pg_mines_kind) {
    lost[LOSS_START] |= pg_mines_get_start(puzzle, &start);
  } else {
    const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);
    PgPuyoRules implied = pg_text_implied_rules(puzzle->grid->width, puzzle->grid->height);
    lost[LOSS_RULES] |= !pg_puyo_rules_equal(setup->rules, implied);
    lost[LOSS_PAIRS] |= setup->n_turns > 0;
    lost[LOSS_GOAL] |= setup->goal.kind != PG_PUYO_GOAL_NONE;
  }
}

/* The reader pads, splits and joins boards and guesses the kind of an empty one. Asking it is surer
 * than a second copy of its rules. */
static gboolean
reads_back(GBytes *text, const PgCollection *collection, GCancellable *cancellable)
{
  g_autoptr(PgReading) reading =
      pg_read_bytes(text, &(PgReadOptions){.cancellable = cancellable}, NULL);

  if (reading == NULL || reading->collection->puzzles->len != collection->puzzles->len)
    return FALSE;
  for (guint i = 0; i < collection->puzzles->len; i++) {
    const PgPuzzle *written = pg_collection_get(collection, i);
    const PgPuzzle *read = pg_collection_get(reading->collection, i);
    if (written->kind != read->kind || !pg_grid_equal(written->grid, read->grid))
      return FALSE;
  }
  return TRUE;
}

GBytes *
pg_text_write(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
              GError **error)
{
  GString *rows = g_string_new(NULL);
  gboolean lost[N_LOSSES] = {
      [LOSS_TITLES] = collection->title != NULL && *collection->title != '\0',
      [LOSS_UNKNOWN_KEYS] = collection->unknown_keys != NULL,
  };

  for (guint i = 0; i < collection->puzzles->len && !g_cancellable_is_cancelled(cancellable); i++) {
    const PgPuzzle *puzzle = pg_collection_get(collection, i);
    if (i > 0)
      g_string_append_c(rows, '\n');
    for (int y = 0; y < puzzle->grid->height; y++) {
      pg_kind_append_row(puzzle->kind, puzzle->grid, y, rows);
      g_string_append_c(rows, '\n');
    }
    find_losses(puzzle, lost);
  }

  g_autoptr(GBytes) text = g_string_free_to_bytes(rows);
  lost[LOSS_SHAPE] = !reads_back(text, collection, cancellable);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;

  for (Loss loss = 0; loss < N_LOSSES; loss++) {
    if (lost[loss])
      g_ptr_array_add(losses, g_strdup(_(sentences[loss])));
  }
  return g_steal_pointer(&text);
}
