/* Writing a .popgrid file, and knowing its size beforehand. Tabs indent it because on a small board
 * spaces would outweigh the cells, and so halve what fits in a file. */
#include "formats/popgrid/popgrid.h"

#include "base/size-limits.h"

#include <string.h>

#define FILE_START "{\n\t\"format\": \"popgrid\",\n"
#define PUZZLES_START "\t\"puzzles\": ["
#define FILE_END "\n\t]\n}\n"
#define PUZZLE_START "\n\t\t{\n" PG_POPGRID_INDENT "\"kind\": \""
#define KIND_END "\"" PG_POPGRID_END
#define ROWS_START PG_POPGRID_INDENT "\"rows\": ["
#define ROW_START "\n" PG_POPGRID_INDENT "\t\""
#define ROW_END "\","
#define PUZZLE_END "\n" PG_POPGRID_INDENT "]\n\t\t},"

static const PgPopgridKind *
find_stored_kind(const PgKind *kind)
{
  const PgPopgridKind *const *stored = pg_popgrid_kinds;

  while (*stored != NULL && (*stored)->kind != kind)
    stored++;
  g_assert(*stored != NULL);
  return *stored;
}

static void
append_text(GString *json, const char *indent, const char *key, const char *text)
{
  if (text == NULL || *text == '\0')
    return;
  g_string_append_printf(json, "%s\"%s\": ", indent, key);
  pg_json_append_string(json, text);
  g_string_append(json, PG_POPGRID_END);
}

/* Appends the members of `kept` on one line, but for those that `keys` names: these go to `values`.
 * Only the reader makes such text, so it is sound. */
static void
append_unknown(GString *json, const char *indent, const char *kept, const char *const *keys,
               PgJson *values)
{
  if (kept == NULL)
    return;

  g_autoptr(GString) members = g_string_new(NULL);
  PgJson object = {kept, kept, kept + strlen(kept)};
  gboolean sound = pg_json_read_object(object, keys, values, members, NULL);

  g_assert(sound);
  if (members->len > 0)
    g_string_append_printf(json, "%s%s" PG_POPGRID_END, indent, members->str);
}

/* The members between "format" and "puzzles". */
static void
append_file_members(GString *json, const PgCollection *collection)
{
  static const char *const no_keys[] = {NULL};

  g_string_append_printf(json, "\t\"version\": %d" PG_POPGRID_END, PG_POPGRID_VERSION);
  append_text(json, "\t", "title", collection->title);
  append_unknown(json, "\t", collection->unknown_keys, no_keys, NULL);
}

/* The members between "kind" and "rows". */
static void
append_puzzle_members(GString *json, const PgPuzzle *puzzle)
{
  const PgPopgridKind *stored = find_stored_kind(puzzle->kind);
  PgJson unknown[PG_POPGRID_MAX_KEYS] = {0};

  for (PgText which = 0; which < PG_TEXT_UNKNOWN_KEYS; which++)
    append_text(json, PG_POPGRID_INDENT, stored->keys[which], puzzle->texts[which]);
  append_unknown(json, PG_POPGRID_INDENT, puzzle->texts[PG_TEXT_UNKNOWN_KEYS], stored->keys,
                 unknown);
  stored->write(puzzle, unknown + PG_POPGRID_DETAILS, json);
}

static void
drop_last_comma(GString *json)
{
  if (json->str[json->len - 1] == ',')
    g_string_truncate(json, json->len - 1);
}

static void
append_puzzle(GString *json, const PgPuzzle *puzzle)
{
  g_string_append(json, PUZZLE_START);
  g_string_append(json, puzzle->kind->id);
  g_string_append(json, KIND_END);
  append_puzzle_members(json, puzzle);
  g_string_append(json, ROWS_START);
  for (int y = 0; y < puzzle->grid->height; y++) {
    g_string_append(json, ROW_START);
    pg_kind_append_row(puzzle->kind, puzzle->grid, y, json);
    g_string_append(json, ROW_END);
  }
  drop_last_comma(json);
  g_string_append(json, PUZZLE_END);
}

GBytes *
pg_popgrid_write(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
                 GError **error)
{
  g_autoptr(GString) json = g_string_new(FILE_START);

  append_file_members(json, collection);
  g_string_append(json, PUZZLES_START);
  for (guint i = 0; i < collection->puzzles->len; i++) {
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return NULL;
    append_puzzle(json, pg_collection_get(collection, i));
  }
  drop_last_comma(json);
  g_string_append(json, FILE_END);
  return g_string_free_to_bytes(g_steal_pointer(&json));
}

static gboolean
is_long(const char *text)
{
  if (text == NULL)
    return FALSE;

  g_autofree char *as_written = g_utf8_make_valid(text, -1);
  return strlen(as_written) > PG_MAX_TEXT_BYTES;
}

PgFileUsage
pg_popgrid_measure_frame(const PgCollection *collection)
{
  g_autoptr(GString) members = g_string_new(NULL);

  append_file_members(members, collection);
  return (PgFileUsage){
      .bytes = (gint64)(members->len + strlen(FILE_START PUZZLES_START FILE_END)),
      /* With the object itself, its "format" and its "puzzles". */
      .json_values = pg_json_count_values(members->str, members->len) + 3,
      .long_texts = is_long(collection->title),
  };
}

/* Whether there is nothing but cells, as in each puzzle of a judge's file. */
static gboolean
is_bare(const PgPuzzle *puzzle)
{
  for (PgText which = 0; which < PG_N_TEXTS; which++) {
    if (puzzle->texts[which] != NULL)
      return FALSE;
  }
  return puzzle->details == NULL;
}

PgFileUsage
pg_popgrid_measure_puzzle(const PgPuzzle *puzzle)
{
  const PgGrid *grid = puzzle->grid;
  gsize frame = strlen(PUZZLE_START KIND_END ROWS_START PUZZLE_END) + strlen(puzzle->kind->id);
  gsize rows = grid->height * (grid->width + strlen(ROW_START ROW_END)) - strlen(",");
  PgFileUsage cost = {
      .puzzles = 1,
      .cells = (gint64)grid->width * grid->height,
      .bytes = (gint64)(frame + rows),
      /* With the object itself, its "kind" and its "rows". */
      .json_values = 3 + grid->height,
  };

  if (is_bare(puzzle))
    return cost;

  g_autoptr(GString) members = g_string_new(NULL);
  append_puzzle_members(members, puzzle);
  cost.bytes += (gint64)members->len;
  cost.json_values += pg_json_count_values(members->str, members->len);
  for (PgText which = 0; which < PG_TEXT_UNKNOWN_KEYS; which++)
    cost.long_texts += is_long(puzzle->texts[which]);
  return cost;
}
