/* A move is played at once, and the board then catches up. The next pair can be steered meanwhile,
 * and dropping it cuts the motion short, so no key is lost. */
#include "kinds/puyo/modes/nazo-play.h"

#include "base/words.h"
#include "kinds/puyo/nazo/game.h"
#include "kinds/puyo/nazo/landing.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/nazo/steering.h"
#include "model/mode.h"
#include "model/timeline.h"

#include <glib/gi18n.h>

enum {
  NO_POINTER = -1
};

struct _PgNazoMode {
  PgMode parent_instance;

  GPtrArray *games; /* The PgNazoGame at the start, and after each turn. */
  GArray *moves;    /* A PgPuyoMove for each turn played. */
  PgPuyoMove held;  /* Where the next pair is held. The move is legal while the game goes on. */
  int pointer;      /* The column that the mouse is in, unless keys have moved the pair since. */

  PgTimeline *motion; /* The turns that the board has yet to show; NULL at rest. */
  guint step;
  double seconds; /* The time that has passed in `step` of `motion`. */
};

G_DEFINE_FINAL_TYPE(PgNazoMode, pg_nazo_mode, PG_TYPE_MODE)

static const PgNazoGame *
get_latest(PgNazoMode *self)
{
  return self->games->pdata[self->games->len - 1];
}

/* Drops fall by themselves, so a game that goes on is always waiting for a pair. */
static gboolean
holds_pair(PgNazoMode *self)
{
  return get_latest(self)->verdict == PG_NAZO_PLAYING;
}

const PgNazoGame *
pg_nazo_mode_get_game(PgNazoMode *self)
{
  return self->motion != NULL ? pg_nazo_replay_get_game(self->motion, self->step)
                              : get_latest(self);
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

static void
play_drops(PgNazoMode *self)
{
  while (holds_pair(self) && pg_nazo_game_get_next_turn(get_latest(self))->dropped != PG_CELL_EMPTY)
    play(self, (PgPuyoMove){PG_PUYO_UNPLACED});
}

static void
hold_near(PgNazoMode *self, PgPuyoDirection direction, int column)
{
  if (holds_pair(self))
    self->held = pg_nazo_steer_near(get_latest(self), (PgPuyoMove){direction, column});
  pg_mode_changed(self);
}

/* Plays any drops, sets the turns from `first` in motion, and takes up the next pair. */
static void
show_turns(PgNazoMode *self, guint first)
{
  g_autoptr(GArray) moves = NULL;

  play_drops(self);
  moves = g_array_remove_range(g_array_copy(self->moves), 0, first);
  g_clear_pointer(&self->motion, pg_timeline_unref);
  if (moves->len > 0)
    self->motion = pg_nazo_replay_resume(self->games->pdata[first], moves, NULL);
  self->step = 1;
  self->seconds = 0;
  hold_near(self, PG_PUYO_UP, self->pointer != NO_POINTER ? self->pointer : PG_NAZO_ENTRY_COLUMN);
}

static void
advance(PgMode *mode, double seconds)
{
  PgNazoMode *self = PG_NAZO_MODE(mode);

  self->seconds += seconds;
  while (self->motion != NULL && self->seconds >= pg_timeline_duration(self->motion, self->step)) {
    self->seconds -= pg_timeline_duration(self->motion, self->step);
    if (++self->step > self->motion->length)
      g_clear_pointer(&self->motion, pg_timeline_unref);
  }
  pg_mode_changed(self);
}

static void
drop(PgNazoMode *self)
{
  guint first = self->moves->len;

  play(self, self->held);
  show_turns(self, first);
}

static void
turn(PgNazoMode *self, int sense)
{
  if (!holds_pair(self))
    return;
  self->held = pg_nazo_steer_rotate(get_latest(self), self->held, sense);
  hold_near(self, self->held.direction,
            self->pointer != NO_POINTER ? self->pointer : self->held.column);
}

static void
shift(PgNazoMode *self, int side)
{
  self->pointer = NO_POINTER;
  if (holds_pair(self))
    self->held = pg_nazo_steer_sideways(get_latest(self), self->held, side);
  pg_mode_changed(self);
}

static void
hover(PgMode *mode, PgPoint cell)
{
  PgNazoMode *self = PG_NAZO_MODE(mode);
  int column =
      pg_rect_contains(pg_grid_bounds(get_latest(self)->field), cell) ? cell.x : NO_POINTER;

  if (column == self->pointer)
    return;
  self->pointer = column;
  if (column != NO_POINTER)
    hold_near(self, self->held.direction, column);
}

static void
press_cell(PgMode *mode, PgPoint cell, PgPress press)
{
  hover(mode, cell);
  if (press == PG_PRESS_PRIMARY)
    drop(PG_NAZO_MODE(mode));
  else
    turn(PG_NAZO_MODE(mode), 1);
}

static gboolean
take_key(PgMode *mode, const char *name)
{
  static const char *const clockwise[] = {"x", "Up", "f", "ScrollDown", NULL};
  PgNazoMode *self = PG_NAZO_MODE(mode);

  if (g_str_equal(name, "Left") || g_str_equal(name, "Right")) {
    shift(self, g_str_equal(name, "Left") ? -1 : 1);
  } else if (g_str_equal(name, "z") || g_str_equal(name, "ScrollUp")) {
    turn(self, -1);
  } else if (g_strv_contains(clockwise, name)) {
    turn(self, 1);
  } else if (g_str_equal(name, "Down") || g_str_equal(name, "Return")) {
    self->pointer = NO_POINTER;
    drop(self);
  } else {
    return FALSE;
  }
  return TRUE;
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
  g_clear_pointer(&self->motion, pg_timeline_unref);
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
      self->pointer = NO_POINTER;
      hold_near(self, move.direction, move.column);
      return;
    }
  }
}

static void
restart(PgMode *mode)
{
  PgNazoMode *self = PG_NAZO_MODE(mode);

  keep_turns(self, 0);
  self->pointer = NO_POINTER;
  show_turns(self, 0);
}

static PgScene *
make_scene(PgMode *mode)
{
  PgNazoMode *self = PG_NAZO_MODE(mode);

  if (self->motion != NULL)
    return pg_timeline_scene(self->motion, self->step,
                             self->seconds / pg_timeline_duration(self->motion, self->step));
  if (holds_pair(self))
    return pg_nazo_scene_holding(get_latest(self), self->held);
  return pg_nazo_scene_at_rest(get_latest(self));
}

/* Frees both sentences, and returns them joined. The second may be NULL. */
static char *
join_sentences(char *first, char *second)
{
  char *both = g_strjoin(" ", first, second, NULL);

  g_free(first);
  g_free(second);
  return both;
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

/* Returns NULL if nothing popped. */
static char *
phrase_chain(const PgNazoGame *game)
{
  guint chains = game->outcome.chains;

  if (chains == 0)
    return NULL;
  /* Translators: the second %s is a score, which is a multiple of 10. */
  return g_strdup_printf(ngettext("The last move set off %s chain, for %s points.",
                                  "The last move set off %s chains, for %s points.", chains),
                         pg_numeral(chains).text, pg_numeral(game->outcome.score).text);
}

static void
describe_held_pair(const PgNazoGame *game, PgPuyoMove held, PgModeStatus *status)
{
  const PgPuyoTurn *pair = pg_nazo_game_get_next_turn(game);
  g_autoptr(PgNazoGame) after = pg_nazo_game_play(game, held);
  g_autoptr(GArray) landed = pg_nazo_list_added(game->field, after->placed);
  g_autofree char *place = pg_nazo_describe_move(pair, held);

  status->heading = name_pair(game->puzzle, game->n_played + 1);
  /* Translators: in these two, %s says where a pair is, as in "Column 4: red over yellow". */
  status->sentence = join_sentences(
      g_strdup_printf(landed->len < pg_nazo_count_puyos(pair)
                          ? _("%s. The upper puyo has no room, and will be thrown away.")
                          : _("%s."),
                      place),
      phrase_chain(game));
  status->spoken = g_strdup(status->sentence);
}

static void
describe_step(const PgTimeline *replay, guint step, PgModeStatus *status)
{
  g_auto(PgCaption) caption = pg_timeline_describe(replay, step);

  status->heading = name_pair(replay->puzzle, pg_nazo_replay_get_game(replay, step)->n_played);
  status->sentence = g_strdup_printf(_("%s."), caption.text);
}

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
  } else if (game->verdict == PG_NAZO_DEAD) {
    heading = _("Game over");
    reason = _("The third column is full, so no pair can come in.");
  } else if (pg_puyo_get_setup(game->puzzle)->goal.kind == PG_PUYO_GOAL_NONE) {
    heading = _("Finished");
    reason = _("Every pair has been played.");
    status->tone = PG_TONE_NEUTRAL;
  }
  status->heading = g_strdup(heading);
  status->sentence = join_sentences(g_strdup(reason), phrase_chain(game));
  status->spoken = g_strdup(status->sentence);
}

static void
describe(PgMode *mode, PgModeStatus *status)
{
  PgNazoMode *self = PG_NAZO_MODE(mode);
  const PgNazoGame *game = get_latest(self);
  int heights[PG_PUYO_WIDTH];

  pg_nazo_measure_heights(game->field, heights);
  if (holds_pair(self))
    status->focus =
        (PgRect){self->held.column, PG_PUYO_TSU_HEIGHT - 1 - heights[self->held.column], 1, 1};
  status->can_undo = pg_nazo_count_pairs(game->puzzle, game->n_played) > 0;
  status->moving = self->motion != NULL;
  if (can_follow(self)) {
    status->commands[PG_COMMAND_PROCEED] = _("Show a Move");
    status->commands[PG_COMMAND_FINISH] = _("Show All");
  }
  if (status->moving)
    describe_step(self->motion, self->step, status);
  else if (holds_pair(self))
    describe_held_pair(game, self->held, status);
  else
    describe_verdict(game, status);
}

gboolean
pg_nazo_mode_has_new_moves(PgNazoMode *self)
{
  return self->motion == NULL && count_followed(self) < self->moves->len &&
         has_succeeded(get_latest(self));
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
  g_clear_pointer(&self->motion, pg_timeline_unref);
  G_OBJECT_CLASS(pg_nazo_mode_parent_class)->finalize(object);
}

static void
pg_nazo_mode_class_init(PgNazoModeClass *class)
{
  PgModeClass *mode_class = PG_MODE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = pg_nazo_mode_finalize;
  mode_class->scene = make_scene;
  mode_class->describe = describe;
  mode_class->press = press_cell;
  mode_class->undo = undo;
  mode_class->restart = restart;
  mode_class->hover = hover;
  mode_class->key = take_key;
  mode_class->command = run_command;
  mode_class->advance = advance;
}

static void
pg_nazo_mode_init(PgNazoMode *self)
{
  self->games = g_ptr_array_new_with_free_func((GDestroyNotify)pg_nazo_game_unref);
  self->moves = g_array_new(FALSE, FALSE, sizeof(PgPuyoMove));
}
