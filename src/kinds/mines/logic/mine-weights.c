/* The counts of a part are a polynomial in the number of mines. The polynomials are multiplied in
 * pairs, as in a knockout tournament, and the weights are handed back down the same tree. That
 * takes far less memory than multiplying, for each part, all of the others. */
#include "kinds/mines/logic/mine-weights.h"

#include <math.h>

enum {
  MAX_SPREAD = 30000, /* Time grows with the square of how much the frontier's mines can vary. */
  TERMS_BETWEEN_CLOCKS = 256,
  RADIX_BITS = 256,
};

static const double RADIX = 0x1p256;

/* A count passes 10^100 on an expert board, and the range of a double on a board not much larger.
 * A Wide is `digits` times RADIX to the power of `exponent`, where `digits` is 0, or from 1 up to
 * RADIX. */
typedef struct {
  double digits;
  int exponent;
} Wide;

static Wide
make_wide(double digits, int exponent)
{
  for (; digits >= RADIX; exponent++)
    digits /= RADIX;
  for (; digits < 1 && digits > 0; exponent--)
    digits *= RADIX;
  return (Wide){digits, exponent};
}

static void
add_product(Wide *sum, Wide a, Wide b)
{
  Wide product = make_wide(a.digits * b.digits, a.exponent + b.exponent);
  gboolean leads = sum->digits == 0 || (product.digits > 0 && product.exponent > sum->exponent);
  Wide large = leads ? product : *sum, small = leads ? *sum : product;

  if (small.exponent == large.exponent)
    large.digits += small.digits;
  else if (small.exponent == large.exponent - 1)
    large.digits += small.digits / RADIX;
  *sum = make_wide(large.digits, large.exponent);
}

/* A share that is too small for a double becomes the smallest one, so that it stays possible. */
static double
divide(Wide part, Wide whole)
{
  double share = part.digits / whole.digits;

  if (part.exponent != whole.exponent)
    share = ldexp(share, RADIX_BITS * CLAMP(part.exponent - whole.exponent, -8, 2));
  return part.digits > 0 ? MAX(share, DBL_MIN) : 0;
}

/* Node n_leaves + i of the tree is the product of nodes 2i and 2i + 1. */
typedef struct {
  int length;
  Wide *counts, *weights;
} Node;

static gboolean
is_late(const PgDeadline *deadline, int term)
{
  return (term + 1) % TERMS_BETWEEN_CLOCKS == 0 && pg_deadline_has_passed(deadline);
}

static gboolean
multiply(const Node *a, const Node *b, const Node *product, const PgDeadline *deadline)
{
  for (int i = 0; i < a->length; i++) {
    if (is_late(deadline, i))
      return FALSE;
    for (int j = 0; j < b->length; j++)
      add_product(&product->counts[i + j], a->counts[i], b->counts[j]);
  }
  return TRUE;
}

static gboolean
hand_down(const Node *a, const Node *b, const Node *product, const PgDeadline *deadline)
{
  for (int i = 0; i < a->length; i++) {
    if (is_late(deadline, i))
      return FALSE;
    for (int j = 0; j < b->length; j++) {
      add_product(&a->weights[i], b->counts[j], product->weights[i + j]);
      add_product(&b->weights[j], a->counts[i], product->weights[i + j]);
    }
  }
  return TRUE;
}

/* The weights of the root are the ways to put the other mines in the interior. Only their ratios
 * matter, so the first is 1. Returns the sum of all layouts on that scale. */
static Wide
weigh_root(const Node *root, int n_interior, int mines, double *interior_chance)
{
  Wide ways = {1}, all = {0}, safe = {0}, mined = {0};

  for (int i = MIN(root->length - 1, mines); i >= 0 && mines - i <= n_interior; i--) {
    int rest = mines - i;

    root->weights[i] = ways;
    add_product(&all, root->counts[i], ways);
    add_product(&mined, root->counts[i], make_wide(ways.digits * rest, ways.exponent));
    add_product(&safe, root->counts[i],
                make_wide(ways.digits * (n_interior - rest), ways.exponent));
    ways = make_wide(ways.digits * (n_interior - rest) / (rest + 1), ways.exponent);
  }
  if (n_interior > 0 && all.digits > 0)
    *interior_chance = pg_chance_from_weights(divide(safe, all), divide(mined, all));
  return all;
}

/* Gives the nodes their lengths and their room. Returns the room, which begins with the counts of
 * the leaves in order. */
static Wide *
lay_out_tree(Node *nodes, guint n_leaves)
{
  gsize n_terms = 0;
  Wide *terms;

  for (gsize k = 0; k < 2 * n_leaves - 1; k++) {
    if (k >= n_leaves)
      nodes[k].length = nodes[2 * (k - n_leaves)].length + nodes[2 * (k - n_leaves) + 1].length - 1;
    n_terms += nodes[k].length;
  }
  terms = g_new0(Wide, 2 * n_terms);
  for (gsize k = 0, used = 0; k < 2 * n_leaves - 1; used += nodes[k++].length) {
    nodes[k].counts = terms + used;
    nodes[k].weights = terms + n_terms + used;
  }
  return terms;
}

PgLayoutsVerdict
pg_mine_counts_weigh(PgMineCounts *parts, guint n_parts, int n_interior, int mines,
                     const PgDeadline *deadline, double *interior_chance)
{
  /* The last leaf is a part without cells, so that the tree is never empty. */
  guint n_leaves = n_parts + 1;
  g_autofree Node *nodes = g_new(Node, (gsize)2 * n_leaves);
  g_autofree Wide *terms = NULL;
  gsize n_terms = 0;
  int spread = 0;
  Wide all;

  for (guint k = 0; k < n_parts; k++) {
    nodes[k].length = parts[k].length;
    spread += parts[k].length - 1;
    mines -= parts[k].fewest;
  }
  if (spread > MAX_SPREAD)
    return PG_LAYOUTS_GAVE_UP;
  nodes[n_parts].length = 1;
  terms = lay_out_tree(nodes, n_leaves);
  for (guint k = 0; k < n_parts; k++) {
    for (int i = 0; i < parts[k].length; i++)
      terms[n_terms++] = make_wide(parts[k].values[i], 0);
  }
  terms[n_terms] = (Wide){1};

  for (gsize k = 0; k < n_parts; k++) {
    if (!multiply(&nodes[2 * k], &nodes[2 * k + 1], &nodes[n_leaves + k], deadline))
      return PG_LAYOUTS_GAVE_UP;
  }
  all = weigh_root(&nodes[(gsize)2 * n_parts], n_interior, mines, interior_chance);
  if (all.digits == 0)
    return PG_LAYOUTS_NONE;
  for (gsize k = n_parts; k-- > 0;) {
    if (!hand_down(&nodes[2 * k], &nodes[2 * k + 1], &nodes[n_leaves + k], deadline))
      return PG_LAYOUTS_GAVE_UP;
  }
  for (guint k = 0; k < n_parts; k++) {
    for (int i = 0; i < parts[k].length; i++)
      parts[k].values[i] = parts[k].values[i] > 0 ? divide(nodes[k].weights[i], all) : 0;
  }
  return PG_LAYOUTS_FIT;
}
