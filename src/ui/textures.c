#include "ui/textures.h"

#include "ui/compat/texture.h"

static GdkTexture *
take_surface(cairo_surface_t *surface, GdkMemoryFormat format)
{
  int height = cairo_image_surface_get_height(surface);
  gsize stride = cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) pixels = NULL;

  cairo_surface_flush(surface);
  pixels = g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), height * stride,
                                      (GDestroyNotify)cairo_surface_destroy, surface);
  return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height, format, pixels,
                                stride);
}

GdkTexture *
pg_texture_take_surface(cairo_surface_t *surface)
{
  return take_surface(surface, GDK_MEMORY_DEFAULT);
}

GdkTexture *
pg_texture_take_opaque_surface(cairo_surface_t *surface)
{
  return take_surface(surface, pg_compat_get_opaque_format());
}
