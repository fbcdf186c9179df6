/* A note about an import or a copy, which goes away by itself once it no longer applies. */
#pragma once

#include "document/document.h"

#include <adwaita.h>

typedef enum {
  PG_NOTE_ON_LIST,   /* Holds until a puzzle is added or removed, as by undoing the import. */
  PG_NOTE_ON_PUZZLE, /* Holds until the puzzle in view is edited or left. */
} PgNoteSubject;

#define PG_TYPE_NOTE_BAR (pg_note_bar_get_type())
G_DECLARE_FINAL_TYPE(PgNoteBar, pg_note_bar, PG, NOTE_BAR, AdwBin)

/* Takes its place under `sibling`, whose box owns it. */
PgNoteBar *pg_note_bar_new(PgDocument *document, GtkWidget *sibling);
void pg_note_bar_show(PgNoteBar *self, PgNoteSubject subject, const char *text);
void pg_note_bar_hide(PgNoteBar *self);
