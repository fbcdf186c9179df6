#include "kinds/mines/logic/patterns.h"

/* Two numbers share cells only if they are at most this far apart. */
enum {
  REACH = 2
};

static void
learn_neighbours(PgKnowledge *knowledge, PgPlace number, guint set)
{
  PG_FOR_NEIGHBOURS (i, set)
    pg_knowledge_learn(knowledge, number + knowledge->around[i]);
}

gboolean
pg_logic_try_number(PgKnowledge *knowledge, PgPlace number)
{
  const PgSquare *square = &knowledge->squares[number];
  guint missing = square->unknown & square->mines;

  if (missing != 0 && missing != square->unknown)
    return FALSE;
  pg_knowledge_cite(knowledge, number);
  learn_neighbours(knowledge, number, square->unknown);
  pg_knowledge_end_step(knowledge, PG_REASON_NUMBER);
  return TRUE;
}

/* The neighbours of a cell that the cell (dx, dy) away from it touches too. */
static guint
shared_with(int dx, int dy)
{
  static const guint8 columns[] = {0x29, 0x6b, 0xff, 0xd6, 0x94};
  static const guint8 rows[] = {0x07, 0x1f, 0xff, 0xf8, 0xe0};

  return columns[dx + REACH] & rows[dy + REACH];
}

/* When one number lacks as many more mines than another as it has cells of its own, those are all
 * mines, and the other's own cells are all safe. The shared cells hold the same mines for both, so
 * that is the case exactly when the truth looks so. */
static gboolean
outweighs(const PgSquare *heavy, guint heavy_own, const PgSquare *light, guint light_own)
{
  return (heavy_own & ~heavy->mines) == 0 && (light_own & light->mines) == 0;
}

gboolean
pg_logic_try_pairs(PgKnowledge *knowledge, PgPlace number)
{
  const PgSquare *a = &knowledge->squares[number];

  for (int dy = -REACH; dy <= REACH; dy++) {
    for (int dx = -REACH; dx <= REACH; dx++) {
      PgPlace other = number + dy * knowledge->stride + dx;
      const PgSquare *b = &knowledge->squares[other];
      guint a_own = a->unknown & ~shared_with(dx, dy);
      guint b_own = b->unknown & ~shared_with(-dx, -dy);

      if (!pg_square_is_open(b) || a_own == a->unknown || (a_own | b_own) == 0)
        continue;
      if (outweighs(a, a_own, b, b_own) || outweighs(b, b_own, a, a_own)) {
        pg_knowledge_cite(knowledge, number);
        pg_knowledge_cite(knowledge, other);
        learn_neighbours(knowledge, number, a_own);
        learn_neighbours(knowledge, other, b_own);
        pg_knowledge_end_step(knowledge, PG_REASON_PAIR);
        return TRUE;
      }
    }
  }
  return FALSE;
}
