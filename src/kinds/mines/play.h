/* Minesweeper as it is played: open, flag and chord on a covered board, or click with the mines
 * in view.
 *
 * A game is immutable and atomically counted. A move makes a new one that shares the rows it leaves
 * alone, so undo is a matter of keeping the old one. */
#pragma once

#include "kinds/mines/mines.h"

typedef enum {
  PG_MINES_PLAY_OPEN,  /* On an open number, this move chords. */
  PG_MINES_PLAY_FLAG,  /* Sets a flag, or takes it away. */
  PG_MINES_PLAY_CLICK, /* The judge's click, which opens a covered safe cell and nothing else. */
} PgMinesPlay;

typedef enum {
  PG_MINES_BEGUN,
  PG_MINES_OPENED_OPENING,
  PG_MINES_OPENED_CELL, /* A number or a mine. */
  /* Only the judge's click gives the next two, since a blind player cannot tell them apart. */
  PG_MINES_OPENED_SINGLE,
  PG_MINES_OPENED_EARLY, /* A wasted click: a number that its opening would have uncovered. */
  PG_MINES_FLAGGED,
  PG_MINES_UNFLAGGED,
  PG_MINES_CHORDED,
  /* The remaining events change nothing, and cost no click. */
  PG_MINES_UNDER_FLAG,
  PG_MINES_FLAGS_DIFFER, /* A chord on a number that has more or fewer flags around it. */
  PG_MINES_ON_MINE,      /* The judge's click on a mine. */
  PG_MINES_NOTHING_TO_DO,
} PgMinesEvent;

/* The fields are for reading. */
typedef struct {
  PgPuzzle *puzzle;
  PgGrid *open, *flagged, *wasted; /* A bit for each cell. */
  guint minimum;                   /* The fewest clicks without chords. */
  guint clicks;                    /* Opening, flagging and chording cost one each. */
  guint n_wasted;
  guint n_safe;
  guint n_covered; /* The safe cells that are still covered. */
  int mines_left;  /* The mines less the flags, right or wrong. */
  gboolean lost;

  /* These describe the latest move. */
  PgMinesEvent event;
  PgPoint cell;
  guint revealed;
  PgPoint missed_zero; /* After a wasted click, a zero that would have opened the cell. */
} PgMinesGame;

/* These two functions may take long on a large board, and return NULL only when cancelled. `cell`
 * must be on the board. An opening removes the flags that stand in it. */
PgMinesGame *pg_mines_game_new(const PgPuzzle *puzzle, GCancellable *cancellable);
PgMinesGame *pg_mines_game_play(const PgMinesGame *game, PgMinesPlay play, PgPoint cell,
                                GCancellable *cancellable);
PgMinesGame *pg_mines_game_ref(const PgMinesGame *game);
void pg_mines_game_unref(PgMinesGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgMinesGame, pg_mines_game_unref)

static inline gboolean
pg_mines_game_is_over(const PgMinesGame *game)
{
  return game->lost || game->n_covered == 0;
}

/* Finds the puzzle's start cell. Returns FALSE if it is a mine, or once any cell is open. */
gboolean pg_mines_game_get_start(const PgMinesGame *game, PgPoint *start);

/* What the player sees: until the game is over, covered cells do not tell what they hold. With
 * `game` NULL, every cell of `puzzle` is covered. */
PgScene *pg_mines_game_scene(const PgPuzzle *puzzle, const PgMinesGame *game);
/* As pg_mines_game_scene(), but with every mine in view. */
PgScene *pg_mines_game_scene_with_mines(const PgPuzzle *puzzle, const PgMinesGame *game);
