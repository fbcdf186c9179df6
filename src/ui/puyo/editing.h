/* What the editors of pairs and goals share: the field in view, and edits of it. */
#pragma once

#include "kinds/puyo/puyo.h"
#include "studio/studio.h"

/* The document's puzzle if it is a Puyo field, and otherwise NULL. */
const PgPuzzle *pg_get_field(PgStudio *studio);
/* The same, once any stroke or floating piece is part of it. */
const PgPuzzle *pg_finish_field(PgStudio *studio);
/* Its setup if it can have pairs and a goal, and otherwise an empty one. */
const PgPuyoSetup *pg_get_nazo_setup(PgStudio *studio);

/* Each is one step of undo, or none if it changes nothing or the field cannot have pairs. */
void pg_edit_goal(PgStudio *studio, PgPuyoGoal goal);
void pg_edit_turn_order(PgStudio *studio, guint from, guint to);
/* As pg_nazo_splice_turns(). Past the limit, the document emits "refused" and this is FALSE. */
gboolean pg_edit_turns(PgStudio *studio, guint position, guint n_removed, const PgPuyoTurn *added);
