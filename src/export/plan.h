/* The inside of the pages that pg_pictures_plan() makes. */
#pragma once

#include "export/pictures.h"
#include "export/sink.h"

/* The pictures of one puzzle: a heading over rows of panels, each a board and its caption. */
typedef struct {
  PgPuzzle *puzzle;
  PgTimeline *timeline; /* NULL for the drawing alone. */
  PgScene *scene;       /* Without a timeline, what stands for the drawing; or NULL. */
  guint first_step;
  guint count;       /* Of panels. */
  guint first_panel; /* Among those of all series. */
  char *title;       /* May be NULL, like the next. */
  char *overline;    /* The document's title, above the puzzle's. */

  double cell_size;
  double pixels; /* Of a cell, where the board is an image; 0 for vector art. */
  double text_scale;
  double margin;
  double heading_height;
  PgSize board, panel, size;
  guint columns;
  double x, y; /* On a sheet. */
} PgSeries;

typedef struct {
  PgPages pages;
  PgPictureFormat format;
  PgStyle style;
  gboolean bare, task;
  gboolean is_sheet; /* One page holds every panel. Otherwise each has its own. */
  gboolean numbered;
  GArray *series;
  guint puzzles_before;
  guint n_panels;
  PgSize size; /* Of the sheet; otherwise the least that holds any page. */
} PgPlan;

static inline PgSeries *
pg_plan_get_series(const PgPlan *plan, guint index)
{
  return &g_array_index(plan->series, PgSeries, index);
}

/* The index of the series that holds `panel`. */
guint pg_plan_find_series(const PgPlan *plan, guint panel);

/* `phase` is that of the page's step; 1 is at rest. */
void pg_plan_paint(const PgPlan *plan, guint page, double phase, cairo_t *cr);

/* The encoders. Failures are left in the sink. */
void pg_encode_png(const PgPages *pages, guint page, PgSink *sink, PgProgress *progress);
void pg_encode_svg(const PgPages *pages, guint page, PgSink *sink, PgProgress *progress);
void pg_encode_gif(const PgPlan *plan, PgSink *sink, PgProgress *progress);
