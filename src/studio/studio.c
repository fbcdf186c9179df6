#include "studio/studio.h"

#include "base/properties.h"
#include "base/signals.h"
#include "studio/interim-scene.h"

struct _PgStudio {
  GObject parent_instance;

  PgDocument *document;
  PgStorage *storage;
  PgEditor *editor;
  PgAnalysis *analysis;
  PgPlayback *playback;
  PgOverlays *overlays;
  PgShowing *showing;
  PgPresentation *presentation;
  PgMessages *messages;

  PgMode *mode;
  PgPlay play;          /* How the mode was started, if by pg_studio_play(). */
  guint64 seen_version; /* The document's version when follow_editor() last ran. */
  gboolean concealed, board_hidden;

  PgScene *scene;
  guint64 view_serial;     /* The document's view serial when the scene was made. */
  gboolean shows_solution; /* Whether the scene carries marks from a timeline. */
  guint step;              /* The step that the scene shows. */
};

G_DEFINE_FINAL_TYPE(PgStudio, pg_studio, G_TYPE_OBJECT)

enum {
  PROP_DOCUMENT = 1,
  PROP_STORAGE,
  PROP_EDITOR,
  PROP_ANALYSIS,
  PROP_PLAYBACK,
  PROP_OVERLAYS,
  PROP_SHOWING,
  PROP_PRESENTATION,
  PROP_MESSAGES,
  PROP_MODE,
  PROP_HAS_MODE,
  PROP_KIND,
  PROP_HAS_PUZZLE,
  PROP_HAS_BOARD,
  PROP_HAS_SLIDE,
  PROP_EDITS_SLIDE,
  PROP_CONCEALED,
  PROP_HIDES_ANSWER,
  PROP_EDITING,
  PROP_BOARD_HIDDEN,
  PROP_CAN_DRAW,
  PROP_HAS_UNSAVED_WORK,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static guint scene_changed_signal, board_changed_signal, puzzle_changed_signal,
    mode_progressed_signal;

static PgScene *
make_scene(PgStudio *self)
{
  const PgPuzzle *puzzle = pg_editor_get_puzzle(self->editor);
  const PgTimeline *timeline = pg_playback_get_timeline(self->playback);
  const PgTimeline *outgoing = pg_analysis_get_timeline(self->analysis);

  self->step = pg_playback_get_step(self->playback);
  self->shows_solution =
      (timeline != NULL || outgoing != NULL) && (self->step > 0 || !self->concealed);
  if (puzzle == NULL)
    return NULL;
  if (pg_mode_has_own_board(self->mode) ||
      (self->mode != NULL && pg_puzzle_same_problem(puzzle, pg_mode_get_puzzle(self->mode))))
    return pg_mode_scene(self->mode);

  PgScene *overlaid =
      self->step == 0 && !self->concealed ? pg_overlays_scene(self->overlays, puzzle) : NULL;
  if (overlaid != NULL)
    return overlaid;
  if (!self->shows_solution)
    return puzzle->kind->sketch(puzzle);
  if (timeline != NULL)
    return pg_timeline_scene(timeline, self->step, pg_playback_get_phase(self->playback));

  g_autoptr(PgScene) solved = pg_timeline_scene(outgoing, 0, 1);
  return pg_interim_scene_new(puzzle, solved);
}

static gboolean
have_same_shape(const PgPuzzle *a, const PgPuzzle *b)
{
  return a != NULL && b != NULL && a->kind == b->kind && pg_grid_same_size(a->grid, b->grid);
}

static void
update_scene(PgStudio *self)
{
  g_autoptr(PgScene) old = g_steal_pointer(&self->scene);
  gboolean showed_solution = self->shows_solution;
  guint old_step = self->step;
  PgRect cells;

  self->scene = make_scene(self);
  /* Until the next solution comes, an edit changes the look of its cells and their neighbours
   * only. Where pieces fall, it can leave any of them floating. */
  if (old == NULL || self->mode != NULL || self->scene == NULL ||
      !have_same_shape(old->puzzle, self->scene->puzzle) ||
      pg_playback_get_timeline(self->playback) != NULL || old_step > 0 ||
      showed_solution != self->shows_solution || old->puzzle->kind->steps_change_cells) {
    g_signal_emit(self, scene_changed_signal, 0, NULL);
    return;
  }
  cells = pg_grid_difference(old->puzzle->grid, self->scene->puzzle->grid);
  if (!pg_rect_is_empty(cells))
    cells = pg_rect_grow(cells, 1);
  g_signal_emit(self, scene_changed_signal, 0, &cells);
}

static void
on_overlays_changed(PgStudio *self)
{
  g_clear_pointer(&self->scene, pg_scene_unref);
  update_scene(self);
}

/* An overlay waits for the answer and the steps, so that it does not slow them down. */
static void
update_overlays(PgStudio *self)
{
  gboolean may_work = pg_analysis_is_complete(self->analysis) && !pg_studio_hides_answer(self);

  pg_overlays_follow(self->overlays, pg_editor_get_puzzle(self->editor),
                     may_work ? pg_analysis_get_timeline(self->analysis) : NULL);
}

static void
follow_mode(PgStudio *self)
{
  update_scene(self);
  g_signal_emit(self, mode_progressed_signal, 0);
}

static void
replace_mode(PgStudio *self, PgMode *mode)
{
  gboolean changes_board = pg_mode_has_own_board(mode) || pg_mode_has_own_board(self->mode);

  if (mode == self->mode)
    return;
  if (self->mode != NULL)
    g_signal_handlers_disconnect_by_data(self->mode, self);
  g_set_object(&self->mode, mode);
  pg_editor_set_cursor_bounds(self->editor, pg_mode_has_own_board(mode)
                                                ? pg_grid_bounds(pg_mode_get_puzzle(mode)->grid)
                                                : (PgRect){0});
  if (mode != NULL) {
    pg_mode_set_concealed(mode, self->concealed);
    pg_listen(mode, "changed", follow_mode, self);
  }
  /* Dropping the old scene makes update_scene() report every cell as changed after the seek. */
  g_clear_pointer(&self->scene, pg_scene_unref);
  pg_playback_seek(self->playback, 0);
  update_overlays(self);
  if (changes_board)
    g_signal_emit(self, board_changed_signal, 0);
  pg_notify_changed(self);
}

void
pg_studio_set_mode(PgStudio *self, PgMode *mode)
{
  if (mode != NULL)
    pg_editor_select(self->editor, (PgRect){0});
  self->play = PG_PLAY_NONE;
  replace_mode(self, mode);
}

/* Returns NULL if the puzzle cannot be played. */
static PgMode *
new_mode(const PgPuzzle *puzzle, PgPlay play)
{
  if (puzzle == NULL || play == PG_PLAY_NONE)
    return NULL;
  if (play == PG_PLAY_GAME && puzzle->kind->play_game != NULL)
    return puzzle->kind->play_game(puzzle);
  return puzzle->kind->try_it != NULL ? puzzle->kind->try_it(puzzle) : NULL;
}

void
pg_studio_play(PgStudio *self, PgPlay play)
{
  g_autoptr(PgMode) mode = new_mode(pg_studio_finish_puzzle(self), play);

  pg_studio_set_mode(self, mode);
  self->play = mode != NULL ? play : PG_PLAY_NONE;
}

/* Play goes on with another puzzle, unless an edit brought that one into view. It pauses on a text
 * slide. A game on a board of its own would not play that puzzle, so Try It stands in for one. */
static void
resume_play(PgStudio *self, const PgPuzzle *puzzle)
{
  g_autoptr(PgMode) mode = NULL;

  if (self->seen_version != pg_document_get_version(self->document) ||
      pg_mode_has_own_board(self->mode))
    self->play = PG_PLAY_NONE;
  mode = new_mode(puzzle, self->play);
  if (pg_mode_has_own_board(mode)) {
    g_object_unref(mode);
    mode = new_mode(puzzle, PG_PLAY_TRY_IT);
  }
  if (mode == NULL && !pg_puzzle_is_slide(puzzle))
    self->play = PG_PLAY_NONE;
  replace_mode(self, mode);
}

const PgPuzzle *
pg_studio_finish_puzzle(PgStudio *self)
{
  pg_document_finish_edits(self->document);
  return pg_document_get_puzzle(self->document);
}

const PgPuzzle *
pg_studio_get_puzzle(PgStudio *self)
{
  return pg_editor_get_puzzle(self->editor);
}

gboolean
pg_studio_has_board(PgStudio *self)
{
  const PgPuzzle *puzzle = pg_studio_get_puzzle(self);

  return puzzle != NULL && !pg_puzzle_is_slide(puzzle);
}

const PgKind *
pg_studio_get_kind(PgStudio *self)
{
  const PgPuzzle *puzzle = pg_studio_get_puzzle(self);

  return puzzle != NULL ? puzzle->kind : NULL;
}

gboolean
pg_studio_is_editing(PgStudio *self)
{
  return self->mode == NULL && !pg_presentation_is_running(self->presentation);
}

gboolean
pg_studio_edits_slide(PgStudio *self)
{
  return pg_puzzle_is_slide(pg_studio_get_puzzle(self)) && pg_studio_is_editing(self) &&
         !self->board_hidden;
}

void
pg_studio_set_board_hidden(PgStudio *self, gboolean hidden)
{
  if (self->board_hidden == hidden)
    return;
  /* Selected cells could still be cut. */
  if (hidden)
    pg_editor_select(self->editor, (PgRect){0});
  self->board_hidden = hidden;
  pg_notify_changed(self);
}

gboolean
pg_studio_is_board_hidden(PgStudio *self)
{
  return self->board_hidden;
}

gboolean
pg_studio_can_draw(PgStudio *self)
{
  return pg_studio_has_board(self) && self->mode == NULL && !self->board_hidden &&
         !pg_presentation_is_locked(self->presentation);
}

gboolean
pg_studio_has_unsaved_work(PgStudio *self)
{
  return pg_document_is_modified(self->document) || pg_editor_is_busy(self->editor);
}

PgMode *
pg_studio_get_mode(PgStudio *self)
{
  return self->mode;
}

static void
follow_editor(PgStudio *self)
{
  const PgPuzzle *puzzle = pg_editor_get_puzzle(self->editor);
  guint64 view_serial = pg_document_get_view_serial(self->document);
  gboolean is_edit = view_serial == self->view_serial;
  gboolean same_board =
      is_edit && self->scene != NULL &&
      (pg_mode_has_own_board(self->mode) || have_same_shape(puzzle, self->scene->puzzle));
  gboolean solving = pg_analysis_set_puzzle(self->analysis, puzzle);

  self->view_serial = view_serial;
  if (!same_board) {
    pg_analysis_leave_steps(self->analysis);
    pg_analysis_drop_outgoing(self->analysis);
  }
  if (solving)
    pg_playback_set_timeline(self->playback, NULL);
  else if (!same_board)
    pg_playback_seek(self->playback, 0);
  if (solving || !same_board)
    resume_play(self, puzzle);
  pg_showing_follow_puzzle(self->showing, is_edit);
  self->seen_version = pg_document_get_version(self->document);
  update_overlays(self);
  if (!same_board) {
    pg_overlays_drop_outgoing(self->overlays);
    g_signal_emit(self, board_changed_signal, 0);
  }
  g_signal_emit(self, puzzle_changed_signal, 0, is_edit);
  pg_notify_changed(self);
}

static void
update_live_result(PgStudio *self, gboolean is_edit, PgLiveResult *live)
{
  pg_live_result_follow(live, pg_editor_get_puzzle(self->editor),
                        is_edit ? PG_KEEP_BRIEFLY : PG_KEEP_NOTHING);
}

PgLiveResult *
pg_studio_new_live_result(PgStudio *self, const PgSearch *search)
{
  const PgLiveTiming timing = {PG_LANE_SEARCH, .pause_milliseconds = 50, .grace_milliseconds = 200};
  PgLiveResult *live = pg_live_result_new(search, timing);

  g_signal_connect_object(self, "puzzle-changed", G_CALLBACK(update_live_result), live,
                          G_CONNECT_DEFAULT);
  update_live_result(self, FALSE, live);
  return live;
}

static void
follow_analysis(PgStudio *self)
{
  if (pg_analysis_is_complete(self->analysis)) {
    pg_playback_set_timeline(self->playback, pg_analysis_get_timeline(self->analysis));
  } else if (pg_playback_get_timeline(self->playback) != NULL) {
    pg_playback_set_timeline(self->playback, NULL);
  } else if (self->shows_solution && pg_analysis_get_timeline(self->analysis) == NULL) {
    update_scene(self);
  }
  update_overlays(self);
}

void
pg_studio_set_concealed(PgStudio *self, gboolean concealed)
{
  if (self->concealed == concealed)
    return;
  self->concealed = concealed;
  if (self->mode != NULL)
    pg_mode_set_concealed(self->mode, concealed);
  update_scene(self);
  update_overlays(self);
  pg_notify_changed(self);
}

gboolean
pg_studio_is_concealed(PgStudio *self)
{
  return self->concealed;
}

gboolean
pg_studio_hides_answer(PgStudio *self)
{
  return self->concealed || self->mode != NULL;
}

gboolean
pg_studio_covers_cells(PgStudio *self)
{
  return self->mode != NULL && PG_MODE_GET_CLASS(self->mode)->covers_cells;
}

const PgPuzzle *
pg_studio_get_marked_puzzle(PgStudio *self)
{
  if (self->mode != NULL && self->scene != NULL && PG_MODE_GET_CLASS(self->mode)->edits_puzzle)
    return self->scene->puzzle;
  return pg_studio_covers_cells(self) || pg_mode_has_own_board(self->mode)
             ? NULL
             : pg_studio_get_puzzle(self);
}

gboolean
pg_studio_return_to_drawing(PgStudio *self)
{
  gboolean on_drawing = pg_playback_get_step(self->playback) == 0;

  if (self->scene == NULL)
    return FALSE;
  if (!on_drawing || pg_playback_is_playing(self->playback))
    pg_playback_seek(self->playback, 0);
  return on_drawing || !self->scene->puzzle->kind->steps_change_cells;
}

const PgScene *
pg_studio_get_scene(PgStudio *self)
{
  return self->scene;
}

PgDocument *
pg_studio_get_document(PgStudio *self)
{
  return self->document;
}

PgStorage *
pg_studio_get_storage(PgStudio *self)
{
  return self->storage;
}

PgEditor *
pg_studio_get_editor(PgStudio *self)
{
  return self->editor;
}

PgAnalysis *
pg_studio_get_analysis(PgStudio *self)
{
  return self->analysis;
}

PgPlayback *
pg_studio_get_playback(PgStudio *self)
{
  return self->playback;
}

PgOverlays *
pg_studio_get_overlays(PgStudio *self)
{
  return self->overlays;
}

PgShowing *
pg_studio_get_showing(PgStudio *self)
{
  return self->showing;
}

PgPresentation *
pg_studio_get_presentation(PgStudio *self)
{
  return self->presentation;
}

PgMessages *
pg_studio_get_messages(PgStudio *self)
{
  return self->messages;
}

PgStudio *
pg_studio_new(void)
{
  return g_object_new(PG_TYPE_STUDIO, NULL);
}

static void
pg_studio_finalize(GObject *object)
{
  PgStudio *self = PG_STUDIO(object);

  g_clear_pointer(&self->scene, pg_scene_unref);
  g_clear_object(&self->mode);
  g_object_unref(self->messages);
  g_object_unref(self->presentation);
  g_object_unref(self->showing);
  g_object_unref(self->overlays);
  g_object_unref(self->playback);
  g_object_unref(self->analysis);
  g_object_unref(self->editor);
  g_object_unref(self->storage);
  g_object_unref(self->document);
  G_OBJECT_CLASS(pg_studio_parent_class)->finalize(object);
}

static void
pg_studio_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgStudio *self = PG_STUDIO(object);

  switch (id) {
  case PROP_DOCUMENT:
    g_value_set_object(value, self->document);
    break;
  case PROP_STORAGE:
    g_value_set_object(value, self->storage);
    break;
  case PROP_EDITOR:
    g_value_set_object(value, self->editor);
    break;
  case PROP_ANALYSIS:
    g_value_set_object(value, self->analysis);
    break;
  case PROP_PLAYBACK:
    g_value_set_object(value, self->playback);
    break;
  case PROP_OVERLAYS:
    g_value_set_object(value, self->overlays);
    break;
  case PROP_SHOWING:
    g_value_set_object(value, self->showing);
    break;
  case PROP_PRESENTATION:
    g_value_set_object(value, self->presentation);
    break;
  case PROP_MESSAGES:
    g_value_set_object(value, self->messages);
    break;
  case PROP_MODE:
    g_value_set_object(value, self->mode);
    break;
  case PROP_HAS_MODE:
    g_value_set_boolean(value, self->mode != NULL);
    break;
  case PROP_KIND:
    g_value_set_pointer(value, (gpointer)pg_studio_get_kind(self));
    break;
  case PROP_HAS_PUZZLE:
    g_value_set_boolean(value, pg_studio_get_puzzle(self) != NULL);
    break;
  case PROP_HAS_BOARD:
    g_value_set_boolean(value, pg_studio_has_board(self));
    break;
  case PROP_HAS_SLIDE:
    g_value_set_boolean(value, pg_puzzle_is_slide(pg_studio_get_puzzle(self)));
    break;
  case PROP_EDITS_SLIDE:
    g_value_set_boolean(value, pg_studio_edits_slide(self));
    break;
  case PROP_CONCEALED:
    g_value_set_boolean(value, self->concealed);
    break;
  case PROP_HIDES_ANSWER:
    g_value_set_boolean(value, pg_studio_hides_answer(self));
    break;
  case PROP_EDITING:
    g_value_set_boolean(value, pg_studio_is_editing(self));
    break;
  case PROP_BOARD_HIDDEN:
    g_value_set_boolean(value, self->board_hidden);
    break;
  case PROP_CAN_DRAW:
    g_value_set_boolean(value, pg_studio_can_draw(self));
    break;
  case PROP_HAS_UNSAVED_WORK:
    g_value_set_boolean(value, pg_studio_has_unsaved_work(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_studio_class_init(PgStudioClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->get_property = pg_studio_get_property;
  object_class->finalize = pg_studio_finalize;

  properties[PROP_DOCUMENT] =
      g_param_spec_object("document", NULL, NULL, PG_TYPE_DOCUMENT, PG_PARAM_READABLE);
  properties[PROP_STORAGE] =
      g_param_spec_object("storage", NULL, NULL, PG_TYPE_STORAGE, PG_PARAM_READABLE);
  properties[PROP_EDITOR] =
      g_param_spec_object("editor", NULL, NULL, PG_TYPE_EDITOR, PG_PARAM_READABLE);
  properties[PROP_ANALYSIS] =
      g_param_spec_object("analysis", NULL, NULL, PG_TYPE_ANALYSIS, PG_PARAM_READABLE);
  properties[PROP_PLAYBACK] =
      g_param_spec_object("playback", NULL, NULL, PG_TYPE_PLAYBACK, PG_PARAM_READABLE);
  properties[PROP_OVERLAYS] =
      g_param_spec_object("overlays", NULL, NULL, PG_TYPE_OVERLAYS, PG_PARAM_READABLE);
  properties[PROP_SHOWING] =
      g_param_spec_object("showing", NULL, NULL, PG_TYPE_SHOWING, PG_PARAM_READABLE);
  properties[PROP_PRESENTATION] =
      g_param_spec_object("presentation", NULL, NULL, PG_TYPE_PRESENTATION, PG_PARAM_READABLE);
  properties[PROP_MESSAGES] =
      g_param_spec_object("messages", NULL, NULL, PG_TYPE_MESSAGES, PG_PARAM_READABLE);
  properties[PROP_MODE] = g_param_spec_object("mode", NULL, NULL, PG_TYPE_MODE, PG_PARAM_READABLE);
  properties[PROP_HAS_MODE] =
      g_param_spec_boolean("has-mode", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_KIND] = g_param_spec_pointer("kind", NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_HAS_PUZZLE] =
      g_param_spec_boolean("has-puzzle", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HAS_BOARD] =
      g_param_spec_boolean("has-board", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HAS_SLIDE] =
      g_param_spec_boolean("has-slide", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_EDITS_SLIDE] =
      g_param_spec_boolean("edits-slide", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CONCEALED] =
      g_param_spec_boolean("concealed", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HIDES_ANSWER] =
      g_param_spec_boolean("hides-answer", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_EDITING] = g_param_spec_boolean("editing", NULL, NULL, TRUE, PG_PARAM_READABLE);
  properties[PROP_BOARD_HIDDEN] =
      g_param_spec_boolean("board-hidden", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_DRAW] =
      g_param_spec_boolean("can-draw", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HAS_UNSAVED_WORK] =
      g_param_spec_boolean("has-unsaved-work", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  scene_changed_signal = pg_signal_new_with(class, "scene-changed", G_TYPE_POINTER);
  puzzle_changed_signal = pg_signal_new_with(class, "puzzle-changed", G_TYPE_BOOLEAN);
  board_changed_signal = pg_signal_new(class, "board-changed");
  mode_progressed_signal = pg_signal_new(class, "mode-progressed");
}

static void
pg_studio_init(PgStudio *self)
{
  self->document = pg_document_new();
  self->storage = pg_storage_new(self->document);
  self->editor = pg_editor_new(self->document);
  self->analysis = pg_analysis_new();
  self->playback = pg_playback_new();
  self->overlays = pg_overlays_new();
  self->showing = pg_showing_new(self);
  self->presentation = pg_presentation_new(self);
  self->messages = pg_messages_new(self->document);
  pg_listen(self->presentation, "notify", pg_notify_changed, self);
  pg_listen(self->document, "notify::modified", pg_notify_changed, self);
  pg_listen(self->overlays, "changed", on_overlays_changed, self);
  pg_listen(self->editor, "changed", follow_editor, self);
  pg_listen(self->analysis, "changed", follow_analysis, self);
  pg_listen(self->playback, "moved", update_scene, self);
}
