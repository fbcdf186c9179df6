/* The judges of Puyo programs, Baekjoon 11559 and Mooyo Mooyo, and their forms of input. */
#include "formats/judges.h"

#include "base/span.h"
#include "kinds/puyo/gravity.h"
#include "kinds/puyo/solver.h"

#include <glib/gi18n.h>
#include <string.h>

static PgPuyoRules
get_rules(const PgJudge *judge, const PgPuzzle *field)
{
  PgPuyoRules rules = PG_PUYO_CLASSIC;

  if (judge->names_pop)
    rules.pop = pg_puyo_get_setup(field)->rules.pop;
  return rules;
}

static gboolean
has_piece_after(const PgGrid *grid, PgCell last)
{
  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++) {
      if (pg_grid_get(grid, x, y) > last)
        return TRUE;
    }
  }
  return FALSE;
}

static gboolean
finds(const PgJudge *judge, const PgPuzzle *field, PgFault fault)
{
  const PgGrid *grid = field->grid;
  PgPuyoRules rules = pg_puyo_get_setup(field)->rules;

  switch (fault) {
  case PG_FAULT_PIECES:
    return has_piece_after(grid, judge->last_piece);
  case PG_FAULT_FLOATING:
    return pg_puyo_count_floating(grid) > 0;
  case PG_FAULT_RULES:
    return !pg_puyo_rules_equal(rules, get_rules(judge, field));
  case PG_FAULT_POP:
    return judge->names_pop && rules.pop > grid->width * grid->height;
  default:
    return FALSE;
  }
}

static PgFault
find_misfit(const PgJudge *judge, const PgPuzzle *puzzle)
{
  const PgGrid *grid = puzzle->grid;

  if (grid->width > judge->width)
    return PG_FAULT_WIDTH;
  if (judge->names_pop)
    return pg_judge_finds(judge, puzzle, PG_FAULT_PIECES) ? PG_FAULT_PIECES : PG_N_FAULTS;
  if (grid->height - pg_puyo_get_setup(puzzle)->rules.hidden_rows > judge->max_height)
    return PG_FAULT_HEIGHT;
  return PG_N_FAULTS;
}

PgPuzzle *
pg_judge_reframe(const PgJudge *judge, const PgPuzzle *field, int width, int height)
{
  const PgGrid *old = field->grid;
  g_autoptr(PgGrid) grid = pg_grid_new(width, height, PG_GRID_BYTES);

  for (int up = 1; up <= MIN(height, old->height); up++)
    memcpy(pg_grid_edit_row(grid, height - up), pg_grid_row(old, old->height - up),
           MIN(width, old->width));
  return pg_puyo_new(grid, get_rules(judge, field));
}

/* What fitting fields to a judge did to them. */
typedef struct {
  gboolean padded, cut, pieces_cut, rules;
} Changes;

static PgPuzzle *
fit_field(const PgJudge *judge, const PgPuzzle *puzzle, Changes *changes)
{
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
fit_fields(const PgJudge *judge, GPtrArray *cases, GPtrArray *losses)
{
  Changes changes = {0};

  for (guint i = 0; i < cases->len; i++) {
    PgPuzzle *field = cases->pdata[i];

    if (field != NULL && find_misfit(judge, field) == PG_N_FAULTS) {
      cases->pdata[i] = fit_field(judge, field, &changes);
      pg_puzzle_unref(field);
    }
  }
  if (changes.padded)
    g_ptr_array_add(losses,
                    g_strdup(_("Small fields are put at the bottom left of the judge’s field.")));
  if (changes.cut)
    g_ptr_array_add(losses,
                    g_strdup(changes.pieces_cut
                                 ? _("Hidden rows are left out, with the puyos that are in them.")
                                 : _("Hidden rows are left out. They are empty.")));
  if (changes.rules) {
    g_autofree char *reason = pg_judge_describe(judge, PG_FAULT_RULES);
    /* Translators: %s is a sentence about the rules of a judge. */
    g_ptr_array_add(
        losses,
        g_strdup_printf(_("Puyo rules are left out, so the answer may change. %s"), reason));
  }
}

static void
append_final_field(const PgPuzzle *field, GString *text, GCancellable *cancellable)
{
  g_autoptr(PgGrid) final = NULL;

  if (pg_puyo_solve(field, &(PgPuyoOutcome){0}, &final, cancellable))
    pg_text_append_grid(text, final, PG_DIGITS);
}

const PgJudge pg_judge_boj = {
    .name = "Baekjoon 11559",
    .kind = &pg_puyo_kind,
    .max_puzzles = 1,
    .width = PG_PUYO_WIDTH,
    .min_height = PG_PUYO_CLASSIC_HEIGHT,
    .max_height = PG_PUYO_CLASSIC_HEIGHT,
    .last_piece = PG_PUYO_PURPLE,
    .wrong_pieces = N_("The judge knows only red, green, blue, yellow and purple puyos."),
    .wrong_kind = N_("The judge takes only Puyo fields."),
    .solve = pg_puyo_count_chains,
    .finds = finds,
    .find_misfit = find_misfit,
    .fit = fit_fields,
};

const PgJudge pg_judge_mooyo = {
    .name = "Mooyo Mooyo",
    .kind = &pg_puyo_kind,
    .max_puzzles = 1,
    .width = 10,
    .min_height = 1,
    .max_height = 100,
    .last_piece = PG_PUYO_BROWN,
    .wrong_pieces = N_("The judge knows only coloured puyos, not garbage or special pieces."),
    .names_pop = TRUE,
    .prints_field = TRUE,
    .wrong_kind = N_("The judge takes only Puyo fields."),
    .solve = pg_puyo_count_chains,
    .finds = finds,
    .find_misfit = find_misfit,
    .fit = fit_fields,
    .append_field = append_final_field,
};

static GBytes *
write_input(const PgJudge *judge, const PgCollection *collection, GPtrArray *losses,
            GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) fields = pg_judge_take_cases(judge, collection, losses, error);
  g_autoptr(GString) text = g_string_new(NULL);

  if (fields == NULL)
    return NULL;
  for (guint i = 0; i < fields->len; i++) {
    const PgPuzzle *field = fields->pdata[i];

    if (i > 0)
      g_string_append_c(text, '\n');
    if (judge->names_pop)
      g_string_append_printf(text, "%d %d\n", field->grid->height,
                             pg_puyo_get_setup(field)->rules.pop);
    pg_text_append_grid(text, field->grid, judge->names_pop ? PG_DIGITS : pg_puyo_kind.symbols);
    if (!pg_text_may_grow(text->len, cancellable, error))
      return NULL;
  }
  return g_string_free_to_bytes(g_steal_pointer(&text));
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

const PgFormat pg_format_boj = {
    .id = "boj",
    .name = N_("Baekjoon input"),
    .extension = "txt",
    .kind = &pg_puyo_kind,
    .write = pg_write_boj,
};

const PgFormat pg_format_mooyo = {
    .id = "mooyo",
    .name = N_("Mooyo Mooyo input"),
    .extension = "txt",
    .kind = &pg_puyo_kind,
    .write = pg_write_mooyo,
};
