/* The painter's output for a scene, cached as textures. Only tiles in view are painted or kept, and
 * an edit repaints only those that it touches. Positions are in device pixels from the board's top
 * left corner. */
#pragma once

#include "paint/painter.h"

#include <gtk/gtk.h>

typedef struct PgTiles PgTiles;

PgTiles *pg_tiles_new(void);
void pg_tiles_free(PgTiles *tiles);

/* NULL means every cell. With `steady`, for a stroke, outdated tiles stay until there is time for
 * them, since coarse ones would flicker. */
void pg_tiles_invalidate(PgTiles *tiles, const PgRect *cells, gboolean steady);
/* Tiles of tiny cells are slow to paint. Those that a frame has no time for are shown as they were,
 * or coarsely; it then returns FALSE, and wants to be called in the next frame. */
gboolean pg_tiles_snapshot(PgTiles *tiles, GtkSnapshot *snapshot, const PgScene *scene,
                           PgStyle style, double cell_size, PgRect view);
