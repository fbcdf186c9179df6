/* The overlay chooser, with a key to the colours while the board shows the heat map. */
#pragma once

#include "ui/component.h"

/* Property "applies": whether the heat map is on the board. */
#define PG_TYPE_HEAT_KEY (pg_heat_key_get_type())
G_DECLARE_FINAL_TYPE(PgHeatKey, pg_heat_key, PG, HEAT_KEY, PgComponent)

GtkWidget *pg_heat_section_new(PgStudio *studio);
