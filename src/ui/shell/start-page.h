/* What a window without puzzles offers. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_START_PAGE (pg_start_page_get_type())
G_DECLARE_FINAL_TYPE(PgStartPage, pg_start_page, PG, START_PAGE, PgComponent)
