/* A move is played at once, and the board then catches up. The next pair can be steered meanwhile,
 * and dropping it cuts the motion short, so no key is lost. */
#include "kinds/puyo/modes/pair-mode.h"

#include "base/words.h"
#include "kinds/puyo/nazo/landing.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/nazo/steering.h"

#include <glib/gi18n.h>

enum {
  NO_POINTER = -1
};

typedef struct {
  PgPuyoMove held; /* Where the next pair is held. The move is legal while the game goes on. */
  int pointer;     /* The column that the mouse is in, unless keys have moved the pair since. */

  PgTimeline *motion; /* The turns that the board has yet to show; NULL at rest. */
  guint step;
  double seconds; /* The time that has passed in `step` of `motion`. */
} PgPairModePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(PgPairMode, pg_pair_mode, PG_TYPE_MODE)

static PgPairModePrivate *
get_private(PgPairMode *self)
{
  return pg_pair_mode_get_instance_private(self);
}

static const PgNazoGame *
get_latest(PgPairMode *self)
{
  return PG_PAIR_MODE_GET_CLASS(self)->get_latest(self);
}

static gboolean
holds_pair(PgPairMode *self)
{
  return get_latest(self)->verdict == PG_NAZO_PLAYING;
}

const PgNazoGame *
pg_pair_mode_get_game(PgPairMode *self)
{
  PgPairModePrivate *state = get_private(self);

  return state->motion != NULL ? pg_nazo_replay_get_game(state->motion, state->step)
                               : get_latest(self);
}

const PgTimeline *
pg_pair_mode_get_motion(PgPairMode *self, guint *step)
{
  if (step != NULL)
    *step = get_private(self)->step;
  return get_private(self)->motion;
}

static void
hold_near(PgPairMode *self, PgPuyoDirection direction, int column)
{
  if (holds_pair(self))
    get_private(self)->held = pg_nazo_steer_near(get_latest(self), (PgPuyoMove){direction, column});
  pg_mode_changed(self);
}

void
pg_pair_mode_forget_pointer(PgPairMode *self)
{
  get_private(self)->pointer = NO_POINTER;
}

void
pg_pair_mode_hold(PgPairMode *self, PgPuyoMove move)
{
  g_clear_pointer(&get_private(self)->motion, pg_timeline_unref);
  pg_pair_mode_forget_pointer(self);
  hold_near(self, move.direction, move.column);
}

void
pg_pair_mode_show_moves(PgPairMode *self, const PgNazoGame *from, const GArray *moves)
{
  PgPairModePrivate *state = get_private(self);

  g_clear_pointer(&state->motion, pg_timeline_unref);
  if (moves->len > 0)
    state->motion = pg_nazo_replay_resume(from, moves, NULL);
  state->step = 1;
  state->seconds = 0;
  hold_near(self, PG_PUYO_UP, state->pointer != NO_POINTER ? state->pointer : PG_NAZO_ENTRY_COLUMN);
}

static void
advance(PgMode *mode, double seconds)
{
  PgPairModePrivate *state = get_private(PG_PAIR_MODE(mode));

  state->seconds += seconds;
  while (state->motion != NULL &&
         state->seconds >= pg_timeline_duration(state->motion, state->step)) {
    state->seconds -= pg_timeline_duration(state->motion, state->step);
    if (++state->step > state->motion->length)
      g_clear_pointer(&state->motion, pg_timeline_unref);
  }
  pg_mode_changed(mode);
}

static void
drop(PgPairMode *self)
{
  PG_PAIR_MODE_GET_CLASS(self)->drop(self, get_private(self)->held);
}

static void
turn(PgPairMode *self, int sense)
{
  PgPairModePrivate *state = get_private(self);

  if (!holds_pair(self))
    return;
  state->held = pg_nazo_steer_rotate(get_latest(self), state->held, sense);
  hold_near(self, state->held.direction,
            state->pointer != NO_POINTER ? state->pointer : state->held.column);
}

static void
shift(PgPairMode *self, int side)
{
  PgPairModePrivate *state = get_private(self);

  state->pointer = NO_POINTER;
  if (holds_pair(self))
    state->held = pg_nazo_steer_sideways(get_latest(self), state->held, side);
  pg_mode_changed(self);
}

static void
hover(PgMode *mode, PgPoint cell)
{
  PgPairMode *self = PG_PAIR_MODE(mode);
  PgPairModePrivate *state = get_private(self);
  int column =
      pg_rect_contains(pg_grid_bounds(get_latest(self)->field), cell) ? cell.x : NO_POINTER;

  if (column == state->pointer)
    return;
  state->pointer = column;
  if (column != NO_POINTER)
    hold_near(self, state->held.direction, column);
}

static void
press_cell(PgMode *mode, PgPoint cell, PgPress press)
{
  hover(mode, cell);
  if (press == PG_PRESS_PRIMARY)
    drop(PG_PAIR_MODE(mode));
  else
    turn(PG_PAIR_MODE(mode), 1);
}

static gboolean
take_key(PgMode *mode, const char *name)
{
  static const char *const clockwise[] = {"x", "Up", "f", "ScrollDown", NULL};
  PgPairMode *self = PG_PAIR_MODE(mode);

  if (g_str_equal(name, "Left") || g_str_equal(name, "Right")) {
    shift(self, g_str_equal(name, "Left") ? -1 : 1);
  } else if (g_str_equal(name, "z") || g_str_equal(name, "ScrollUp")) {
    turn(self, -1);
  } else if (g_strv_contains(clockwise, name)) {
    turn(self, 1);
  } else if (g_str_equal(name, "Down") || g_str_equal(name, "Return")) {
    pg_pair_mode_forget_pointer(self);
    drop(self);
  } else {
    return FALSE;
  }
  return TRUE;
}

static PgScene *
make_scene(PgMode *mode)
{
  PgPairMode *self = PG_PAIR_MODE(mode);
  PgPairModePrivate *state = get_private(self);

  if (state->motion != NULL)
    return pg_timeline_scene(state->motion, state->step,
                             state->seconds / pg_timeline_duration(state->motion, state->step));
  if (holds_pair(self))
    return pg_nazo_scene_holding(get_latest(self), state->held);
  return pg_nazo_scene_at_rest(get_latest(self));
}

/* Returns NULL if nothing popped. */
static char *
phrase_chain(const PgPuyoOutcome *outcome)
{
  if (outcome->chains == 0)
    return NULL;
  /* Translators: the second %s is a score, which is a multiple of 10. */
  return g_strdup_printf(ngettext("The last move set off %s chain, for %s points.",
                                  "The last move set off %s chains, for %s points.",
                                  outcome->chains),
                         pg_numeral(outcome->chains).text, pg_numeral(outcome->score).text);
}

static char *
phrase_held_pair(const PgNazoGame *game, PgPuyoMove held)
{
  const PgPuyoTurn *pair = pg_nazo_game_get_next_turn(game);
  g_autoptr(PgGrid) placed = pg_nazo_place(game->field, pair, held);
  g_autoptr(GArray) landed = pg_nazo_list_added(game->field, placed);
  g_autofree char *place = pg_nazo_describe_move(pair, held);

  /* Translators: in these two, %s says where a pair is, as in "Column 4: red over yellow". */
  return g_strdup_printf(landed->len < pg_nazo_count_puyos(pair)
                             ? _("%s. The upper puyo has no room, and will be thrown away.")
                             : _("%s."),
                         place);
}

void
pg_pair_mode_describe(PgPairMode *self, const PgPuyoOutcome *last_move, PgModeStatus *status)
{
  PgPairModePrivate *state = get_private(self);
  const PgNazoGame *game = get_latest(self);
  g_autofree char *opening = g_steal_pointer(&status->sentence);
  g_autofree char *chain = phrase_chain(last_move);
  int heights[PG_PUYO_WIDTH];
  int column = state->held.column;

  pg_nazo_measure_heights(game->field, heights);
  if (holds_pair(self))
    status->focus = (PgRect){column, PG_PUYO_TSU_HEIGHT - 1 - heights[column], 1, 1};
  status->moving = state->motion != NULL;
  if (status->moving) {
    g_auto(PgCaption) caption = pg_timeline_describe(state->motion, state->step);

    status->sentence = g_strdup_printf(_("%s."), caption.text);
    return;
  }
  if (holds_pair(self)) {
    opening = phrase_held_pair(game, state->held);
  } else if (game->verdict == PG_NAZO_DEAD) {
    opening = g_strdup(_("The third column is full, so no pair can come in."));
    status->tone = PG_TONE_BAD;
  }
  status->sentence = g_strjoin(" ", opening, chain, NULL);
  status->spoken = g_strdup(status->sentence);
}

static void
pg_pair_mode_finalize(GObject *object)
{
  g_clear_pointer(&get_private(PG_PAIR_MODE(object))->motion, pg_timeline_unref);
  G_OBJECT_CLASS(pg_pair_mode_parent_class)->finalize(object);
}

static void
pg_pair_mode_class_init(PgPairModeClass *class)
{
  PgModeClass *mode_class = PG_MODE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = pg_pair_mode_finalize;
  mode_class->scene = make_scene;
  mode_class->press = press_cell;
  mode_class->hover = hover;
  mode_class->key = take_key;
  mode_class->advance = advance;
}

static void
pg_pair_mode_init(PgPairMode *self)
{
}
