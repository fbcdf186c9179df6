/* Batches of Minesweeper boards. */
#include "kinds/mines/generator/generator.h"
#include "studio/batch.h"

#include <glib/gi18n.h>

static gboolean
check(gconstpointer options, GError **error)
{
  return pg_mines_generator_check(options, error);
}

static PgPuzzle *
make_blank(gconstpointer data)
{
  const PgMinesGeneratorOptions *options = data;
  g_autoptr(PgPuzzle) board = pg_mines_new(options->width, options->height);
  PgPoint longest_start = {options->width - 1, options->height - 1};

  return pg_mines_with_start(board, options->no_guess ? &longest_start : NULL);
}

static GPtrArray *
make(gconstpointer options, guint count, guint64 seed, const PgSearchLimits *limits, GError **error)
{
  return pg_mines_generate(options, count, seed, limits, error);
}

static const char *
name(gconstpointer options)
{
  return C_("title", "Board");
}

const PgGenerator pg_mines_generator = {
    &pg_mines_kind, sizeof(PgMinesGeneratorOptions), check, make_blank, make, name,
};
