/* Makes boards of a given size and mine count, within a range of clicks and free of guesses. */
#pragma once

#include "kinds/mines/mines.h"
#include "model/generator.h"

typedef struct {
  int width, height, mines;
  guint min_clicks, max_clicks; /* The range of 3BV; 0 and G_MAXUINT allow any. */
  gboolean no_guess;            /* A board without guesses also names its start cell. */
} PgMinesGeneratorOptions;

extern const PgGenerator pg_mines_generator;
