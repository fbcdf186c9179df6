/* Play Game: real Minesweeper, with the mines covered, flags and chords. */
#include "base/runner.h"
#include "kinds/mines/chords/searches.h"
#include "kinds/mines/modes/game-words.h"
#include "kinds/mines/modes/moves.h"

#include <glib/gi18n.h>

#define PG_TYPE_GAME_MODE (pg_game_mode_get_type())
G_DECLARE_FINAL_TYPE(PgGameMode, pg_game_mode, PG, GAME_MODE, PgMovesMode)

struct _PgGameMode {
  PgMovesMode parent_instance;

  PgRunner *chord_runner;
  PgChordPath *shortest; /* NULL until it is found, and on a board too large to search. */
};

G_DEFINE_FINAL_TYPE(PgGameMode, pg_game_mode, PG_TYPE_MOVES_MODE)

static void
press_cell(PgMode *mode, PgPoint cell, PgPress press)
{
  pg_moves_mode_queue(PG_MOVES_MODE(mode),
                      press == PG_PRESS_PRIMARY ? PG_MINES_PLAY_OPEN : PG_MINES_PLAY_FLAG, cell);
}

static PgScene *
make_scene(PgMode *mode)
{
  return pg_mines_game_scene(pg_mode_get_puzzle(mode), pg_moves_mode_get_game(PG_MOVES_MODE(mode)));
}

static void
describe_game(PgMovesMode *mode, const PgMinesGame *game, PgModeStatus *status)
{
  PgGameMode *self = PG_GAME_MODE(mode);

  pg_mines_game_describe(game, self->shortest, pg_runner_is_running(self->chord_runner), status);
}

static gpointer
find_shortest(gconstpointer grid, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  PgSearchLimits limits = pg_search_limits_default(cancellable, NULL);

  limits.seconds = PG_CHORD_SEARCH_SECONDS;
  return pg_mines_fewest_clicks(grid, NULL, &limits);
}

static void
on_shortest_found(gpointer result, const GError *error, gpointer self)
{
  PG_GAME_MODE(self)->shortest = result;
  pg_mode_changed(self);
}

PgMode *
pg_mines_play_game(const PgPuzzle *puzzle)
{
  static const PgJob job = {find_shortest, (GDestroyNotify)pg_grid_unref,
                            (GDestroyNotify)pg_chord_path_unref, PG_LANE_SEARCH};
  PgGameMode *self = pg_moves_mode_new(PG_TYPE_GAME_MODE, puzzle);

  if (!pg_chord_search.is_heavy(puzzle))
    pg_runner_start(self->chord_runner, &job, pg_grid_ref(puzzle->grid), on_shortest_found, self);
  return PG_MODE(self);
}

static void
pg_game_mode_finalize(GObject *object)
{
  PgGameMode *self = PG_GAME_MODE(object);

  g_object_unref(self->chord_runner);
  g_clear_pointer(&self->shortest, pg_chord_path_unref);
  G_OBJECT_CLASS(pg_game_mode_parent_class)->finalize(object);
}

static void
pg_game_mode_class_init(PgGameModeClass *class)
{
  PgModeClass *mode_class = PG_MODE_CLASS(class);
  PgMovesModeClass *moves_class = PG_MOVES_MODE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = pg_game_mode_finalize;
  mode_class->covers_cells = TRUE;
  mode_class->scene = make_scene;
  mode_class->press = press_cell;
  moves_class->task = N_("Open every safe cell without hitting a mine.");
  moves_class->describe_game = describe_game;
}

static void
pg_game_mode_init(PgGameMode *self)
{
  self->chord_runner = pg_runner_new();
}
