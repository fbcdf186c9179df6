/* What the files that make up PgEditor share. */
#pragma once

#include "document/editor/editor.h"

/* What one kind of puzzle is drawn with. */
typedef struct {
  PgTool tool;
  PgTool tool_before_picker;
  PgCell brush;
  PgCell color; /* The latest brush that was not the eraser. */
} PgToolState;

typedef struct {
  /* Takes the stroke on from `last` to `cell`. NULL between strokes. */
  void (*follow)(PgEditor *self, PgPoint cell);
  void (*end)(PgEditor *self); /* May be NULL. */
  PgPoint first, last;
  gboolean entered; /* Whether it has been on the board yet. */

  PgTool tool;
  PgCell ink;
  gboolean toggles; /* Whether the first cell on the board may still turn the ink to the eraser. */
  PgGrid *canvas;   /* What has been drawn, before gravity. */

  /* For cancelling. */
  PgCell old_brush;
  PgRect old_selection;
} PgStroke;

/* The selected cells, lifted off the board. They stay lifted after a move has been committed, so
 * that the next move uncovers what this one covered. */
typedef struct {
  PgGrid *cells; /* NULL if there is no piece. */
  PgGrid *under;
  gboolean floating; /* Whether it waits to be put down. */
} PgPiece;

struct _PgEditor {
  GObject parent_instance;

  PgDocument *document;
  PgPuzzle *drawing;   /* The document's puzzle, held to notice when it changes. */
  guint64 view_serial; /* The document's, to that puzzle. */
  PgPuzzle *preview;   /* May be NULL. */
  gboolean committing;

  GHashTable *tool_states; /* From PgKind to PgToolState. */
  gboolean gravity;
  PgSymmetry symmetry;

  PgPoint cursor;
  PgStroke stroke;
  gboolean can_join;
  PgPoint joint; /* Where the last stroke that drew ended. */

  PgRect selection; /* With a piece it is the piece's place, and may reach past the board. */
  PgPoint anchor;   /* The corner that stays when the selection is stretched. */
  PgPiece piece;
};

/* Of these, only those that commit emit "changed" by themselves. */
void pg_editor_emit_changed(PgEditor *self);
/* Makes the preview, after gravity, an edit of the document. */
void pg_editor_commit(PgEditor *self);
/* NULL shows the document's puzzle. */
void pg_editor_show(PgEditor *self, const PgGrid *grid);
void pg_editor_apply_gravity(PgEditor *self);
PgToolState *pg_editor_get_tool_state(PgEditor *self);
PgRect pg_editor_get_bounds(PgEditor *self);

void pg_editor_forget_stroke(PgEditor *self);
/* Also forgets the piece and the preview. */
void pg_editor_forget_selection(PgEditor *self);
/* Lifts the selected cells if need be, and shows them at `corner`. */
void pg_editor_carry(PgEditor *self, PgPoint corner);
/* Commits the piece where it is shown. */
void pg_editor_put_down(PgEditor *self);
/* Selects from the anchor to `cell`. There must be no floating piece. */
void pg_editor_stretch_selection(PgEditor *self, PgPoint cell);
