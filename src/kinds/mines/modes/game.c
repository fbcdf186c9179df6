/* The mode in which Minesweeper is played. One click can open sixteen million cells, so each move
 * is made on a worker, and moves that arrive in the meantime are queued. */
#include "base/runner.h"
#include "kinds/mines/chords/searches.h"
#include "kinds/mines/modes/game-words.h"

#include <glib/gi18n.h>

typedef struct {
  PgMinesPlay play;
  PgPoint cell;
} Move;

typedef struct {
  PgPuzzle *puzzle;
  PgMinesGame *game; /* NULL asks for a new game. */
  Move move;
} MoveInput;

#define PG_TYPE_MINES_MODE (pg_mines_mode_get_type())
G_DECLARE_FINAL_TYPE(PgMinesMode, pg_mines_mode, PG, MINES_MODE, PgMode)

struct _PgMinesMode {
  PgMode parent_instance;

  PgRunner *runner;
  GArray *moves;      /* The queued Moves. Once there is a game, the worker is making the first. */
  GPtrArray *history; /* The game at its start, and after each click that counted. */
  PgMinesGame
      *game; /* The last game of `history`, or its state after a click that did not count. */

  PgRunner *chord_runner;
  PgChordPath *shortest; /* NULL until it is found, and on a board too large to search. */
};

G_DEFINE_FINAL_TYPE(PgMinesMode, pg_mines_mode, PG_TYPE_MODE)

static gpointer
play_move(gconstpointer data, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const MoveInput *input = data;

  if (input->game == NULL)
    return pg_mines_game_new(input->puzzle, cancellable);
  return pg_mines_game_play(input->game, input->move.play, input->move.cell, cancellable);
}

static void
free_move_input(gpointer data)
{
  MoveInput *input = data;

  pg_puzzle_unref(input->puzzle);
  g_clear_pointer(&input->game, pg_mines_game_unref);
  g_free(input);
}

static void on_played(gpointer result, const GError *error, gpointer user_data);

static void
start_worker(PgMinesMode *self)
{
  static const PgJob job = {play_move, free_move_input, (GDestroyNotify)pg_mines_game_unref};
  MoveInput *input = g_new0(MoveInput, 1);

  input->puzzle = pg_puzzle_ref(pg_mode_get_puzzle(PG_MODE(self)));
  if (self->game != NULL) {
    input->game = pg_mines_game_ref(self->game);
    input->move = g_array_index(self->moves, Move, 0);
  }
  pg_runner_start(self->runner, &job, input, on_played, self);
}

static void
on_played(gpointer result, const GError *error, gpointer user_data)
{
  PgMinesMode *self = user_data;
  g_autoptr(PgMinesGame) before = self->game;

  self->game = result;
  if (before != NULL)
    g_array_remove_index(self->moves, 0);
  if (before == NULL || self->game->clicks > before->clicks)
    g_ptr_array_add(self->history, pg_mines_game_ref(self->game));
  if (self->moves->len > 0)
    start_worker(self);
  pg_mode_changed(self);
}

static void
press_cell(PgMode *mode, PgPoint cell, PgPress press)
{
  PgMinesMode *self = PG_MINES_MODE(mode);
  Move move = {press == PG_PRESS_PRIMARY ? PG_MINES_PLAY_OPEN : PG_MINES_PLAY_FLAG, cell};

  g_array_append_val(self->moves, move);
  if (self->game != NULL && self->moves->len == 1)
    start_worker(self);
  pg_mode_changed(self);
}

/* Goes back to the game after `clicks` clicks. Queued moves count as clicks too. */
static void
go_back_to(PgMinesMode *self, guint clicks)
{
  guint made = self->game != NULL ? self->game->clicks : 0;

  g_array_set_size(self->moves, clicks - MIN(made, clicks));
  if (self->game != NULL && self->moves->len == 0) {
    pg_runner_cancel(self->runner);
    g_ptr_array_set_size(self->history, (int)clicks + 1);
    pg_mines_game_unref(self->game);
    self->game = pg_mines_game_ref(self->history->pdata[clicks]);
  }
  pg_mode_changed(self);
}

static guint
count_clicks(PgMinesMode *self)
{
  return self->moves->len + (self->game != NULL ? self->game->clicks : 0);
}

static void
undo(PgMode *mode)
{
  go_back_to(PG_MINES_MODE(mode), MAX(count_clicks(PG_MINES_MODE(mode)), 1) - 1);
}

static void
restart(PgMode *mode)
{
  go_back_to(PG_MINES_MODE(mode), 0);
}

static PgScene *
make_scene(PgMode *mode)
{
  return pg_mines_game_scene(pg_mode_get_puzzle(mode), PG_MINES_MODE(mode)->game);
}

static void
describe(PgMode *mode, PgModeStatus *status)
{
  PgMinesMode *self = PG_MINES_MODE(mode);

  status->withholds_answer = pg_mode_is_concealed(mode);
  status->can_undo = count_clicks(self) > 0;
  if (self->game == NULL) {
    status->heading = g_strdup(_("Solving…"));
    status->sentence = g_strdup("");
    return;
  }
  pg_mines_game_describe(self->game, self->shortest, pg_runner_is_running(self->chord_runner),
                         status);
}

static gpointer
find_shortest(gconstpointer grid, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  PgSearchLimits limits = pg_search_limits_default(cancellable, NULL);

  limits.seconds = PG_CHORD_SEARCH_SECONDS;
  return pg_mines_fewest_clicks(grid, NULL, &limits);
}

static void
on_shortest_found(gpointer result, const GError *error, gpointer user_data)
{
  PG_MINES_MODE(user_data)->shortest = result;
  pg_mode_changed(user_data);
}

PgMode *
pg_mines_mode_new(const PgPuzzle *puzzle)
{
  static const PgJob job = {find_shortest, (GDestroyNotify)pg_grid_unref,
                            (GDestroyNotify)pg_chord_path_unref, PG_LANE_SEARCH};
  PgMinesMode *self = pg_mode_new(PG_TYPE_MINES_MODE, puzzle);

  start_worker(self);
  if (!pg_chord_search.is_heavy(puzzle))
    pg_runner_start(self->chord_runner, &job, pg_grid_ref(puzzle->grid), on_shortest_found, self);
  return PG_MODE(self);
}

static void
pg_mines_mode_finalize(GObject *object)
{
  PgMinesMode *self = PG_MINES_MODE(object);

  g_object_unref(self->runner);
  g_object_unref(self->chord_runner);
  g_clear_pointer(&self->shortest, pg_chord_path_unref);
  g_array_unref(self->moves);
  g_ptr_array_unref(self->history);
  g_clear_pointer(&self->game, pg_mines_game_unref);
  G_OBJECT_CLASS(pg_mines_mode_parent_class)->finalize(object);
}

static void
pg_mines_mode_class_init(PgMinesModeClass *class)
{
  PgModeClass *mode_class = PG_MODE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = pg_mines_mode_finalize;
  mode_class->covers_cells = TRUE;
  mode_class->scene = make_scene;
  mode_class->describe = describe;
  mode_class->press = press_cell;
  mode_class->undo = undo;
  mode_class->restart = restart;
}

static void
pg_mines_mode_init(PgMinesMode *self)
{
  self->runner = pg_runner_new();
  self->chord_runner = pg_runner_new();
  self->moves = g_array_new(FALSE, FALSE, sizeof(Move));
  self->history = g_ptr_array_new_with_free_func((GDestroyNotify)pg_mines_game_unref);
}
