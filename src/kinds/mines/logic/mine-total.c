#include "kinds/mines/logic/mine-total.h"

#include "base/bits.h"
#include "kinds/mines/logic/layouts.h"

PgInterior
pg_logic_count_interior(PgKnowledge *knowledge)
{
  const PgPlaces *frontier = &knowledge->waiting[PG_STAGE_FRONTIER];
  PgInterior interior = {(int)knowledge->n_covered, (int)knowledge->n_unflagged};

  /* The first pass marks the cells of the frontier, and the second counts each once. */
  for (int pass = 0; pass < 2; pass++) {
    for (guint k = 0; k < frontier->length; k++) {
      PgSquare *number = &knowledge->squares[frontier->places[k]];

      PG_FOR_NEIGHBOURS (i, number->unknown) {
        PgSquare *cell = &number[knowledge->around[i]];

        *(cell->flags & PG_SQUARE_MINE ? &interior.mines : &interior.safe) -= pass & cell->scratch;
        cell->scratch = (gint8)(pass == 0);
      }
    }
  }
  return interior;
}

/* Returns the PgPlace of each cell of the frontier, and sets `chances` as pg_layouts_count() does.
 * Returns NULL if the count gave up. */
static GArray *
count_layouts(const PgKnowledge *knowledge, const PgDeadline *deadline, double **chances)
{
  const PgPlaces *frontier = &knowledge->waiting[PG_STAGE_FRONTIER];
  g_autofree PgClue *list = g_new0(PgClue, frontier->length + 1);
  PgClues clues = {list, frontier->length,
                   .n_unknown = knowledge->n_covered + knowledge->n_unflagged, .has_total = TRUE,
                   .mines = (int)knowledge->n_unflagged};
  g_autoptr(GArray) places = NULL;

  for (guint k = 0; k < frontier->length; k++) {
    const PgSquare *number = &knowledge->squares[frontier->places[k]];

    list[k].mines = (int)pg_bits_count(number->unknown & number->mines);
    PG_FOR_NEIGHBOURS (i, number->unknown)
      list[k].cells[list[k].n_cells++] = frontier->places[k] + knowledge->around[i];
  }
  places = pg_clues_renumber(&clues);
  *chances = g_new(double, clues.n_cells + 1);
  if (pg_layouts_count(&clues, deadline, *chances, NULL) != PG_LAYOUTS_FIT)
    return NULL;
  return g_steal_pointer(&places);
}

static gboolean
is_in_interior(const PgKnowledge *knowledge, PgPlace place)
{
  const PgSquare *square = &knowledge->squares[place];

  for (int i = 0; i < 8; i++) {
    if (pg_square_is_open(&square[knowledge->around[i]]))
      return FALSE;
  }
  return (square->flags & PG_SQUARE_KNOWN) == 0;
}

static void
add_interior(const PgKnowledge *knowledge, GArray *forced)
{
  for (int y = 0; y < knowledge->height; y++) {
    for (int x = 0; x < knowledge->width; x++) {
      PgPlace place = pg_knowledge_place(knowledge, (PgPoint){x, y});

      if (is_in_interior(knowledge, place))
        g_array_append_val(forced, place);
    }
  }
}

PgMineTotalResult
pg_logic_try_mine_total(PgKnowledge *knowledge, const PgDeadline *deadline)
{
  const PgPlaces *frontier = &knowledge->waiting[PG_STAGE_FRONTIER];
  g_autofree double *chances = NULL;
  g_autoptr(GArray) places = count_layouts(knowledge, deadline, &chances);
  g_autoptr(GArray) forced = g_array_new(FALSE, FALSE, sizeof(PgPlace));

  if (places == NULL)
    return PG_MINE_TOTAL_TOO_LARGE;
  if (pg_chance_is_certain(chances[places->len]))
    add_interior(knowledge, forced);
  for (guint k = places->len; k-- > 0;) {
    if (pg_chance_is_certain(chances[k]))
      g_array_append_val(forced, g_array_index(places, PgPlace, k));
  }
  if (forced->len == 0)
    return PG_MINE_TOTAL_NOTHING_FORCED;

  for (guint k = 0; k < frontier->length; k++)
    pg_knowledge_cite(knowledge, frontier->places[k]);
  for (guint k = 0; k < forced->len; k++)
    pg_knowledge_learn(knowledge, g_array_index(forced, PgPlace, k));
  pg_knowledge_end_step(knowledge, PG_REASON_TOTAL);
  return PG_MINE_TOTAL_STEP_MADE;
}

void
pg_logic_record_chances(PgKnowledge *knowledge, const PgDeadline *deadline)
{
  g_autofree double *chances = NULL;
  g_autoptr(GArray) places = count_layouts(knowledge, deadline, &chances);
  PgProof *proof = knowledge->proof;

  if (places == NULL)
    return;
  proof->interior_chance = chances[places->len];
  proof->chances = g_array_sized_new(FALSE, FALSE, sizeof(PgCellChance), places->len);
  for (guint k = 0; k < places->len; k++) {
    PgPoint cell = pg_knowledge_point(knowledge, g_array_index(places, PgPlace, k));
    PgCellChance entry = {cell.y * knowledge->width + cell.x, chances[k]};

    g_array_append_val(proof->chances, entry);
  }
}
