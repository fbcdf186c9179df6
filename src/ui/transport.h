/* The playback buttons, slider and position. The widget's frame clock advances the playback. */
#pragma once

#include "studio/studio.h"

#include <adwaita.h>

#define PG_TYPE_TRANSPORT (pg_transport_get_type())
G_DECLARE_FINAL_TYPE(PgTransport, pg_transport, PG, TRANSPORT, AdwBin)

/* Also adds the playback actions to `actions`. */
void pg_transport_bind(PgTransport *self, PgStudio *studio, GActionMap *actions);
