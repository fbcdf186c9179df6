/* Offers the lessons and the manual at the first start. */
#pragma once

#include "ui/component.h"

#define PG_TYPE_WELCOME_BAR (pg_welcome_bar_get_type())
G_DECLARE_FINAL_TYPE(PgWelcomeBar, pg_welcome_bar, PG, WELCOME_BAR, PgComponent)
