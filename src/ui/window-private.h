/* What the files that make up PgWindow share. */
#pragma once

#include "document/studio.h"
#include "ui/board/board-view.h"
#include "ui/list/puzzle-list.h"
#include "ui/notice.h"
#include "ui/palette.h"
#include "ui/panel/answer-view.h"
#include "ui/panel/step-list.h"
#include "ui/transport.h"
#include "ui/window.h"

typedef enum {
  PG_CLOSING_NOT,
  PG_CLOSING_ASKING,
  PG_CLOSING_AFTER_SAVE,
} PgClosing;

struct _PgWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *window_title;
  PgNotice *notice;
  AdwToastOverlay *toasts;
  GtkBox *job_bars;
  GtkStack *pages;
  GtkWidget *list_pane;
  PgPuzzleList *puzzle_list;
  PgPalette *palette;
  PgBoardView *board;
  PgTransport *transport;
  PgAnswerView *answer_view;
  PgStepList *step_list;

  GSettings *settings;
  PgStudio *studio;
  /* The studio's. */
  PgDocument *document;
  PgStorage *storage;
  PgEditor *editor;
  gboolean had_several_puzzles;

  PgRunner *opener;
  PgSource *opening; /* What is being read, or asked about. */
  PgClosing closing;
};

/* Each adds its actions and listeners. */
void pg_window_init_editing(PgWindow *self);
void pg_window_init_opening(PgWindow *self);
void pg_window_init_saving(PgWindow *self);

/* `text` is plain. */
void pg_window_toast(PgWindow *self, const char *text);
/* Shows the page that suits the document. */
void pg_window_update_page(PgWindow *self);
void pg_window_focus_board(PgWindow *self);
