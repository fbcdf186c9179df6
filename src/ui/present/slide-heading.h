/* The top of a slide: the puzzle's title, and the presenter's buttons. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_SLIDE_HEADING (pg_slide_heading_get_type())
G_DECLARE_FINAL_TYPE(PgSlideHeading, pg_slide_heading, PG, SLIDE_HEADING, PgComponent)
