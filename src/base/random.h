/* Seeded random numbers for generators, by SplitMix64. Unlike a GRand it costs nothing to start, so
 * each attempt has its own, and what a seed gives does not depend on the number of threads. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 state;
} PgRandom;

static inline guint64
pg_random_next(PgRandom *random)
{
  guint64 bits = random->state += G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT(0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

/* Each `stream` of one seed gives an unrelated sequence. */
static inline PgRandom
pg_random_start(guint64 seed, guint64 stream)
{
  PgRandom seeded = {seed};
  PgRandom streamed = {pg_random_next(&seeded) ^ stream};

  return (PgRandom){pg_random_next(&streamed)};
}

/* From 0 to `end` - 1. */
static inline guint32
pg_random_below(PgRandom *random, guint32 end)
{
  return (guint32)(((pg_random_next(random) >> 32) * end) >> 32);
}
