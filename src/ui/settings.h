#pragma once

#include <gio/gio.h>

/* Returns the application's settings, which are borrowed. */
GSettings *pg_get_settings(void);
