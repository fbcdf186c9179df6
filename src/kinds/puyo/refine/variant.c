/* A draft as the author sees it: a puzzle, with its changes in words and in a picture. */
#include "base/words.h"
#include "kinds/puyo/nazo/ghosts.h"
#include "kinds/puyo/nazo/goal-words.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/nazo/turns.h"
#include "kinds/puyo/refine/task.h"
#include "kinds/puyo/scenes.h"
#include "model/annotation-moves.h"

#include <glib/gi18n.h>
#include <string.h>

PgChanges
pg_refine_list_changes(const PgRefineTask *task, const PgDraft *draft)
{
  const PgPuyoTurn *old = task->original.turns;
  PgPlane colored = pg_find_colored(&draft->board);
  PgChanges changes = {
      .garbage = (guint)pg_plane_count(draft->added & ~colored),
      .puyos = (guint)pg_plane_count(draft->added & colored),
      .turns = draft->added_drops,
      .tightens_goal = memcmp(&draft->goal, &task->original.goal, sizeof draft->goal) != 0,
  };

  for (guint i = 0; i < draft->n_turns; i++) {
    const PgPuyoTurn *turn = &draft->turns[i];

    if (draft->added_drops >> i & 1) {
      changes.drops++;
      changes.dropped += pg_nazo_count_puyos(turn);
      continue;
    }
    if (turn->pivot != old->pivot || turn->second != old->second) {
      changes.pairs++;
      changes.turns |= 1U << i;
    }
    old++;
  }
  return changes;
}

static GArray *
list_moves(const PgPuzzle *puzzle)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(PgPuyoMove));

  for (guint i = 0; i < setup->n_turns; i++) {
    if (setup->turns[i].dropped == PG_CELL_EMPTY &&
        setup->turns[i].move.direction == PG_PUYO_UNPLACED)
      break;
    g_array_append_val(moves, setup->turns[i].move);
  }
  return moves;
}

static PgPuzzle *
take_problem(const PgPuzzle *puzzle, const PgPuzzle *problem, const guint16 *added_cells)
{
  g_autoptr(PgGrid) own = pg_grid_fork(problem->grid);

  for (int x = 0; x < PG_PUYO_WIDTH; x++) {
    for (int row = 0; row < PG_PUYO_TSU_HEIGHT; row++) {
      if (added_cells[x] >> row & 1)
        pg_grid_set(own, x, PG_PUYO_TSU_HEIGHT - 1 - row, PG_CELL_EMPTY);
    }
  }

  g_autoptr(PgPuzzle) raised = pg_puzzle_with_fallen_pieces(puzzle, own);
  g_autoptr(PgPuzzle) drawn = pg_puzzle_with_grid(raised, problem->grid);

  return pg_puzzle_with_details(drawn, problem->details);
}

PgPuzzle *
pg_variant_apply(const PgVariant *variant, const PgPuzzle *puzzle)
{
  return take_problem(puzzle, variant->puzzle, variant->added_cells);
}

PgVariant *
pg_variant_new(const PgRefineTask *task, const PgDraft *draft, guint64 n_solutions)
{
  PgVariant *variant = g_new0(PgVariant, 1);
  g_autoptr(PgPuzzle) edited = pg_draft_to_puzzle(draft);
  g_autoptr(GArray) moves = list_moves(edited);

  variant->n_solutions = n_solutions;
  variant->changes = pg_refine_list_changes(task, draft);
  variant->has_other_shape = draft->has_other_shape;
  memcpy(variant->added_cells, &draft->added, sizeof variant->added_cells);
  if (pg_changes_count(variant->changes) == 0) {
    variant->puzzle = pg_puzzle_ref(draft->original);
    return variant;
  }

  /* A pair that has moved takes along what the file held for it. */
  PgPuyoSetup setup = *pg_puyo_get_setup(draft->original);

  setup.goal = draft->goal;
  g_autoptr(PgPuzzle) in_old_order = pg_puyo_with_setup(edited, &setup);
  g_autoptr(PgPuzzle) dealt = pg_nazo_take_order(in_old_order, pg_puyo_get_setup(edited));
  g_autoptr(PgPuzzle) played = pg_nazo_with_moves(dealt, moves);

  variant->puzzle = take_problem(draft->original, played, variant->added_cells);
  return variant;
}

void
pg_variant_free(PgVariant *variant)
{
  pg_puzzle_unref(variant->puzzle);
  g_free(variant);
}

char *
pg_variant_describe(const PgVariant *variant, const char *separator)
{
  PgChanges changes = variant->changes;
  g_autoptr(GPtrArray) phrases = g_ptr_array_new_null_terminated(1, g_free, TRUE);

  if (changes.garbage > 0)
    g_ptr_array_add(
        phrases, g_strdup_printf(ngettext("%s garbage added", "%s garbage added", changes.garbage),
                                 pg_numeral(changes.garbage).text));
  if (changes.puyos > 0)
    g_ptr_array_add(phrases,
                    g_strdup_printf(ngettext("%s puyo added", "%s puyos added", changes.puyos),
                                    pg_numeral(changes.puyos).text));
  if (changes.dropped > 0)
    g_ptr_array_add(phrases, g_strdup_printf(ngettext("%s garbage dropped", "%s garbage dropped",
                                                      changes.dropped),
                                             pg_numeral(changes.dropped).text));
  if (changes.pairs > 0)
    g_ptr_array_add(phrases, g_strdup(_("Other pairs")));
  if (changes.tightens_goal) {
    g_autofree char *goal = pg_puyo_goal_describe(&pg_puyo_get_setup(variant->puzzle)->goal);

    /* Translators: %s is a sentence, such as "Make exactly 3 chains." */
    g_ptr_array_add(phrases, g_strdup_printf(_("New goal: %s"), goal));
  }
  if (variant->has_other_shape)
    g_ptr_array_add(phrases, g_strdup(_("Not your shape")));
  return g_strjoinv(separator, (char **)phrases->pdata);
}

PgScene *
pg_variant_scene(const PgVariant *variant)
{
  const PgPuzzle *puzzle = variant->puzzle;
  g_autoptr(GArray) moves = list_moves(puzzle);
  guint32 *marks = g_new0(guint32, (gsize)PG_PUYO_WIDTH * PG_PUYO_TSU_HEIGHT);
  PgScene *scene;

  for (int y = 0; y < PG_PUYO_TSU_HEIGHT; y++) {
    for (int x = 0; x < PG_PUYO_WIDTH; x++) {
      if (variant->added_cells[x] >> (PG_PUYO_TSU_HEIGHT - 1 - y) & 1)
        marks[y * PG_PUYO_WIDTH + x] = PG_MARK_CHOSEN;
    }
  }
  scene = pg_puyo_scene_marked(puzzle, puzzle->grid, marks);
  scene->movers = pg_nazo_list_ghosts(puzzle, moves);
  return scene;
}

char *
pg_refinement_phrase_shortfall(const PgRefinement *refinement)
{
  const PgVariant *best = refinement->variants->len > 0 ? refinement->variants->pdata[0] : NULL;

  if (refinement->has_no_deal)
    return g_strdup(_("No order without a one-colour pair was found that sets off this chain."));
  if (best == NULL)
    return g_strdup(refinement->finished ? _("No variant with fewer solutions was found.")
                                         : _("The search ended before it found a variant."));
  if (best->n_solutions == 1)
    return NULL;
  return g_strdup_printf(
      ngettext("No variant with one solution was found. The best has %s solution.",
               "No variant with one solution was found. The best has %s solutions.",
               best->n_solutions),
      pg_numeral((gint64)best->n_solutions).text);
}
