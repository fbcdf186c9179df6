/* What stands beside a presented board: the kind's own panel, a mistake, the notes, the algorithm.
 */
#pragma once

#include "ui/component.h"

#define PG_TYPE_SLIDE_ASIDE (pg_slide_aside_get_type())
G_DECLARE_FINAL_TYPE(PgSlideAside, pg_slide_aside, PG, SLIDE_ASIDE, PgComponent)
