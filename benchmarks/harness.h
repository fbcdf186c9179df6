/* Races Popgrid against a peer, and prints the result as a row of a Markdown table. A failure,
 * such as answers that differ, ends the program. A missed target does not. */
#pragma once

#include <gio/gio.h>

enum {
  BENCH_SEED = 1
};

/* One run of one side. */
typedef struct {
  double seconds;
  guint64 answer; /* A figure or a hash, on which all sides must agree. */
} BenchLap;

typedef struct {
  BenchLap (*run)(gconstpointer data); /* NULL for a peer that is absent. */
  gconstpointer data;
  double seconds; /* Set by bench_race(): the best lap, or 0 if absent. */
} BenchSide;

/* Runs the sides in turn, `rounds` times over, so that all meet the same noise. */
void bench_race(const char *work, BenchSide *sides, guint n_sides, guint rounds);

void bench_print_heading(void);
/* `theirs` is 0 for a peer that is absent, and `target` for a ratio that has none. */
void bench_print_ratio(const char *work, double ours, const char *peer, double theirs,
                       double target);
/* For a figure that is no time, and has no peer. */
void bench_print_figure(const char *work, const char *figure);

G_NORETURN void bench_fail(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Fails if there is an error. */
void bench_check(const GError *error);

double bench_cpu_seconds(void);
double bench_wall_seconds(void);

static inline guint64
bench_hash(guint64 hash, guint64 value)
{
  return hash * 1000003 + value;
}

/* The benchmarks. */
void bench_clicks(void);
void bench_chain(void);
void bench_nazo(void);
void bench_chords(void);
void bench_no_guess(void);
void bench_positions(void);
void bench_solve(void);
void bench_cores(void);
void bench_window(void);
