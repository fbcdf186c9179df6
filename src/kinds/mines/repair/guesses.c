#include "kinds/mines/repair/guesses.h"

#include "kinds/mines/logic/reasoner.h"

enum {
  /* Before it gives up, logic looks for a contradiction at every number of the frontier. */
  WORK_PER_STUCK_NUMBER = 12,
};

static gboolean
is_known(const PgKnowledge *knowledge, PgPlace place)
{
  return (knowledge->squares[place].flags & PG_SQUARE_KNOWN) != 0;
}

gboolean
pg_knowledge_is_at_edge(const PgKnowledge *knowledge, PgPoint cell)
{
  PgPlace place = pg_knowledge_place(knowledge, cell);
  const PgSquare *square = &knowledge->squares[place];
  guint columns = 1 + (cell.x > 0) + (cell.x + 1 < knowledge->width);
  guint rows = 1 + (cell.y > 0) + (cell.y + 1 < knowledge->height);

  if (is_known(knowledge, place))
    return !pg_square_is_open(square) && square->unknown != 0;
  return pg_bits_count(square->unknown) < columns * rows - 1;
}

/* A number is settled by removing its unknown mines, or by filling its unknown safe cells. To fill
 * those around a lone start would wall it in. */
static guint
count_changes_to_settle(const PgKnowledge *knowledge, PgPlace number)
{
  const PgSquare *square = &knowledge->squares[number];
  guint mines = pg_bits_count(square->unknown & square->mines);

  return knowledge->known.length == 1 ? mines : MIN(mines, pg_bits_count(square->unknown) - mines);
}

/* Opens the safe neighbours of the number that is easiest to settle, or without a frontier the
 * first safe cell that is left. Returns how many guesses that counts as. */
static guint
guess(PgKnowledge *knowledge)
{
  const PgPlaces *frontier = &knowledge->waiting[PG_STAGE_FRONTIER];
  PgPlace place = 0;
  guint least = G_MAXUINT;

  if (frontier->length == 0) {
    while (!pg_knowledge_is_covered(knowledge, place))
      place++;
    pg_knowledge_start(knowledge, pg_knowledge_point(knowledge, place));
    return 1;
  }
  for (guint k = 0; k < frontier->length && least > 1; k++) {
    if (count_changes_to_settle(knowledge, frontier->places[k]) < least) {
      place = frontier->places[k];
      least = count_changes_to_settle(knowledge, place);
    }
  }
  PG_FOR_NEIGHBOURS (i, knowledge->squares[place].unknown & ~knowledge->squares[place].mines)
    pg_knowledge_learn(knowledge, place + knowledge->around[i]);
  pg_knowledge_end_step(knowledge, PG_REASON_START);
  return MAX(least, 1);
}

static void
mark_trouble(const PgKnowledge *knowledge, guint8 *trouble)
{
  for (int y = 0; y < knowledge->height; y++)
    for (int x = 0; x < knowledge->width; x++)
      *trouble++ |= pg_knowledge_is_at_edge(knowledge, (PgPoint){x, y});
}

PgGuessCount
pg_count_guesses(const PgGrid *grid, PgPoint start, guint most, guint8 *trouble,
                 const PgDeadline *deadline)
{
  PgGuessCount count = {0};
  PgKnowledge knowledge;
  const PgPlaces *frontier = &knowledge.waiting[PG_STAGE_FRONTIER];

  pg_knowledge_init(&knowledge, grid, NULL);
  pg_knowledge_start(&knowledge, start);
  while (pg_logic_reason(&knowledge, deadline, NULL) != PG_LOGIC_CLEARS) {
    /* Logic that ran out of time has left no frontier to guess from. */
    if (pg_deadline_has_passed(deadline))
      break;
    if (count.guesses == 0)
      count.covered = knowledge.n_covered;
    count.work += WORK_PER_STUCK_NUMBER * frontier->length;
    if (trouble != NULL)
      mark_trouble(&knowledge, trouble);
    count.guesses += guess(&knowledge);
    if (count.guesses >= most)
      break;
  }
  count.work += knowledge.known.length;
  pg_knowledge_clear(&knowledge);
  return count;
}
