/* What must hold of any input and any puzzles, for the fuzzer and for the seeded tests. A breach
 * is a failed assertion. */
#pragma once

#include "formats/formats.h"

/* Either the writer refuses, or it names a loss, or what it wrote reads back as the same puzzles.
 * Returns what it wrote, or NULL. `lossless` may be NULL. */
GBytes *exercise_writer(const PgFormat *format, const PgCollection *collection, gboolean *lossless);

/* The bytes are refused with a message, or else read as puzzles that survive a save. */
PgReading *exercise_reader(const guint8 *data, gsize size, const PgReadOptions *options);

/* Reads with and without options, and gives what was read to every writer. */
void exercise(const guint8 *data, gsize size);
