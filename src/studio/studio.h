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
#include "studio/overlays.h"
#include "studio/playback.h"

/* Signal "scene-changed" (const PgRect *cells): only these cells look different; NULL if any may.
 * Signal "puzzle-changed" (gboolean is_edit): the editor's puzzle may be another value.
 * Signal "board-changed": the scene is now of another puzzle, or of another size.
 * Signal "concealed-changed": pg_studio_is_concealed() is different.
 * Signal "mode-changed": a mode has begun or ended.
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

/* Returns NULL while the user is drawing. */
PgMode *pg_studio_get_mode(PgStudio *self);
/* Shows `mode`, which is of the editor's puzzle, in place of the drawing and its steps. It lasts
 * until another or NULL is set, the problem changes or the document turns to another puzzle. */
void pg_studio_set_mode(PgStudio *self, PgMode *mode);

/* Goes back to step 0, before an edit of a cell. Returns FALSE if the edit should be dropped,
 * because there is no puzzle or the user pointed at pieces that the step on show had moved. */
gboolean pg_studio_return_to_drawing(PgStudio *self);
