/* The dialog that offers the lessons. */
#pragma once

#include "ui/window.h"

void pg_gallery_show(PgWindow *window);
