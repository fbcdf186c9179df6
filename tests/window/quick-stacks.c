/* A library to preload, which lets ASan record the whole stack of every allocation.
 *
 * GLib and GTK keep no frame pointers, so ASan's fast stacks end at g_malloc(), and a leak of GTK's
 * looks like one of ours. Its slow stacks come from libgcc, which parses DWARF for each frame.
 * These two functions replace libgcc's with libunwind's, which remembers what it has parsed.
 */
#include <unwind.h>

enum {
  MOST_FRAMES = 28
};

int unw_backtrace(void **addresses, int size);

_Unwind_Reason_Code
_Unwind_Backtrace(_Unwind_Trace_Fn visit, void *data)
{
  static _Thread_local int busy __attribute__((tls_model("initial-exec")));
  void *addresses[MOST_FRAMES];
  int length;

  /* On its first use in a thread, libunwind may itself allocate. */
  if (busy)
    return _URC_END_OF_STACK;
  busy = 1;
  length = unw_backtrace(addresses, MOST_FRAMES);
  busy = 0;
  for (int i = 0; i < length && visit(addresses[i], data) == _URC_NO_REASON; i++)
    continue;
  return _URC_END_OF_STACK;
}

/* The context of a frame is just its address. */
_Unwind_Ptr
_Unwind_GetIP(struct _Unwind_Context *context)
{
  return (_Unwind_Ptr)context;
}
