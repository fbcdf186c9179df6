#include "kinds/mines/logic/suppose.h"

#include "kinds/mines/bits.h"

enum {
  MAX_SHORTENED = 24 /* The most numbers of an argument that are tested for being needless. */
};

/* A number's scratch holds how many mines it has too many. */
typedef struct {
  PgKnowledge *knowledge;
  PgWitness *witness;
  guint patience;
  PgPlace touched[8 * PG_SUPPOSE_MAX_FLIPS]; /* The numbers that have been wrong on this path. */
  guint n_touched;
  const GArray *allowed; /* The only numbers that count; NULL for all. */
  GArray *used;          /* Collects the numbers that the argument rests on; or NULL. */
} Search;

static gboolean
holds(const GArray *numbers, PgPlace number)
{
  for (guint i = 0; i < numbers->len; i++)
    if (g_array_index(numbers, PgPlace, i) == number)
      return TRUE;
  return FALSE;
}

static void
add_mines(Search *search, PgPlace cell, int change, gboolean note)
{
  PgKnowledge *knowledge = search->knowledge;
  const PgSquare *square = &knowledge->squares[cell];

  PG_FOR_NEIGHBOURS (i, 0xff & ~square->unknown & ~square->mines) {
    PgPlace place = cell + knowledge->around[i];
    PgSquare *number = &knowledge->squares[place];

    if (!pg_square_is_open(number))
      continue;
    if (note && number->scratch == 0 && (search->allowed == NULL || holds(search->allowed, place)))
      search->touched[search->n_touched++] = place;
    number->scratch = (gint8)(number->scratch + change);
  }
}

/* The neighbours that a flip would bring a wrong number closer with. */
static guint
remedies_of(const PgKnowledge *knowledge, const PgSquare *number)
{
  guint remedies = number->unknown & (number->scratch > 0 ? number->mines : ~number->mines);

  PG_FOR_NEIGHBOURS (i, remedies) {
    if (number[knowledge->around[i]].flags & PG_SQUARE_TAKEN)
      remedies &= ~(1U << i);
  }
  return remedies;
}

/* The wrong number with the fewest ways to put it right, or 0 if none is wrong. */
static PgPlace
find_tightest(const Search *search, guint *remedies, int *slack)
{
  PgPlace tightest = 0;

  *slack = G_MAXINT;
  for (guint k = 0; k < search->n_touched && *slack >= 0; k++) {
    const PgSquare *number = &search->knowledge->squares[search->touched[k]];
    guint set;
    int spare;

    if (number->scratch == 0)
      continue;
    set = remedies_of(search->knowledge, number);
    spare = (int)pg_bits_count(set) - ABS(number->scratch);
    if (spare < *slack) {
      tightest = search->touched[k];
      *remedies = set;
      *slack = spare;
    }
  }
  return tightest;
}

/* NOLINTBEGIN(misc-no-recursion): no deeper than PG_SUPPOSE_MAX_FLIPS. */
static PgSupposed flip(Search *search, PgPlace cell);

static PgSupposed
mend(Search *search)
{
  PgKnowledge *knowledge = search->knowledge;
  PgSupposed result = PG_SUPPOSED_IMPOSSIBLE;
  guint remedies = 0, tried = 0;
  int slack;
  PgPlace number = find_tightest(search, &remedies, &slack);

  if (number == 0)
    return PG_SUPPOSED_POSSIBLE;
  if (search->used != NULL && !holds(search->used, number))
    g_array_append_val(search->used, number);

  /* A remedy that has failed stays taken, with its true value, while the others are tried. */
  PG_FOR_NEIGHBOURS (i, remedies) {
    if (slack-- < 0 || result != PG_SUPPOSED_IMPOSSIBLE)
      break;
    tried |= 1U << i;
    result = flip(search, number + knowledge->around[i]);
  }
  PG_FOR_NEIGHBOURS (i, tried)
    knowledge->squares[number + knowledge->around[i]].flags &= ~PG_SQUARE_TAKEN;
  return result;
}

/* Leaves the cell taken, and the flips in the witness if they work. */
static PgSupposed
flip(Search *search, PgPlace cell)
{
  PgSquare *square = &search->knowledge->squares[cell];
  PgWitness *witness = search->witness;
  int change = square->flags & PG_SQUARE_MINE ? -1 : 1;
  guint n_touched = search->n_touched;
  PgSupposed result;

  if (search->patience == 0 || witness->n_flips == PG_SUPPOSE_MAX_FLIPS)
    return PG_SUPPOSED_TOO_HARD;
  search->patience--;
  square->flags |= PG_SQUARE_TAKEN;
  witness->flips[witness->n_flips++] = cell;
  add_mines(search, cell, change, TRUE);
  result = mend(search);
  add_mines(search, cell, -change, FALSE);
  search->n_touched = n_touched;
  if (result == PG_SUPPOSED_POSSIBLE)
    witness->extra_mines += change;
  else
    witness->n_flips--;
  return result;
}

/* NOLINTEND(misc-no-recursion) */

static PgSupposed
run(Search *search, PgPlace cell, guint patience)
{
  PgSupposed result;

  search->patience = patience;
  search->n_touched = search->witness->n_flips = 0;
  search->witness->extra_mines = 0;
  result = flip(search, cell);
  search->knowledge->squares[cell].flags &= ~PG_SQUARE_TAKEN;
  return result;
}

/* Runs the search again for its numbers, and drops each that the contradiction can do without. */
static void
cite_argument(Search *search, PgPlace cell, guint patience)
{
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(PgPlace));

  search->used = numbers;
  run(search, cell, patience);
  search->used = NULL;
  search->allowed = numbers;
  for (guint i = numbers->len <= MAX_SHORTENED ? numbers->len : 0; i-- > 0;) {
    PgPlace number = g_array_index(numbers, PgPlace, i);

    g_array_remove_index(numbers, i);
    if (run(search, cell, patience) != PG_SUPPOSED_IMPOSSIBLE)
      g_array_insert_val(numbers, i, number);
  }
  search->allowed = NULL;
  for (guint i = 0; i < numbers->len; i++)
    pg_knowledge_cite(search->knowledge, g_array_index(numbers, PgPlace, i));
}

PgSupposed
pg_logic_suppose(PgKnowledge *knowledge, PgPlace cell, guint patience, PgWitness *witness)
{
  Search search; /* Zeroing `touched` would cost more than most searches do. */
  PgSupposed result;

  search.knowledge = knowledge;
  search.witness = witness;
  search.allowed = search.used = NULL;
  result = run(&search, cell, patience);
  if (result == PG_SUPPOSED_IMPOSSIBLE) {
    if (knowledge->proof != NULL)
      cite_argument(&search, cell, patience);
    pg_knowledge_learn(knowledge, cell);
    pg_knowledge_end_step(knowledge, PG_REASON_CONTRADICTION);
  }
  return result;
}
