/* Shows the progress of a job that is taking long, with a button to cancel it. */
#pragma once

#include "base/runner.h"
#include <adwaita.h>

/* Properties: "runner", which is set once, and "title".
 * Signal "cancel": the user has pressed the button. */
#define PG_TYPE_JOB_BAR (pg_job_bar_get_type())
G_DECLARE_FINAL_TYPE(PgJobBar, pg_job_bar, PG, JOB_BAR, AdwBin)
