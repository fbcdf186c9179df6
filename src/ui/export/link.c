#include "ui/export/link.h"

#include <string.h>

#define SCHEME "https://"

enum {
  MAX_CELLS = 100 * 100 /* No site takes a larger board. */
};

PgCollection *
pg_link_collection_new(const PgPuzzle *puzzle)
{
  PgCollection *collection = pg_collection_new();
  g_autoptr(PgPuzzle) bare = pg_puzzle_new(puzzle->kind, puzzle->grid, puzzle->details);

  g_ptr_array_add(collection->puzzles, puzzle->kind->without_solution != NULL
                                           ? puzzle->kind->without_solution(bare)
                                           : pg_puzzle_ref(bare));
  return collection;
}

/* Returns G_MAXUINT if the format refuses, or writes a game ID and not a web address. */
static guint
count_losses(const PgFormat *format, const PgCollection *collection)
{
  g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GBytes) link = pg_write_bytes(format, collection, losses, NULL, NULL);
  gboolean is_address = link != NULL && g_bytes_get_size(link) > strlen(SCHEME) &&
                        memcmp(g_bytes_get_data(link, NULL), SCHEME, strlen(SCHEME)) == 0;

  return is_address ? losses->len : G_MAXUINT;
}

const PgFormat *
pg_link_choose_format(const PgPuzzle *puzzle)
{
  g_autoptr(PgCollection) collection = pg_link_collection_new(puzzle);
  const PgFormat *best = NULL;
  guint fewest = G_MAXUINT;

  if (puzzle->grid->width * puzzle->grid->height > MAX_CELLS)
    return NULL;
  for (const PgFormat *const *format = pg_formats_list(); *format != NULL && fewest > 0; format++) {
    gboolean is_site = (*format)->read_link != NULL && pg_format_suits(*format, puzzle);
    guint losses = is_site ? count_losses(*format, collection) : G_MAXUINT;

    if (losses < fewest) {
      best = *format;
      fewest = losses;
    }
  }
  return best;
}

char *
pg_link_name_site(GBytes *link)
{
  g_autofree char *address = g_strndup(g_bytes_get_data(link, NULL), g_bytes_get_size(link));
  const char *site = address + strlen(SCHEME);

  if (g_str_has_prefix(site, "www."))
    site += strlen("www.");
  return g_strndup(site, strcspn(site, "/"));
}
