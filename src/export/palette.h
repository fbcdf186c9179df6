/* One table of colours for all frames of a GIF, so that what stands still does not flicker and
 * need not be stored again. */
#pragma once

#include "render/canvas.h"

enum {
  /* The last index is left for "as in the frame before". */
  PG_PALETTE_COLORS = 255
};

typedef struct PgPalette PgPalette;

PgPalette *pg_palette_new(void);
void pg_palette_free(PgPalette *palette);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgPalette, pg_palette_free)

/* First sample some frames, then choose, then map. */
void pg_palette_sample(PgPalette *palette, const PgCanvas *frame);
/* Red, green and blue of each of the PG_PALETTE_COLORS. They belong to the palette. */
guint8 *pg_palette_choose(PgPalette *palette);
/* Writes the index of the nearest colour for each pixel, row after row. */
void pg_palette_map(PgPalette *palette, const PgCanvas *frame, guint8 *indices);
