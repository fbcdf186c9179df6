/* The top of the side panel: the puzzle's texts, its answer, the figures behind that, and any
 * warning with the button that puts it right. */
#pragma once

#include "studio/studio.h"

#include <adwaita.h>

#define PG_TYPE_ANSWER_VIEW (pg_answer_view_get_type())
G_DECLARE_FINAL_TYPE(PgAnswerView, pg_answer_view, PG, ANSWER_VIEW, AdwBin)

/* Screen readers get the answer as the description of `board`, which has the focus. */
void pg_answer_view_bind(PgAnswerView *self, PgStudio *studio, GSettings *settings,
                         GtkWidget *board);
void pg_answer_view_edit_title(PgAnswerView *self);
