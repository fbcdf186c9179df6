/* Scenes made to order, and ways to look at their pictures. */
#pragma once

#include "paint/art.h"
#include "paint/raster.h"

typedef cairo_surface_t Image;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, cairo_surface_destroy)

/* A scene of empty spots, to be filled through scene_spot(). */
PgScene *scene_new(const PgKind *kind, int width, int height);
PgSpot *scene_spot(PgScene *scene, int x, int y);
void scene_add_mover(PgScene *scene, PgMover mover);
/* How many spots have been read from it. */
gsize scene_count_reads(const PgScene *scene);

/* The whole board in pixels. */
PgRect scene_area(const PgScene *scene, double cell_size);
/* The whole board from the painter, and from a raster. */
Image *paint(const PgScene *scene, PgStyle style, double cell_size);
Image *draw(const PgScene *scene, PgStyle style, double cell_size);
Image *paint_spot(const PgKind *kind, PgSpot spot, PgStyle style, int size);

guint32 pixel_at(Image *image, int x, int y);
/* The largest difference in any channel. */
int pixel_distance(guint32 a, guint32 b);
/* As WCAG defines them. */
double luminance(guint32 pixel);
double contrast(guint32 a, guint32 b);
