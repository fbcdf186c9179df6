/* Another program as one side of a race. */
#pragma once

#include "harness.h"

#include <stdio.h>

typedef struct {
  char **arguments; /* NULL for a peer that is absent. */
  FILE *file;       /* Holds its input; or NULL. It has no name, so no failure leaves it behind. */
  char *input;      /* A path that leads to the file, which is also the standard input. */
} BenchCommand;

/* The command line in an environment variable, with a file of `input` as its last argument. */
BenchCommand bench_command_from_variable(const char *variable, GBytes *input);
/* `input` may be NULL. */
BenchCommand bench_command_new(const char *const *arguments, GBytes *input);
void bench_command_clear(BenchCommand *command);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BenchCommand, bench_command_clear)

/* A side that gives the command to `run`, or an absent one. */
BenchSide bench_command_side(const BenchCommand *command, BenchLap (*run)(gconstpointer command));

/* Returns what it prints. `seconds`, which may be NULL, receives the CPU time of its process. */
char *bench_command_run(const BenchCommand *command, double *seconds);
/* The doubles that it prints, which must fill one or more lines of `columns`. */
GArray *bench_command_read_numbers(const BenchCommand *command, guint columns);
