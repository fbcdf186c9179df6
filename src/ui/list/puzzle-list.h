/* The document's title and its puzzles, to choose the one in view and to arrange them. */
#pragma once

#include "document/document.h"

#include <adwaita.h>

#define PG_TYPE_PUZZLE_LIST (pg_puzzle_list_get_type())
G_DECLARE_FINAL_TYPE(PgPuzzleList, pg_puzzle_list, PG, PUZZLE_LIST, AdwBin)

void pg_puzzle_list_bind(PgPuzzleList *self, PgDocument *document);
void pg_puzzle_list_edit_title(PgPuzzleList *self);
/* While concealed, the list hides every answer, and the thumbnail of the puzzle in view. */
void pg_puzzle_list_set_concealed(PgPuzzleList *self, gboolean concealed);
