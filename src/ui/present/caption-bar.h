/* The bar under a presented board shows what the step does, and the answer or a button for it. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_CAPTION_BAR (pg_caption_bar_get_type())
G_DECLARE_FINAL_TYPE(PgCaptionBar, pg_caption_bar, PG, CAPTION_BAR, PgComponent)
