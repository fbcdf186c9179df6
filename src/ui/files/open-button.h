/* Opens a file, a recent file or a lesson. It also records each document for recent.h. */
#pragma once

#include "ui/component.h"

/* Actions: "open-recent", which takes a URI; "clear-recent" and "lessons". */
#define PG_TYPE_OPEN_BUTTON (pg_open_button_get_type())
G_DECLARE_FINAL_TYPE(PgOpenButton, pg_open_button, PG, OPEN_BUTTON, PgComponent)
