/* Everything that one window shows, wired together and free of widgets. Data flows one way:
 *
 *   document -> editor -> analysis -> playback -> scene
 */
#pragma once

#include "document/editor/editor.h"
#include "document/storage/storage.h"
#include "model/mode.h"
#include "studio/analysis.h"
#include "studio/live-result.h"
#include "studio/messages.h"
#include "studio/overlays.h"
#include "studio/playback.h"
#include "studio/presentation.h"
#include "studio/showing.h"

/* Properties: each of the parts that the getters below return, such as "document"; and "mode",
 * "has-mode", "kind", "has-puzzle", "has-board", "has-slide", "edits-slide", "concealed",
 * "hides-answer", "editing", "board-hidden", "can-draw" and "has-unsaved-work".
 *
 * Signal "scene-changed" (const PgRect *cells): only these cells look different; NULL if any may.
 * Signal "puzzle-changed" (gboolean is_edit): the editor's puzzle may be another value.
 * Signal "board-changed": the scene is now of another puzzle, or of another size.
 * Signal "mode-progressed": the mode's status may be different. */
#define PG_TYPE_STUDIO (pg_studio_get_type())
G_DECLARE_FINAL_TYPE(PgStudio, pg_studio, PG, STUDIO, GObject)

PgStudio *pg_studio_new(void);

PgDocument *pg_studio_get_document(PgStudio *self);
PgStorage *pg_studio_get_storage(PgStudio *self);
PgEditor *pg_studio_get_editor(PgStudio *self);
PgAnalysis *pg_studio_get_analysis(PgStudio *self);
PgPlayback *pg_studio_get_playback(PgStudio *self);
/* The scene shows the chosen overlay on step 0, unless pg_studio_hides_answer(). */
PgOverlays *pg_studio_get_overlays(PgStudio *self);
PgShowing *pg_studio_get_showing(PgStudio *self);
PgPresentation *pg_studio_get_presentation(PgStudio *self);
PgMessages *pg_studio_get_messages(PgStudio *self);

/* Returns the puzzle to show, which may be the preview of a stroke; or NULL. */
const PgPuzzle *pg_studio_get_puzzle(PgStudio *self);
/* Returns the puzzle for a command to edit, copy or export; or NULL. Any stroke or floating piece
 * becomes a part of it first. */
const PgPuzzle *pg_studio_finish_puzzle(PgStudio *self);
/* Whether there is a puzzle, and it is no text slide. */
gboolean pg_studio_has_board(PgStudio *self);
/* Returns NULL without a puzzle. */
const PgKind *pg_studio_get_kind(PgStudio *self);
/* The studio is editing unless it has a mode or is presenting. */
gboolean pg_studio_is_editing(PgStudio *self);
/* Whether a text slide is in view to be edited: it is neither presented nor hidden. */
gboolean pg_studio_edits_slide(PgStudio *self);
/* The board is hidden while something else fills the window. */
void pg_studio_set_board_hidden(PgStudio *self, gboolean hidden);
gboolean pg_studio_is_board_hidden(PgStudio *self);
/* Drawing needs a board on show, and is off during a mode and in a locked presentation. */
gboolean pg_studio_can_draw(PgStudio *self);
/* A stroke or a floating piece counts as unsaved work too. */
gboolean pg_studio_has_unsaved_work(PgStudio *self);

/* Returns a new, inactive live result that follows the editor's puzzle. `search` is static. */
PgLiveResult *pg_studio_new_live_result(PgStudio *self, const PgSearch *search);

/* Returns what the board looks like now, or NULL without a puzzle. */
const PgScene *pg_studio_get_scene(PgStudio *self);

/* While concealed, step 0 is the bare drawing, without the marks that give the answer away. Views
 * must also hide the answer and whatever tells it, such as the number of steps. */
void pg_studio_set_concealed(PgStudio *self, gboolean concealed);
gboolean pg_studio_is_concealed(PgStudio *self);

/* The answer is hidden while the studio is concealed or has a mode. A copy or a picture may then
 * show only the scene. */
gboolean pg_studio_hides_answer(PgStudio *self);
/* Returns whether the mode is a game that hides the drawing as well as the answer. */
gboolean pg_studio_covers_cells(PgStudio *self);

/* Returns the puzzle whose annotations are on show, or NULL. A mode that leads to an edit shows
 * those of its scene, and one that covers the cells or has its own board shows none. */
const PgPuzzle *pg_studio_get_marked_puzzle(PgStudio *self);

/* Returns NULL while the user is drawing. */
PgMode *pg_studio_get_mode(PgStudio *self);
/* Shows `mode`, which is of the editor's puzzle, in place of the drawing and its steps. It lasts
 * until another or NULL is set, the problem changes or the document turns to another puzzle. */
void pg_studio_set_mode(PgStudio *self, PgMode *mode);

typedef enum {
  PG_PLAY_NONE,
  PG_PLAY_TRY_IT, /* PgKind.try_it */
  PG_PLAY_GAME,   /* PgKind.play_game, or Try It for a kind without a game. */
} PgPlay;

/* Starts one of the kind's modes, which starts again for each puzzle that the user turns to. */
void pg_studio_play(PgStudio *self, PgPlay play);

/* Goes back to step 0, before an edit of a cell. Returns FALSE if the edit should be dropped,
 * because there is no puzzle or the user pointed at pieces that the step on show had moved. */
gboolean pg_studio_return_to_drawing(PgStudio *self);
