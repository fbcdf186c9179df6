/* ZiNi is the greedy method that players use. A *unit* is an opening or an island cell, and takes
 * one left click. A number's *premium* is the clicks that chording it would save: the covered units
 * around it, less its flags and its own clicks. ZiNi chords the number with the highest premium or,
 * if all are negative, clicks the first covered unit.
 *
 * A move changes only the premiums around what it opens and flags, so they are kept up to date
 * instead of being worked out again. Ties go by scan order, and each of the eight orders is played
 * in reading order on a turned copy of the board. */
#include "base/bits.h"
#include "base/parallel.h"
#include "kinds/mines/chords/path.h"

enum {
  DONE = PG_CHORD_SPARE,        /* The cell is open or flagged. */
  LISTED = PG_CHORD_SPARE << 1, /* The cell is in the opening that is being walked. */

  FLIP_X = 1,
  FLIP_Y = 2,
  TRANSPOSE = 4,
  N_ORDERS = 8,

  N_PREMIUMS = 8, /* Premiums from 0 to 7 are queued: a number touches at most seven units. */
  NEVER = -64,    /* The premium of a cell that is no number starts here, and so stays negative. */
  N_LEVELS = 5,   /* 64 to this power is more than the keys of the largest board. */
  /* Each thread has its own board, so large boards get fewer threads. */
  MAX_CELLS_AT_ONCE = 36 * 1000 * 1000,
  MIN_CELLS_FOR_THREADS = 4096,
  MAX_UNTIMED_CELLS = 512 * 512, /* Up to here, all eight orders take only a moment. */
};

/* A priority queue of keys, as a tree of bit sets. A bit of each level says that a word of the
 * level below is not empty, so the lowest key is found in one step a level. */
typedef struct {
  guint64 *levels[N_LEVELS];
} Queue;

static void
queue_add(Queue *queue, guint key)
{
  for (int level = 0; level < N_LEVELS; level++, key /= 64) {
    guint64 before = queue->levels[level][key / 64];

    queue->levels[level][key / 64] = before | (guint64)1 << key % 64;
    if (before != 0)
      break;
  }
}

static void
queue_remove(Queue *queue, guint key)
{
  for (int level = 0; level < N_LEVELS; level++, key /= 64) {
    queue->levels[level][key / 64] &= ~((guint64)1 << key % 64);
    if (queue->levels[level][key / 64] != 0)
      break;
  }
}

static gboolean
queue_find_lowest(const Queue *queue, guint *key)
{
  if (queue->levels[N_LEVELS - 1][0] == 0)
    return FALSE;
  *key = 0;
  for (int level = N_LEVELS - 1; level >= 0; level--)
    *key = *key * 64 + pg_lowest_bit(queue->levels[level][*key]);
  return TRUE;
}

typedef struct {
  PgChordBoard *board;
  guint order;
  gint8 *premiums;
  Queue queue; /* The numbers worth chording, the best first. */
  guint *walk; /* Room for the cells of an opening. */
  GArray *clicks;
  GCancellable *cancellable;
  gboolean cancelled; /* What `cancellable` said when it was last asked. */
} Game;

static Game *
game_new(int width, int height, guint order, GCancellable *cancellable)
{
  Game *game = g_new(Game, 1);
  PgChordBoard *board = pg_chord_board_new(width, height);
  guint words = board->size * N_PREMIUMS;

  *game = (Game){
      .board = board,
      .order = order,
      .premiums = g_new0(gint8, board->size),
      .walk = g_new(guint, board->size),
      .clicks = g_array_new(FALSE, FALSE, sizeof(PgClick)),
      .cancellable = cancellable,
  };
  for (int level = 0; level < N_LEVELS; level++) {
    words = words / 64 + 1;
    game->queue.levels[level] = g_new0(guint64, words);
  }
  return game;
}

static void
game_free(Game *game)
{
  for (int level = 0; level < N_LEVELS; level++)
    g_free(game->queue.levels[level]);
  pg_chord_board_free(game->board);
  g_free(game->premiums);
  g_free(game->walk);
  g_array_unref(game->clicks);
  g_free(game);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

static gboolean
must_stop(Game *game, guint turn)
{
  if (pg_chord_is_poll_due(turn))
    game->cancelled = g_cancellable_is_cancelled(game->cancellable);
  return game->cancelled;
}

static guint
queue_key(const Game *game, guint cell, int premium)
{
  return (N_PREMIUMS - 1 - premium) * game->board->size + cell;
}

static void
requeue(Game *game, guint cell, int before)
{
  if (before >= 0)
    queue_remove(&game->queue, queue_key(game, cell, before));
  if (game->premiums[cell] >= 0)
    queue_add(&game->queue, queue_key(game, cell, game->premiums[cell]));
}

static inline void
adjust(Game *game, guint cell, int change)
{
  int before = (int)game->premiums[cell];

  game->premiums[cell] = before + change;
  if (MAX(before, before + change) >= 0)
    requeue(game, cell, before);
}

static inline void
adjust_around(Game *game, guint cell, int change)
{
  for (int i = 0; i < 8; i++)
    adjust(game, cell + game->board->around[i], change);
}

/* Lists an opening and its border in `walk`, each cell once, and returns their number. */
static guint
walk_opening(Game *game, guint zero)
{
  guint8 *cells = game->board->cells;
  guint length = 0;

  game->walk[length++] = zero;
  cells[zero] |= LISTED;
  for (guint next = 0; next < length && !must_stop(game, next + 1); next++) {
    guint cell = game->walk[next];

    for (int i = 0; i < 8 && cells[cell] & PG_CHORD_ZERO; i++) {
      guint other = cell + game->board->around[i];

      if (cells[other] & PG_CHORD_SAFE && !(cells[other] & LISTED)) {
        cells[other] |= LISTED;
        game->walk[length++] = other;
      }
    }
  }
  return length;
}

static void
uncover(Game *game, guint cell)
{
  guint8 *cells = game->board->cells;

  if (cells[cell] & DONE)
    return;
  cells[cell] |= DONE;
  if (cells[cell] & PG_CHORD_ISLAND)
    adjust_around(game, cell, -1);
  else if (cells[cell] & PG_CHORD_BORDER)
    adjust(game, cell, +1);
  if (!(cells[cell] & PG_CHORD_ZERO))
    return;

  guint length = walk_opening(game, cell);

  for (guint i = 0; i < length && !must_stop(game, i + 1); i++) {
    guint other = game->walk[i];

    /* An open border cell loses a unit. A covered one does too, but also saves its own click. */
    if (cells[other] & DONE)
      adjust(game, other, -1);
    cells[other] = (cells[other] & ~LISTED) | DONE;
  }
}

/* Where a cell of the turned board lies on the real one. */
static PgPoint
turn_back(const Game *game, PgPoint point)
{
  int x = game->order & FLIP_X ? game->board->width - 1 - point.x : point.x;
  int y = game->order & FLIP_Y ? game->board->height - 1 - point.y : point.y;

  return game->order & TRANSPOSE ? (PgPoint){y, x} : (PgPoint){x, y};
}

static void
click(Game *game, PgClickKind kind, guint cell)
{
  PgPoint point = turn_back(game, pg_chord_board_point(game->board, cell));

  g_array_append_vals(game->clicks, &(PgClick){point.x, point.y, kind}, 1);
}

static void
open_if_covered(Game *game, guint cell)
{
  if (!(game->board->cells[cell] & DONE)) {
    click(game, PG_CLICK_OPEN, cell);
    uncover(game, cell);
  }
}

static void
chord(Game *game, guint cell)
{
  guint8 *cells = game->board->cells;

  open_if_covered(game, cell);
  for (int i = 0; i < 8; i++) {
    guint other = cell + game->board->around[i];

    if (cells[other] == PG_CHORD_MINE) {
      click(game, PG_CLICK_FLAG, other);
      cells[other] |= DONE;
      adjust_around(game, other, +1);
    }
  }
  click(game, PG_CLICK_CHORD, cell);
  for (int i = 0; i < 8; i++)
    uncover(game, cell + game->board->around[i]);
}

static void
play(Game *game)
{
  const PgChordBoard *board = game->board;
  guint next = 0, key;

  for (guint turn = 0; next < board->size && !must_stop(game, turn); turn++) {
    if (queue_find_lowest(&game->queue, &key)) {
      chord(game, key % board->size);
      continue;
    }
    if (board->cells[next] & (PG_CHORD_ZERO | PG_CHORD_ISLAND))
      open_if_covered(game, next);
    next++;
  }
}

/* Fills in the premiums of a covered board, which are the same for every order. */
static void
rate(Game *game)
{
  const PgChordBoard *board = game->board;
  guint8 *cells = board->cells;

  for (guint cell = 0; cell < board->size && !must_stop(game, cell); cell++) {
    if (cells[cell] & PG_CHORD_NUMBER) {
      int premium = cells[cell] & PG_CHORD_BORDER ? -2 : -1;

      for (int i = 0; i < 8; i++) {
        guint8 other = cells[cell + board->around[i]];

        premium += !!(other & PG_CHORD_ISLAND) - !!(other & PG_CHORD_MINE);
      }
      game->premiums[cell] += premium;
    } else if (cells[cell] == PG_CHORD_ZERO) {
      guint length = walk_opening(game, cell);

      for (guint i = 0; i < length && !must_stop(game, i + 1); i++) {
        game->premiums[game->walk[i]]++;
        cells[game->walk[i]] = (cells[game->walk[i]] & ~LISTED) | DONE;
      }
    }
  }
}

/* Returns a copy of `rated` that is turned for `order`, with every cell covered again. */
static Game *
game_new_turned(const Game *rated, guint order)
{
  int width = order & TRANSPOSE ? rated->board->height : rated->board->width;
  int height = order & TRANSPOSE ? rated->board->width : rated->board->height;
  Game *game = game_new(width, height, order, rated->cancellable);

  memset(game->premiums, NEVER, game->board->size);
  for (int y = 0; y < height && !g_cancellable_is_cancelled(game->cancellable); y++)
    for (int x = 0; x < width; x++) {
      PgPoint real = turn_back(game, (PgPoint){x, y});
      guint from = pg_chord_board_index(rated->board, real.x, real.y);
      guint cell = pg_chord_board_index(game->board, x, y);

      game->board->cells[cell] = rated->board->cells[from] & ~DONE;
      game->premiums[cell] =
          game->board->cells[cell] & PG_CHORD_NUMBER ? rated->premiums[from] : NEVER;
      requeue(game, cell, NEVER);
    }
  return game;
}

typedef struct {
  const Game *rated;
  PgProgress *progress;
  GMutex lock;
  GArray *best;
  guint best_order, n_played;
} Scans;

static void
try_order(guint order, gpointer data)
{
  Scans *scans = data;
  g_autoptr(Game) game = game_new_turned(scans->rated, order);

  play(game);
  g_mutex_lock(&scans->lock);
  if (scans->best == NULL || game->clicks->len < scans->best->len ||
      (game->clicks->len == scans->best->len && order < scans->best_order)) {
    g_clear_pointer(&scans->best, g_array_unref);
    scans->best = g_array_ref(game->clicks);
    scans->best_order = order;
  }
  pg_progress_set(scans->progress, ++scans->n_played, N_ORDERS);
  g_mutex_unlock(&scans->lock);
}

PgChordPath *
pg_mines_zini(const PgGrid *grid, const PgSearchLimits *limits)
{
  gboolean is_timed = grid->width * grid->height > MAX_UNTIMED_CELLS;
  PgDeadline deadline =
      pg_deadline_start(is_timed ? limits : &(PgSearchLimits){.cancellable = limits->cancellable});
  g_autoptr(PgChordBoard) board = pg_chord_board_read(grid, limits->cancellable);

  if (board == NULL)
    return NULL;

  g_autoptr(Game) rated = game_new(grid->width, grid->height, 0, limits->cancellable);
  Scans scans = {.rated = rated, .progress = limits->progress};
  guint threads = MIN(limits->threads, MAX_CELLS_AT_ONCE / board->size);

  pg_chord_board_free(rated->board);
  rated->board = g_steal_pointer(&board);
  rate(rated);
  g_clear_pointer(&rated->walk, g_free);

  g_mutex_init(&scans.lock);
  pg_parallel_for(N_ORDERS, rated->board->size < MIN_CELLS_FOR_THREADS ? 1 : threads, &deadline,
                  try_order, &scans);
  g_mutex_clear(&scans.lock);

  g_autoptr(PgChordPath) path = pg_chord_path_new(scans.best, PG_PATH_OUT_OF_TIME);

  return g_cancellable_is_cancelled(limits->cancellable) ? NULL : g_steal_pointer(&path);
}
