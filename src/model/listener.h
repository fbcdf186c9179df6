/* How a plain solver reports what it does. Each solver has its own enumeration of events. */
#pragma once

#include "model/rect.h"

typedef struct {
  void (*on_event)(gpointer data, int event, PgPoint cell);
  gpointer data;
} PgListener;

/* The cell of an event that is about none. */
#define PG_NOWHERE ((PgPoint){-1, -1})

/* For a function that runs a solver with no listener. The compiler builds a copy of the solver into
 * it, from which every pg_listener_notify() drops out. */
#define PG_WITHOUT_LISTENER __attribute__((flatten))

/* `listener` is NULL when nobody listens. */
static inline void
pg_listener_notify(const PgListener *listener, int event, PgPoint cell)
{
  if (G_UNLIKELY(listener != NULL))
    listener->on_event(listener->data, event, cell);
}
