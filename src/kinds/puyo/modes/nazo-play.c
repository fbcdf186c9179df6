#include "kinds/puyo/modes/nazo-play.h"

#include "base/words.h"
#include "kinds/puyo/nazo/replay.h"

#include <glib/gi18n.h>

struct _PgNazoMode {
  PgPairMode parent_instance;

  GPtrArray *games; /* The PgNazoGame at the start, and after each turn. */
  GArray *moves;    /* A PgPuyoMove for each turn played. */
};

G_DEFINE_FINAL_TYPE(PgNazoMode, pg_nazo_mode, PG_TYPE_PAIR_MODE)

static const PgNazoGame *
get_latest(PgNazoMode *self)
{
  return self->games->pdata[self->games->len - 1];
}

/* Returns FALSE if the move cannot be played. */
static gboolean
play(PgNazoMode *self, PgPuyoMove move)
{
  PgNazoGame *next = pg_nazo_game_play(get_latest(self), move);

  if (next == NULL)
    return FALSE;
  g_ptr_array_add(self->games, next);
  g_array_append_val(self->moves, move);
  return TRUE;
}

/* Drops fall by themselves, so a game that goes on is always waiting for a pair. */
static void
play_drops(PgNazoMode *self)
{
  while (get_latest(self)->verdict == PG_NAZO_PLAYING &&
         pg_nazo_game_get_next_turn(get_latest(self))->dropped != PG_CELL_EMPTY)
    play(self, (PgPuyoMove){PG_PUYO_UNPLACED});
}

/* Plays any drops, sets the turns from `first` in motion, and takes up the next pair. */
static void
show_turns(PgNazoMode *self, guint first)
{
  g_autoptr(GArray) moves = NULL;

  play_drops(self);
  moves = g_array_remove_range(g_array_copy(self->moves), 0, first);
  pg_pair_mode_show_moves(PG_PAIR_MODE(self), self->games->pdata[first], moves);
}

static void
drop(PgPairMode *mode, PgPuyoMove move)
{
  PgNazoMode *self = PG_NAZO_MODE(mode);
  guint first = self->moves->len;

  play(self, move);
  show_turns(self, first);
}

static const PgNazoGame *
get_game(PgPairMode *mode)
{
  return get_latest(PG_NAZO_MODE(mode));
}

/* Returns how many turns, from the first, were played with the moves that the puzzle carries. */
static guint
count_followed(PgNazoMode *self)
{
  const PgPuyoTurn *turns = pg_puyo_get_setup(get_latest(self)->puzzle)->turns;

  for (guint i = 0; i < self->moves->len; i++) {
    PgPuyoMove move = g_array_index(self->moves, PgPuyoMove, i);

    if (move.direction != turns[i].move.direction || move.column != turns[i].move.column)
      return i;
  }
  return self->moves->len;
}

/* A field without a goal only asks for all its pairs to be played. */
static gboolean
has_succeeded(const PgNazoGame *game)
{
  gboolean has_goal = pg_puyo_get_setup(game->puzzle)->goal.kind != PG_PUYO_GOAL_NONE;

  return game->verdict == (has_goal ? PG_NAZO_SOLVED : PG_NAZO_OUT_OF_PAIRS);
}

/* Whether the puzzle carries a move to show, from where the player last agreed with its moves. */
static gboolean
can_follow(PgNazoMode *self)
{
  const PgNazoGame *game = self->games->pdata[count_followed(self)];
  int heights[PG_PUYO_WIDTH];

  pg_nazo_measure_heights(game->field, heights);
  return !has_succeeded(get_latest(self)) && game->verdict == PG_NAZO_PLAYING &&
         pg_nazo_can_reach(heights, pg_nazo_game_get_next_turn(game)->move);
}

static void
keep_turns(PgNazoMode *self, guint n_turns)
{
  g_ptr_array_set_size(self->games, (int)n_turns + 1);
  g_array_set_size(self->moves, n_turns);
}

/* The player's own moves are taken back first, since the puzzle's moves do not fit after them. */
static void
run_command(PgMode *mode, PgCommand command)
{
  PgNazoMode *self = PG_NAZO_MODE(mode);
  guint first = count_followed(self);

  if (!can_follow(self))
    return;
  keep_turns(self, first);
  do {
    play(self, pg_nazo_game_get_next_turn(get_latest(self))->move);
    play_drops(self);
  } while (command == PG_COMMAND_FINISH && can_follow(self));
  show_turns(self, first);
}

/* Takes back the last pair and the drops after it. The pair is held where it was dropped from. */
static void
undo(PgMode *mode)
{
  PgNazoMode *self = PG_NAZO_MODE(mode);

  for (guint i = self->moves->len; i > 0; i--) {
    PgPuyoMove move = g_array_index(self->moves, PgPuyoMove, i - 1);

    if (move.direction != PG_PUYO_UNPLACED) {
      keep_turns(self, i - 1);
      pg_pair_mode_hold(PG_PAIR_MODE(self), move);
      return;
    }
  }
}

static void
restart(PgMode *mode)
{
  PgNazoMode *self = PG_NAZO_MODE(mode);

  keep_turns(self, 0);
  pg_pair_mode_forget_pointer(PG_PAIR_MODE(self));
  show_turns(self, 0);
}

/* Names the latest pair among the first `n_turns` turns. */
static char *
name_pair(const PgPuzzle *puzzle, guint n_turns)
{
  guint n_pairs = pg_nazo_count_pairs(puzzle, pg_puyo_get_setup(puzzle)->n_turns);
  guint pair = pg_nazo_count_pairs(puzzle, n_turns);

  if (pair == 0)
    return g_strdup(_("Garbage falls"));
  return g_strdup_printf(_("Pair %s of %s"), pg_numeral(pair).text, pg_numeral(n_pairs).text);
}

/* The pair mode itself tells of a game that is lost to a full column. */
static void
describe_verdict(const PgNazoGame *game, PgModeStatus *status)
{
  const char *heading = _("Not solved");
  const char *reason = _("The pairs have run out before the goal was met.");

  status->tone = PG_TONE_BAD;
  if (game->verdict == PG_NAZO_SOLVED) {
    heading = _("Solved!");
    reason = _("The goal is met.");
    status->tone = PG_TONE_GOOD;
  } else if (pg_puyo_get_setup(game->puzzle)->goal.kind == PG_PUYO_GOAL_NONE) {
    heading = _("Finished");
    reason = _("Every pair has been played.");
    status->tone = PG_TONE_NEUTRAL;
  }
  status->heading = g_strdup(heading);
  status->sentence = g_strdup(reason);
}

static void
describe(PgMode *mode, PgModeStatus *status)
{
  PgNazoMode *self = PG_NAZO_MODE(mode);
  const PgNazoGame *game = pg_pair_mode_get_game(PG_PAIR_MODE(self));

  status->can_undo = pg_nazo_count_pairs(game->puzzle, self->moves->len) > 0;
  if (can_follow(self)) {
    status->commands[PG_COMMAND_PROCEED] = _("Show a Move");
    status->commands[PG_COMMAND_FINISH] = _("Show All");
  }
  if (pg_pair_mode_get_motion(PG_PAIR_MODE(self), NULL) != NULL)
    status->heading = name_pair(game->puzzle, game->n_played);
  else if (game->verdict == PG_NAZO_PLAYING)
    status->heading = name_pair(game->puzzle, game->n_played + 1);
  else if (game->verdict == PG_NAZO_DEAD)
    status->heading = g_strdup(_("Game over"));
  else
    describe_verdict(game, status);
  pg_pair_mode_describe(PG_PAIR_MODE(self), &game->outcome, status);
}

gboolean
pg_nazo_mode_has_new_moves(PgNazoMode *self)
{
  return pg_pair_mode_get_motion(PG_PAIR_MODE(self), NULL) == NULL &&
         count_followed(self) < self->moves->len && has_succeeded(get_latest(self));
}

PgPuzzle *
pg_nazo_mode_dup_played(PgNazoMode *self, const PgPuzzle *puzzle)
{
  return pg_nazo_with_moves(puzzle, self->moves);
}

PgMode *
pg_nazo_mode_new(const PgPuzzle *puzzle)
{
  PgNazoMode *self = pg_mode_new(PG_TYPE_NAZO_MODE, puzzle);

  g_ptr_array_add(self->games, pg_nazo_game_new(puzzle));
  restart(PG_MODE(self));
  return PG_MODE(self);
}

static void
pg_nazo_mode_finalize(GObject *object)
{
  PgNazoMode *self = PG_NAZO_MODE(object);

  g_ptr_array_unref(self->games);
  g_array_unref(self->moves);
  G_OBJECT_CLASS(pg_nazo_mode_parent_class)->finalize(object);
}

static void
pg_nazo_mode_class_init(PgNazoModeClass *class)
{
  PgModeClass *mode_class = PG_MODE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = pg_nazo_mode_finalize;
  mode_class->describe = describe;
  mode_class->undo = undo;
  mode_class->restart = restart;
  mode_class->command = run_command;
  PG_PAIR_MODE_CLASS(class)->get_latest = get_game;
  PG_PAIR_MODE_CLASS(class)->drop = drop;
}

static void
pg_nazo_mode_init(PgNazoMode *self)
{
  self->games = g_ptr_array_new_with_free_func((GDestroyNotify)pg_nazo_game_unref);
  self->moves = g_array_new(FALSE, FALSE, sizeof(PgPuyoMove));
}
