/* One click can open sixteen million cells, so moves are made on a worker. Those that come in the
 * meantime wait their turn. */
#include "core/words.h"
#include "document/modes/try-it.h"
#include "document/runner.h"
#include "mines/play.h"

#include <glib/gi18n.h>

typedef struct {
  PgMinesPlay play;
  PgPoint cell;
} Move;

typedef struct {
  PgPuzzle *puzzle;
  PgMinesGame *game; /* NULL to begin one. */
  Move move;
} Order;

#define PG_TYPE_MINES_MODE (pg_mines_mode_get_type())
G_DECLARE_FINAL_TYPE(PgMinesMode, pg_mines_mode, PG, MINES_MODE, PgMode)

struct _PgMinesMode {
  PgMode parent_instance;

  PgRunner *runner;
  GArray *moves;      /* Not made yet. Once there is a game, the worker has the first. */
  GPtrArray *history; /* The game at its start, and after each click that counted. */
  PgMinesGame *game;  /* The last of those, or what a click that did not count made of it. */
};

G_DEFINE_FINAL_TYPE(PgMinesMode, pg_mines_mode, PG_TYPE_MODE)

static gpointer
carry_out(gconstpointer input, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const Order *order = input;

  if (order->game == NULL)
    return pg_mines_game_new(order->puzzle, cancellable);
  return pg_mines_game_play(order->game, order->move.play, order->move.cell, cancellable);
}

static void
free_order(gpointer data)
{
  Order *order = data;

  pg_puzzle_unref(order->puzzle);
  g_clear_pointer(&order->game, pg_mines_game_unref);
  g_free(order);
}

static void on_played(gpointer result, const GError *error, gpointer user_data);

static void
start_worker(PgMinesMode *self)
{
  static const PgJob job = {carry_out, free_order, (GDestroyNotify)pg_mines_game_unref};
  Order *order = g_new0(Order, 1);

  order->puzzle = pg_puzzle_ref(pg_mode_get_puzzle(PG_MODE(self)));
  if (self->game != NULL) {
    order->game = pg_mines_game_ref(self->game);
    order->move = g_array_index(self->moves, Move, 0);
  }
  pg_runner_start(self->runner, &job, order, on_played, self);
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

/* Keeps the first `clicks`, counting those that still wait. */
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

static char *
tell_verdict(const PgMinesGame *game)
{
  guint gap = MAX(game->clicks, game->minimum) - MIN(game->clicks, game->minimum);
  PgNumeral numeral = pg_numeral(gap);

  if (game->minimum == 0)
    return g_strdup(_("Every cell is a mine, so there is nothing to open."));
  if (gap == 0)
    return g_strdup(_("Cleared in the fewest clicks!"));
  if (game->clicks < game->minimum) {
    return g_strdup_printf(ngettext("Cleared! Chords took you %s click under the minimum.",
                                    "Cleared! Chords took you %s clicks under the minimum.", gap),
                           numeral.text);
  }
  if (gap == game->n_wasted) {
    return g_strdup_printf(
        ngettext("Cleared, with %s click too many: a number opened before its opening.",
                 "Cleared, with %s clicks too many: numbers opened before their openings.", gap),
        numeral.text);
  }
  return g_strdup_printf(
      ngettext("Cleared, with %s click too many. Flags and chords count as clicks.",
               "Cleared, with %s clicks too many. Flags and chords count as clicks.", gap),
      numeral.text);
}

static char *
tell_event(const PgMinesGame *game)
{
  PgNumeral revealed = pg_numeral(game->revealed);

  switch (game->event) {
  case PG_MINES_BEGUN:
    return g_strdup(_("Open every safe cell in as few clicks as you can. Right-click or F flags."));
  case PG_MINES_OPENED_OPENING:
    return g_strdup_printf(ngettext("An opening: one click uncovered %s cell.",
                                    "An opening: one click uncovered %s cells.", game->revealed),
                           revealed.text);
  case PG_MINES_OPENED_SINGLE:
    return g_strdup(_("No opening reaches this number, so it takes a click of its own."));
  case PG_MINES_OPENED_EARLY:
    return g_strdup(_("Wasted: this number borders an opening, which would have uncovered it."));
  case PG_MINES_FLAGGED:
    return g_strdup(_("Flagged. Click a number that has all its flags to open the rest."));
  case PG_MINES_UNFLAGGED:
    return g_strdup(_("The flag is gone."));
  case PG_MINES_CHORDED:
    return g_strdup_printf(
        ngettext("The chord uncovered %s cell.", "The chord uncovered %s cells.", game->revealed),
        revealed.text);
  case PG_MINES_UNDER_FLAG:
    return g_strdup(_("Take the flag away to open this cell."));
  case PG_MINES_FLAGS_DIFFER:
    return g_strdup(_("A chord needs as many flags around the number as it says."));
  default:
    return g_strdup(_("There is nothing left to open here."));
  }
}

static char *
tell_count(const PgMinesGame *game)
{
  if (game->n_wasted == 0) {
    return g_strdup_printf(_("Clicks: %s · Minimum: %s"), pg_numeral(game->clicks).text,
                           pg_numeral(game->minimum).text);
  }
  return g_strdup_printf(_("Clicks: %s · Minimum: %s · Wasted: %s"), pg_numeral(game->clicks).text,
                         pg_numeral(game->minimum).text, pg_numeral(game->n_wasted).text);
}

static void
describe(PgMode *mode, PgModeStatus *status)
{
  const PgMinesGame *game = PG_MINES_MODE(mode)->game;

  status->can_undo = count_clicks(PG_MINES_MODE(mode)) > 0;
  if (game == NULL) {
    status->heading = g_strdup(_("Solving…"));
    status->sentence = g_strdup("");
    return;
  }
  status->heading = tell_count(game);
  if (game->lost) {
    status->sentence = g_strdup(game->event == PG_MINES_CHORDED
                                    ? _("A flag was wrong, so the chord hit a mine. Undo to go on.")
                                    : _("That was a mine. Undo the click, or start again."));
    status->tone = PG_TONE_BAD;
  } else if (game->n_covered == 0) {
    status->sentence = tell_verdict(game);
    status->tone = game->clicks <= game->minimum ? PG_TONE_GOOD : PG_TONE_NEUTRAL;
  } else {
    status->sentence = tell_event(game);
    status->tone = game->event == PG_MINES_OPENED_EARLY ? PG_TONE_BAD : PG_TONE_NEUTRAL;
  }
}

PgMode *
pg_mines_mode_new(const PgPuzzle *puzzle)
{
  PgMinesMode *self = pg_mode_new(PG_TYPE_MINES_MODE, puzzle);

  start_worker(self);
  return PG_MODE(self);
}

static void
pg_mines_mode_finalize(GObject *object)
{
  PgMinesMode *self = PG_MINES_MODE(object);

  g_object_unref(self->runner);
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
  self->moves = g_array_new(FALSE, FALSE, sizeof(Move));
  self->history = g_ptr_array_new_with_free_func((GDestroyNotify)pg_mines_game_unref);
}
