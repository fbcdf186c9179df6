/* What the tests of the formats share. */
#pragma once

#include "base/error.h"
#include "formats/formats.h"
#include "support/support.h"

/* A document up to its list of puzzles, with ' for ", as test_json() takes it. */
#define DOCUMENT "{'format': 'popgrid', 'version': 1, 'puzzles': "

/* Turns each ' into ", which keeps JSON legible in C. */
char *test_json(const char *text);
char *test_repeat(const char *text, gsize times);
/* The text of the fixture that uses every key of format version 1. */
char *test_fixture(void);

/* Reads a copy of exactly `length` bytes, so that a sanitizer sees any read past the end. */
PgReading *test_try_read(const char *text, gsize length, const PgReadOptions *options,
                         GError **error);
/* These assert success. */
PgReading *test_read(const char *text, const PgReadOptions *options);
char *test_write(const PgFormat *format, const PgCollection *collection, GPtrArray *losses);

/* `cause` is a part of the message. */
void assert_refused(const char *text, PgError code, guint line, const char *cause);
gboolean test_collections_equal(const PgCollection *a, const PgCollection *b);
