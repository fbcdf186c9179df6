/* Boards of a given size and mine count, within a range of clicks, and free of guesses. */
#pragma once

#include "core/effort.h"
#include "mines/mines.h"

typedef struct {
  int width, height, mines;
  guint min_clicks, max_clicks; /* 3BV; 0 and G_MAXUINT for any. */
  gboolean no_guess;            /* Each board then names its start. */
} PgMinesWish;

/* Fails with the reason if it is plain that no board can meet the wish. */
gboolean pg_mines_wish_check(const PgMinesWish *wish, GError **error);

/* `count` different boards, the same for a seed on any number of threads. Fails as
 * pg_mines_wish_check(), with PG_ERROR_GAVE_UP, or when cancelled. */
GPtrArray *pg_mines_generate(const PgMinesWish *wish, guint count, guint64 seed,
                             const PgEffort *effort, GError **error);
