/* Shows the studio's messages: bars above its content, and toasts over it. */
#pragma once

#include "ui/component.h"

/* Property "content": the widget under the bars. */
#define PG_TYPE_MESSAGE_AREA (pg_message_area_get_type())
G_DECLARE_FINAL_TYPE(PgMessageArea, pg_message_area, PG, MESSAGE_AREA, PgComponent)
