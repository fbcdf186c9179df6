#include "kinds/position/chances.h"

#include "base/bits.h"

#include <string.h>

#define NO_INDEX G_MAXUINT32

enum {
  LANES = 8, /* The cells that a word holds, and so are looked at in one go. */
};

static const guint64 ONES = 0x0101010101010101U;

/* A tally is a byte in which a covered cell counts 1 and a flag 16. A sum over a cell's neighbours
 * thus counts both, and the sums of eight cells fit in one word. */
enum {
  TALLY_COVERED = 1,
  TALLY_FLAG = 16,
};

static guint64
load_lanes(const guint8 *bytes)
{
  guint64 word;

  memcpy(&word, bytes, sizeof word);
  return GUINT64_FROM_LE(word);
}

/* Returns a 1 in each lane that is not 0. Only the low seven bits of a lane are looked at. */
static guint64
find_nonzero(guint64 lanes)
{
  return ((lanes & 0x7f * ONES) + 0x7f * ONES) >> 7 & ONES;
}

/* Returns a 1 in each lane whose cell, of those from x on, is on the board. */
static guint64
find_on_board(const PgGrid *grid, int x)
{
  return ONES >> 8 * MAX(x + LANES - grid->width, 0);
}

/* Returns the tallies of the cells, with an empty margin. Each row is `stride` bytes long. */
static guint8 *
tally_cells(PgChances *self, gsize stride)
{
  const PgGrid *grid = self->grid;
  guint8 *tallies = g_malloc0(stride * (grid->height + 2) + LANES);

  for (int y = 0; y < grid->height; y++) {
    const PgCell *row = pg_grid_row(grid, y);

    for (int x = 0; x < grid->width; x += LANES) {
      guint64 cells = load_lanes(row + x);
      guint64 covered = ~find_nonzero(cells) & find_on_board(grid, x);
      guint64 flags = ~find_nonzero(cells ^ PG_POSITION_FLAG * ONES) & ONES;
      guint64 word = GUINT64_TO_LE(covered * TALLY_COVERED + flags * TALLY_FLAG);

      memcpy(tallies + (y + 1) * stride + x + 1, &word, sizeof word);
      self->clues.n_unknown += (guint)(covered * ONES >> 56);
      self->clues.mines -= (int)(flags * ONES >> 56);
    }
  }
  return tallies;
}

/* `tally` is that of the number's own cell, and `missing` is the number less its flags. */
static void
add_clue(PgChances *self, guint32 place, const guint8 *tally, gssize stride, int missing)
{
  int width = self->grid->width;
  const int steps[] = {-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1};
  guint covered = (tally[-stride - 1] & 1) | (tally[-stride] & 1) << 1 |
                  (tally[-stride + 1] & 1) << 2 | (tally[-1] & 1) << 3 | (tally[1] & 1) << 4 |
                  (tally[stride - 1] & 1) << 5 | (tally[stride] & 1) << 6 |
                  (tally[stride + 1] & 1) << 7;
  PgClue *clue = &self->clues.clues[self->clues.n_clues];
  guint n_cells = self->clues.n_cells;
  int length = 0;

  for (; covered != 0; covered &= covered - 1) {
    guint32 neighbour = place + steps[pg_lowest_bit(covered)];
    guint32 index = MIN(self->indexes[neighbour], n_cells);

    self->cell_places[index] = neighbour;
    self->indexes[neighbour] = clue->cells[length++] = index;
    n_cells += index == n_cells;
  }
  clue->n_cells = length;
  clue->mines = missing;
  self->clues.n_cells = n_cells;
  self->clue_places[self->clues.n_clues++] = place;
}

/* A number is a clue if it has covered neighbours, or the wrong count of flags. */
static void
find_clues(PgChances *self, const guint8 *tallies, gssize stride)
{
  const PgGrid *grid = self->grid;

  for (int y = 0; y < grid->height; y++) {
    const PgCell *row = pg_grid_row(grid, y);

    for (int x = 0; x < grid->width; x += LANES) {
      const guint8 *own = tallies + (y + 1) * stride + x + 1;
      guint64 around = load_lanes(own - 1) + load_lanes(own + 1);
      guint64 cells = load_lanes(row + x);
      guint64 numbers = cells & 0xff * find_nonzero(cells ^ PG_POSITION_ZERO * ONES);

      for (int dx = -1; dx <= 1; dx++)
        around += load_lanes(own - stride + dx) + load_lanes(own + stride + dx);

      guint64 flags = around >> 4 & 0xf * ONES;
      guint64 clues = find_nonzero((around & 0xf * ONES) | (flags ^ numbers)) &
                      ~find_nonzero(load_lanes(own)) & find_on_board(grid, x);

      for (; clues != 0; clues &= clues - 1) {
        guint shift = pg_lowest_bit(clues);

        add_clue(self, y * grid->width + x + shift / 8, own + shift / 8, stride,
                 (int)(numbers >> shift & 0xf) - (int)(flags >> shift & 0xf));
      }
    }
  }
}

static void
count_certain(PgChances *self)
{
  guint n_cells = self->clues.n_cells;

  for (guint index = 0; index <= n_cells; index++) {
    guint size = index < n_cells ? 1 : self->clues.n_unknown - n_cells;

    self->n_safe += self->by_index[index] == 0 ? size : 0;
    self->n_mined += self->by_index[index] == 1 ? size : 0;
  }
}

PgChances *
pg_chances_new(const PgGrid *grid, int total, const PgDeadline *deadline)
{
  PgChances *self = g_atomic_rc_box_new0(PgChances);
  gsize n_places = (gsize)grid->width * grid->height;
  gssize stride = (gssize)grid->stride + 2;
  g_autofree guint8 *tallies = NULL;
  PgLayoutsDetails details;

  self->grid = pg_grid_ref(grid);
  self->clues = (PgClues){.has_total = total != PG_NO_TOTAL, .mines = total};
  tallies = tally_cells(self, stride);
  self->clues.clues = g_new(PgClue, n_places - self->clues.n_unknown + 1);
  /* The three lists share a block, as each place is at most one of a clue and a covered cell. */
  self->indexes = g_new(guint32, 2 * n_places);
  self->cell_places = self->indexes + n_places;
  self->clue_places = self->cell_places + self->clues.n_unknown;
  for (gsize place = 0; place < n_places; place++)
    self->indexes[place] = NO_INDEX;
  find_clues(self, tallies, stride);

  self->by_index = g_new(double, self->clues.n_cells + 1);
  self->verdict = pg_layouts_count(&self->clues, deadline, self->by_index, &details);
  self->conflict = details.conflict;
  if (self->verdict == PG_LAYOUTS_FIT)
    count_certain(self);
  return self;
}

PgChances *
pg_chances_of(const PgPuzzle *puzzle, GCancellable *cancellable)
{
  PgDeadline deadline = pg_deadline_start(&(PgSearchLimits){.cancellable = cancellable});
  g_autoptr(PgChances) chances =
      pg_chances_new(puzzle->grid, pg_position_get_total(puzzle), &deadline);

  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&chances);
}

PgChances *
pg_chances_ref(const PgChances *chances)
{
  return g_atomic_rc_box_acquire((gpointer)chances);
}

static void
clear_chances(gpointer data)
{
  PgChances *self = data;

  pg_grid_unref(self->grid);
  g_free(self->clues.clues);
  g_free(self->indexes);
  g_free(self->by_index);
}

void
pg_chances_unref(PgChances *chances)
{
  g_atomic_rc_box_release_full(chances, clear_chances);
}
