/* A puzzle is made backwards, on a settled bitboard of six columns. An attempt lays out the puyos
 * that the chain will leave, adds the links from the last to the first and, for a Nazo puzzle,
 * lifts the pairs off the top. */
#include "kinds/puyo/generator.h"

#include "base/error.h"
#include "base/random.h"
#include "kinds/kinds.h"
#include "kinds/puyo/kernel.h"
#include "kinds/puyo/nazo/game.h"
#include "kinds/puyo/nazo/solver.h"

#include <glib/gi18n.h>

enum {
  POP = 4,
  VISIBLE_ROWS = 12,
};

/* Returns the cells that a field may fill. In Tsu they stop below the cell where pairs appear. */
static inline PgPlane
field_room(gboolean tsu)
{
  if (tsu)
    return (PgPlane){0x1fff, 0x1fff, 0x07ff, 0x1fff, 0x1fff, 0x1fff};
  return (PgPlane){0x0fff, 0x0fff, 0x0fff, 0x0fff, 0x0fff, 0x0fff};
}

static inline int
field_height(const PgPuyoBitboard *field, int x)
{
  return __builtin_ctz(pg_find_occupied(field)[x] + 1U);
}

/* The cell of column `x` in row `y` from the bottom. */
static inline PgPlane
field_cell(int x, int y)
{
  PgPlane cell = {0};

  cell[x] = 1U << y;
  return cell;
}

/* `cells` must be empty. */
static inline void
field_paint(PgPuyoBitboard *field, PgPlane cells, PgCell color)
{
  PG_UNROLLED
  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    field->planes[i] |= cells * (guint16)((color >> i) & 1);
}

static inline gboolean
field_pops(const PgPuyoBitboard *field)
{
  PgPlane puyos = pg_find_occupied(field) & pg_plane_rows(VISIBLE_ROWS);

  return pg_plane_any(pg_find_groups(pg_find_joins(field, puyos), puyos, POP));
}

/* A link is added by pushing four joined puyos of one colour into the field, which raises what is
 * above them. If they are then the only group that pops, their pop restores the field exactly, so
 * the chain is one link longer. A beam search keeps the most promising fields of each length. */

/* With two colours, a link may touch only the other colour, so a long chain has few places. */
static inline gboolean
is_cramped(const PgPuyoGeneratorOptions *options)
{
  return options->colors == 2 && options->chains >= 10;
}

/* The 19 ways to join four puyos, as the bits of each column. */
static const guint8 shapes[][POP] = {
    {15},      {1, 1, 1, 1}, {3, 3},                               /* I and O */
    {7, 1},    {7, 2},       {7, 4},    {1, 7},    {2, 7}, {4, 7}, /* Upright L, J and T */
    {3, 1, 1}, {1, 3, 1},    {1, 1, 3},                            /* The same, lying */
    {3, 2, 2}, {2, 3, 2},    {2, 2, 3},                            /* The same, hanging */
    {3, 6},    {6, 3},       {1, 3, 2}, {2, 3, 1},                 /* S and Z */
};

enum {
  MAX_PLACES = G_N_ELEMENTS(shapes) * PG_PUYO_WIDTH,
  SPARE_CELLS = 12, /* A field with fewer cells to spare is crowded. */
};

/* The weights of a field's cost. The beam drops the costliest fields first. */
typedef struct {
  PgPlane gap;    /* The cost of each free cell, by column. */
  guint16 uneven; /* The cost of the square of a column's free cells. */
  int depth;      /* The cost of each row by which the first link is buried. */
  int chance;     /* The most that is added at random. */
} Costs;

/* With room to spare, the field is kept roughly level. */
static const Costs roomy = {.uneven = 1, .depth = 2, .chance = 48};
/* In a crowded field the last free cells must lie together, so the sides fill first. The first link
 * stays near the top, where tearing it apart moves few other links. */
static const Costs crowded = {.gap = {8, 2, 0, 2, 8, 18}, .depth = 8, .chance = 8};

/* A place is one of the shapes, on the floor at some column. */
typedef struct {
  PgPlane cells;
  /* Multiplying a plane by this moves each column up by as many cells as the shape has there. */
  PgPlane raise;
} Place;

typedef struct {
  PgPuyoBitboard field;
  PgPlane first_link;
  guint colors; /* A bit for each colour that the field has. */
  int cost;
} Node;

/* The beam is a heap, with the costliest node at its root. */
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
  int links_left; /* This includes the link that is being added. */
  Beam next;
} Builder;

static void
list_places(Builder *builder)
{
  for (guint i = 0; i < G_N_ELEMENTS(shapes); i++) {
    Place place = {0};

    for (int x = 0; x < POP; x++) {
      place.cells[x] = shapes[i][x];
      place.raise[x] = (1 << __builtin_popcount(shapes[i][x])) - 1;
    }
    for (; place.cells[PG_PUYO_WIDTH] == 0; place.cells = pg_plane_right(place.cells)) {
      builder->places[builder->n_places++] = (Place){place.cells, place.raise + 1};
      place.raise = pg_plane_right(place.raise);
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

PgCell
pg_puyo_pick_color(guint colors, PgRandom *random)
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
                   pg_plane_rows(VISIBLE_ROWS);
  guint all = (2U << builder->options->colors) - 2;
  guint choices = all & ~node->colors;

  /* The last links must bring the colours that are still missing. */
  if (__builtin_popcount(choices) < builder->links_left)
    choices = all & ~pg_find_colors(&node->field, around);
  if (choices == 0)
    return FALSE;

  PgCell color = pg_puyo_pick_color(choices, builder->random);
  field_paint(&node->field, link, color);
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
  PgPlane filled = (pg_find_occupied(&parent->field) + 1) * place->raise - 1;

  if (pg_plane_any(filled & ~builder->room) || !disturbs(parent, place->cells | -place->cells))
    return;

  const Costs *costs = builder->costs;
  PgPlane allowed = filled & pg_plane_rows(VISIBLE_ROWS);
  PgPlane tops = filled & ~pg_plane_down(filled);
  int cost = price_free_cells(costs, builder->room & ~filled);
  int rise = -1;

  if (!beam_has_room_for(&builder->next, cost))
    return;
  while (!pg_plane_any((place->cells << (rise + 1)) & ~allowed))
    rise++;

  for (; rise >= 0 && beam_has_room_for(&builder->next, cost); rise--, cost += costs->depth) {
    PgPlane link = place->cells << rise;
    PgPlane raised = link | -link; /* The cells from the link's lowest up. */
    Node child = {.first_link = link, .colors = parent->colors};

    if (builder->links_left == 1 && !pg_plane_any(link & tops))
      break;

    child.cost = cost + (int)pg_random_below(builder->random, costs->chance);
    if (!disturbs(parent, raised) || !beam_has_room_for(&builder->next, child.cost))
      continue;

    PG_UNROLLED
    for (int i = 0; i < PG_PUYO_N_PLANES; i++) {
      PgPlane plane = parent->field.planes[i];
      child.field.planes[i] = (plane & ~raised) | (plane & raised) * place->raise;
    }
    if (!field_pops(&child.field) && color_link(builder, &child))
      beam_add(&builder->next, &child);
  }
}

static gboolean
is_crowded(const PgPuyoBitboard *field, const PgPuyoGeneratorOptions *options)
{
  int n_free = pg_plane_count(field_room(options->tsu) & ~pg_find_occupied(field));

  return n_free - POP * options->chains < SPARE_CELLS || is_cramped(options);
}

/* Adds `options->chains` links to `field`, in which nothing may pop. Each link is one group of
 * four, the first link has a puyo at the top of a column, and the colours that the field lacks are
 * all used if there are links enough. The beam keeps `width` fields: a wider beam is slower, and
 * fails less often. A failure leaves `field` as it was. */
static gboolean
add_links(PgPuyoBitboard *field, const PgPuyoGeneratorOptions *options, guint width,
          PgRandom *random, const PgDeadline *deadline)
{
  g_autofree Node *nodes = g_new(Node, (gsize)2 * width);
  Beam beam = {nodes, 0, width};
  Builder builder = {
      .options = options,
      .random = random,
      .costs = is_crowded(field, options) ? &crowded : &roomy,
      .room = field_room(options->tsu),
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

/* The leftovers are what the chain will leave behind, and so what it is built on. Nothing pops in
 * them. They leave room for the links, and hold the colours that the links are too few to bring. */

enum {
  MAX_SCATTERED = 10,
  MAX_CRAMPED = 2,
  MAX_UNPACKED = 2,
  MAX_DROPS = 600, /* With few colours, it can happen that no puyo fits the last cells. */
};

typedef struct {
  int count;
  int draws;        /* A puyo goes to the outermost of so many random columns. */
  gboolean doubles; /* Whether most puyos come two at a time. */
} Pile;

static int
count_spare_cells(const PgPuyoGeneratorOptions *options)
{
  return pg_plane_count(field_room(options->tsu)) - POP * options->chains;
}

static int
count_missing_colors(const PgPuyoGeneratorOptions *options)
{
  return MAX(options->colors - options->chains, 0);
}

/* Fails if the column is full or the puyo would pop. */
static gboolean
drop(PgPuyoBitboard *field, PgPlane room, int x, PgCell color)
{
  PgPlane cell = field_cell(x, field_height(field, x)) & room;
  PgPuyoBitboard after = *field;

  field_paint(&after, cell, color);
  if (!pg_plane_any(cell) || field_pops(&after))
    return FALSE;
  *field = after;
  return TRUE;
}

static int
choose_column(const PgPuyoBitboard *field, int draws, PgRandom *random)
{
  int x = (int)pg_random_below(random, PG_PUYO_WIDTH);

  for (int i = 1; i < draws; i++) {
    int other = (int)pg_random_below(random, PG_PUYO_WIDTH);

    if (ABS(other - PG_NAZO_ENTRY_COLUMN) > ABS(x - PG_NAZO_ENTRY_COLUMN) &&
        field_height(field, other) < PG_PUYO_TSU_HEIGHT)
      x = other;
  }
  return x;
}

static PgPuyoBitboard
pile_up(const PgPuyoGeneratorOptions *options, Pile pile, PgRandom *random)
{
  PgPuyoBitboard field = {0};
  PgPlane room = field_room(options->tsu);
  guint first_color = pg_random_below(random, options->colors);
  int n_placed = 0;

  for (int i = 0; i < MAX_DROPS && n_placed < pile.count; i++) {
    gboolean missing = n_placed < count_missing_colors(options);
    PgCell color = PG_PUYO_RED + (missing ? (first_color + n_placed) % options->colors
                                          : pg_random_below(random, options->colors));
    int x = choose_column(&field, pile.draws, random);

    n_placed += drop(&field, room, x, color);
    if (pile.doubles && !missing && n_placed < pile.count && pg_random_below(random, 4) > 0)
      n_placed += drop(&field, room, x, color);
  }
  return field;
}

/* Returns leftovers of a few puyos, or none. */
static PgPuyoBitboard
scatter_leftovers(const PgPuyoGeneratorOptions *options, PgRandom *random)
{
  int fewest = count_missing_colors(options);
  int most = MIN(count_spare_cells(options) / 2, is_cramped(options) ? MAX_CRAMPED : MAX_SCATTERED);
  Pile pile = {.count = fewest + (int)pg_random_below(random, most - fewest + 1), .draws = 1};

  return pile_up(options, pile, random);
}

/* Returns leftovers of nearly as many puyos as fit, piled up at the sides. */
static PgPuyoBitboard
pack_leftovers(const PgPuyoGeneratorOptions *options, PgRandom *random)
{
  /* If the pairs need more puyos than the chain has, some pairs come from the leftovers. Doubles
   * make pairs of one colour, which cannot be turned over for a second solution. */
  Pile pile = {
      .count = count_spare_cells(options) - (int)pg_random_below(random, MAX_UNPACKED + 1),
      .draws = 3,
      .doubles = options->pairs > 2 * options->chains,
  };

  return pile_up(options, pile, random);
}

/* If a puzzle has one solution, so has what is left of it after each move. The pairs are therefore
 * lifted one at a time, and most bad choices are found out by a search of one or two pairs. */

enum {
  /* Lift 2x takes an upright pair from column x, and lift 2x + 1 one across x and x + 1. */
  N_LIFTS = 2 * PG_PUYO_WIDTH - 1,
  ENTRY_LIFTS = 3,
  SEARCHES_PER_PAIR = 16, /* After so many, starting on another field is quicker. */
};

typedef struct {
  const PgPuyoGeneratorOptions *options;
  PgRandom *random;
  const PgDeadline *deadline;
  PgPuyoTurn turns[PG_PUYO_MAX_GENERATED_PAIRS];
  guint first_lift, n_lifts; /* `n_lifts` is prime, so that any stride reaches every lift. */
  int searches_left;
} Lifter;

/* Removes the top puyo of column x and returns it, or PG_CELL_EMPTY if the column is empty. */
static PgCell
take_top(PgPuyoBitboard *field, int x)
{
  int height = field_height(field, x);

  if (height == 0)
    return PG_CELL_EMPTY;

  PgPlane top = field_cell(x, height - 1);
  PgCell color = pg_color_of(field, top);

  pg_close_gaps(field, top);
  return color;
}

/* Fails if the field would pop without the pair, or if a player could not put the pair back. */
static gboolean
take_pair(PgPuyoBitboard *field, int lift, PgPuyoTurn *turn, PgRandom *random)
{
  PgPuyoMove move = {lift % 2 == 0 ? PG_PUYO_UP : PG_PUYO_RIGHT, lift / 2};
  PgCell second = take_top(field, move.column + lift % 2);
  PgCell pivot = take_top(field, move.column);
  int heights[PG_PUYO_WIDTH];

  if (pivot == PG_CELL_EMPTY || second == PG_CELL_EMPTY || field_pops(field))
    return FALSE;

  /* Pairs are turned over at random, or they would give away that no move is down or left. */
  if (pg_random_below(random, 2) == 0)
    *turn = (PgPuyoTurn){.pivot = pivot, .second = second};
  else
    *turn = (PgPuyoTurn){.pivot = second, .second = pivot};

  for (int x = 0; x < PG_PUYO_WIDTH; x++)
    heights[x] = field_height(field, x);
  return pg_nazo_can_reach(heights, move);
}

static PgPuzzle *
make_nazo(const Lifter *lifter, const PgPuyoBitboard *field, int first_turn)
{
  g_autoptr(PgGrid) grid = pg_puyo_bitboard_to_grid(field, PG_PUYO_WIDTH, PG_PUYO_TSU_HEIGHT);
  g_autoptr(PgPuzzle) bare = pg_puyo_new(grid, PG_PUYO_TSU);
  PgPuyoSetup setup = {
      .rules = PG_PUYO_TSU,
      .goal = {PG_PUYO_GOAL_CHAIN, lifter->options->chains},
      .n_turns = lifter->options->pairs - first_turn,
      .turns = lifter->turns + first_turn,
  };

  return pg_puyo_with_setup(bare, &setup);
}

/* Lifts the pair of `turn`, and then all earlier pairs. `field` is as it stands after `turn`. */
static PgPuzzle *
lift_turn(Lifter *lifter, const PgPuyoBitboard *field, int turn) /* NOLINT(misc-no-recursion) */
{
  guint start = pg_random_below(lifter->random, lifter->n_lifts);
  guint stride = 1 + pg_random_below(lifter->random, lifter->n_lifts - 1);

  for (guint i = 0; i < lifter->n_lifts && lifter->searches_left > 0; i++) {
    int lift = (int)(lifter->first_lift + (start + i * stride) % lifter->n_lifts);
    PgPuyoBitboard before = *field;

    if (!take_pair(&before, lift, &lifter->turns[turn], lifter->random))
      continue;

    g_autoptr(PgPuzzle) puzzle = make_nazo(lifter, &before, turn);
    lifter->searches_left--;
    if (pg_nazo_count(puzzle, lifter->deadline) != PG_NAZO_ONE)
      continue;

    PgPuzzle *whole = turn == 0 ? g_steal_pointer(&puzzle) : lift_turn(lifter, &before, turn - 1);
    if (whole != NULL)
      return whole;
  }
  return NULL;
}

/* Returns a puzzle of `options->pairs` pairs whose only solution rebuilds `field`, or NULL. With
 * `from_entry`, every pair comes from the column where pairs appear or from one beside it. */
static PgPuzzle *
lift_pairs(const PgPuyoBitboard *field, const PgPuyoGeneratorOptions *options, gboolean from_entry,
           PgRandom *random, const PgDeadline *deadline)
{
  Lifter lifter = {options, random, deadline, .n_lifts = N_LIFTS,
                   .searches_left = SEARCHES_PER_PAIR * options->pairs};

  if (from_entry) {
    lifter.first_lift = 2 * (PG_NAZO_ENTRY_COLUMN - pg_random_below(random, 2));
    lifter.n_lifts = ENTRY_LIFTS;
  }
  return lift_turn(&lifter, field, options->pairs - 1);
}

/* An attempt puts these steps together. */

enum {
  MAX_WIDTH = 256,
  MAX_CRAMPED_WIDTH = 4096,
  MAX_OPEN_PAIRS = 5, /* More pairs take too long to solve on an open field. */
};

static gboolean
check_options(gconstpointer data, GError **error)
{
  const PgPuyoGeneratorOptions *options = data;
  int max_chains = pg_plane_count(field_room(options->tsu)) / POP;

  if (options->chains < 1)
    return pg_fail(error, PG_ERROR_INVALID, 0, _("The number of chains must be at least 1."));
  if (options->chains > max_chains)
    return pg_fail(error, PG_ERROR_LIMIT, 0,
                   options->tsu ? _("A Tsu field has room for at most %d chains.")
                                : _("A classic field has room for at most %d chains."),
                   max_chains);
  if (options->colors < 1 || options->colors > PG_PUYO_N_COLORS)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("The number of colours must be from 1 to %d."),
                   PG_PUYO_N_COLORS);
  if (options->pairs < 0 || options->pairs > PG_PUYO_MAX_GENERATED_PAIRS)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("A generated puzzle has from 0 to %d pairs."),
                   PG_PUYO_MAX_GENERATED_PAIRS);
  if (options->pairs > 0 && !options->tsu)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("Puzzles with pairs need the Tsu rules."));
  /* Two pairs of one colour pop each other, and in many ways. */
  if (options->colors == 1 && (options->chains > 1 || options->pairs > 1))
    return pg_fail(error, PG_ERROR_LIMIT, 0,
                   _("More than 1 chain or 1 pair needs at least 2 colours."));
  return TRUE;
}

/* A narrow beam finds most chains, so a wider beam is tried only when the narrow one fails. */
static gboolean
build_chain(PgPuyoBitboard *field, const PgPuyoGeneratorOptions *options, PgRandom *random,
            const PgDeadline *deadline)
{
  guint max_width = is_cramped(options) ? MAX_CRAMPED_WIDTH : MAX_WIDTH;

  for (guint width = 1; width <= max_width; width *= 4) {
    if (add_links(field, options, width, random, deadline))
      return TRUE;
  }
  return FALSE;
}

static PgPuzzle *
make_puzzle(const PgPuyoGeneratorOptions *options, gboolean packed, PgRandom *random,
            const PgDeadline *deadline)
{
  PgPuyoBitboard field =
      packed ? pack_leftovers(options, random) : scatter_leftovers(options, random);

  if (!build_chain(&field, options, random, deadline))
    return NULL;

  g_autoptr(PgGrid) grid = pg_puyo_bitboard_to_grid(
      &field, PG_PUYO_WIDTH, options->tsu ? PG_PUYO_TSU_HEIGHT : PG_PUYO_CLASSIC_HEIGHT);
  g_autoptr(PgPuzzle) chain = pg_puyo_new(grid, options->tsu ? PG_PUYO_TSU : PG_PUYO_CLASSIC);
  PgPuyoOutcome outcome;

  pg_puyo_solve(chain, &outcome, NULL, NULL);
  g_assert(outcome.chains == (guint)options->chains);

  if (options->pairs == 0)
    return g_steal_pointer(&chain);
  return lift_pairs(&field, options, packed, random, deadline);
}

/* An open field makes the neater puzzle. But the more pairs there are for each link, the more ways
 * they have to make a chain of their own, until only a packed field leaves just one. */
static int
count_open_tries(const PgPuyoGeneratorOptions *options)
{
  if (options->pairs > MIN((options->chains + 5) / 2, MAX_OPEN_PAIRS))
    return 0;
  return 8 << (MAX_OPEN_PAIRS - options->pairs);
}

static PgPuzzle *
make_attempt(PgRandom *random, const PgDeadline *deadline, gconstpointer data)
{
  const PgPuyoGeneratorOptions *options = data;

  if (options->pairs == 0)
    return make_puzzle(options, FALSE, random, deadline);

  for (int i = count_open_tries(options); i > 0 && !pg_deadline_has_passed(deadline); i--) {
    PgPuzzle *puzzle = make_puzzle(options, FALSE, random, deadline);

    if (puzzle != NULL)
      return puzzle;
  }
  return make_puzzle(options, TRUE, random, deadline);
}

static const char *
advise(gconstpointer data)
{
  const PgPuyoGeneratorOptions *options = data;

  if (options->colors <= 2)
    return _("Try more colours.");
  if (options->pairs > 0)
    return _("Try fewer pairs or more colours.");
  return _("Try fewer puzzles or more colours.");
}

static PgPuzzle *
make_blank(gconstpointer data)
{
  const PgPuyoGeneratorOptions *options = data;
  const PgPreset *preset = pg_preset_find(options->tsu ? "tsu" : "classic");
  g_autoptr(PgPuzzle) field = preset->make(preset->width, preset->height);
  PgPuyoSetup setup = *pg_puyo_get_setup(field);
  PgPuyoTurn turns[PG_PUYO_MAX_TURNS];

  for (int i = 0; i < options->pairs; i++)
    turns[i] = (PgPuyoTurn){.pivot = PG_PUYO_RED, .second = PG_PUYO_RED, .move = {PG_PUYO_UP}};
  if (options->pairs > 0)
    setup =
        (PgPuyoSetup){setup.rules, {PG_PUYO_GOAL_CHAIN, options->chains}, options->pairs, turns};
  return pg_puyo_with_setup(field, &setup);
}

static const char *
name_puzzles(gconstpointer data)
{
  const PgPuyoGeneratorOptions *options = data;

  return options->pairs > 0 ? C_("title", "Nazo") : C_("title", "Chain");
}

const PgGenerator pg_puyo_generator = {
    .kind = &pg_puyo_kind,
    .options_size = sizeof(PgPuyoGeneratorOptions),
    .check = check_options,
    .attempt = make_attempt,
    .advise = advise,
    .make_blank = make_blank,
    .name = name_puzzles,
};
