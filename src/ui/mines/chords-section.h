/* The fewest clicks with flags and chords, and a button that makes them the steps. */
#pragma once

#include "ui/component.h"

/* Properties: "search", the PgLiveResult; the texts "verdict", "note" and "figures"; "proved";
 * "waiting", for a board too large to be searched unasked; and "has-path". */
#define PG_TYPE_CHORDS_SECTION (pg_chords_section_get_type())
G_DECLARE_FINAL_TYPE(PgChordsSection, pg_chords_section, PG, CHORDS_SECTION, PgComponent)
