/* The painter's output for a scene, cached as textures. Only tiles in view are painted or kept, and
 * an edit repaints only those that it touches. Positions are in device pixels from the board's top
 * left corner. */
#pragma once

#include "paint/painter.h"

#include <gtk/gtk.h>

typedef struct PgTiles PgTiles;

PgTiles *pg_tiles_new(void);
void pg_tiles_free(PgTiles *tiles);

/* NULL `cells` means every cell. Set `in_stroke` during a stroke: outdated tiles then stay until
 * there is time to repaint them, since coarse ones would flicker. */
void pg_tiles_invalidate(PgTiles *tiles, const PgRect *cells, gboolean in_stroke);
/* Tiles of tiny cells are slow to paint, so those that a frame has no time for are shown outdated
 * or coarse. The function then returns FALSE, and should be called again in the next frame. */
gboolean pg_tiles_snapshot(PgTiles *tiles, GtkSnapshot *snapshot, const PgScene *scene,
                           PgStyle style, double cell_size, PgRect view);
