/* Makes fields with a chain of a given length, and Nazo puzzles with one solution. */
#pragma once

#include "kinds/puyo/puyo.h"
#include "model/generator.h"

enum {
  PG_PUYO_MAX_GENERATED_PAIRS = 12
};

typedef struct {
  int chains;
  gboolean tsu; /* Tsu's rules instead of the classic ones. Pairs need Tsu. */
  int colors;   /* Every one of the colours appears. */
  int pairs;    /* 0 for a field that sets off its chain by itself. */
} PgPuyoGeneratorOptions;

extern const PgGenerator pg_puyo_generator;

/* Picks one of the colours whose bits are set, of which there must be some. */
PgCell pg_puyo_pick_color(guint colors, PgRandom *random);
