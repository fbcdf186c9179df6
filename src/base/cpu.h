/* Which build of a kernel runs. A kernel is written once, with the compiler's generic vectors, and
 * compiled for each path, so one binary runs on any processor of its architecture. */
#pragma once

#include <glib.h>

typedef enum {
  PG_CPU_PORTABLE,
  PG_CPU_AVX2, /* With POPCNT, BMI1 and BMI2. */
  PG_N_CPU_PATHS,
} PgCpuPath;

/* Compiles a function for AVX2, and with it all that it calls in the same file. */
#ifdef __x86_64__
#define PG_FOR_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt"), flatten))
#else
#define PG_FOR_AVX2
#endif

/* The path that POPGRID_CPU names, if the processor has it; otherwise the fastest that it has. */
PgCpuPath pg_cpu_get_path(void);
/* For tests and benchmarks. Returns FALSE, and changes nothing, if the processor lacks the path. */
gboolean pg_cpu_set_path(PgCpuPath path);
/* The name that POPGRID_CPU uses for the path. */
const char *pg_cpu_path_name(PgCpuPath path);
