/* Names the steps on show above the board, unless they are those of the plain answer. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_SOURCE_BAR (pg_source_bar_get_type())
G_DECLARE_FINAL_TYPE(PgSourceBar, pg_source_bar, PG, SOURCE_BAR, PgComponent)
