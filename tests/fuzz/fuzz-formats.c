/* The entry point for libFuzzer. */
#include "fuzz/exercise.h"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses the name.
int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

int
LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
  g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  exercise(data, size);
  return 0;
}
// NOLINTEND(readability-identifier-naming)
