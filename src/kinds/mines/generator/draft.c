#include "kinds/mines/generator/draft.h"

#include "kinds/mines/bits.h"

static void
renew_grid(PgMinesDraft *draft)
{
  g_clear_pointer(&draft->grid, pg_grid_unref);
  draft->grid = pg_grid_new(draft->options->width, draft->options->height, PG_GRID_BITS);
}

void
pg_mines_draft_toggle(PgMinesDraft *draft, PgPoint cell)
{
  guint64 *row = pg_grid_edit_row(draft->grid, cell.y);

  row[cell.x / PG_WORD_BITS] ^= G_GUINT64_CONSTANT(1) << cell.x % PG_WORD_BITS;
}

static PgPoint
random_cell(PgMinesDraft *draft)
{
  int x = (int)pg_random_below(draft->random, draft->options->width);

  return (PgPoint){x, (int)pg_random_below(draft->random, draft->options->height)};
}

static gboolean
can_pick(const PgMinesDraft *draft, PgPoint cell, gboolean mine)
{
  return pg_grid_get(draft->grid, cell.x, cell.y) == mine &&
         !pg_rect_contains(draft->clearing, cell);
}

static void
fill(PgMinesDraft *draft, int mines)
{
  for (int i = 0; mines > 0; i++) {
    PgPoint cell = {i % draft->options->width, i / draft->options->width};

    if (!pg_rect_contains(draft->clearing, cell)) {
      pg_mines_draft_toggle(draft, cell);
      mines--;
    }
  }
}

void
pg_mines_draft_pack(PgMinesDraft *draft)
{
  renew_grid(draft);
  fill(draft, draft->options->mines);
}

void
pg_mines_draft_deal(PgMinesDraft *draft)
{
  const PgMinesGeneratorOptions *options = draft->options;
  int room = options->width * options->height - draft->clearing.width * draft->clearing.height;
  /* Dealing whichever are fewer, mines or safe cells, makes most throws count. */
  gboolean crowded = options->mines > room / 2;

  renew_grid(draft);
  if (crowded)
    fill(draft, room);
  for (int left = crowded ? room - options->mines : options->mines; left > 0;) {
    PgPoint cell = random_cell(draft);

    if (can_pick(draft, cell, crowded)) {
      pg_mines_draft_toggle(draft, cell);
      left--;
    }
  }
}

PgPoint
pg_mines_draft_pick(PgMinesDraft *draft, gboolean mine)
{
  PgPoint cell = random_cell(draft);

  for (int throws = 0; throws < 32 && !can_pick(draft, cell, mine); throws++)
    cell = random_cell(draft);
  /* They are rare, so take the next one in reading order. */
  while (!can_pick(draft, cell, mine)) {
    guint64 word = pg_mines_row(draft->grid, cell.y)[cell.x / PG_WORD_BITS];

    cell.x = (word == (mine ? 0 : G_MAXUINT64) ? cell.x | (PG_WORD_BITS - 1) : cell.x) + 1;
    if (cell.x >= draft->options->width)
      cell = (PgPoint){0, (cell.y + 1) % draft->options->height};
  }
  return cell;
}

guint
pg_mines_draft_distance(const PgMinesDraft *draft, gint64 clicks)
{
  return (guint)MAX(0,
                    MAX(draft->options->min_clicks - clicks, clicks - draft->options->max_clicks));
}
