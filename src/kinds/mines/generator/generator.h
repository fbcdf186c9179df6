/* Boards of a given size and mine count, within a range of clicks, and free of guesses. */
#pragma once

#include "base/search-limits.h"
#include "kinds/mines/mines.h"
#include "model/generator.h"

typedef struct {
  int width, height, mines;
  guint min_clicks, max_clicks; /* 3BV; 0 and G_MAXUINT for any. */
  gboolean no_guess;            /* Each board then names its start. */
} PgMinesGeneratorOptions;

/* Fails with the reason if it is plain that no board can meet the wish. */
gboolean pg_mines_generator_check(const PgMinesGeneratorOptions *options, GError **error);

/* `count` different boards, the same for a seed on any number of threads. Fails as
 * pg_mines_generator_check(), with PG_ERROR_GAVE_UP, or when cancelled. */
GPtrArray *pg_mines_generate(const PgMinesGeneratorOptions *options, guint count, guint64 seed,
                             const PgSearchLimits *limits, GError **error);

extern const PgGenerator pg_mines_generator;
