/* Pieces fall straight down until they rest on the floor, a wall or each other. */
#pragma once

#include "core/grid.h"

/* How many pieces would fall. */
guint pg_puyo_count_floating(const PgGrid *grid);
/* A new grid in which they have. */
PgGrid *pg_puyo_settle(const PgGrid *grid);
