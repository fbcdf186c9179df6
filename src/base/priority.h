#pragma once

/* Lowers the calling thread's priority for good. On Linux, threads that it starts inherit that. */
void pg_lower_thread_priority(void);
