#include "kinds/mines/logic/contradiction.h"

#include "base/bits.h"

enum {
  MAX_SHORTENED =
      24 /* An argument from more numbers than this is not searched for needless ones. */
};

/* During the search, a number's `scratch` holds how many mines too many it has. */
typedef struct {
  PgKnowledge *knowledge;
  PgWitness *witness;
  guint tries_left;
  PgPlace touched[8 * PG_MAX_FLIPS]; /* The numbers that have been wrong on this path. */
  guint n_touched;
  const GArray *allowed; /* Only these numbers have to be right; NULL means all. */
  GArray *used;          /* Collects the numbers that the argument rests on; or NULL. */
} Flipper;

static gboolean
holds(const GArray *numbers, PgPlace number)
{
  for (guint i = 0; i < numbers->len; i++)
    if (g_array_index(numbers, PgPlace, i) == number)
      return TRUE;
  return FALSE;
}

static void
add_mines(Flipper *flipper, PgPlace cell, int change, gboolean note)
{
  PgKnowledge *knowledge = flipper->knowledge;
  const PgSquare *square = &knowledge->squares[cell];

  PG_FOR_NEIGHBOURS (i, 0xff & ~square->unknown & ~square->mines) {
    PgPlace place = cell + knowledge->around[i];
    PgSquare *number = &knowledge->squares[place];

    if (!pg_square_is_open(number))
      continue;
    if (note && number->scratch == 0 &&
        (flipper->allowed == NULL || holds(flipper->allowed, place)))
      flipper->touched[flipper->n_touched++] = place;
    number->scratch = (gint8)(number->scratch + change);
  }
}

/* Returns the neighbours whose flip would bring a wrong number closer to being right. */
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

/* Returns the wrong number with the fewest ways to put it right, or 0 if no number is wrong. */
static PgPlace
find_tightest(const Flipper *flipper, guint *remedies, int *slack)
{
  PgPlace tightest = 0;

  *slack = G_MAXINT;
  for (guint k = 0; k < flipper->n_touched && *slack >= 0; k++) {
    const PgSquare *number = &flipper->knowledge->squares[flipper->touched[k]];
    guint set;
    int spare;

    if (number->scratch == 0)
      continue;
    set = remedies_of(flipper->knowledge, number);
    spare = (int)pg_bits_count(set) - ABS(number->scratch);
    if (spare < *slack) {
      tightest = flipper->touched[k];
      *remedies = set;
      *slack = spare;
    }
  }
  return tightest;
}

/* NOLINTBEGIN(misc-no-recursion): no deeper than PG_MAX_FLIPS. */
static PgFlipResult flip(Flipper *flipper, PgPlace cell);

static PgFlipResult
mend(Flipper *flipper)
{
  PgKnowledge *knowledge = flipper->knowledge;
  PgFlipResult result = PG_FLIP_IMPOSSIBLE;
  guint remedies = 0, tried = 0;
  int slack;
  PgPlace number = find_tightest(flipper, &remedies, &slack);

  if (number == 0)
    return PG_FLIP_POSSIBLE;
  if (flipper->used != NULL && !holds(flipper->used, number))
    g_array_append_val(flipper->used, number);

  /* A remedy that has failed stays taken, with its true value, while the others are tried. */
  PG_FOR_NEIGHBOURS (i, remedies) {
    if (slack-- < 0 || result != PG_FLIP_IMPOSSIBLE)
      break;
    tried |= 1U << i;
    result = flip(flipper, number + knowledge->around[i]);
  }
  PG_FOR_NEIGHBOURS (i, tried)
    knowledge->squares[number + knowledge->around[i]].flags &= ~PG_SQUARE_TAKEN;
  return result;
}

/* The cell stays taken afterwards. If the flip can be made to fit, it stays in the witness. */
static PgFlipResult
flip(Flipper *flipper, PgPlace cell)
{
  PgSquare *square = &flipper->knowledge->squares[cell];
  PgWitness *witness = flipper->witness;
  int change = square->flags & PG_SQUARE_MINE ? -1 : 1;
  guint n_touched = flipper->n_touched;
  PgFlipResult result;

  if (flipper->tries_left == 0 || witness->n_flips == PG_MAX_FLIPS)
    return PG_FLIP_TOO_HARD;
  flipper->tries_left--;
  square->flags |= PG_SQUARE_TAKEN;
  witness->flips[witness->n_flips++] = cell;
  add_mines(flipper, cell, change, TRUE);
  result = mend(flipper);
  add_mines(flipper, cell, -change, FALSE);
  flipper->n_touched = n_touched;
  if (result == PG_FLIP_POSSIBLE)
    witness->extra_mines += change;
  else
    witness->n_flips--;
  return result;
}

/* NOLINTEND(misc-no-recursion) */

static PgFlipResult
run(Flipper *flipper, PgPlace cell, guint max_tries)
{
  PgFlipResult result;

  flipper->tries_left = max_tries;
  flipper->n_touched = flipper->witness->n_flips = 0;
  flipper->witness->extra_mines = 0;
  result = flip(flipper, cell);
  flipper->knowledge->squares[cell].flags &= ~PG_SQUARE_TAKEN;
  return result;
}

/* Runs the search again to collect the numbers that it uses, and cites those that it needs. */
static void
cite_argument(Flipper *flipper, PgPlace cell, guint max_tries)
{
  g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(PgPlace));

  flipper->used = numbers;
  run(flipper, cell, max_tries);
  flipper->used = NULL;
  flipper->allowed = numbers;
  for (guint i = numbers->len <= MAX_SHORTENED ? numbers->len : 0; i-- > 0;) {
    PgPlace number = g_array_index(numbers, PgPlace, i);

    g_array_remove_index(numbers, i);
    if (run(flipper, cell, max_tries) != PG_FLIP_IMPOSSIBLE)
      g_array_insert_val(numbers, i, number);
  }
  flipper->allowed = NULL;
  for (guint i = 0; i < numbers->len; i++)
    pg_knowledge_cite(flipper->knowledge, g_array_index(numbers, PgPlace, i));
}

PgFlipResult
pg_logic_try_contradiction(PgKnowledge *knowledge, PgPlace cell, guint max_tries,
                           PgWitness *witness)
{
  Flipper flipper; /* Zeroing `touched` would cost more than most searches do. */
  PgFlipResult result;

  flipper.knowledge = knowledge;
  flipper.witness = witness;
  flipper.allowed = flipper.used = NULL;
  result = run(&flipper, cell, max_tries);
  if (result == PG_FLIP_IMPOSSIBLE) {
    if (knowledge->proof != NULL)
      cite_argument(&flipper, cell, max_tries);
    pg_knowledge_learn(knowledge, cell);
    pg_knowledge_end_step(knowledge, PG_REASON_CONTRADICTION);
  }
  return result;
}
