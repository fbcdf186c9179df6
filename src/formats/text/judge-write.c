/* A judge's input, and the output that it expects for that input.
 *
 * What the layout cannot spell is an error. What it can spell but the judge would never give is
 * written, with the fault among the losses: such input is still of use for trying a program. */
#include "formats/text/write.h"

#include "base/error.h"
#include "formats/judges.h"
#include "kinds/mines/mines.h"

#include <glib/gi18n.h>

/* The fault that keeps a puzzle out of the judge's layout, or PG_N_FAULTS. */
static PgFault
find_misfit(const PgJudge *judge, const PgPuzzle *puzzle)
{
  const PgGrid *grid = puzzle->grid;

  if (judge->kind == &pg_mines_kind)
    return pg_judge_finds(judge, puzzle, PG_FAULT_NOT_SQUARE) ? PG_FAULT_NOT_SQUARE : PG_N_FAULTS;
  if (grid->width > judge->width)
    return PG_FAULT_WIDTH;
  if (judge->names_pop)
    return pg_judge_finds(judge, puzzle, PG_FAULT_PIECES) ? PG_FAULT_PIECES : PG_N_FAULTS;
  if (grid->height - pg_puyo_get_setup(puzzle)->rules.hidden_rows > judge->max_height)
    return PG_FAULT_HEIGHT;
  return PG_N_FAULTS;
}

/* What fitting fields to a judge did to them. */
typedef struct {
  gboolean padded, cut, pieces_cut, rules;
} Changes;

/* The puzzle as the judge will read it. */
static PgPuzzle *
fit(const PgJudge *judge, const PgPuzzle *puzzle, Changes *changes)
{
  if (judge->kind == &pg_mines_kind)
    return pg_puzzle_ref(puzzle);

  const PgGrid *old = puzzle->grid;
  int height = judge->names_pop ? old->height : judge->max_height;

  for (int y = 0; y < old->height - height; y++) {
    for (int x = 0; x < old->width; x++)
      changes->pieces_cut |= pg_grid_get(old, x, y) != PG_CELL_EMPTY;
  }
  changes->padded |= old->width < judge->width || old->height < height;
  changes->cut |= old->height > height;
  changes->rules |= pg_judge_finds(judge, puzzle, PG_FAULT_RULES);
  return pg_judge_reframe(judge, puzzle, judge->width, height);
}

static void
name_changes(const PgJudge *judge, const Changes *changes, GPtrArray *losses)
{
  if (changes->padded)
    g_ptr_array_add(losses,
                    g_strdup(_("Small fields are put at the bottom left of the judge’s field.")));
  if (changes->cut)
    g_ptr_array_add(losses,
                    g_strdup(changes->pieces_cut
                                 ? _("Hidden rows are left out, with the puyos that are in them.")
                                 : _("Hidden rows are left out. They are empty.")));
  if (changes->rules) {
    g_autofree char *reason = pg_judge_describe(judge, PG_FAULT_RULES);
    /* Translators: %s is a sentence about the rules of a judge. */
    g_ptr_array_add(
        losses,
        g_strdup_printf(_("Puyo rules are left out, so the answer may change. %s"), reason));
  }
}

static void
unref_if_any(gpointer puzzle)
{
  if (puzzle != NULL)
    pg_puzzle_unref(puzzle);
}

/* The puzzles as the judge will read them, with NULL in place of those of another kind. */
static GPtrArray *
fit_all(const PgJudge *judge, const PgCollection *collection, GPtrArray *losses, GError **error)
{
  g_autoptr(GPtrArray) picked = pg_text_pick(collection, judge->kind, losses, error);
  g_autoptr(GPtrArray) fitted = g_ptr_array_new_with_free_func(unref_if_any);
  Changes changes = {0};

  if (picked == NULL)
    return NULL;
  for (guint i = 0; i < picked->len; i++) {
    const PgPuzzle *puzzle = picked->pdata[i];
    PgFault misfit = puzzle != NULL ? find_misfit(judge, puzzle) : PG_N_FAULTS;
    if (misfit != PG_N_FAULTS) {
      g_autofree char *reason = pg_judge_describe(judge, misfit);
      if (picked->len == 1) {
        /* Translators: the name of a judge, then a sentence with the reason. */
        pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("This cannot be written as input for %s. %s"),
                judge->name, reason);
      } else {
        pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
                _("Puzzle %u cannot be written as input for %s. %s"), i + 1, judge->name, reason);
      }
      return NULL;
    }
    g_ptr_array_add(fitted, puzzle != NULL ? fit(judge, puzzle, &changes) : NULL);
  }
  pg_judge_check(judge, fitted, losses);
  name_changes(judge, &changes, losses);
  pg_text_name_losses(collection, picked, PG_HOLDS_CELLS_ONLY, losses);
  return g_steal_pointer(&fitted);
}

static GBytes *
write_input(const PgJudge *judge, const PgCollection *collection, GPtrArray *losses,
            GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) puzzles = fit_all(judge, collection, losses, error);
  g_autoptr(GString) text = g_string_new(NULL);
  guint count = 0;

  if (puzzles == NULL)
    return NULL;
  for (guint i = 0; i < puzzles->len; i++) {
    const PgPuzzle *puzzle = puzzles->pdata[i];
    if (puzzle == NULL)
      continue;

    if (judge->width == 0)
      g_string_append_printf(text, "%d\n", puzzle->grid->height);
    else if (count > 0)
      g_string_append_c(text, '\n');
    if (judge->names_pop)
      g_string_append_printf(text, "%d %d\n", puzzle->grid->height,
                             pg_puyo_get_setup(puzzle)->rules.pop);
    pg_text_append_grid(text, puzzle->grid,
                        judge->names_pop ? PG_MOOYO_DIGITS : judge->kind->symbols);
    count++;
    if (!pg_text_may_grow(text->len, cancellable, error))
      return NULL;
  }

  if (judge->width == 0) {
    g_autofree char *header = g_strdup_printf("%u\n", count);
    g_string_prepend(text, header);
    /* Kick Start shares the layout, and differs only in this. */
    if (count > pg_judge_kickstart.max_puzzles)
      g_ptr_array_add(
          losses, g_strdup(_("Kick Start takes at most 100 cases at a time, and there are more.")));
  }
  return g_string_free_to_bytes(g_steal_pointer(&text));
}

GBytes *
pg_write_swea(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
              GError **error)
{
  return write_input(&pg_judge_swea, collection, losses, cancellable, error);
}

GBytes *
pg_write_boj(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
             GError **error)
{
  return write_input(&pg_judge_boj, collection, losses, cancellable, error);
}

GBytes *
pg_write_mooyo(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
               GError **error)
{
  return write_input(&pg_judge_mooyo, collection, losses, cancellable, error);
}

static const PgJudge *
choose_judge(const PgPuzzle *puzzle)
{
  if (puzzle->kind == &pg_mines_kind)
    return &pg_judge_swea;
  if (puzzle->grid->width > pg_judge_boj.width &&
      find_misfit(&pg_judge_mooyo, puzzle) == PG_N_FAULTS)
    return &pg_judge_mooyo;
  return &pg_judge_boj;
}

/* Puts in `cases` the puzzles that go to this judge, fitted to it where they can be. */
static void
collect_cases(const PgJudge *judge, const PgCollection *collection, GPtrArray *cases,
              GPtrArray *losses)
{
  g_autoptr(GPtrArray) own = g_ptr_array_new();
  Changes changes = {0};
  gboolean any = FALSE;

  g_ptr_array_set_size(own, (int)cases->len);
  for (guint i = 0; i < cases->len; i++) {
    const PgPuzzle *puzzle = pg_collection_get(collection, i);
    if (choose_judge(puzzle) != judge)
      continue;
    cases->pdata[i] = find_misfit(judge, puzzle) == PG_N_FAULTS ? fit(judge, puzzle, &changes)
                                                                : pg_puzzle_ref(puzzle);
    own->pdata[i] = cases->pdata[i];
    any = TRUE;
  }
  if (any)
    pg_judge_check(judge, own, losses);
  name_changes(judge, &changes, losses);
}

GBytes *
pg_write_expected(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
                  GError **error)
{
  g_autoptr(GPtrArray) cases = pg_puzzle_array_new();
  g_autoptr(GString) text = g_string_new(NULL);
  guint boards = 0;

  g_ptr_array_set_size(cases, (int)collection->puzzles->len);
  collect_cases(&pg_judge_swea, collection, cases, losses);
  collect_cases(&pg_judge_boj, collection, cases, losses);
  collect_cases(&pg_judge_mooyo, collection, cases, losses);

  for (guint i = 0; i < cases->len; i++) {
    const PgJudge *judge = choose_judge(pg_collection_get(collection, i));
    pg_judge_append_expected(judge, boards, cases->pdata[i], text, cancellable);
    boards += judge == &pg_judge_swea;
    if (!pg_text_may_grow(text->len, cancellable, error))
      return NULL;
  }
  return g_string_free_to_bytes(g_steal_pointer(&text));
}
