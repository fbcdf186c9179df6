/* A puzzle on the clipboard. Its text is written on a worker, and only when someone pastes it. */
#pragma once

#include "model/puzzle.h"

#include <gtk/gtk.h>

/* Both hold a .popgrid file. The second marks its one puzzle as a selection. */
#define PG_MIME_PUZZLES "application/x-popgrid"
#define PG_MIME_PIECE "application/x-popgrid-piece"
#define PG_MIME_TEXT "text/plain;charset=utf-8"

#define PG_TYPE_CLIP (pg_clip_get_type())
G_DECLARE_FINAL_TYPE(PgClip, pg_clip, PG, CLIP, GdkContentProvider)

/* Offers `mime_type`, one of the first two, and plain rows. */
GdkContentProvider *pg_clip_new(const PgPuzzle *puzzle, const char *mime_type);
/* Unlike gdk_clipboard_set_text(), this can send the text of a large board over X11. */
GdkContentProvider *pg_clip_new_for_text(GBytes *text);
/* The puzzle, if `provider` is a clip of that type; otherwise NULL. `provider` may be NULL. */
const PgPuzzle *pg_clip_peek(GdkContentProvider *provider, const char *mime_type);
