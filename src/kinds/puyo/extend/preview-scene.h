/* The picture of an extension: added puyos are ghosts, and raised pieces are outlined. */
#pragma once

#include "kinds/puyo/extend/growth.h"

PgScene *pg_growth_scene_new(const PgGrowth *growth);
