#include "kinds/mines/play.h"

#include "kinds/mines/around.h"
#include "kinds/mines/solver.h"

static gboolean
is_set(const PgGrid *bits, PgPoint cell)
{
  return pg_grid_get(bits, cell.x, cell.y) != 0;
}

static guint
count_around(const PgGrid *grid, PgPoint cell)
{
  PgRect block = pg_grid_area_around(grid, cell, 1);
  guint count = 0;

  for (int y = block.y; y < block.y + block.height; y++)
    for (int x = block.x; x < block.x + block.width; x++)
      count += is_set(grid, (PgPoint){x, y});
  return count;
}

/* Opens one cell if it is covered. Returns whether it was a covered zero. */
static gboolean
uncover(PgMinesGame *game, PgPoint cell)
{
  if (is_set(game->open, cell))
    return FALSE;
  pg_grid_set(game->open, cell.x, cell.y, TRUE);
  if (is_set(game->flagged, cell)) {
    pg_grid_set(game->flagged, cell.x, cell.y, FALSE);
    game->mines_left++;
  }
  if (is_set(game->puzzle->grid, cell)) {
    game->lost = TRUE;
    return FALSE;
  }
  game->revealed++;
  game->n_covered--;
  return pg_mines_is_zero(game->puzzle->grid, cell);
}

/* Opens along the row, up to the edge, an open cell or a number. Returns the column it ends in. */
static int
open_run(PgMinesGame *game, PgPoint cell, int direction)
{
  int edge = direction < 0 ? 0 : game->open->width - 1;

  while (cell.x != edge) {
    cell.x += direction;
    if (!uncover(game, cell))
      break;
  }
  return cell.x;
}

/* Opens the cells above or below a run. Of zeros side by side, only the first is opened and added
 * to `zeros`, since its own run will open the others. */
static void
open_beside(PgMinesGame *game, int left, int right, int y, GArray *zeros)
{
  gboolean in_run = FALSE;

  if (y < 0 || y >= game->open->height)
    return;
  for (PgPoint cell = {left, y}; cell.x <= right; cell.x++) {
    if (in_run && !is_set(game->open, cell) && pg_mines_is_zero(game->puzzle->grid, cell))
      continue;
    in_run = uncover(game, cell);
    if (in_run)
      g_array_append_val(zeros, cell);
  }
}

/* Opens everything around the open `zeros`, going by rows, as the cells lie in memory. */
static void
spread_openings(PgMinesGame *game, GArray *zeros, GCancellable *cancellable)
{
  while (zeros->len > 0 && !g_cancellable_is_cancelled(cancellable)) {
    PgPoint zero = g_array_index(zeros, PgPoint, zeros->len - 1);
    int left = open_run(game, zero, -1);
    int right = open_run(game, zero, 1);

    g_array_set_size(zeros, zeros->len - 1);
    open_beside(game, left, right, zero.y - 1, zeros);
    open_beside(game, left, right, zero.y + 1, zeros);
  }
}

static PgMinesEvent
open_cell(PgMinesGame *game, PgPoint cell, GArray *zeros)
{
  if (is_set(game->flagged, cell))
    return PG_MINES_UNDER_FLAG;
  if (!uncover(game, cell))
    return PG_MINES_OPENED_CELL;
  g_array_append_val(zeros, cell);
  return PG_MINES_OPENED_OPENING;
}

static gboolean
find_zero_around(const PgGrid *grid, PgPoint cell, PgPoint *zero)
{
  PgRect block = pg_grid_area_around(grid, cell, 1);

  for (zero->y = block.y; zero->y < block.y + block.height; zero->y++)
    for (zero->x = block.x; zero->x < block.x + block.width; zero->x++)
      if (pg_mines_is_zero(grid, *zero))
        return TRUE;
  return FALSE;
}

static PgMinesEvent
click_cell(PgMinesGame *game, PgPoint cell, GArray *zeros)
{
  if (is_set(game->puzzle->grid, cell))
    return PG_MINES_ON_MINE;
  if (is_set(game->open, cell))
    return PG_MINES_NOTHING_TO_DO;

  PgMinesEvent event = open_cell(game, cell, zeros);

  if (event != PG_MINES_OPENED_CELL)
    return event;
  if (!find_zero_around(game->puzzle->grid, cell, &game->missed_zero))
    return PG_MINES_OPENED_SINGLE;
  pg_grid_set(game->wasted, cell.x, cell.y, TRUE);
  game->n_wasted++;
  return PG_MINES_OPENED_EARLY;
}

static PgMinesEvent
chord(PgMinesGame *game, PgPoint cell, GArray *zeros)
{
  PgRect block = pg_grid_area_around(game->open, cell, 1);

  if (count_around(game->flagged, cell) != count_around(game->puzzle->grid, cell))
    return PG_MINES_FLAGS_DIFFER;
  for (int y = block.y; y < block.y + block.height; y++)
    for (int x = block.x; x < block.x + block.width; x++)
      if (!pg_grid_get(game->flagged, x, y) && uncover(game, (PgPoint){x, y}))
        g_array_append_vals(zeros, &(PgPoint){x, y}, 1);
  return game->revealed > 0 || game->lost ? PG_MINES_CHORDED : PG_MINES_NOTHING_TO_DO;
}

static PgMinesEvent
toggle_flag(PgMinesGame *game, PgPoint cell)
{
  gboolean flagged = !is_set(game->flagged, cell);

  if (is_set(game->open, cell))
    return PG_MINES_NOTHING_TO_DO;
  pg_grid_set(game->flagged, cell.x, cell.y, flagged);
  game->mines_left += flagged ? -1 : 1;
  return flagged ? PG_MINES_FLAGGED : PG_MINES_UNFLAGGED;
}

PgMinesGame *
pg_mines_game_new(const PgPuzzle *puzzle, GCancellable *cancellable)
{
  const PgGrid *grid = puzzle->grid;
  PgMinesFigures figures;

  if (!pg_mines_solve(grid, &figures, cancellable))
    return NULL;

  PgMinesGame *game = g_atomic_rc_box_new0(PgMinesGame);

  game->puzzle = pg_puzzle_ref(puzzle);
  game->open = pg_grid_new(grid->width, grid->height, PG_GRID_BITS);
  game->flagged = pg_grid_ref(game->open);
  game->wasted = pg_grid_ref(game->open);
  game->minimum = figures.clicks;
  game->mines_left = (int)figures.mines;
  game->n_safe = game->n_covered = grid->width * grid->height - figures.mines;
  return game;
}

PgMinesGame *
pg_mines_game_play(const PgMinesGame *game, PgMinesPlay play, PgPoint cell,
                   GCancellable *cancellable)
{
  if (pg_mines_game_is_over(game))
    return pg_mines_game_ref(game);

  g_autoptr(PgMinesGame) next = g_atomic_rc_box_new(PgMinesGame);
  g_autoptr(GArray) zeros = g_array_new(FALSE, FALSE, sizeof(PgPoint));

  *next = *game;
  next->puzzle = pg_puzzle_ref(game->puzzle);
  next->open = pg_grid_fork(game->open);
  next->flagged = pg_grid_fork(game->flagged);
  next->wasted = pg_grid_fork(game->wasted);
  next->cell = cell;
  next->revealed = 0;

  if (play == PG_MINES_PLAY_FLAG)
    next->event = toggle_flag(next, cell);
  else if (play == PG_MINES_PLAY_CLICK)
    next->event = click_cell(next, cell, zeros);
  else if (is_set(game->open, cell))
    next->event = chord(next, cell, zeros);
  else
    next->event = open_cell(next, cell, zeros);
  next->clicks += next->event < PG_MINES_UNDER_FLAG;
  spread_openings(next, zeros, cancellable);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&next);
}

PgMinesGame *
pg_mines_game_ref(const PgMinesGame *game)
{
  return g_atomic_rc_box_acquire((PgMinesGame *)game);
}

static void
clear_game(gpointer data)
{
  PgMinesGame *game = data;

  pg_puzzle_unref(game->puzzle);
  pg_grid_unref(game->open);
  pg_grid_unref(game->flagged);
  pg_grid_unref(game->wasted);
}

void
pg_mines_game_unref(PgMinesGame *game)
{
  g_atomic_rc_box_release_full(game, clear_game);
}

gboolean
pg_mines_game_get_start(const PgMinesGame *game, PgPoint *start)
{
  return game->n_covered == game->n_safe && !game->lost &&
         pg_mines_get_start(game->puzzle, start) && !is_set(game->puzzle->grid, *start);
}

typedef struct {
  PgScene parent;
  PgMinesGame *game;
  PgPoint start; /* The start is off the board if there is none to show. */
} GameScene;

/* Turns an open spot into what the player sees of it. */
static void
hide_from_player(const PgMinesGame *game, PgPoint cell, PgSpot *spot)
{
  gboolean mine = spot->cell == PG_MINE;

  if (is_set(game->open, cell)) {
    spot->marks = mine ? PG_MARK_WRONG : 0;
  } else if (is_set(game->flagged, cell) || game->n_covered == 0) {
    *spot = (PgSpot){.marks = PG_MARK_COVERED | PG_MARK_FLAGGED};
    spot->marks |= game->lost && !mine ? PG_MARK_WRONG : 0;
  } else if (!game->lost || !mine) {
    *spot = (PgSpot){.marks = PG_MARK_COVERED};
  }
}

static void
read_game(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const GameScene *self = (const GameScene *)scene;
  PgMinesStrip strip = pg_mines_strip(scene->puzzle->grid, y);

  for (int i = 0; i < count; i++, x += stride) {
    if (self->game == NULL) {
      spots[i] = (PgSpot){.marks = PG_MARK_COVERED};
      continue;
    }
    pg_mines_strip_read(&strip, x, &spots[i]);
    hide_from_player(self->game, (PgPoint){x, y}, &spots[i]);
    if (pg_point_equal(self->start, (PgPoint){x, y}))
      spots[i].marks |= PG_MARK_START;
  }
}

static void
read_with_mines(const PgScene *scene, int x, int y, int stride, int count, PgSpot *spots)
{
  const PgMinesGame *game = ((const GameScene *)scene)->game;
  PgMinesStrip strip = pg_mines_strip(scene->puzzle->grid, y);

  for (int i = 0; i < count; i++, x += stride) {
    pg_mines_strip_read(&strip, x, &spots[i]);
    if (spots[i].cell == PG_MINE)
      continue;
    if (game == NULL || !is_set(game->open, (PgPoint){x, y}))
      spots[i] = (PgSpot){.marks = PG_MARK_COVERED};
    else if (is_set(game->wasted, (PgPoint){x, y}))
      spots[i].marks = PG_MARK_WRONG;
  }
}

static void
clear_scene(PgScene *scene)
{
  g_clear_pointer(&((GameScene *)scene)->game, pg_mines_game_unref);
}

PgScene *
pg_mines_game_scene(const PgPuzzle *puzzle, const PgMinesGame *game)
{
  static const PgSceneClass class = {.read = read_game, .clear = clear_scene};
  GameScene *self = pg_scene_new(sizeof(GameScene), &class, puzzle);

  if (game != NULL)
    self->game = pg_mines_game_ref(game);
  if (game == NULL || !pg_mines_game_get_start(game, &self->start))
    self->start = (PgPoint){-1, -1};
  return &self->parent;
}

PgScene *
pg_mines_game_scene_with_mines(const PgPuzzle *puzzle, const PgMinesGame *game)
{
  static const PgSceneClass class = {.read = read_with_mines, .clear = clear_scene};
  GameScene *self = pg_scene_new(sizeof(GameScene), &class, puzzle);

  if (game != NULL)
    self->game = pg_mines_game_ref(game);
  return &self->parent;
}
