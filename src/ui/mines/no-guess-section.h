/* Tells whether a board needs a guess, sets its start, and makes the deductions the steps. */
#pragma once

#include "ui/component.h"

/* Properties: "search" and "finder", the PgLiveResults of the check and of the Find button; the
 * texts "verdict", "note" and "find-label"; "clears"; and whether each button can be used. */
#define PG_TYPE_NO_GUESS_SECTION (pg_no_guess_section_get_type())
G_DECLARE_FINAL_TYPE(PgNoGuessSection, pg_no_guess_section, PG, NO_GUESS_SECTION, PgComponent)
