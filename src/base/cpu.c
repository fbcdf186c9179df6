#include "base/cpu.h"

static int chosen = PG_N_CPU_PATHS; /* No path is chosen until pg_cpu_get_path() needs one. */

static gboolean
has_path(PgCpuPath path)
{
#ifdef __x86_64__
  if (path == PG_CPU_AVX2)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#endif
  return path == PG_CPU_PORTABLE;
}

static PgCpuPath
choose_path(void)
{
  const char *name = g_getenv("POPGRID_CPU");
  PgCpuPath fastest = PG_CPU_PORTABLE;

  for (PgCpuPath path = 0; path < PG_N_CPU_PATHS; path++) {
    if (!has_path(path))
      continue;
    if (g_strcmp0(name, pg_cpu_path_name(path)) == 0)
      return path;
    fastest = path;
  }
  if (name != NULL && *name != '\0')
    g_message("POPGRID_CPU names no path that this processor has; using %s",
              pg_cpu_path_name(fastest));
  return fastest;
}

PgCpuPath
pg_cpu_get_path(void)
{
  if (G_UNLIKELY(g_atomic_int_get(&chosen) == PG_N_CPU_PATHS))
    g_atomic_int_set(&chosen, choose_path());
  return g_atomic_int_get(&chosen);
}

gboolean
pg_cpu_set_path(PgCpuPath path)
{
  if (!has_path(path))
    return FALSE;
  g_atomic_int_set(&chosen, path);
  return TRUE;
}

const char *
pg_cpu_path_name(PgCpuPath path)
{
  static const char *const names[PG_N_CPU_PATHS] = {"portable", "avx2"};

  return names[path];
}
