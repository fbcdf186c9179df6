/* The plain twin of the count of layouts, which tries every layout of a small position. */
#pragma once

#include "base/random.h"
#include "kinds/position/position.h"

enum {
  PLAIN_MAX_COVERED = 14,
  PLAIN_MAX_PLACES = 64,
};

/* A set of covered cells, or of numbers, has a bit for each place. */
typedef struct {
  guint n_layouts;
  guint with_mine[PLAIN_MAX_PLACES];
  guint64 safe, mined;
} PlainCount;

/* What a count takes into account. */
typedef struct {
  guint64 numbers;
  gboolean total;
  guint64 safe, mined; /* Covered cells that are known to be so. */
} PlainFacts;

#define ALL_FACTS ((PlainFacts){G_MAXUINT64, TRUE})

PlainCount plain_count(const PgPuzzle *position, PlainFacts facts);

/* `rows` are as for pg_kind_parse_literal(). */
PgPuzzle *position(const char *rows, int total);
/* A small position, with or without a total. About one in four has a wrong number or total. */
PgPuzzle *random_position(PgRandom *random);
