/* The versions of the libraries that the program runs on, which may be newer than its headers.
 *
 * Each workaround in this folder names the releases that have its fault. "Tried" means that the
 * fault was sought by running them. A workaround stays on up to the first release that is known to
 * be free of the fault, and has no gate if none is. */
#pragma once

#include <adwaita.h>

static inline gboolean
pg_compat_gtk_is_before(guint minor)
{
  return gtk_check_version(4, minor, 0) != NULL;
}

static inline gboolean
pg_compat_adwaita_is_before(guint minor)
{
  return adw_get_major_version() == 1 && adw_get_minor_version() < minor;
}
