/* How a plain solver reports what it does. Each solver has its own enumeration of events. */
#pragma once

#include "model/rect.h"

typedef struct {
  void (*on_event)(gpointer data, int event, PgPoint cell);
  gpointer data;
} PgListener;

/* An event that is about no cell is given this one. */
#define PG_NOWHERE ((PgPoint){-1, -1})

/* Marks a function that runs a solver without a listener. The compiler inlines a copy of the solver
 * into that function, and every pg_listener_notify() drops out of the copy. */
#define PG_WITHOUT_LISTENER __attribute__((flatten))

/* `listener` is NULL when nobody listens. */
static inline void
pg_listener_notify(const PgListener *listener, int event, PgPoint cell)
{
  if (G_UNLIKELY(listener != NULL))
    listener->on_event(listener->data, event, cell);
}
