#include "kinds/mines/logic/knowledge.h"

#include "kinds/mines/around.h"

enum {
  ABOVE = 0x07,
  BELOW = 0xe0,
  LEFT = 0x29,
  RIGHT = 0x94,
};

static void
load_row(PgKnowledge *knowledge, const PgGrid *grid, int y)
{
  PgMinesStrip strip = pg_mines_strip(grid, y);
  PgSquare *row = &knowledge->squares[pg_knowledge_place(knowledge, (PgPoint){0, y})];
  guint8 on_board = 0xff & ~(y == 0 ? ABOVE : 0) & ~(y == grid->height - 1 ? BELOW : 0);

  for (int x = 0; x < grid->width; x++) {
    guint above = pg_mines_triple(strip.above, strip.last_word, x);
    guint level = pg_mines_triple(strip.row, strip.last_word, x);
    guint below = pg_mines_triple(strip.below, strip.last_word, x);
    guint mine = (level >> 1) & 1;

    row[x] = (PgSquare){.flags = mine * PG_SQUARE_MINE,
                        .mines = above | (level & 1) << 3 | (level & 4) << 2 | below << 5,
                        .unknown = on_board};
    knowledge->n_unflagged += mine;
  }
  row[0].unknown &= ~LEFT;
  row[grid->width - 1].unknown &= ~RIGHT;
}

gboolean
pg_knowledge_init(PgKnowledge *knowledge, const PgGrid *grid, GCancellable *cancellable)
{
  int stride = grid->width + 4;
  gsize n_squares = (gsize)stride * (grid->height + 4);
  guint n_cells = grid->width * grid->height;

  *knowledge = (PgKnowledge){
      .width = grid->width,
      .height = grid->height,
      .stride = stride,
      .around = {-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1},
      .squares = g_new(PgSquare, n_squares),
      .known.places = g_new(PgPlace, n_cells),
      .cancellable = cancellable,
  };
  for (int stage = 0; stage < PG_N_STAGES; stage++)
    knowledge->waiting[stage].places = g_new(PgPlace, n_cells);
  for (int y = -2; y < grid->height + 2; y++) {
    PgSquare *row = &knowledge->squares[pg_knowledge_place(knowledge, (PgPoint){-2, y})];

    if (g_cancellable_is_cancelled(cancellable))
      return FALSE;
    for (int x = 0; x < stride; x++)
      row[x] = (PgSquare){.flags = PG_SQUARE_KNOWN | PG_SQUARE_MINE};
    if (y >= 0 && y < grid->height)
      load_row(knowledge, grid, y);
  }
  knowledge->n_covered = n_cells - knowledge->n_unflagged;
  return TRUE;
}

void
pg_knowledge_clear(PgKnowledge *knowledge)
{
  g_free(knowledge->squares);
  g_free(knowledge->known.places);
  for (int stage = 0; stage < PG_N_STAGES; stage++)
    g_free(knowledge->waiting[stage].places);
}

static guint *
tally_of(PgKnowledge *knowledge, const PgSquare *square)
{
  return square->flags & PG_SQUARE_MINE ? &knowledge->n_unflagged : &knowledge->n_covered;
}

void
pg_knowledge_forget(PgKnowledge *knowledge)
{
  for (guint k = 0; k < knowledge->known.length; k++) {
    PgSquare *square = &knowledge->squares[knowledge->known.places[k]];

    if (pg_logic_is_cancelled(knowledge->cancellable, k))
      return;
    square->flags &= PG_SQUARE_MINE;
    ++*tally_of(knowledge, square);
    for (int i = 0; i < 8; i++)
      square[knowledge->around[i]].unknown |= 0x80 >> i;
  }
  knowledge->known.length = knowledge->step_start = 0;
  for (int stage = 0; stage < PG_N_STAGES; stage++)
    knowledge->waiting[stage].length = 0;
}

void
pg_knowledge_toggle(PgKnowledge *knowledge, PgPlace place)
{
  PgSquare *square = &knowledge->squares[place];

  if (square->flags & PG_SQUARE_KNOWN) {
    square->flags &= ~PG_SQUARE_MINE;
    pg_knowledge_queue(knowledge, PG_STAGE_NUMBER, place);
  } else {
    --*tally_of(knowledge, square);
    square->flags ^= PG_SQUARE_MINE;
    ++*tally_of(knowledge, square);
  }
  for (int i = 0; i < 8; i++) {
    PgSquare *neighbour = &square[knowledge->around[i]];

    neighbour->mines ^= 0x80 >> i;
    if (pg_square_is_open(neighbour))
      pg_knowledge_queue(knowledge, PG_STAGE_NUMBER, place + knowledge->around[i]);
  }
}

static void
record(const PgKnowledge *knowledge, GArray *list, PgPlace place)
{
  PgPoint cell = pg_knowledge_point(knowledge, place);
  guint32 index = cell.y * knowledge->width + cell.x;

  g_array_append_val(list, index);
}

void
pg_knowledge_cite(PgKnowledge *knowledge, PgPlace number)
{
  if (knowledge->proof != NULL)
    record(knowledge, knowledge->proof->numbers, number);
}

void
pg_knowledge_learn(PgKnowledge *knowledge, PgPlace place)
{
  PgSquare *square = &knowledge->squares[place];
  guint touched = 0;

  square->flags |= PG_SQUARE_KNOWN;
  --*tally_of(knowledge, square);
  pg_places_add(&knowledge->known, place);

  /* This loop has no branches, since a processor cannot predict which neighbours are numbers. */
  for (int i = 0; i < 8; i++) {
    PgSquare *neighbour = &square[knowledge->around[i]];

    neighbour->unknown &= ~(0x80 >> i);
    touched |= (guint)(pg_square_is_open(neighbour) & (neighbour->unknown != 0)) << i;
  }
  PG_FOR_NEIGHBOURS (i, touched & ~square->mines)
    pg_knowledge_queue(knowledge, PG_STAGE_NUMBER, place + knowledge->around[i]);
  if (pg_square_is_open(square))
    pg_knowledge_queue(knowledge, PG_STAGE_NUMBER, place);
}

static void
record_step(const PgKnowledge *knowledge, guint n_deduced, PgReason reason)
{
  PgProof *proof = knowledge->proof;
  PgDeduction step = {.cells_end = knowledge->known.length,
                      .numbers_end = proof->numbers->len,
                      .n_deduced = n_deduced,
                      .reason = reason};

  for (guint k = knowledge->step_start; k < knowledge->known.length; k++) {
    if (pg_logic_is_cancelled(knowledge->cancellable, k))
      return;
    record(knowledge, proof->cells, knowledge->known.places[k]);
  }
  g_array_append_val(proof->steps, step);
}

void
pg_knowledge_end_step(PgKnowledge *knowledge, PgReason reason)
{
  guint n_deduced = knowledge->known.length - knowledge->step_start;

  /* The list grows as it is read, which makes this a breadth-first search. */
  for (guint k = knowledge->step_start; k < knowledge->known.length; k++) {
    PgPlace place = knowledge->known.places[k];
    const PgSquare *square = &knowledge->squares[place];

    if (pg_logic_is_cancelled(knowledge->cancellable, k))
      break;
    if (square->mines == 0 && pg_square_is_open(square)) {
      PG_FOR_NEIGHBOURS (i, square->unknown)
        pg_knowledge_learn(knowledge, place + knowledge->around[i]);
    }
  }
  if (knowledge->proof != NULL)
    record_step(knowledge, n_deduced, reason);
  knowledge->step_start = knowledge->known.length;
}

void
pg_knowledge_start(PgKnowledge *knowledge, PgPoint cell)
{
  pg_knowledge_learn(knowledge, pg_knowledge_place(knowledge, cell));
  pg_knowledge_end_step(knowledge, PG_REASON_START);
}
