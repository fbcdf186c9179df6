#pragma once

#include <gtk/gtk.h>

/* Returns the format of cairo's ARGB32 pixels that is quickest to draw, if they are all opaque. */
GdkMemoryFormat pg_compat_get_opaque_format(void);
