/* A link in words. */
#pragma once

#include "kinds/puyo/groups.h"

/* "4 red". */
char *pg_puyo_describe_group(PgCell color, guint size);
/* `groups` holds at least one PgPuyoGroup. */
PgCaption pg_puyo_describe_link(const GArray *groups, gint64 score);
