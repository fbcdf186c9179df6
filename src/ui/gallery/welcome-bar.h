/* Offers the lessons and the manual, until it is dismissed or another document is opened. */
#pragma once

#include "ui/component.h"

/* Action "welcome": shows the bar, which starts hidden. */
#define PG_TYPE_WELCOME_BAR (pg_welcome_bar_get_type())
G_DECLARE_FINAL_TYPE(PgWelcomeBar, pg_welcome_bar, PG, WELCOME_BAR, PgComponent)
