/* How a plain solver reports what it does. Each solver has its own enumeration of events. */
#pragma once

#include "model/rect.h"

typedef struct {
  void (*hear)(gpointer data, int event, PgPoint cell);
  gpointer data;
} PgListener;

/* The cell of an event that is about none. */
#define PG_NOWHERE ((PgPoint){-1, -1})

/* For a function that runs a solver with no listener. The compiler builds a copy of the solver into
 * it, from which every pg_tell() drops out. */
#define PG_SILENT __attribute__((flatten))

/* `listener` is NULL when nobody listens. */
static inline void
pg_tell(const PgListener *listener, int event, PgPoint cell)
{
  if (G_UNLIKELY(listener != NULL))
    listener->hear(listener->data, event, cell);
}
