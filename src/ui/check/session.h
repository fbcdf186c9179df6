/* One document's checks: runs them off the main loop, and shows their counterexample. */
#pragma once

#include "document/document.h"
#include "judge/check.h"

/* Signal "changed": a check has begun or ended, or its result or error was cleared.
 * Signal "progress": the running check has come further.
 * Signal "finished": after "changed", when there is a new result or error. */
#define PG_TYPE_CHECK_SESSION (pg_check_session_get_type())
G_DECLARE_FINAL_TYPE(PgCheckSession, pg_check_session, PG, CHECK_SESSION, GObject)

/* Resetting the document, or releasing the session, stops its check. */
PgCheckSession *pg_check_session_new(PgDocument *document);

/* Each of these two replaces a running check. `line` is split into words as a shell would split it,
 * but nothing in it is expanded. */
void pg_check_session_start_file(PgCheckSession *self, const PgProblem *problem, GFile *source);
void pg_check_session_start_command(PgCheckSession *self, const PgProblem *problem,
                                    const char *line);
/* Also clears the result and the error. */
void pg_check_session_stop(PgCheckSession *self);

gboolean pg_check_session_is_running(PgCheckSession *self);
/* These two may be called only while a check is running. */
PgCheckStatus pg_check_session_get_status(PgCheckSession *self);
double pg_check_session_get_progress(PgCheckSession *self);

/* At most one of these two is not NULL. */
const PgCheckResult *pg_check_session_get_result(PgCheckSession *self);
const char *pg_check_session_get_error(PgCheckSession *self);

/* Shows the input on which the program failed: in the document if that has it, and otherwise as a
 * scratch puzzle. Returns FALSE if there is no such input, or the document is empty. */
gboolean pg_check_session_show_counterexample(PgCheckSession *self);
