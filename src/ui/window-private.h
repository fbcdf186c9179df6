/* What the files that make up PgWindow share. */
#pragma once

#include "studio/presentation.h"
#include "studio/studio.h"
#include "ui/board/board-view.h"
#include "ui/check/check-page.h"
#include "ui/files/expiring-bar.h"
#include "ui/list/puzzle-list.h"
#include "ui/message-bar.h"
#include "ui/panel/answer-view.h"
#include "ui/panel/pages.h"
#include "ui/present/fullscreen.h"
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
  PgSource *source; /* What is being read, or awaits the user's choice of a kind; or NULL. */
} PgPendingRead;

struct _PgWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *window_title;
  PgMessageBar *message_bar;
  /* Opening and saving hide `message_bar`, but must not hide this one. */
  PgMessageBar *recovery_bar;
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
  /* These two are NULL until the Check page is first used. */
  PgCheckPage *check_page;
  GtkWidget *counterexample_bar;

  AdwToast *toast; /* The toast on show, or NULL. */
  guint64 undo_toast_version;
  guint dismiss_source;

  int width, height; /* The size of the window's surface. */
  GSettings *settings;
  PgRecovery *recovery;
  PgStudio *studio;
  /* The studio owns these three. */
  PgDocument *document;
  PgStorage *storage;
  PgEditor *editor;
  PgDrawing *drawing; /* The board owns this. */
  PgRunner *paster;
  PgRunner *copier;
  gboolean had_several_puzzles;

  PgPresentation *presentation;
  PgFullscreen *fullscreen;
  GtkBuilder *slide;
  GtkEventController *clicker;

  /* Each has a runner, so that a paste does not cancel an open. */
  PgPendingRead opening, importing;
  PgClosing closing;
  PgExpiringBar *expiring_bar;
};

/* Each of these adds the actions and signal handlers of one feature. */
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

/* Reads `source` on a worker, and adds its puzzles to the document as one edit. */
void pg_window_import(PgWindow *self, PgSource *source);

/* Returns FALSE during a mode, and while presenting unless drawing has been unlocked. */
gboolean pg_window_may_draw(PgWindow *self);

/* Scales the text and the cells of a presentation for a window of this size. */
void pg_window_scale_presentation(PgWindow *self, int width, int height);

/* `text` is plain text, not markup. */
void pg_window_toast(PgWindow *self, const char *text);
/* Shows a toast with a button that undoes the latest edit. */
void pg_window_offer_undo(PgWindow *self, const char *text);
void pg_window_forget_toast(PgWindow *self);

/* Shows the studio, or the empty page if there are no puzzles and none are being read. */
void pg_window_update_page(PgWindow *self);
void pg_window_focus_board(PgWindow *self);
