#include "model/tags.h"

#include <string.h>

/* A Japanese keyboard types one of the two wide commas. */
static gboolean
is_comma(gunichar character)
{
  return character == ',' || character == 0x3001 || character == 0xff0c;
}

/* Appends the text that follows an opening quotation mark, and returns the place after it. */
static const char *
read_quoted(const char *at, GString *tag)
{
  for (; *at != '\0'; at++) {
    if (*at == '"' && *++at != '"')
      break;
    g_string_append_c(tag, *at);
  }
  return at;
}

/* Appends one tag, and returns the place after its comma. */
static const char *
read_tag(const char *at, GString *tag)
{
  while (g_unichar_isspace(g_utf8_get_char(at)))
    at = g_utf8_next_char(at);
  if (*at == '"')
    at = read_quoted(at + 1, tag);

  gsize length = tag->len;

  while (*at != '\0') {
    gunichar character = g_utf8_get_char(at);

    at = g_utf8_next_char(at);
    if (is_comma(character))
      break;
    g_string_append_unichar(tag, character);
    if (!g_unichar_isspace(character))
      length = tag->len;
  }
  g_string_truncate(tag, length);
  return at;
}

GStrv
pg_tags_split(const char *line)
{
  g_autofree char *valid = g_utf8_make_valid(line, -1);
  g_autoptr(GStrvBuilder) tags = g_strv_builder_new();
  g_autoptr(GString) tag = g_string_new(NULL);

  for (const char *at = valid; *at != '\0';) {
    at = read_tag(at, g_string_truncate(tag, 0));
    if (tag->len > 0)
      g_strv_builder_add(tags, tag->str);
  }
  return g_strv_builder_end(tags);
}

static gboolean
needs_quotes(const char *tag)
{
  g_autoptr(GString) read = g_string_new(NULL);

  read_tag(tag, read);
  return *tag == '"' || !g_str_equal(read->str, tag);
}

static void
append_tag(GString *line, const char *tag)
{
  if (*tag == '\0')
    return;
  if (line->len > 0)
    g_string_append(line, ", ");
  if (needs_quotes(tag)) {
    g_autoptr(GString) doubled = g_string_new(tag);

    g_string_replace(doubled, "\"", "\"\"", 0);
    g_string_append_printf(line, "\"%s\"", doubled->str);
  } else {
    g_string_append(line, tag);
  }
}

char *
pg_tags_join(const char *const *tags)
{
  GString *line = g_string_new(NULL);

  for (; *tags != NULL; tags++)
    append_tag(line, *tags);
  return g_string_free(line, FALSE);
}

/* The set borrows the strings of `tags`. */
static GHashTable *
new_set(GStrv tags)
{
  GHashTable *set = g_hash_table_new(g_str_hash, g_str_equal);

  for (; *tags != NULL; tags++)
    g_hash_table_add(set, *tags);
  return set;
}

/* Returns the line of the tags that both lines have. */
static char *
intersect(const char *first, const char *second)
{
  g_auto(GStrv) tags = pg_tags_split(first);
  g_auto(GStrv) others = pg_tags_split(second);
  g_autoptr(GHashTable) wanted = new_set(others);
  GString *line = g_string_new(NULL);

  for (GStrv tag = tags; *tag != NULL; tag++) {
    if (g_hash_table_remove(wanted, *tag))
      append_tag(line, *tag);
  }
  return g_string_free(line, FALSE);
}

char *
pg_tags_in_common(const GPtrArray *puzzles)
{
  char *common = g_strdup(pg_puzzle_get_text(puzzles->pdata[0], PG_TEXT_TAGS));

  for (guint i = 0; i < puzzles->len && *common != '\0'; i++) {
    g_autofree char *so_far = common;

    common = intersect(so_far, pg_puzzle_get_text(puzzles->pdata[i], PG_TEXT_TAGS));
  }
  return common;
}

PgPuzzle *
pg_puzzle_retag(const PgPuzzle *puzzle, const char *removed, const char *added)
{
  g_auto(GStrv) own_tags = pg_tags_split(pg_puzzle_get_text(puzzle, PG_TEXT_TAGS));
  g_auto(GStrv) removed_tags = pg_tags_split(removed);
  g_auto(GStrv) added_tags = pg_tags_split(added);
  g_autoptr(GHashTable) unwanted = new_set(removed_tags);
  g_autoptr(GHashTable) missing = new_set(added_tags);
  g_autoptr(GString) line = g_string_new(NULL);

  for (GStrv tag = own_tags; *tag != NULL; tag++) {
    if (g_hash_table_remove(missing, *tag) || !g_hash_table_contains(unwanted, *tag))
      append_tag(line, *tag);
  }
  for (GStrv tag = added_tags; *tag != NULL; tag++) {
    if (g_hash_table_remove(missing, *tag))
      append_tag(line, *tag);
  }
  return pg_puzzle_with_text(puzzle, PG_TEXT_TAGS, line->str);
}
