/* One table of colours for all frames of a GIF, so that what stands still does not flicker and
 * need not be stored again. */
#pragma once

#include "paint/canvas.h"

enum {
  /* The last index is left for "as in the frame before". */
  PG_GIF_PALETTE_COLORS = 255
};

typedef struct PgGifPalette PgGifPalette;

PgGifPalette *pg_gif_palette_new(void);
void pg_gif_palette_free(PgGifPalette *palette);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgGifPalette, pg_gif_palette_free)

/* First sample some frames, then choose, then map. */
void pg_gif_palette_sample(PgGifPalette *palette, const PgCanvas *frame);
/* Returns red, green and blue for each of the PG_GIF_PALETTE_COLORS. The palette owns them. */
guint8 *pg_gif_palette_choose(PgGifPalette *palette);
/* Writes the index of the nearest colour for each pixel, row after row. */
void pg_gif_palette_map(PgGifPalette *palette, const PgCanvas *frame, guint8 *indices);
