#include "kinds/mines/modes/moves.h"

#include "base/runner.h"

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

typedef struct {
  PgRunner *runner;
  GArray *moves;      /* The queued Moves. Once there is a game, the worker is making the first. */
  GPtrArray *history; /* The game at its start, and after each click that counted. */
  PgMinesGame *game;  /* The last of `history`, or its state after a click that did not count. */
} PgMovesModePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(PgMovesMode, pg_moves_mode, PG_TYPE_MODE)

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

static void on_played(gpointer result, const GError *error, gpointer self);

static void
start_worker(PgMovesMode *self)
{
  static const PgJob job = {play_move, free_move_input, (GDestroyNotify)pg_mines_game_unref};
  PgMovesModePrivate *private = pg_moves_mode_get_instance_private(self);
  MoveInput *input = g_new0(MoveInput, 1);

  input->puzzle = pg_puzzle_ref(pg_mode_get_puzzle(PG_MODE(self)));
  if (private->game != NULL) {
    input->game = pg_mines_game_ref(private->game);
    input->move = g_array_index(private->moves, Move, 0);
  }
  pg_runner_start(private->runner, &job, input, on_played, self);
}

static void
on_played(gpointer result, const GError *error, gpointer self)
{
  PgMovesModePrivate *private = pg_moves_mode_get_instance_private(self);
  g_autoptr(PgMinesGame) before = private->game;

  private->game = result;
  if (before != NULL)
    g_array_remove_index(private->moves, 0);
  if (before == NULL || private->game->clicks > before->clicks)
    g_ptr_array_add(private->history, pg_mines_game_ref(private->game));
  if (private->moves->len > 0)
    start_worker(self);
  pg_mode_changed(self);
}

gpointer
pg_moves_mode_new(GType type, const PgPuzzle *puzzle)
{
  PgMovesMode *self = pg_mode_new(type, puzzle);

  start_worker(self);
  return self;
}

const PgMinesGame *
pg_moves_mode_get_game(PgMovesMode *self)
{
  return ((PgMovesModePrivate *)pg_moves_mode_get_instance_private(self))->game;
}

void
pg_moves_mode_queue(PgMovesMode *self, PgMinesPlay play, PgPoint cell)
{
  PgMovesModePrivate *private = pg_moves_mode_get_instance_private(self);
  Move move = {play, cell};

  g_array_append_val(private->moves, move);
  if (private->game != NULL && private->moves->len == 1)
    start_worker(self);
  pg_mode_changed(self);
}

/* Goes back to the game after `clicks` clicks. Queued moves count as clicks too. */
static void
go_back_to(PgMovesMode *self, guint clicks)
{
  PgMovesModePrivate *private = pg_moves_mode_get_instance_private(self);
  guint made = private->game != NULL ? private->game->clicks : 0;

  g_array_set_size(private->moves, clicks - MIN(made, clicks));
  if (private->game != NULL && private->moves->len == 0) {
    pg_runner_cancel(private->runner);
    g_ptr_array_set_size(private->history, (int)clicks + 1);
    pg_mines_game_unref(private->game);
    private->game = pg_mines_game_ref(private->history->pdata[clicks]);
  }
  pg_mode_changed(self);
}

static guint
count_clicks(PgMovesMode *self)
{
  PgMovesModePrivate *private = pg_moves_mode_get_instance_private(self);

  return private->moves->len + (private->game != NULL ? private->game->clicks : 0);
}

static void
undo(PgMode *mode)
{
  go_back_to(PG_MOVES_MODE(mode), MAX(count_clicks(PG_MOVES_MODE(mode)), 1) - 1);
}

static void
restart(PgMode *mode)
{
  go_back_to(PG_MOVES_MODE(mode), 0);
}

static void
describe(PgMode *mode, PgModeStatus *status)
{
  PgMovesMode *self = PG_MOVES_MODE(mode);
  const PgMinesGame *game = pg_moves_mode_get_game(self);

  status->task = g_strdup(_(PG_MOVES_MODE_GET_CLASS(self)->task));
  status->withholds_answer = pg_mode_is_concealed(mode);
  status->can_undo = count_clicks(self) > 0;
  if (game == NULL) {
    status->heading = g_strdup(_("Solving…"));
    status->sentence = g_strdup("");
    return;
  }
  PG_MOVES_MODE_GET_CLASS(self)->describe_game(self, game, status);
}

static void
pg_moves_mode_finalize(GObject *object)
{
  PgMovesModePrivate *private = pg_moves_mode_get_instance_private(PG_MOVES_MODE(object));

  g_object_unref(private->runner);
  g_array_unref(private->moves);
  g_ptr_array_unref(private->history);
  g_clear_pointer(&private->game, pg_mines_game_unref);
  G_OBJECT_CLASS(pg_moves_mode_parent_class)->finalize(object);
}

static void
pg_moves_mode_class_init(PgMovesModeClass *class)
{
  PgModeClass *mode_class = PG_MODE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = pg_moves_mode_finalize;
  mode_class->describe = describe;
  mode_class->undo = undo;
  mode_class->restart = restart;
}

static void
pg_moves_mode_init(PgMovesMode *self)
{
  PgMovesModePrivate *private = pg_moves_mode_get_instance_private(self);

  private->runner = pg_runner_new();
  private->moves = g_array_new(FALSE, FALSE, sizeof(Move));
  private->history = g_ptr_array_new_with_free_func((GDestroyNotify)pg_mines_game_unref);
}
