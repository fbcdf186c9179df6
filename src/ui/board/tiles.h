/* The painter's output for a scene, cached as textures. Only tiles in view are painted or kept, and
 * an edit repaints only those that it touches. Positions are in device pixels from the board's top
 * left corner. */
#pragma once

#include "render/painter.h"

#include <gtk/gtk.h>

typedef struct PgTiles PgTiles;

PgTiles *pg_tiles_new(void);
void pg_tiles_free(PgTiles *tiles);

/* NULL means every cell. */
void pg_tiles_invalidate(PgTiles *tiles, const PgRect *cells);
void pg_tiles_snapshot(PgTiles *tiles, GtkSnapshot *snapshot, const PgScene *scene, PgStyle style,
                       double cell_size, PgRect view);
