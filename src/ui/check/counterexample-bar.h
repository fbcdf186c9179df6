/* Says that the board on show is a counterexample, and offers to keep it. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_COUNTEREXAMPLE_BAR (pg_counterexample_bar_get_type())
G_DECLARE_FINAL_TYPE(PgCounterexampleBar, pg_counterexample_bar, PG, COUNTEREXAMPLE_BAR,
                     PgComponent)
