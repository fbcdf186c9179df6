/* The end of the Design page, for any kind: the way to the Generate dialog. */
#pragma once

#include "ui/kind-ui.h"

GtkWidget *pg_generate_section_new(PgStudio *studio);
