/* The playback buttons, slider, position and speed. The widget's frame clock advances the playback.
 */
#pragma once

#include "ui/component.h"

/* Actions: "first-step", "previous-step", "play", "next-step", "finish-move", "last-step" and
 * "playback-speed". */
#define PG_TYPE_TRANSPORT (pg_transport_get_type())
G_DECLARE_FINAL_TYPE(PgTransport, pg_transport, PG, TRANSPORT, PgComponent)
