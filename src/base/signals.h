/* Short forms for GObject signals. Most have no argument: a listener reads what it needs. */
#pragma once

#include <glib-object.h>

static inline guint
pg_signal_new(gpointer class, const char *name)
{
  return g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, 0);
}

/* A signal with one argument. */
static inline guint
pg_signal_new_with(gpointer class, const char *name, GType argument)
{
  return g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, 1, argument);
}

/* Calls `method(listener)` on each emission, for as long as the listener lives. */
#define pg_listen(source, signal, method, listener)                                                \
  g_signal_connect_object(source, signal, G_CALLBACK(method), listener, G_CONNECT_SWAPPED)
