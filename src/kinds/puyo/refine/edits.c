/* The edits that authors use to rule out a solution. One piece alone often breaks the chain where
 * several together do not, so pieces are also added as towers, as rows and as random couples. */
#include "kinds/puyo/refine/task.h"

#include "base/bits.h"

#include <string.h>

enum {
  N_COUPLES = 400,
  MAX_GOAL_RAISE = 20,
  MAX_GOAL = 63, /* A link holds no larger number. */
};

typedef struct {
  const PgRefineTask *task;
  const PgDraft *draft;
  PgEditFunc offer;
  gpointer data;
  gboolean must_rest;
  guint n_tried;
  PgCell pieces[PG_PUYO_N_COLORS + 1]; /* Garbage, and the colours that the puzzle has. */
  guint n_pieces;
} Editor;

static void
try_edit(Editor *editor, const PgDraft *edited)
{
  const PgRefineTask *task = editor->task;
  PgPlane changed = edited->added;

  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    changed |= edited->board.planes[i] ^ task->original.board.planes[i];
  if (pg_plane_any(changed & task->fixed_cells) ||
      (edited->is_plain && pg_deadline_has_passed(&task->deadline)))
    return;
  editor->n_tried++;
  if (pg_draft_fires(edited, &task->intended, &(PgDraftResult){0}) &&
      (!editor->must_rest || pg_draft_is_at_rest(edited)))
    editor->offer(edited, editor->data);
}

/* How many rows of the column are at or below its highest cell among `cells`. */
static int
measure(PgPlane cells, int x)
{
  return g_bit_nth_msf(cells[x], -1) + 1;
}

static int
get_height(const PgDraft *draft, int x)
{
  return measure(pg_find_occupied(&draft->board), x);
}

static guint16
insert_bit(guint column, int row, guint bit)
{
  guint below = (1U << row) - 1;

  return (guint16)((column & below) | bit << row | (column & ~below) << 1);
}

static guint16
remove_bit(guint column, int row)
{
  guint below = (1U << row) - 1;

  return (guint16)((column & below) | (column >> 1 & ~below));
}

/* Raises what is above. Returns FALSE if the piece would float, overfill the column or move a wall.
 */
static gboolean
insert(PgDraft *draft, int x, int row, PgCell piece)
{
  int height = get_height(draft, x);

  if (row > height || height == PG_PUYO_TSU_HEIGHT ||
      row < measure(pg_find_pieces(&draft->board, PG_PUYO_WALL), x))
    return FALSE;
  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    draft->board.planes[i][x] = insert_bit(draft->board.planes[i][x], row, piece >> i & 1);
  draft->added[x] = insert_bit(draft->added[x], row, 1);
  return TRUE;
}

static void
take_out(PgDraft *draft, int x, int row)
{
  for (int i = 0; i < PG_PUYO_N_PLANES; i++)
    draft->board.planes[i][x] = remove_bit(draft->board.planes[i][x], row);
  draft->added[x] = remove_bit(draft->added[x], row);
}

static void
add_puyos(Editor *editor, int x, int row)
{
  for (guint i = 1; i < editor->n_pieces; i++) {
    PgDraft edited = *editor->draft;

    if (insert(&edited, x, row, editor->pieces[i]))
      try_edit(editor, &edited);
  }
}

/* Adds up to `n_rows` rows of garbage to the columns from `left` to `right`. */
static void
add_garbage(Editor *editor, int left, int right, int row, int n_rows)
{
  PgDraft edited = *editor->draft;

  for (int i = 0; i < n_rows; i++) {
    for (int x = left; x <= right; x++) {
      if (!insert(&edited, x, row, PG_PUYO_GARBAGE))
        return;
    }
    try_edit(editor, &edited);
  }
}

static void
add_couple(Editor *editor, PgRandom *random)
{
  PgDraft edited = *editor->draft;
  int x = (int)pg_random_below(random, PG_PUYO_WIDTH);

  for (int i = 0; i < 2; i++) {
    int row = (int)pg_random_below(random, (guint32)get_height(&edited, x) + 1);
    guint piece = pg_random_below(random, 2 * editor->n_pieces);

    if (!insert(&edited, x, row,
                piece < editor->n_pieces ? editor->pieces[piece] : PG_PUYO_GARBAGE))
      return;
    x += (int)pg_random_below(random, 3) - 1;
    x = CLAMP(x, 0, PG_PUYO_WIDTH - 1);
  }
  try_edit(editor, &edited);
}

/* A new drop has at most one puyo in a column, which any link can hold. It stays out of a column
 * that has a cell to be kept empty. */
static void
add_drops(Editor *editor, guint turn)
{
  const PgRefineTask *task = editor->task;
  PgPlane kept_empty = task->fixed_cells & ~pg_find_occupied(&task->original.board);
  PgDraft edited = *editor->draft;

  memmove(&edited.turns[turn + 1], &edited.turns[turn],
          (edited.n_turns++ - turn) * sizeof(PgPuyoTurn));
  edited.turns[turn] = (PgPuyoTurn){.dropped = PG_PUYO_GARBAGE};
  edited.added_drops = insert_bit(edited.added_drops, (int)turn, 1);
  for (guint columns = 1; columns < 1U << PG_PUYO_WIDTH; columns++) {
    gboolean is_allowed = TRUE;

    for (int x = 0; x < PG_PUYO_WIDTH; x++) {
      edited.turns[turn].counts[x] = columns >> x & 1;
      is_allowed &= !(columns >> x & 1) || kept_empty[x] == 0;
    }
    if (is_allowed)
      try_edit(editor, &edited);
  }
}

/* Whatever meets one of these goals also meets the old one. A clear is added only to a chain,
 * since a link can hold it beside no other goal. */
static void
tighten_goal(Editor *editor)
{
  const PgPuyoGoal *goal = &editor->draft->goal;
  PgDraft edited = *editor->draft;

  if (goal->or_more) {
    edited.goal.or_more = FALSE;
    for (; edited.goal.n <= MIN(goal->n + MAX_GOAL_RAISE, MAX_GOAL); edited.goal.n++)
      try_edit(editor, &edited);
  } else if (goal->kind == PG_PUYO_GOAL_CLEAR && editor->task->intended.n_rounds > 0) {
    edited.goal.kind = PG_PUYO_GOAL_CHAIN;
    edited.goal.n = (int)editor->task->intended.n_rounds;
    try_edit(editor, &edited);
  }
  if (goal->kind != PG_PUYO_GOAL_CHAIN || goal->clear != PG_PUYO_TARGET_NONE)
    return;
  edited.goal = *goal;
  for (guint i = 0; i <= editor->n_pieces; i++) {
    edited.goal.clear = i < editor->n_pieces ? editor->pieces[i] : PG_PUYO_TARGET_ANY;
    try_edit(editor, &edited);
  }
}

static Editor
start_editor(const PgRefineTask *task, const PgDraft *draft, PgEditFunc offer, gpointer data)
{
  Editor editor = {task, draft, offer, data, pg_draft_is_at_rest(&task->original)};
  guint32 colors = pg_find_colors(&draft->board, pg_find_colored(&draft->board));

  for (guint i = 0; i < draft->n_turns; i++)
    colors |= 1U << draft->turns[i].pivot | 1U << draft->turns[i].second;
  editor.pieces[editor.n_pieces++] = PG_PUYO_GARBAGE;
  for (PgCell color = PG_PUYO_RED; pg_puyo_is_color(color); color++) {
    if (colors >> color & 1)
      editor.pieces[editor.n_pieces++] = color;
  }
  return editor;
}

guint
pg_refine_add(const PgRefineTask *task, const PgDraft *draft, PgRandom *random, PgEditFunc offer,
              gpointer data)
{
  Editor editor = start_editor(task, draft, offer, data);

  for (int x = 0; x < PG_PUYO_WIDTH; x++) {
    int height = get_height(draft, x);

    for (int row = 0; row <= height; row++) {
      add_puyos(&editor, x, row);
      add_garbage(&editor, x, x, row, row == 0 || row == height ? PG_PUYO_TSU_HEIGHT : 3);
      for (int right = x + 1; right < PG_PUYO_WIDTH; right++)
        add_garbage(&editor, x, right, row, row == 0 ? 2 : 1);
    }
  }
  for (int i = 0; i < N_COUPLES; i++)
    add_couple(&editor, random);
  for (guint turn = 1; turn < draft->n_turns && draft->n_turns < PG_DRAFT_MAX_TURNS; turn++) {
    if (draft->turns[turn - 1].dropped == PG_CELL_EMPTY &&
        draft->turns[turn].dropped == PG_CELL_EMPTY)
      add_drops(&editor, turn);
  }
  tighten_goal(&editor);
  return editor.n_tried;
}

static void
thin_drop(Editor *editor, guint turn, int x)
{
  PgDraft edited = *editor->draft;

  edited.turns[turn].counts[x] = 0;
  if (pg_nazo_count_puyos(&edited.turns[turn]) == 0) {
    memmove(&edited.turns[turn], &edited.turns[turn + 1],
            (--edited.n_turns - turn) * sizeof(PgPuyoTurn));
    edited.added_drops = remove_bit(edited.added_drops, (int)turn);
  }
  try_edit(editor, &edited);
}

guint
pg_refine_take_back(const PgRefineTask *task, const PgDraft *draft, PgEditFunc offer, gpointer data)
{
  Editor editor = start_editor(task, draft, offer, data);
  PgDraft edited = *draft;

  edited.goal = task->original.goal;
  if (pg_refine_list_changes(task, draft).tightens_goal)
    try_edit(&editor, &edited);
  for (int x = 0; x < PG_PUYO_WIDTH; x++) {
    for (guint rows = draft->added[x]; rows != 0; rows &= rows - 1) {
      edited = *draft;
      take_out(&edited, x, (int)pg_lowest_bit(rows));
      try_edit(&editor, &edited);
    }
    for (guint turn = 0; turn < draft->n_turns; turn++) {
      if (draft->added_drops >> turn & 1 && draft->turns[turn].counts[x] > 0)
        thin_drop(&editor, turn, x);
    }
  }
  return editor.n_tried;
}
