/* The PgShaper of Puyo, which makes the pairs, moves, drops and goal follow columns and colours. */
#include "kinds/puyo/shaper.h"
#include "base/words.h"
#include "kinds/puyo/gravity.h"
#include "kinds/puyo/nazo/game.h"

#include <glib/gi18n.h>

enum {
  NO_COLUMN = -1,
  /* These edits would leave a whole field's pieces hanging in the air. */
  UPENDING_OPS =
      1U << PG_RESHAPE_FLIP | 1U << PG_RESHAPE_ROTATE_RIGHT | 1U << PG_RESHAPE_ROTATE_LEFT,
};

static int
min_height(const PgPuzzle *puzzle, gconstpointer new_rules)
{
  const PgPuyoRules *rules = new_rules != NULL ? new_rules : &pg_puyo_get_setup(puzzle)->rules;

  return rules->hidden_rows + 1;
}

/* Moves and drops always have six columns, however wide the field is. */
static int
move_column(int x, const PgGrid *before, const PgReshape *reshape)
{
  PgRect frame = reshape->frame;

  switch (reshape->op) {
  case PG_RESHAPE_MIRROR:
    return PG_PUYO_WIDTH - 1 - x;
  case PG_RESHAPE_SHIFT_LEFT:
    return (x + PG_PUYO_WIDTH - 1) % PG_PUYO_WIDTH;
  case PG_RESHAPE_SHIFT_RIGHT:
    return (x + 1) % PG_PUYO_WIDTH;
  case PG_RESHAPE_RESIZE:
  case PG_RESHAPE_RULES:
    if (frame.x == 0 && frame.width >= before->width)
      return x;
    return x >= frame.x && x - frame.x < MIN(frame.width, PG_PUYO_WIDTH) ? x - frame.x : NO_COLUMN;
  default:
    return x;
  }
}

/* A pair that is cut off, or torn apart by the edge of the field, is no longer placed. */
static PgPuyoMove
follow_move(PgPuyoMove move, const PgGrid *before, const PgReshape *reshape)
{
  if (move.direction == PG_PUYO_UNPLACED)
    return move;

  int pivot = move_column(move.column, before, reshape);
  int second = move_column(pg_nazo_second_column(move), before, reshape);

  if (pivot == NO_COLUMN || second == NO_COLUMN || ABS(second - pivot) > 1)
    return (PgPuyoMove){PG_PUYO_UNPLACED, 0};
  if (second != pivot)
    move.direction = second > pivot ? PG_PUYO_RIGHT : PG_PUYO_LEFT;
  move.column = pivot;
  return move;
}

static int
follow_color(int color, const PgReshape *reshape)
{
  if (reshape->op != PG_RESHAPE_SWAP)
    return color;
  if (color == reshape->colors[0])
    return reshape->colors[1];
  return color == reshape->colors[1] ? reshape->colors[0] : color;
}

static PgPuyoTurn
follow_turn(const PgPuyoTurn *turn, const PgGrid *before, const PgReshape *reshape)
{
  PgPuyoTurn result = {
      .dropped = turn->dropped,
      .pivot = follow_color(turn->pivot, reshape),
      .second = follow_color(turn->second, reshape),
      .move = follow_move(turn->move, before, reshape),
      .source = turn->source,
  };

  for (int x = 0; x < PG_PUYO_WIDTH; x++) {
    int column = move_column(x, before, reshape);

    if (column != NO_COLUMN)
      result.counts[column] = turn->counts[x];
  }
  return result;
}

static PgPuzzle *
follow(const PgPuzzle *before, const PgGrid *cells, const PgReshape *reshape)
{
  PgPuyoSetup setup = *pg_puyo_get_setup(before);
  g_autoptr(GArray) turns = g_array_sized_new(FALSE, FALSE, sizeof(PgPuyoTurn), setup.n_turns);
  g_autoptr(PgGrid) grid =
      reshape->op == PG_RESHAPE_RANDOM ? pg_puyo_settle(cells) : pg_grid_ref(cells);
  g_autoptr(PgPuzzle) after = pg_puzzle_with_grid(before, grid);

  for (guint i = 0; i < setup.n_turns; i++) {
    PgPuyoTurn turn = follow_turn(&setup.turns[i], before->grid, reshape);

    g_array_append_val(turns, turn);
  }
  setup.turns = (gpointer)turns->data;
  setup.goal.color = follow_color(setup.goal.color, reshape);
  setup.goal.clear = follow_color(setup.goal.clear, reshape);
  if (reshape->op == PG_RESHAPE_RULES)
    setup.rules = *(const PgPuyoRules *)reshape->rules;
  return pg_puyo_with_setup(after, &setup);
}

/* The placed pairs and dropped pieces. */
static guint
count_placements(const PgPuyoSetup *setup)
{
  guint count = 0;

  for (guint i = 0; i < setup->n_turns; i++) {
    count += setup->turns[i].move.direction != PG_PUYO_UNPLACED;
    for (int x = 0; x < PG_PUYO_WIDTH; x++)
      count += setup->turns[i].counts[x];
  }
  return count;
}

static void
list_losses(const PgPuzzle *before, const PgPuzzle *after, guint n_cut, GPtrArray *sentences)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(after);

  if (n_cut > 0)
    g_ptr_array_add(sentences, g_strdup_printf(ngettext("%s piece will be cut off.",
                                                        "%s pieces will be cut off.", n_cut),
                                               pg_numeral(n_cut).text));
  if (count_placements(setup) < count_placements(pg_puyo_get_setup(before)))
    g_ptr_array_add(sentences, g_strdup(_("Some moves or garbage drops will be cut off.")));
  if ((setup->n_turns > 0 || setup->goal.kind != PG_PUYO_GOAL_NONE) && !pg_field_is_tsu(after))
    g_ptr_array_add(sentences,
                    g_strdup(_("The pairs and the goal work only on a 6 × 13 Tsu field.")));
}

static const char *
remark(const PgPuzzle *before, const PgPuzzle *after)
{
  if (count_placements(pg_puyo_get_setup(after)) < count_placements(pg_puyo_get_setup(before)))
    return _("A move that crossed the edge was removed");
  return NULL;
}

const PgShaper pg_puyo_shaper = {
    .board_ops = ~(guint)UPENDING_OPS,
    .selection_only_ops = UPENDING_OPS,
    .n_colors = PG_PUYO_N_COLORS,
    .usual_colors = 4,
    .usual_percent = 60,
    .usual_row_edge = PG_EDGE_START,
    .min_height = min_height,
    .follow = follow,
    .list_losses = list_losses,
    .remark = remark,
};

PgReshape
pg_reshape_to_standard(const PgPuzzle *field, const PgPuyoRules *rules, int height)
{
  return (PgReshape){
      .op = PG_RESHAPE_RULES,
      .frame = pg_reshape_frame(field->grid, PG_PUYO_WIDTH, height, PG_EDGE_END, PG_EDGE_START),
      .rules = rules,
  };
}

gboolean
pg_field_is_tsu(const PgPuzzle *field)
{
  return pg_nazo_check_field(field, NULL);
}

PgPuzzle *
pg_field_to_tsu(const PgPuzzle *field)
{
  PgPuyoRules rules = PG_PUYO_TSU;
  PgReshape reshape = pg_reshape_to_standard(field, &rules, PG_PUYO_TSU_HEIGHT);

  rules.pop = pg_puyo_get_setup(field)->rules.pop;
  return pg_reshape_puzzle(field, &reshape, NULL);
}
