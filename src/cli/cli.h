/* What the commands of popgrid-cli share. */
#pragma once

#include "formats/formats.h"

#define PG_CLI_NAME "popgrid-cli"

typedef enum {
  PG_EXIT_DONE = 0,
  PG_EXIT_FAILURE_FOUND = 1,
  PG_EXIT_BAD_INPUT = 2, /* Also bad usage, and output that could not be written. */
  PG_EXIT_GAVE_UP = 3,
} PgExit;

typedef struct {
  const char *name;
  const char *summary;         /* Translate it with _(). */
  const char *const *examples; /* What follows the name in each, then NULL. At least one. */
  gboolean one_input;
  gboolean optional_input; /* Standard input is read only when "-" asks for it. */
  /* `arguments` start with the name of the command. */
  PgExit (*run)(char **arguments);
} PgCliCommand;

extern const PgCliCommand pg_command_solve;
extern const PgCliCommand pg_command_convert;
extern const PgCliCommand pg_command_export;
extern const PgCliCommand pg_command_testdata;
extern const PgCliCommand pg_command_check;
extern const PgCliCommand pg_command_nazo;
extern const PgCliCommand pg_command_chords;
extern const PgCliCommand pg_command_no_guess;
extern const PgCliCommand pg_command_generate;
extern const PgCliCommand pg_command_repair;
extern const PgCliCommand pg_command_refine;
extern const PgCliCommand pg_command_extend;

/* Prints "popgrid-cli: PLACE:LINE: message" as one line of standard error, with any control
 * characters spelled out. `place` may be NULL and `line` 0. */
void pg_cli_say(const char *place, guint line, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Results are appended to this buffer. Call pg_cli_drain() now and then to keep it small. */
GString *pg_cli_output(void);
/* Both return FALSE once a write has failed. Draining writes only a buffer that has grown large. */
gboolean pg_cli_drain(void);
gboolean pg_cli_flush(void);
/* Flushes, and reports a failed write. Returns the status to exit with. */
PgExit pg_cli_finish(PgExit status);
/* Writes a whole result to a stream, as base/streams.h defines one, and reports a failure.
 * `binary_format` is the name of the format if a terminal must not get it, and otherwise NULL. */
gboolean pg_cli_write_stream(const char *path, GBytes *contents, const char *binary_format);

/* The inputs of a command, and how to read them. */
typedef struct {
  char **names; /* "-" is standard input. NULL only where the input is optional. */
  PgReadOptions options;
} PgInputs;

void pg_inputs_clear(PgInputs *inputs);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PgInputs, pg_inputs_clear)

/* Parses the command's own `entries`, --help, --kind, --rules and the inputs. Returns FALSE if
 * there is nothing more to do, because help or an error was printed; `status` says which. */
gboolean pg_cli_parse(const PgCliCommand *command, const GOptionEntry *entries, char **arguments,
                      PgInputs *inputs, PgExit *status);

/* The puzzles in `format`. Prints what that leaves out, or else the error and returns NULL. */
GBytes *pg_cli_encode(const PgFormat *format, const PgCollection *collection);
/* Writes `contents`, which are in `format`, to a file or a stream. "-" is standard output. */
PgExit pg_cli_write(const PgFormat *format, GBytes *contents, const char *path);

/* The file that the input `name` is read from, or NULL for a link. */
GFile *pg_cli_find_input(const char *name);
/* What messages call the input `name`. */
const char *pg_cli_name_input(const char *name);
/* What messages call the puzzle at `index`, in an input that has `count` puzzles. */
char *pg_cli_name_puzzle(const char *name, guint index, guint count);
/* `name` is a path, a share link or "-". Prints the reader's notes. On failure prints the error and
 * returns NULL. */
PgReading *pg_cli_read(const char *name, const PgReadOptions *options);
