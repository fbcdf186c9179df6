#include "base/priority.h"

#include <sys/resource.h>

#define ADDED_NICENESS 10

void
pg_lower_thread_priority(void)
{
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + ADDED_NICENESS);
}
