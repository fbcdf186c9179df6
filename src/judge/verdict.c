#include "judge/verdict.h"

#include <glib/gi18n.h>

static const struct {
  const char *id, *title;
} verdicts[] = {
    [PG_VERDICT_ACCEPTED] = {"accepted", N_("Accepted")},
    [PG_VERDICT_WRONG_ANSWER] = {"wrong-answer", N_("Wrong answer")},
    [PG_VERDICT_WRONG_FORMAT] = {"wrong-format", N_("Wrong format")},
    [PG_VERDICT_CRASH] = {"crash", N_("Crash")},
    [PG_VERDICT_TIME_LIMIT] = {"time-limit", N_("Time limit exceeded")},
    [PG_VERDICT_MEMORY_LIMIT] = {"memory-limit", N_("Memory limit exceeded")},
    [PG_VERDICT_OUTPUT_LIMIT] = {"output-limit", N_("Output limit exceeded")},
    [PG_VERDICT_COMPILE_ERROR] = {"compile-error", N_("Compile error")},
};

const char *
pg_verdict_id(PgVerdict verdict)
{
  return verdicts[verdict].id;
}

const char *
pg_verdict_title(PgVerdict verdict)
{
  return _(verdicts[verdict].title);
}
