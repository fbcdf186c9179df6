/* The entry point for libFuzzer. */
#include "fuzz/exercise.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

/* GLib's fatal messages raise SIGTRAP, on which libFuzzer would not save the input. */
static void
abort_on_warning(const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  g_printerr("%s\n", message);
  if ((level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)) != 0)
    abort();
}

int
LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
  g_log_set_default_handler(abort_on_warning, NULL);
  exercise(data, size);
  return 0;
}
