/* Puzzles written in another format, with what the format loses, for a preview before an export. */
#pragma once

#include "base/runner.h"
#include "formats/formats.h"

typedef struct {
  const PgFormat *format;
  GBytes *bytes;
  char *losses; /* One sentence a line, or NULL if nothing is lost. */
} PgConversion;

void pg_conversion_free(PgConversion *conversion);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgConversion, pg_conversion_free)

/* `done` gets a PgConversion, or the reason why the format cannot take these puzzles. */
void pg_conversion_start(PgRunner *runner, const PgFormat *format, const PgCollection *puzzles,
                         PgJobDone done, gpointer user_data);

/* The start of the bytes, short enough for any text widget: as text, or else in hexadecimal. */
char *pg_conversion_preview(const PgConversion *conversion);
