/* An attempt plays random boards, and looks at each moment of the game for a puzzle. The player
 * always leaves the hardest safe cell for last, and is lucky when it has to guess. */
#include "kinds/position/generator.h"

#include "base/error.h"
#include "kinds/mines/generator.h"
#include "kinds/mines/logic/knowledge.h"
#include "kinds/position/proof.h"

#include <glib/gi18n.h>

enum {
  CELLS_IN_ATTEMPT =
      20000, /* An attempt settles for the best puzzle in games of this many cells. */
  /* With fewer uncertain cells than this, the safe one can be found by elimination. */
  ENOUGH_DECOYS = 6,
  ROOM_FOR_DECOYS = 16, /* From this many cells, the safe one is never the only covered one. */
  ENOUGH_KNOWN = 40,
  LEVEL_SCORE = 100,
  PERFECT_SCORE = LEVEL_SCORE + 2 * ENOUGH_DECOYS + 1,
};

typedef struct {
  const PgPositionGeneratorOptions *options;
  PgRandom *random;
  const PgDeadline *deadline;
  int level; /* The level that is wanted. */
  PgGrid *best;
  guint best_score;

  PgKnowledge knowledge; /* The game under way. */
  PgGrid *view;          /* What its player sees. */
} Attempt;

/* Opens the neighbours of the new zeros, and shows all that has become known since `first`. */
static void
update_view(Attempt *self, guint first)
{
  g_autoptr(PgGrid) before = self->view;

  pg_knowledge_end_step(&self->knowledge, PG_REASON_START);
  self->view = pg_grid_fork(before);
  for (guint k = first; k < self->knowledge.known.length; k++) {
    const PgSquare *square = &self->knowledge.squares[self->knowledge.known.places[k]];
    PgPoint cell = pg_knowledge_point(&self->knowledge, self->knowledge.known.places[k]);

    pg_grid_set(self->view, cell.x, cell.y,
                pg_square_is_open(square) ? pg_position_cell_for(pg_bits_count(square->mines))
                                          : PG_POSITION_FLAG);
  }
}

/* Opens a cell that is safe in truth: at first a zero if there is one, and later one that touches a
 * number. There must be a safe cell left. */
static void
guess(Attempt *self, const PgChances *chances)
{
  guint n_places = self->options->width * self->options->height;
  guint first = pg_random_below(self->random, n_places);
  PgPlace chosen = 0;

  for (guint k = 0; k < n_places; k++) {
    PgPoint cell = pg_grid_point(self->view, (first + k) % n_places);
    PgPlace place = pg_knowledge_place(&self->knowledge, cell);
    const PgSquare *square = &self->knowledge.squares[place];

    if (square->flags & (PG_SQUARE_KNOWN | PG_SQUARE_MINE))
      continue;
    chosen = place;
    if (chances->clues.n_cells > 0 ? pg_chances_index_of(chances, cell) < chances->clues.n_cells
                                   : square->mines == 0)
      break;
  }
  pg_knowledge_learn(&self->knowledge, chosen);
}

/* Flags or opens the cells with this chance, except those with the index `spared`. */
static void
learn_cells(Attempt *self, const PgChances *chances, double chance, guint spared)
{
  for (PgPoint cell = {0}; cell.y < self->options->height; cell.y++) {
    for (cell.x = 0; cell.x < self->options->width; cell.x++) {
      if (pg_grid_get(self->view, cell.x, cell.y) == PG_POSITION_COVERED &&
          pg_chances_get(chances, cell) == chance && pg_chances_index_of(chances, cell) != spared)
        pg_knowledge_learn(&self->knowledge, pg_knowledge_place(&self->knowledge, cell));
    }
  }
}

/* Returns the index of a safe cell beside a number that none is harder than; or G_MAXUINT. */
static guint
find_hardest(Attempt *self, const PgChances *chances)
{
  g_autofree guint8 *levels = pg_position_find_levels(chances, self->deadline);
  guint hardest = G_MAXUINT, highest = 0;

  for (guint index = 0; index < chances->clues.n_cells; index++) {
    guint rank =
        chances->by_index[index] == 0 ? levels[index] << 8 | pg_random_below(self->random, 256) : 0;

    if (rank > highest) {
      highest = rank;
      hardest = index;
    }
  }
  return hardest;
}

/* The score favours the wanted level, then enough decoys, then enough to look at. */
static void
consider(Attempt *self, const PgChances *chances)
{
  guint n_places = self->options->width * self->options->height;
  guint n_decoys = chances->clues.n_unknown - 1;
  gboolean has_level = (int)pg_position_find_level(chances, self->deadline) == self->level;
  gboolean is_full = n_places - chances->clues.n_unknown >= MIN(n_places / 4, ENOUGH_KNOWN);
  guint score = (has_level ? LEVEL_SCORE : 1) + 2 * MIN(n_decoys, ENOUGH_DECOYS) + is_full;

  if (n_decoys == 0 && n_places >= ROOM_FOR_DECOYS)
    return;
  if (score > self->best_score && (has_level || self->options->level == 0)) {
    g_clear_pointer(&self->best, pg_grid_unref);
    self->best = pg_grid_ref(self->view);
    self->best_score = score;
  }
}

/* Returns FALSE if the game cannot go on. */
static gboolean
take_turn(Attempt *self)
{
  g_autoptr(PgChances) chances = pg_chances_new(self->view, self->options->mines, self->deadline);
  guint first = self->knowledge.known.length;

  if (chances->verdict != PG_LAYOUTS_FIT)
    return FALSE;
  if (chances->n_mined > 0) {
    learn_cells(self, chances, 1, G_MAXUINT);
  } else if (chances->n_safe == 0) {
    guess(self, chances);
  } else {
    if (chances->n_safe == 1)
      consider(self, chances);
    learn_cells(self, chances, 0, chances->n_safe > 1 ? find_hardest(self, chances) : G_MAXUINT);
  }
  update_view(self, first);
  return self->knowledge.n_covered > 0;
}

static gboolean
is_done(const Attempt *self)
{
  return self->best_score == PERFECT_SCORE || pg_deadline_has_passed(self->deadline);
}

static void
play_game(Attempt *self)
{
  const PgPositionGeneratorOptions *options = self->options;
  PgMinesGeneratorOptions any_board = {options->width, options->height, options->mines,
                                       .max_clicks = G_MAXUINT};
  g_autoptr(PgPuzzle) board = pg_mines_generator.attempt(self->random, self->deadline, &any_board);

  if (board == NULL)
    return;
  pg_knowledge_init(&self->knowledge, board->grid, NULL);
  self->view = pg_grid_new(options->width, options->height, PG_GRID_BYTES);
  while (take_turn(self) && !is_done(self))
    continue;
  pg_grid_unref(self->view);
  pg_knowledge_clear(&self->knowledge);
}

static PgPuzzle *
make_attempt(PgRandom *random, const PgDeadline *deadline, gconstpointer data)
{
  Attempt self = {data, random, deadline};
  g_autoptr(PgGrid) best = NULL;

  self.level = self.options->level > 0 ? self.options->level : 2 + (int)pg_random_below(random, 2);
  for (int cells = 0; cells < CELLS_IN_ATTEMPT && !is_done(&self);
       cells += self.options->width * self.options->height)
    play_game(&self);
  best = self.best;
  return best != NULL ? pg_position_new(best, self.options->mines) : NULL;
}

static gboolean
check_options(gconstpointer data, GError **error)
{
  const PgPositionGeneratorOptions *options = data;

  if (MIN(options->width, options->height) < 1 ||
      MAX(options->width, options->height) > PG_POSITION_MAX_SIDE)
    return pg_fail(error, PG_ERROR_LIMIT, 0, _("A board has from 1 to %d cells a side."),
                   PG_POSITION_MAX_SIDE);
  if (options->mines < 1 || options->mines > options->width * options->height - 2)
    return pg_fail(error, PG_ERROR_INVALID, 0,
                   _("A puzzle needs at least one mine and two safe cells."));
  return TRUE;
}

static const char *
advise(gconstpointer options)
{
  return _("Try a lower level, or a board of which about a fifth is mines.");
}

static PgPuzzle *
make_blank(gconstpointer data)
{
  const PgPositionGeneratorOptions *options = data;
  g_autoptr(PgGrid) grid = pg_grid_new(options->width, options->height, PG_GRID_BYTES);

  return pg_position_new(grid, options->mines);
}

static const char *
name_puzzles(gconstpointer options)
{
  return C_("title", "Position");
}

const PgGenerator pg_position_generator = {
    .kind = &pg_position_kind,
    .options_size = sizeof(PgPositionGeneratorOptions),
    .check = check_options,
    .attempt = make_attempt,
    .advise = advise,
    .make_blank = make_blank,
    .name = name_puzzles,
};
