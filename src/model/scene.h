/* A scene is what a board looks like at one moment: cells plus marks. It is read a row at a time,
 * so looking at a corner of a huge board costs only that corner. Scenes are immutable and
 * atomically counted. */
#pragma once

#include "model/puzzle.h"

#include <gio/gio.h>

typedef enum {
  PG_MARK_COVERED = 1 << 0,  /* The cell has not been opened yet. */
  PG_MARK_ACTIVE = 1 << 1,   /* The step shown opens the cell, or its piece lands or will pop. */
  PG_MARK_CLICKED = 1 << 2,  /* The click of the step shown. */
  PG_MARK_POPPING = 1 << 3,  /* The piece is bursting, and `effect` says how far. */
  PG_MARK_FLOATING = 1 << 4, /* The piece would fall. */
  PG_MARK_HIDDEN = 1 << 5,   /* The cell is in a hidden row. */
  PG_MARK_BORDER = 1 << 6,   /* A number that the opening of its `tint` uncovers. */

  /* These show a search under way. */
  PG_MARK_SCAN = 1 << 7,     /* Where the outer loop stands. */
  PG_MARK_CURRENT = 1 << 8,  /* The cell was just taken from the queue. */
  PG_MARK_FRONTIER = 1 << 9, /* The cell waits in the queue. */
  PG_MARK_VISITED = 1 << 10, /* The cell was reached, and is done with. */

  /* These show the user's own try. */
  PG_MARK_FLAGGED = 1 << 11, /* A flag on a covered cell. */
  PG_MARK_WRONG = 1 << 12,   /* A wasted click, an exploded mine or a wrong guess. */
  PG_MARK_CHOSEN = 1 << 13,  /* The user picked the cell. */

  PG_MARK_GHOST = 1 << 14, /* A piece that is not on the board, but could be. */

  /* These show Minesweeper played by logic. */
  PG_MARK_GUESS = 1 << 15, /* Logic cannot tell whether the cell is a mine. */
  PG_MARK_START = 1 << 16, /* The cell that a player opens first. */

  PG_MARK_ZERO = 1 << 17, /* The cell has no mine around it, and says so with a 0. */

  PG_MARK_LIFTED = 1 << 18, /* A puyo that is taken out of the field, to be dealt in a pair. */
} PgMark;

typedef enum {
  PG_SIDE_UP = 1 << 0,
  PG_SIDE_RIGHT = 1 << 1,
  PG_SIDE_DOWN = 1 << 2,
  PG_SIDE_LEFT = 1 << 3,
} PgSide;

enum {
  PG_N_TINTS = 8,
  PG_EFFECT_MAX = 15,
};

/* This label is painted as a plain dot, for a board that numbered badges would crowd. */
#define PG_LABEL_DOT G_MAXUINT32
/* With this bit, a label is painted large enough to be read from the back of a room. */
#define PG_LABEL_LARGE (1U << 31)

/* A spot is one cell of a scene, with everything that decides how it is painted. */
typedef struct {
  PgCell cell;
  union {                /* A spot needs at most one of these, so they share a byte. */
    guint8 mines_around; /* Minesweeper: how many of the eight neighbours are mines. */
    guint8 joined_sides; /* Puyo: the PgSides on which the puyo joins a neighbour. */
    guint8 share;        /* A ghost with a figure: its part of the cell, from pg_share(). */
    guint8 detail;       /* Any of the three, for code that only copies or compares spots. */
  };
  /* 1 to PG_N_TINTS tells groups of cells apart; 0 is none. Puyo: the colour that popped here. */
  guint8 tint;
  guint8 effect;  /* Up to PG_EFFECT_MAX: how far a pop has come, or else how bright a flash is. */
  guint32 marks;  /* PgMarks. */
  guint16 figure; /* A large number, such as the chain that a ghost makes; 0 is none. */
  guint32 label;  /* A small numbered badge, such as the order of a click; 0 is none. */
} PgSpot;

/* Ghosts with a figure may share a cell. A ghost's share says which of `count` ghosts it is. */
static inline guint8
pg_share(guint place, guint count)
{
  return (guint8)(count << 4 | place);
}

static inline int
pg_share_place(guint8 share)
{
  return share & 0xf;
}

static inline int
pg_share_count(guint8 share)
{
  return share >> 4;
}

/* A mover is a piece that is painted over the cells: a falling piece, whose own cell is empty
 * meanwhile, or a ghost that shares a cell. */
typedef struct {
  PgSpot spot;
  int x;
  double y;
} PgMover;

typedef struct PgScene PgScene;

typedef struct {
  /* Fills `spots` with `count` cells of row y: those at x, x + stride, and so on. If the scene has
   * a base, `spots` already hold the cells of the base, and `read` may be NULL. */
  void (*read)(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots);
  /* Frees what the subclass holds. May be NULL. */
  void (*clear)(PgScene *scene);
  /* As pg_scene_describe(). May be NULL. */
  char *(*describe)(const PgScene *scene, PgPoint cell);
} PgSceneClass;

struct PgScene {
  const PgSceneClass *class;
  PgPuzzle *puzzle;   /* Gives the kind and the size; its cells are those of the drawing. */
  GArray *movers;     /* PgMovers, or NULL. The scene frees it. */
  PgScene *base;      /* A scene that this one owns and adds its marks to, or NULL. */
  GBytes *pop_rounds; /* Those of the scene's timeline, or NULL. */
  /* Where pieces have been added, so that `pop_rounds` cannot tell: the drawing without those of
   * its pieces that are gone. It may be NULL, and the scene frees it. */
  PgGrid *survivors;
};

/* For subclasses: `size` zeroed bytes that start with a PgScene. */
gpointer pg_scene_new(gsize size, const PgSceneClass *class, const PgPuzzle *puzzle);
PgScene *pg_scene_ref(const PgScene *scene);
void pg_scene_unref(PgScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgScene, pg_scene_unref)

/* Every cell asked for must be on the board. */
void pg_scene_read(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots);
PgSpot pg_scene_get(const PgScene *scene, int x, int y);
/* What the marks of a cell mean, as a translated phrase such as "pops in chain 2"; or NULL. */
char *pg_scene_describe(const PgScene *scene, PgPoint cell);
/* Returns a new grid of the pieces on show, without ghosts. A falling piece is in its nearest cell.
 */
PgGrid *pg_scene_copy_cells(const PgScene *scene);

/* Cells of a scene that belong together, such as an opening or a group. */
typedef struct {
  PgGrid *cells; /* A bit for each cell of the board. */
  PgRect bounds;
  guint size;
  char *text; /* The region's name in translated words, or NULL. The region frees it. */
} PgRegion;

typedef enum {
  PG_REACH_SIDES,  /* Cells join along their sides. */
  PG_REACH_AROUND, /* Cells also join at corners, and take in the rim of cells around them. */
} PgReach;

typedef gboolean (*PgSpotsMatch)(const PgSpot *spot, const PgSpot *start);

/* Finds the matching cells that are joined to `start`, which must match itself. Only the rows in
 * and beside the region are read. Returns NULL only when cancelled. */
PgRegion *pg_scene_flood(const PgScene *scene, PgPoint start, PgSpotsMatch match, PgReach reach,
                         GCancellable *cancellable);
/* The cell may be off the board. */
gboolean pg_region_contains(const PgRegion *region, PgPoint cell);
void pg_region_free(PgRegion *region);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgRegion, pg_region_free)
