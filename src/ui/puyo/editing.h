/* What the editors of pairs and goals share: the field in view, and edits of it. */
#pragma once

#include "kinds/puyo/puyo.h"
#include "studio/studio.h"

/* Returns the document's puzzle if it is a Puyo field, and otherwise NULL. This function and
 * pg_get_nazo_setup() accept a NULL studio, which a component has at first. */
const PgPuzzle *pg_get_field(PgStudio *studio);
/* Commits any stroke or floating piece, and then returns pg_get_field(). */
const PgPuzzle *pg_finish_field(PgStudio *studio);
/* Returns the field's setup if it can have pairs and a goal, and otherwise an empty setup. */
const PgPuyoSetup *pg_get_nazo_setup(PgStudio *studio);

/* Each edit is one step of undo, or none if it changes nothing or the field cannot have pairs. */
void pg_edit_goal(PgStudio *studio, PgPuyoGoal goal);
void pg_edit_turn_order(PgStudio *studio, guint from, guint to);
/* Applies pg_nazo_splice_turns(). Past the limit, it emits "refused" and returns FALSE. */
gboolean pg_edit_turns(PgStudio *studio, guint position, guint n_removed, const PgPuyoTurn *added);

/* Adds the cells and setup of `made` after the field in view, as one edit, and shows them. The new
 * puzzle has `title`, and the field's author and tags. */
void pg_add_beside_field(PgStudio *studio, const PgPuzzle *made, const char *title);
