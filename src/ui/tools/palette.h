/* The eraser, and a swatch for each usual piece of the puzzle's kind. A further colour joins them
 * once the puzzle has it or the user chooses it; until then it is in a menu, with the rare pieces.
 */
#pragma once

#include "ui/component.h"

/* Actions: "brush", whose state is a cell's value; "brush-key", which takes a PgSwatch.key; and
 * "next-special". */
#define PG_TYPE_PALETTE (pg_palette_get_type())
G_DECLARE_FINAL_TYPE(PgPalette, pg_palette, PG, PALETTE, PgComponent)
