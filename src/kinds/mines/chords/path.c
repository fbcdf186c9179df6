#include "kinds/mines/chords/path.h"

PgChordPath *
pg_chord_path_new(GArray *clicks, PgPathStatus status)
{
  PgChordPath *path = g_atomic_rc_box_new(PgChordPath);

  *path = (PgChordPath){clicks, status};
  return path;
}

PgChordPath *
pg_chord_path_ref(const PgChordPath *path)
{
  return g_atomic_rc_box_acquire((PgChordPath *)path);
}

static void
clear_path(gpointer data)
{
  PgChordPath *path = data;

  g_array_unref(path->clicks);
}

void
pg_chord_path_unref(PgChordPath *path)
{
  g_atomic_rc_box_release_full(path, clear_path);
}

/* A cell becomes 0 in `covered`, like the frame, once it has been opened or flagged. */
typedef struct {
  PgChordBoard *covered;
  GArray *clicks;
  guint *zeros, n_zeros; /* Open zeros whose neighbours are still to be opened. */
  guint *ready, n_ready; /* Chosen cells that are open, but not yet chorded. */
  guint turn;
  const PgDeadline *deadline;
} Player;

static void
click(Player *player, PgClickKind kind, guint cell)
{
  PgPoint point = pg_chord_board_point(player->covered, cell);

  g_array_append_vals(player->clicks, &(PgClick){point.x, point.y, kind}, 1);
}

static void
uncover(Player *player, guint cell)
{
  guint8 *cells = player->covered->cells;

  if (cells[cell] & PG_CHORD_ZERO)
    player->zeros[player->n_zeros++] = cell;
  if (cells[cell] & PG_CHORD_CHOSEN)
    player->ready[player->n_ready++] = cell;
  cells[cell] = 0;
}

static void
uncover_around(Player *player, guint cell)
{
  for (int i = 0; i < 8; i++)
    uncover(player, cell + player->covered->around[i]);
}

static void
chord(Player *player, guint cell)
{
  const PgChordBoard *covered = player->covered;

  if (!(pg_chord_board_near(covered, cell) & PG_CHORD_SAFE))
    return;
  for (int i = 0; i < 8; i++)
    if (covered->cells[cell + covered->around[i]] & PG_CHORD_MINE)
      click(player, PG_CLICK_FLAG, cell + covered->around[i]);
  click(player, PG_CLICK_CHORD, cell);
  uncover_around(player, cell);
}

static gboolean
must_stop(Player *player)
{
  return pg_chord_is_poll_due(++player->turn) && pg_deadline_has_passed(player->deadline);
}

/* Clicks each covered cell of these sorts, and then makes all the chords that the click leads to.
 * The cell that opened last is chorded first, which keeps the clicks close together. */
static gboolean
open_all(Player *player, guint8 sorts)
{
  for (guint cell = 0; cell < player->covered->size; cell++) {
    if (must_stop(player))
      return FALSE;
    if (!(player->covered->cells[cell] & sorts))
      continue;
    click(player, PG_CLICK_OPEN, cell);
    uncover(player, cell);
    while (player->n_zeros + player->n_ready > 0) {
      if (must_stop(player))
        return FALSE;
      if (player->n_zeros > 0)
        uncover_around(player, player->zeros[--player->n_zeros]);
      else
        chord(player, player->ready[--player->n_ready]);
    }
  }
  return TRUE;
}

GArray *
pg_chord_board_play(const PgChordBoard *board, const PgDeadline *deadline)
{
  g_autoptr(PgChordBoard) covered = pg_chord_board_copy(board);
  g_autoptr(GArray) clicks = g_array_new(FALSE, FALSE, sizeof(PgClick));
  g_autofree guint *zeros = g_new(guint, board->size);
  g_autofree guint *ready = g_new(guint, board->size);
  Player player = {covered, clicks, .zeros = zeros, .ready = ready, .deadline = deadline};

  if (open_all(&player, PG_CHORD_ZERO) && open_all(&player, PG_CHORD_CHOSEN) &&
      open_all(&player, PG_CHORD_ISLAND))
    return g_steal_pointer(&clicks);
  return NULL;
}
