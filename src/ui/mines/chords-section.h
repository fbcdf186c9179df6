/* The fewest clicks with flags and chords, with ways to watch them and to play the board. */
#pragma once

#include "studio/studio.h"

#include <gtk/gtk.h>

#define PG_TYPE_CHORDS_SECTION (pg_chords_section_get_type())
G_DECLARE_FINAL_TYPE(PgChordsSection, pg_chords_section, PG, CHORDS_SECTION, GtkBox)

GtkWidget *pg_chords_section_new(PgStudio *studio);
