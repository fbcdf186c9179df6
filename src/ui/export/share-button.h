/* The menu of ways to hand puzzles to someone else. */
#pragma once

#include "ui/component.h"

/* Property "runner": the runner of what is being copied. */
#define PG_TYPE_SHARE_BUTTON (pg_share_button_get_type())
G_DECLARE_FINAL_TYPE(PgShareButton, pg_share_button, PG, SHARE_BUTTON, PgComponent)

void pg_share_button_cancel(PgShareButton *self);
