/* The picture of an extension: added puyos are ghosts, and raised pieces are outlined. */
#pragma once

#include "kinds/puyo/extend/draft.h"

PgScene *pg_draft_scene_new(const PgDraft *draft);
