/* The parts of the .popgrid format, for each other.
 *
 * Unknown keys are kept as an object of the same shape as the puzzle's own, less all that is known:
 * {"level": 2, "rules": {"water": 3}, "pairs": [{}, {"hint": true}]}. */
#pragma once

#include "base/json/fields.h"
#include "formats/file-usage.h"
#include "formats/formats.h"

enum {
  PG_POPGRID_VERSION = 1
};

/* The keys of every puzzle, with the texts in the order of PgText. A kind's own keys follow. */
#define PG_POPGRID_PUZZLE_KEYS "title", "author", "notes", "kind", "rows"

enum {
  PG_POPGRID_KIND = PG_TEXT_UNKNOWN_KEYS,
  PG_POPGRID_ROWS,
  PG_POPGRID_DETAILS,
  PG_POPGRID_MAX_KEYS = PG_POPGRID_DETAILS + 3,
};

/* How one kind of puzzle is stored. */
typedef struct {
  const PgKind *kind;
  const char *keys[PG_POPGRID_MAX_KEYS + 1];

  /* `details` are the values of the kind's own keys. Appends what they hold of unknown keys. */
  PgPuzzle *(*read)(const PgGrid *grid, const PgJson *details, GString *unknown, GError **error);
  /* Appends the kind's own members. `unknown` is what `read` kept for each of them. */
  void (*write)(const PgPuzzle *puzzle, const PgJson *unknown, GString *json);
} PgPopgridKind;

extern const PgPopgridKind pg_popgrid_mines;
extern const PgPopgridKind pg_popgrid_puyo;
/* Every kind that Popgrid has, then NULL. */
extern const PgPopgridKind *const pg_popgrid_kinds[];

/* A member of a puzzle is written as PG_POPGRID_INDENT "key": value PG_POPGRID_END. */
#define PG_POPGRID_INDENT "\t\t\t"
#define PG_POPGRID_END ",\n"

GBytes *pg_popgrid_write(const PgCollection *collection, GPtrArray *losses,
                         GCancellable *cancellable, GError **error);
/* What a file takes without its puzzles, and what one puzzle adds. */
PgFileUsage pg_popgrid_measure_frame(const PgCollection *collection);
PgFileUsage pg_popgrid_measure_puzzle(const PgPuzzle *puzzle);
