/* A picture of what an edit will leave, with the cells that it cuts off faded and in red. */
#pragma once

#include "model/puzzle.h"

#include <gtk/gtk.h>

/* The preview's size comes from CSS. */
#define PG_TYPE_RESHAPE_PREVIEW (pg_reshape_preview_get_type())
G_DECLARE_FINAL_TYPE(PgReshapePreview, pg_reshape_preview, PG, RESHAPE_PREVIEW, GtkWidget)

/* `frame` is where `after` lies, in the cells of `before`. */
void pg_reshape_preview_show(PgReshapePreview *self, const PgPuzzle *before, const PgPuzzle *after,
                             PgRect frame);
