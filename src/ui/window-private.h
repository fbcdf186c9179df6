/* What window.c shares with the files of ui/files, which open, save and recover its document. */
#pragma once

#include "ui/window.h"

typedef enum {
  PG_CLOSING_NOT,
  PG_CLOSING_ASKING,
  PG_CLOSING_AFTER_SAVE,
} PgClosing;

typedef struct {
  PgRunner *runner;
  PgSource *source; /* What is being read, or awaits the user's choice of a kind; or NULL. */
} PgPendingRead;

struct _PgWindow {
  AdwApplicationWindow parent_instance;

  GtkMenuButton *main_button;
  GMenuModel *main_menu;
  GtkWidget *message_area, *collection, *workspace;

  PgStudio *studio;
  /* The studio owns these three. */
  PgDocument *document;
  PgStorage *storage;
  PgMessages *messages;

  PgRecovery *recovery;
  /* Each has a runner, so that a paste does not cancel an open. */
  PgPendingRead opening, importing;
  guint resumed_index; /* The puzzle to show once pg_window_resume() has read its source. */
  PgClosing closing;
};

/* Each of these adds the actions and signal handlers of one file. */
void pg_window_init_opening(PgWindow *self);
void pg_window_init_saving(PgWindow *self);
void pg_window_init_recovery(PgWindow *self);

/* The template connects the job bars to these. */
void pg_window_cancel_opening(PgWindow *self);
void pg_window_cancel_importing(PgWindow *self);
void pg_window_cancel_saving(PgWindow *self);
