/* The jobs that plan and paint pictures on a worker. */
#pragma once

#include "base/runner.h"
#include "export/pictures.h"
#include "ui/export/content.h"

/* `options` with the puzzles and steps of `subject`: the input of each job below. */
gpointer pg_picture_input_new(const PgExportContent *content, PgPictureRequest options);

/* Gives PgPages. */
extern const PgJob pg_picture_planning_job;
/* Gives a GdkTexture of the first page. */
extern const PgJob pg_picture_rendering_job;
/* For too many steps. Gives a `guint`: an earlier last step, with which they would fit. */
extern const PgJob pg_picture_shortening_job;
