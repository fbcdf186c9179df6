/* Short forms for GObject properties. */
#pragma once

#include <glib-object.h>

/* A readable property is derived from other state, and pg_notify_changed() announces it. */
#define PG_PARAM_READABLE (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
/* A settable property is announced by its setter, and only when it gets another value. */
#define PG_PARAM_SETTABLE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

/* Emits "notify" for each read-only property of the object's own class whose value differs from
 * that at the previous call. The first call notifies them all. One edit can change any of several
 * derived properties, and comparing spares each edit from knowing which. The signature suits
 * pg_listen(). */
void pg_notify_changed(gpointer object);
