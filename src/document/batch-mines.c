/* Batches of Minesweeper boards. */
#include "document/batch.h"
#include "mines/generator/generator.h"

#include <glib/gi18n.h>

static gboolean
check(gconstpointer wish, GError **error)
{
  return pg_mines_wish_check(wish, error);
}

static PgPuzzle *
make_blank(gconstpointer data)
{
  const PgMinesWish *wish = data;
  g_autoptr(PgPuzzle) board = pg_mines_new(wish->width, wish->height);
  PgPoint longest_start = {wish->width - 1, wish->height - 1};

  return pg_mines_with_start(board, wish->no_guess ? &longest_start : NULL);
}

static GPtrArray *
make(gconstpointer wish, guint count, guint64 seed, const PgEffort *effort, GError **error)
{
  return pg_mines_generate(wish, count, seed, effort, error);
}

static const char *
name(gconstpointer wish)
{
  return C_("title", "Board");
}

const PgGenerator pg_mines_generator = {
    &pg_mines_kind, sizeof(PgMinesWish), check, make_blank, make, name,
};
