#include "ui/compat/texture.h"

#include "ui/compat/versions.h"

/* The cairo renderer converts a texture in every frame, and has a short way only for pixels that
 * are not premultiplied. Opaque ones are the same either way. Tried: that way is the quicker up to
 * GTK 4.10, and the slower from 4.12 on. */
GdkMemoryFormat
pg_compat_get_opaque_format(void)
{
  if (!pg_compat_gtk_is_before(12))
    return GDK_MEMORY_DEFAULT;
  return G_BYTE_ORDER == G_LITTLE_ENDIAN ? GDK_MEMORY_B8G8R8A8 : GDK_MEMORY_A8R8G8B8;
}
