/* What the files that make up PgWindow share. */
#pragma once

#include "studio/presentation.h"
#include "studio/studio.h"
#include "ui/board/board-view.h"
#include "ui/check/check-page.h"
#include "ui/files/note-bar.h"
#include "ui/list/puzzle-list.h"
#include "ui/message-bar.h"
#include "ui/panel/answer-view.h"
#include "ui/panel/pages.h"
#include "ui/present/screen.h"
#include "ui/tools/drawing.h"
#include "ui/tools/palette.h"
#include "ui/transport.h"
#include "ui/window.h"

typedef enum {
  PG_CLOSING_NOT,
  PG_CLOSING_ASKING,
  PG_CLOSING_AFTER_SAVE,
} PgClosing;

typedef struct {
  PgRunner *runner;
  PgSource *source; /* What is being read, or asked about; or NULL. */
} PgPendingRead;

struct _PgWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *window_title;
  PgMessageBar *message_bar;
  PgMessageBar *recovery_bar; /* Apart, since opening and saving hide the other. */
  AdwToastOverlay *toasts;
  GtkBox *job_bars;
  AdwSplitButton *open_button;
  GtkMenuButton *add_button, *edit_button, *main_button;
  GMenuModel *add_menu, *main_menu;
  GtkWidget *empty_page, *studio_page;
  AdwBin *tool_slot, *view_slot;
  GtkOverlay *board_overlay;
  GtkWidget *header_bar, *tool_row, *side_separator, *side_panel;
  AdwBin *heading_slot, *caption_slot, *aside_slot; /* Shown while presenting. */
  GtkWidget *list_pane;
  PgPuzzleList *puzzle_list;
  PgPalette *palette;
  GtkWidget *palette_pane;
  PgBoardView *board;
  PgTransport *transport;
  PgAnswerView *answer_view;
  PgPanelPages *pages;
  AdwBin *check_slot;
  /* NULL until the page is first used. */
  PgCheckPage *check_page;
  GtkWidget *counterexample_bar;

  AdwToast *toast; /* The one on show, or NULL. */
  guint64 offered_version;
  guint withdrawal;

  int width, height; /* Of its surface. */
  GSettings *settings;
  PgRecovery *recovery;
  PgStudio *studio;
  /* The studio's. */
  PgDocument *document;
  PgStorage *storage;
  PgEditor *editor;
  PgDrawing *drawing; /* The board's. */
  PgRunner *paster;
  PgRunner *copier;
  gboolean had_several_puzzles;

  PgPresentation *presentation;
  PgScreen *screen;
  GtkBuilder *slide;
  GtkEventController *clicker;

  PgPendingRead opening, importing; /* Apart, so that a paste does not cancel an open. */
  PgClosing closing;
  PgNoteBar *note_bar;
};

/* Each adds its actions and listeners. */
void pg_window_init_toasts(PgWindow *self);
void pg_window_init_editing(PgWindow *self);
void pg_window_init_opening(PgWindow *self);
void pg_window_init_saving(PgWindow *self);
void pg_window_init_recovery(PgWindow *self);
void pg_window_init_recent(PgWindow *self);
void pg_window_init_lessons(PgWindow *self);
void pg_window_init_list(PgWindow *self);
void pg_window_init_view(PgWindow *self);
void pg_window_init_presenting(PgWindow *self);
void pg_window_init_check(PgWindow *self);
void pg_window_init_tools(PgWindow *self);
void pg_window_init_clipboard(PgWindow *self);
void pg_window_init_generating(PgWindow *self);
void pg_window_init_test_data(PgWindow *self);
void pg_window_init_modes(PgWindow *self);
void pg_window_init_play(PgWindow *self);
void pg_window_init_reshaping(PgWindow *self);
void pg_window_init_export(PgWindow *self);

/* Reads on a worker, and adds the puzzles to the document as one edit. */
void pg_window_import(PgWindow *self, PgSource *source);

/* FALSE during a mode, and while presenting unless drawing has been asked for. */
gboolean pg_window_may_draw(PgWindow *self);

/* Suits the text and cells of a presentation to a window of this size. */
void pg_window_scale_presentation(PgWindow *self, int width, int height);

/* `text` is plain. */
void pg_window_toast(PgWindow *self, const char *text);
/* The same, with a button that undoes the latest edit. */
void pg_window_offer_undo(PgWindow *self, const char *text);
void pg_window_forget_toast(PgWindow *self);

/* Shows the page that suits the document. */
void pg_window_update_page(PgWindow *self);
void pg_window_focus_board(PgWindow *self);
