/* The menu of ways to hand puzzles to someone else. Its first section has what opens anywhere, such
 * as a link or a picture. Whatever would show what the window hides is disabled, and so absent. */
#pragma once

#include "ui/component.h"

/* Property "runner": the runner of what is being copied.
 * Actions that copy: "copy-link", "copy-as-image", and "copy-as-ID" for each text format.
 * Actions that open a dialog: "export", "export-slides", "export-worksheet", "export-file",
 * "print", "test-data", and "export-puzzles", which takes the puzzles' indexes as an "au". */
#define PG_TYPE_SHARE_BUTTON (pg_share_button_get_type())
G_DECLARE_FINAL_TYPE(PgShareButton, pg_share_button, PG, SHARE_BUTTON, PgComponent)

void pg_share_button_cancel(PgShareButton *self);
