/* Draws cells that are too small for art, each as one colour. The cost follows the number of
 * pixels, however many cells they cover. */
#pragma once

#include "paint/art.h"
#include "paint/canvas.h"

typedef struct PgFlat PgFlat;

PgFlat *pg_flat_new(const PgArt *art, PgStyle style, double cell_size);
void pg_flat_free(PgFlat *flat);

void pg_flat_draw(PgFlat *flat, const PgScene *scene, const PgCanvas *canvas);
