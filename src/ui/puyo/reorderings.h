/* Finds the orders of a puzzle's puyos that have one solution, as soon as it is shown. Choosing an
 * order is an edit. */
#pragma once

#include "ui/component.h"

/* Properties for the template: "search" and "summary". */
#define PG_TYPE_REORDERINGS (pg_reorderings_get_type())
G_DECLARE_FINAL_TYPE(PgReorderings, pg_reorderings, PG, REORDERINGS, PgComponent)
