/* A swatch for each piece that the puzzle's kind can be drawn with, and the eraser. */
#pragma once

#include "document/editor/editor.h"

#include <adwaita.h>

#define PG_TYPE_PALETTE (pg_palette_get_type())
G_DECLARE_FINAL_TYPE(PgPalette, pg_palette, PG, PALETTE, AdwBin)

/* Adds "next-special" to `actions`. The swatches activate "win.brush". */
void pg_palette_bind(PgPalette *self, PgEditor *editor, GActionMap *actions);
