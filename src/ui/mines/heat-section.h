/* The overlay chooser, with a key to the colours while it shows the heat map. */
#pragma once

#include "ui/kind-ui.h"

GtkWidget *pg_heat_section_new(PgStudio *studio);
