#include "kinds/mines/search.h"

#include "kinds/mines/around.h"

static guint32 *
wave_of(const PgMinesSearch *search, PgPoint cell)
{
  return &search->waves[(gsize)cell.y * search->grid->width + cell.x];
}

static gboolean
is_closed(const PgMinesSearch *search, PgPoint cell)
{
  return *wave_of(search, cell) == 0;
}

/* Opens the closed neighbours of a zero, and queues those that are zeros too. None of them can be a
 * mine. Returns how many it opened. */
static guint
open_neighbours(PgMinesSearch *search, PgPoint zero, guint32 wave, GArray *queue,
                const PgListener *listener)
{
  const PgGrid *grid = search->grid;
  guint opened = 0;

  pg_tell(listener, PG_MINES_TOOK, zero);
  for (int y = MAX(zero.y - 1, 0); y <= MIN(zero.y + 1, grid->height - 1); y++) {
    for (int x = MAX(zero.x - 1, 0); x <= MIN(zero.x + 1, grid->width - 1); x++) {
      PgPoint neighbour = {x, y};

      if (!is_closed(search, neighbour))
        continue;
      *wave_of(search, neighbour) = wave;
      opened++;
      if (pg_mines_is_zero(grid, neighbour)) {
        g_array_append_val(queue, neighbour);
        pg_tell(listener, PG_MINES_OPENED_ZERO, neighbour);
      } else {
        pg_tell(listener, PG_MINES_OPENED_NUMBER, neighbour);
      }
    }
  }
  return opened;
}

/* Clicks a zero, and lets its opening spread a wave at a time. `queue` is empty before and after,
 * unless the search is cancelled. */
static void
flood(PgMinesSearch *search, PgPoint zero, GArray *queue, const PgListener *listener,
      GCancellable *cancellable)
{
  guint32 step = search->openings->len + 1;
  PgMinesOpening opening = {.click.cell = zero, .first_wave = search->wave_steps->len + 1};
  guint opened = 1;

  *wave_of(search, zero) = opening.first_wave;
  g_array_append_val(queue, zero);
  pg_tell(listener, PG_MINES_CLICKED_ZERO, zero);

  while (opened > 0 && !g_cancellable_is_cancelled(cancellable)) {
    opening.click.revealed += opened;
    opening.click.waves++;
    g_array_append_val(search->wave_steps, step);

    guint32 next_wave = opening.first_wave + opening.click.waves;
    guint n_zeros = queue->len;

    opened = 0;
    for (guint i = 0; i < n_zeros; i++)
      opened +=
          open_neighbours(search, g_array_index(queue, PgPoint, i), next_wave, queue, listener);
    g_array_remove_range(queue, 0, n_zeros);
  }
  g_array_append_val(search->openings, opening);
  pg_tell(listener, PG_MINES_FLOODED, zero);
}

/* Zeros come first: a click on a number is wasted if an opening would have uncovered it. */
static void
click_openings(PgMinesSearch *search, const PgListener *listener, GCancellable *cancellable)
{
  const PgGrid *grid = search->grid;
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(PgPoint));

  for (int y = 0; y < grid->height && !g_cancellable_is_cancelled(cancellable); y++) {
    for (int x = 0; x < grid->width; x++) {
      PgPoint cell = {x, y};

      if (pg_mines_is_zero(grid, cell) && is_closed(search, cell))
        flood(search, cell, queue, listener, cancellable);
    }
    pg_tell(listener, PG_MINES_SCANNED_FOR_ZEROS, (PgPoint){grid->width - 1, y});
  }
  pg_tell(listener, PG_MINES_OPENINGS_DONE, PG_NOWHERE);
}

/* Each safe cell that is still closed takes a click, and so a wave, of its own. */
static void
click_single_cells(PgMinesSearch *search, const PgListener *listener, GCancellable *cancellable)
{
  const PgGrid *grid = search->grid;

  for (int y = 0; y < grid->height && !g_cancellable_is_cancelled(cancellable); y++) {
    for (int x = 0; x < grid->width; x++) {
      PgPoint cell = {x, y};
      guint32 place = y * grid->width + x;

      if (pg_grid_get(grid, x, y) != PG_MINE && is_closed(search, cell)) {
        g_array_append_val(search->singles, place);
        *wave_of(search, cell) = search->wave_steps->len + search->singles->len;
        pg_tell(listener, PG_MINES_CLICKED_SINGLE, cell);
      }
    }
    pg_tell(listener, PG_MINES_SCANNED_FOR_SINGLES, (PgPoint){grid->width - 1, y});
  }
  pg_tell(listener, PG_MINES_DONE, PG_NOWHERE);
}

PG_SILENT PgMinesSearch *
pg_mines_search_run(const PgGrid *grid, GCancellable *cancellable)
{
  return pg_mines_search_run_aloud(grid, NULL, cancellable);
}

PgMinesSearch *
pg_mines_search_run_aloud(const PgGrid *grid, const PgListener *listener, GCancellable *cancellable)
{
  g_autoptr(PgMinesSearch) search = g_atomic_rc_box_new(PgMinesSearch);

  search->grid = pg_grid_ref(grid);
  search->waves = g_new0(guint32, (gsize)grid->width * grid->height);
  search->openings = g_array_new(FALSE, FALSE, sizeof(PgMinesOpening));
  search->wave_steps = g_array_new(FALSE, FALSE, sizeof(guint32));
  search->singles = g_array_new(FALSE, FALSE, sizeof(guint32));

  click_openings(search, listener, cancellable);
  click_single_cells(search, listener, cancellable);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&search);
}

PgMinesSearch *
pg_mines_search_ref(const PgMinesSearch *search)
{
  return g_atomic_rc_box_acquire((PgMinesSearch *)search);
}

static void
clear_search(gpointer data)
{
  PgMinesSearch *search = data;

  pg_grid_unref(search->grid);
  g_free(search->waves);
  g_array_unref(search->openings);
  g_array_unref(search->wave_steps);
  g_array_unref(search->singles);
}

void
pg_mines_search_unref(PgMinesSearch *search)
{
  g_atomic_rc_box_release_full(search, clear_search);
}

PgMinesClick
pg_mines_search_get_click(const PgMinesSearch *search, guint step)
{
  guint n_openings = search->openings->len;

  g_assert(step >= 1 && step <= n_openings + search->singles->len);
  if (step <= n_openings)
    return g_array_index(search->openings, PgMinesOpening, step - 1).click;

  int place = (int)g_array_index(search->singles, guint32, step - n_openings - 1);
  int width = search->grid->width;
  return (PgMinesClick){.cell = {place % width, place / width}, .revealed = 1, .waves = 1};
}

guint32
pg_mines_search_get_first_wave(const PgMinesSearch *search, guint step)
{
  return *wave_of(search, pg_mines_search_get_click(search, step).cell);
}
