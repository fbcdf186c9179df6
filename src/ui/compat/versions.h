/* The versions of the libraries that the program runs on, which may be newer than its headers.
 *
 * Each workaround in this folder names the releases that have its fault. "Tried" means that the
 * fault was sought on GTK 4.8, 4.10, 4.12, 4.14, 4.20 and 4.22. A workaround stays on up to the
 * first of those that is free of the fault. */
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
