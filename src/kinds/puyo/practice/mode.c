#include "kinds/puyo/practice/mode.h"

#include "base/words.h"
#include "kinds/puyo/links.h"
#include "kinds/puyo/shaper.h"

#include <glib/gi18n.h>

enum {
  N_PICKED_SEEDS = 10000 /* A seed of four digits is easy to tell to a friend. */
};

struct _PgPracticeMode {
  PgPairMode parent_instance;

  PgPracticeOptions options;
  PgPractice *session;
  GArray *scores; /* The gint64 score as the latest pair landed, and after each round of pops. */
  char *losses;   /* What the drawing lost in becoming a Tsu field, or NULL. */
};

G_DEFINE_FINAL_TYPE(PgPracticeMode, pg_practice_mode, PG_TYPE_PAIR_MODE)

static const PgPracticeState *
get_state(gpointer self, guint n_back)
{
  return pg_practice_get_state(PG_PRACTICE_MODE(self)->session, n_back);
}

static const PgNazoGame *
get_latest(PgPairMode *mode)
{
  return get_state(mode, 0)->game;
}

static void
list_scores(PgPracticeMode *self)
{
  const PgNazoGame *before = get_state(self, 1)->game;
  const PgPuyoTurn *pair = &get_state(self, 0)->played;
  g_autoptr(PgGrid) placed = pg_nazo_place(before->field, pair, pair->move);
  g_autoptr(PgPuzzle) field = pg_puzzle_with_grid(before->puzzle, placed);
  g_autoptr(PgTimeline) links = pg_puyo_links_new(field, NULL);
  gint64 score = get_state(self, 1)->score;

  g_array_append_val(g_array_set_size(self->scores, 0), score);
  for (guint step = 1; step <= links->length; step++) {
    g_autoptr(PgPuyoLink) link = pg_puyo_links_get(links, step);

    score += link->score;
    g_array_append_val(self->scores, score);
  }
}

static void
drop(PgPairMode *mode, PgPuyoMove move)
{
  PgPracticeMode *self = PG_PRACTICE_MODE(mode);
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(PgPuyoMove));

  if (pg_practice_play(self->session, move)) {
    g_array_append_val(moves, move);
    list_scores(self);
  }
  pg_pair_mode_show_moves(mode, get_state(self, moves->len)->game, moves);
}

static void
undo(PgMode *mode)
{
  PgPuyoMove move = get_state(mode, 0)->played.move;

  if (get_state(mode, 1) == NULL)
    return;
  pg_practice_undo(PG_PRACTICE_MODE(mode)->session);
  pg_pair_mode_hold(PG_PAIR_MODE(mode), move);
}

static void
restart(PgMode *mode)
{
  PgPracticeMode *self = PG_PRACTICE_MODE(mode);
  const PgPuzzle *drawn = pg_mode_get_puzzle(mode);
  g_autoptr(PgGrid) empty = pg_grid_new(PG_PUYO_WIDTH, PG_PUYO_TSU_HEIGHT, PG_GRID_BYTES);
  g_autoptr(PgPuzzle) field =
      pg_puzzle_with_grid(drawn, self->options.starts_empty ? empty : drawn->grid);

  g_clear_pointer(&self->session, pg_practice_free);
  self->session = pg_practice_new(field, self->options.seed);
  pg_pair_mode_hold(PG_PAIR_MODE(self), (PgPuyoMove){PG_PUYO_UP, PG_NAZO_ENTRY_COLUMN});
}

static PgScene *
make_scene(PgMode *mode)
{
  PgScene *scene = PG_MODE_CLASS(pg_practice_mode_parent_class)->scene(mode);
  const PgPracticeState *state = get_state(mode, 0);

  if (PG_PRACTICE_MODE(mode)->options.shows_trigger && state->trigger.chains > 0 &&
      pg_pair_mode_get_motion(PG_PAIR_MODE(mode), NULL) == NULL)
    pg_trigger_add_hints(&state->trigger, state->game->field, scene->movers);
  return scene;
}

/* Step 1 of a move's motion is the landing, and each later step is a round of pops. */
static char *
phrase_heading(PgPracticeMode *self)
{
  const PgPracticeState *state = get_state(self, 0);
  guint step;
  gboolean is_moving = pg_pair_mode_get_motion(PG_PAIR_MODE(self), &step) != NULL;
  gint64 score = is_moving ? g_array_index(self->scores, gint64, step - 1) : state->score;
  g_autofree char *moment = NULL;

  if (is_moving && step > 1)
    moment = g_strdup_printf(_("Chain %s"), pg_numeral(step - 1).text);
  else if (is_moving || state->game->verdict == PG_NAZO_PLAYING)
    moment = g_strdup_printf(_("Pair %s"), pg_numeral(state->n_played + !is_moving).text);
  else
    moment = g_strdup(_("Game over"));
  /* Translators: the first %s is "Pair 12", "Chain 3" or "Game over". */
  return g_strdup_printf(_("%s · Score: %s"), moment, pg_numeral(score).text);
}

static void
describe(PgMode *mode, PgModeStatus *status)
{
  PgPracticeMode *self = PG_PRACTICE_MODE(mode);

  status->task = g_strjoin(" ", _("Build a chain with endless pairs."),
                           self->options.starts_empty ? NULL : self->losses, NULL);
  status->heading = phrase_heading(self);
  status->can_undo = get_state(self, 0)->n_played > 0;
  pg_pair_mode_describe(PG_PAIR_MODE(self), &get_state(self, 0)->outcome, status);
}

PgPracticeOptions
pg_practice_mode_get_options(PgPracticeMode *self)
{
  return self->options;
}

void
pg_practice_mode_set_options(PgPracticeMode *self, PgPracticeOptions options)
{
  PgPracticeOptions old = self->options;

  self->options = options;
  if (options.seed != old.seed || options.starts_empty != old.starts_empty)
    restart(PG_MODE(self));
  else if (options.shows_trigger != old.shows_trigger)
    pg_mode_changed(self);
}

const PgPractice *
pg_practice_mode_get_session(PgPracticeMode *self)
{
  return self->session;
}

PgMode *
pg_practice_mode_new(const PgPuzzle *field)
{
  g_autoptr(PgPuzzle) tsu = pg_field_to_tsu(field);
  PgPracticeMode *self = pg_mode_new(PG_TYPE_PRACTICE_MODE, tsu);

  self->losses = pg_reshape_describe_losses(field, tsu);
  self->options.seed = g_random_int_range(0, N_PICKED_SEEDS);
  restart(PG_MODE(self));
  return PG_MODE(self);
}

static void
pg_practice_mode_finalize(GObject *object)
{
  pg_practice_free(PG_PRACTICE_MODE(object)->session);
  g_array_unref(PG_PRACTICE_MODE(object)->scores);
  g_free(PG_PRACTICE_MODE(object)->losses);
  G_OBJECT_CLASS(pg_practice_mode_parent_class)->finalize(object);
}

static void
pg_practice_mode_class_init(PgPracticeModeClass *class)
{
  PgModeClass *mode_class = PG_MODE_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = pg_practice_mode_finalize;
  mode_class->has_own_board = TRUE;
  mode_class->scene = make_scene;
  mode_class->describe = describe;
  mode_class->undo = undo;
  mode_class->restart = restart;
  PG_PAIR_MODE_CLASS(class)->get_latest = get_latest;
  PG_PAIR_MODE_CLASS(class)->drop = drop;
}

static void
pg_practice_mode_init(PgPracticeMode *self)
{
  self->scores = g_array_new(FALSE, FALSE, sizeof(gint64));
}
