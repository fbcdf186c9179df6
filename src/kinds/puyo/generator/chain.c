/* A link is undone by pushing four joined puyos of one colour into the field, lifting what is above
 * them. If they are then the only group that pops, their going restores the field exactly, and so
 * its chain is one longer. A beam search keeps the most promising fields of each length. */
#include "kinds/puyo/generator/chain.h"

/* The 19 ways to join four puyos, as the bits of each column. */
static const guint8 shapes[][PG_FIELD_POP] = {
    {15},      {1, 1, 1, 1}, {3, 3},                               /* I and O */
    {7, 1},    {7, 2},       {7, 4},    {1, 7},    {2, 7}, {4, 7}, /* Upright L, J and T */
    {3, 1, 1}, {1, 3, 1},    {1, 1, 3},                            /* The same, lying */
    {3, 2, 2}, {2, 3, 2},    {2, 2, 3},                            /* The same, hanging */
    {3, 6},    {6, 3},       {1, 3, 2}, {2, 3, 1},                 /* S and Z */
};

enum {
  MAX_PLACES = G_N_ELEMENTS(shapes) * PG_PUYO_WIDTH,
  SPARE_CELLS = 12, /* With fewer, a field is crowded. */
};

/* What makes a field costly, and so the first to be dropped. */
typedef struct {
  PgPlane gap;    /* For each free cell of a column. */
  guint16 uneven; /* For the square of a column's free cells. */
  int depth;      /* For each row by which the first link is buried. */
  int chance;     /* The most that is added at random. */
} Costs;

/* With room to spare, the field is kept roughly level. */
static const Costs roomy = {.uneven = 1, .depth = 2, .chance = 48};
/* Otherwise the last free cells must be together, so the sides fill first; and the first link stays
 * near the top, where tearing it apart moves few others. */
static const Costs crowded = {.gap = {8, 2, 0, 2, 8, 18}, .depth = 8, .chance = 8};

/* A shape on the floor, at some column. */
typedef struct {
  PgPlane cells;
  /* Multiplying by it moves each column up by as many cells as the shape has there. */
  PgPlane lift;
} Place;

typedef struct {
  PgPuyoBitboard field;
  PgPlane first_link;
  guint colors; /* A bit for each that the field has. */
  int cost;
} Node;

/* A heap with the costliest node at its root. */
typedef struct {
  Node *nodes;
  guint length, width;
} Beam;

typedef struct {
  const PgPuyoGeneratorOptions *options;
  PgRandom *random;
  const Costs *costs;
  PgPlane room;
  Place places[MAX_PLACES];
  guint n_places;
  int links_left; /* With the one being added. */
  Beam next;
} Builder;

static void
list_places(Builder *builder)
{
  for (guint i = 0; i < G_N_ELEMENTS(shapes); i++) {
    Place place = {0};

    for (int x = 0; x < PG_FIELD_POP; x++) {
      place.cells[x] = shapes[i][x];
      place.lift[x] = (1 << __builtin_popcount(shapes[i][x])) - 1;
    }
    for (; place.cells[PG_PUYO_WIDTH] == 0; place.cells = pg_plane_right(place.cells)) {
      builder->places[builder->n_places++] = (Place){place.cells, place.lift + 1};
      place.lift = pg_plane_right(place.lift);
    }
  }
}

static gboolean
beam_has_room_for(const Beam *beam, int cost)
{
  return beam->length < beam->width || cost < beam->nodes[0].cost;
}

static void
beam_add(Beam *beam, const Node *node)
{
  Node *nodes = beam->nodes;
  guint at = 0;

  if (beam->length < beam->width) {
    for (at = beam->length++; at > 0 && nodes[(at - 1) / 2].cost < node->cost; at = (at - 1) / 2)
      nodes[at] = nodes[(at - 1) / 2];
  } else {
    for (guint child = 1; child < beam->length; at = child, child = 2 * at + 1) {
      child += child + 1 < beam->length && nodes[child + 1].cost > nodes[child].cost;
      if (nodes[child].cost <= node->cost)
        break;
      nodes[at] = nodes[child];
    }
  }
  nodes[at] = *node;
}

static int
price_free_cells(const Costs *costs, PgPlane cells)
{
  PgPlane counts = pg_plane_count_columns(cells);
  PgPlane prices = counts * (counts * costs->uneven + costs->gap);
  int sum = 0;

  for (int x = 0; x < PG_PLANE_WIDTH; x++)
    sum += prices[x];
  return sum;
}

static PgCell
pick_color(guint colors, PgRandom *random)
{
  for (guint skipped = pg_random_below(random, __builtin_popcount(colors)); skipped > 0; skipped--)
    colors &= colors - 1;
  return __builtin_ctz(colors);
}

/* Gives the gap at `node->first_link` a colour that none of its neighbours has. */
static gboolean
color_link(const Builder *builder, Node *node)
{
  PgPlane link = node->first_link;
  PgPlane around = pg_on_any_side(pg_find_beside(link)) & pg_find_occupied(&node->field) &
                   pg_plane_rows(PG_FIELD_VISIBLE_ROWS);
  guint all = (2U << builder->options->colors) - 2;
  guint choices = all & ~node->colors;

  /* The last links must bring the colours that are still missing. */
  if (__builtin_popcount(choices) < builder->links_left)
    choices = all & ~pg_find_colors(&node->field, around);
  if (choices == 0)
    return FALSE;

  PgCell color = pick_color(choices, builder->random);
  pg_field_paint(&node->field, link, color);
  node->colors |= 1U << color;
  return TRUE;
}

/* Whether moving these cells can tear apart what pops first in `node`. */
static gboolean
disturbs(const Node *node, PgPlane cells)
{
  return !pg_plane_any(node->first_link) || pg_plane_any(node->first_link & cells);
}

/* Tries the shape at every height, from the top down. */
static void
try_place(Builder *builder, const Node *parent, const Place *place)
{
  PgPlane filled = (pg_find_occupied(&parent->field) + 1) * place->lift - 1;

  if (pg_plane_any(filled & ~builder->room) || !disturbs(parent, place->cells | -place->cells))
    return;

  const Costs *costs = builder->costs;
  PgPlane allowed = filled & pg_plane_rows(PG_FIELD_VISIBLE_ROWS);
  PgPlane tops = filled & ~pg_plane_down(filled);
  int cost = price_free_cells(costs, builder->room & ~filled);
  int rise = -1;

  if (!beam_has_room_for(&builder->next, cost))
    return;
  while (!pg_plane_any((place->cells << (rise + 1)) & ~allowed))
    rise++;

  for (; rise >= 0 && beam_has_room_for(&builder->next, cost); rise--, cost += costs->depth) {
    PgPlane link = place->cells << rise;
    PgPlane lifted = link | -link; /* From the link's lowest cell up. */
    Node child = {.first_link = link, .colors = parent->colors};

    if (builder->links_left == 1 && !pg_plane_any(link & tops))
      break;

    child.cost = cost + (int)pg_random_below(builder->random, costs->chance);
    if (!disturbs(parent, lifted) || !beam_has_room_for(&builder->next, child.cost))
      continue;

    PG_UNROLLED
    for (int i = 0; i < PG_PUYO_N_PLANES; i++) {
      PgPlane plane = parent->field.planes[i];
      child.field.planes[i] = (plane & ~lifted) | (plane & lifted) * place->lift;
    }
    if (!pg_field_pops(&child.field) && color_link(builder, &child))
      beam_add(&builder->next, &child);
  }
}

static gboolean
is_crowded(const PgPuyoBitboard *field, const PgPuyoGeneratorOptions *options)
{
  int n_free = pg_plane_count(pg_field_room(options->tsu) & ~pg_find_occupied(field));

  return n_free - PG_FIELD_POP * options->chains < SPARE_CELLS || pg_chain_is_cramped(options);
}

gboolean
pg_chain_build(PgPuyoBitboard *field, const PgPuyoGeneratorOptions *options, guint width,
               PgRandom *random, const PgDeadline *deadline)
{
  g_autofree Node *nodes = g_new(Node, (gsize)2 * width);
  Beam beam = {nodes, 0, width};
  Builder builder = {
      .options = options,
      .random = random,
      .costs = is_crowded(field, options) ? &crowded : &roomy,
      .room = pg_field_room(options->tsu),
      .next = {nodes + width, 0, width},
  };

  list_places(&builder);
  beam_add(&beam, &(Node){*field, .colors = pg_find_colors(field, pg_find_occupied(field))});

  for (builder.links_left = options->chains; builder.links_left > 0; builder.links_left--) {
    for (guint i = 0; i < beam.length; i++) {
      for (guint j = 0; j < builder.n_places; j++)
        try_place(&builder, &beam.nodes[i], &builder.places[j]);
    }
    if (builder.next.length == 0 || pg_deadline_has_passed(deadline))
      return FALSE;

    Beam spent = {beam.nodes, 0, width};
    beam = builder.next;
    builder.next = spent;
  }

  *field = beam.nodes[pg_random_below(random, beam.length)].field;
  return TRUE;
}
