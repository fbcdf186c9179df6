/* The steps of a trace in words. */
#pragma once

#include "kinds/puyo/round.h"

PgCaption pg_puyo_describe_event(const PgPuyoRound *round, guint step);
/* The fall of a drawing's floating pieces before the first search. */
PgCaption pg_puyo_describe_first_fall(const PgGrid *drawing);
