/* The jobs that plan and paint pictures on a worker. */
#pragma once

#include "base/runner.h"
#include "export/pictures.h"
#include "ui/export/content.h"

/* Returns the input of any job below: `options`, with the puzzles and steps of `content`. */
gpointer pg_picture_input_new(const PgExportContent *content, PgPictureRequest options);

/* This job gives PgPages. */
extern const PgJob pg_picture_planning_job;
/* This job gives a GdkTexture of the first page. */
extern const PgJob pg_picture_rendering_job;
/* For a range of too many steps, this job gives a `guint`: an earlier last step that fits. */
extern const PgJob pg_picture_shortening_job;
