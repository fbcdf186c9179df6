/* A mode is something to do on a board other than drawing, such as playing it. While a studio has a
 * mode, the mode supplies the scene and takes the board's input. It never changes the document. */
#pragma once

#include "model/scene.h"

typedef enum {
  PG_PRESS_PRIMARY,   /* The left button, or Enter. */
  PG_PRESS_SECONDARY, /* The right button, or F. */
} PgPress;

typedef enum {
  PG_COMMAND_PROCEED,
  PG_COMMAND_FINISH,
  PG_N_COMMANDS,
} PgCommand;

typedef enum {
  PG_TONE_NEUTRAL,
  PG_TONE_GOOD,
  PG_TONE_BAD,
} PgTone;

/* What the window shows about a mode, in translated words. */
typedef struct {
  char *task;     /* What is asked. A way to play gets PgKind.describe_task by default. */
  char *heading;  /* "Clicks: 3 · Minimum: 8" */
  char *sentence; /* What just happened, or what to do. */
  char *spoken;   /* What a screen reader adds to the cursor's cell; or NULL. */
  PgRect focus;   /* Where the cursor goes after a key that the mode takes; or empty. */
  PgTone tone;
  const char *commands[PG_N_COMMANDS]; /* Static labels; NULL for a command that is not on offer. */
  const char *number_name;             /* Static; NULL unless the mode asks for a number. */
  guint number, max_number;
  gboolean withholds_answer; /* Whether the status would say more if it were not concealed. */
  gboolean can_undo;         /* Whether the mode can be undone or restarted. */
  gboolean moving;           /* Whether the mode needs pg_mode_advance(). */
} PgModeStatus;

void pg_mode_status_clear(PgModeStatus *status);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PgModeStatus, pg_mode_status_clear)

/* Signal "changed": the scene or the status may be different. */
#define PG_TYPE_MODE (pg_mode_get_type())
G_DECLARE_DERIVABLE_TYPE(PgMode, pg_mode, PG, MODE, GObject)

struct _PgModeClass {
  GObjectClass parent_class;

  gboolean covers_cells; /* Whether the player must not learn what the drawing holds. */
  gboolean edits_puzzle; /* Whether the mode leads to an edit, and is not a way to play. */
  /* Whether the mode plays on a board of its own, of any size. Such a mode does not try the puzzle
   * in view, so it shows none of its marks and does not go on to other puzzles. */
  gboolean has_own_board;
  PgScene *(*scene)(PgMode *self);
  void (*describe)(PgMode *self, PgModeStatus *status);
  void (*press)(PgMode *self, PgPoint cell, PgPress press);
  void (*undo)(PgMode *self);
  void (*restart)(PgMode *self);

  /* The remaining functions may be NULL. */
  void (*hover)(PgMode *self, PgPoint cell);
  gboolean (*key)(PgMode *self, const char *name);
  void (*command)(PgMode *self, PgCommand command);
  void (*set_number)(PgMode *self, guint number);
  void (*advance)(PgMode *self, double seconds);
};

/* These three are for subclasses. */
gpointer pg_mode_new(GType type, const PgPuzzle *puzzle);
void pg_mode_changed(gpointer self);
gboolean pg_mode_is_concealed(PgMode *self);

/* While a mode is concealed, its status does not tell the answer ahead of the player. */
void pg_mode_set_concealed(PgMode *self, gboolean concealed);

/* `self` may be NULL. */
gboolean pg_mode_has_own_board(PgMode *self);
const PgPuzzle *pg_mode_get_puzzle(PgMode *self);
/* Returns a new reference to a scene of the puzzle's kind and size. */
PgScene *pg_mode_scene(PgMode *self);
/* Free the result with pg_mode_status_clear(). */
PgModeStatus pg_mode_describe(PgMode *self);

/* A cell off the board is ignored. */
void pg_mode_press(PgMode *self, PgPoint cell, PgPress press);
/* The pointer has moved to a cell, which may be off the board. */
void pg_mode_hover(PgMode *self, PgPoint cell);
/* `name` is as in "Left", "z" or "7"; the wheel's are "ScrollUp" and "ScrollDown". Returns whether
 * the mode took the key; if not, arrows move the cursor and Enter presses there. */
gboolean pg_mode_key(PgMode *self, const char *name);
void pg_mode_command(PgMode *self, PgCommand command);
void pg_mode_set_number(PgMode *self, guint number);
void pg_mode_undo(PgMode *self);
void pg_mode_restart(PgMode *self);
/* A mode has no clock, so the widget that draws it advances it. INFINITY ends the motion. */
void pg_mode_advance(PgMode *self, double seconds);
