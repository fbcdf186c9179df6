/* Checks that hold for the trace of any kind of puzzle. */
#pragma once

#include "model/kind.h"

/* Of the first `length` steps, one to a line. */
char *trace_sentences(const PgTrace *trace, guint length);
guint64 trace_counter(const PgTrace *trace, guint step, const char *name);

/* Steps through the puzzle's trace and asserts that its queue, marks and moves agree with each
 * other and with the ordinary timeline, and that seeking at random shows the same as stepping. */
void trace_check(const PgTrace *trace, GRand *rand);
/* Asserts that the move's last step shows the cells that the ordinary timeline does. */
void trace_check_move(const PgTrace *trace, const PgTimeline *moves, guint move);
