/* Turns what cairo has painted into textures. */
#pragma once

#include <gtk/gtk.h>

/* Takes over `surface`, an ARGB32 image, without copying its pixels. */
GdkTexture *pg_texture_take_surface(cairo_surface_t *surface);
/* Does the same for a surface without transparent pixels, whose texture is quicker to draw. */
GdkTexture *pg_texture_take_opaque_surface(cairo_surface_t *surface);
