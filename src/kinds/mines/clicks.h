/* The solution click by click, as the plain solver finds it: the openings in reading order, then
 * the single cells. */
#pragma once

#include "model/timeline.h"

#include <gio/gio.h>

typedef struct {
  PgPoint cell;
  guint revealed; /* Cells that this click is the first to open. */
  guint waves;    /* How many waves (see plain.h) the click takes; 1 for a single cell. */
} PgMinesClick;

/* Returns NULL only when cancelled. */
PgTimeline *pg_mines_clicks_new(const PgPuzzle *puzzle, GCancellable *cancellable);
/* `step` counts from 1. */
PgMinesClick pg_mines_clicks_get(const PgTimeline *clicks, guint step);
