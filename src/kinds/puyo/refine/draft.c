#include "kinds/puyo/refine/draft.h"

#include "base/error.h"
#include "base/random.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/nazo/table.h"
#include "kinds/puyo/plain.h"

#include <glib/gi18n.h>
#include <string.h>

static guint64
mix(guint64 hash, guint64 word)
{
  return pg_random_start(hash, word).state;
}

static guint64
hash_board(const PgPuyoBitboard *board)
{
  guint64 hash = 0;

  for (int i = 0; i < PG_PUYO_N_PLANES; i++) {
    PgPlaneHalves halves = (PgPlaneHalves)board->planes[i];

    hash = mix(hash ^ halves[0], halves[1]);
  }
  return hash;
}

guint64
pg_draft_hash(const PgDraft *draft)
{
  const PgPuyoGoal *goal = &draft->goal;
  guint64 hash = mix(hash_board(&draft->board),
                     (guint64)goal->n << 32 | goal->kind << 16 | goal->clear << 1 | goal->or_more);

  for (guint i = 0; i < draft->n_turns; i++) {
    const PgPuyoTurn *turn = &draft->turns[i];
    guint64 pieces = 1U << turn->pivot | 1U << turn->second | 1U << turn->dropped;

    for (int x = 0; x < PG_PUYO_WIDTH; x++)
      pieces = pieces << 8 | turn->counts[x];
    hash = mix(hash, pieces);
  }
  return hash;
}

guint8
pg_draft_number_move(const PgPuyoTurn *pair, PgPuyoMove move)
{
  gboolean one_color = pair->pivot == pair->second;

  switch (move.direction) {
  case PG_PUYO_UP:
    return (guint8)(PG_NAZO_FIRST_UP + move.column);
  case PG_PUYO_DOWN:
    return (guint8)((one_color ? PG_NAZO_FIRST_UP : PG_NAZO_FIRST_DOWN) + move.column);
  case PG_PUYO_RIGHT:
    return move.column + 1 < PG_PUYO_WIDTH ? (guint8)(PG_NAZO_FIRST_RIGHT + move.column)
                                           : PG_DRAFT_NO_MOVE;
  case PG_PUYO_LEFT:
    return move.column > 0
               ? (guint8)((one_color ? PG_NAZO_FIRST_RIGHT : PG_NAZO_FIRST_LEFT) + move.column - 1)
               : PG_DRAFT_NO_MOVE;
  default:
    return PG_DRAFT_NO_MOVE;
  }
}

PgDraftMoves
pg_draft_number_moves(const PgDraft *draft, const GArray *moves)
{
  PgDraftMoves numbers;

  memset(&numbers, PG_DRAFT_NO_MOVE, sizeof numbers);
  for (guint i = 0, pair = 0; i < moves->len; i++) {
    if (draft->turns[i].dropped == PG_CELL_EMPTY)
      numbers.of_pair[pair++] =
          pg_draft_number_move(&draft->turns[i], g_array_index(moves, PgPuyoMove, i));
  }
  return numbers;
}

gboolean
pg_draft_load(PgDraft *draft, const PgPuzzle *puzzle, PgDraftResult *result, GError **error)
{
  const PgPuyoSetup *setup = pg_puyo_get_setup(puzzle);
  g_autoptr(PgGrid) settled = pg_puyo_settle(puzzle->grid);
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(PgPuyoMove));

  if (setup->n_turns > PG_DRAFT_MAX_TURNS)
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
                   _("A puzzle with more than %d turns is too long to refine"), PG_DRAFT_MAX_TURNS);
  if (!pg_nazo_has_moves(puzzle))
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0, _("The pairs carry no moves"));

  *draft = (PgDraft){.original = puzzle, .goal = setup->goal, .n_turns = setup->n_turns};
  draft->is_plain =
      !pg_puyo_bitboard_load(&draft->board, settled) || setup->rules.pop != PG_NAZO_POP;
  for (guint i = 0; i < setup->n_turns; i++) {
    draft->turns[i] = setup->turns[i];
    g_array_append_val(moves, setup->turns[i].move);
  }
  draft->moves = pg_draft_number_moves(draft, moves);
  if (!pg_draft_play(draft, &draft->moves, result))
    return pg_fail(error, PG_ERROR_UNSUPPORTED, 0,
                   _("The moves that the pairs carry do not reach the goal"));
  memset(&draft->moves.of_pair[result->n_pairs], PG_DRAFT_NO_MOVE,
         PG_DRAFT_MAX_TURNS - result->n_pairs);
  return TRUE;
}

PgPuzzle *
pg_draft_to_puzzle(const PgDraft *draft)
{
  g_autoptr(PgGrid) grid =
      pg_puyo_bitboard_to_grid(&draft->board, PG_PUYO_WIDTH, PG_PUYO_TSU_HEIGHT);
  g_autoptr(PgPuzzle) drawn = pg_puzzle_with_grid(draft->original, grid);
  PgPuyoTurn turns[PG_DRAFT_MAX_TURNS];
  PgPuyoSetup setup = {pg_puyo_get_setup(drawn)->rules, draft->goal, draft->n_turns, turns};

  for (guint i = 0, pair = 0; i < draft->n_turns; i++) {
    turns[i] = draft->turns[i];
    if (turns[i].dropped == PG_CELL_EMPTY)
      turns[i].move = pg_nazo_get_move(draft->moves.of_pair[pair++]);
  }
  return pg_puyo_with_setup(drawn, &setup);
}

/* The hash of a round is the sum of those of its groups, so their order plays no part. */
static guint64
hash_group(PgCell color, guint size)
{
  return mix(color, size);
}

static guint64
hash_chain(guint64 hash, PgPuyoBitboard board)
{
  PgPlane visible = pg_plane_rows(PG_NAZO_VISIBLE_ROWS);

  for (guint round = 1;; round++) {
    PgSides joins = pg_find_joins(&board, pg_find_colored(&board) & visible);
    PgPlane popping = pg_grow_cores(joins, pg_find_cores(joins));

    if (!pg_plane_any(popping))
      return hash;
    for (PgPlane rest = popping; pg_plane_any(rest);) {
      PgPlane group = pg_flood_group(joins, pg_plane_pick(rest));

      hash += hash_group(pg_color_of(&board, group), (guint)pg_plane_count(group));
      rest &= ~group;
    }
    hash = mix(hash, round);
    pg_close_gaps(&board, popping | pg_hit_neighbors(&board, visible, popping));
  }
}

static guint64
hash_chain_plainly(guint64 hash, const PgNazoGame *game)
{
  PgPuyoColumns all = pg_puyo_all_columns(game->placed);
  g_autoptr(PgPuyoChain) chain =
      pg_puyo_chain_resume(game->puzzle, game->placed, &all, (PgPuyoOutcome){0});

  for (guint round = 1; round <= game->outcome.chains; round++) {
    g_autoptr(GArray) groups = pg_puyo_chain_next(chain);

    for (guint i = 0; i < groups->len; i++) {
      const PgPuyoGroup *group = &g_array_index(groups, PgPuyoGroup, i);

      hash += hash_group(group->color, group->cells->len);
    }
    hash = mix(hash, round);
  }
  return hash;
}

static gboolean
play_plainly(const PgDraft *draft, const PgDraftMoves *moves, PgDraftResult *result)
{
  g_autoptr(PgPuzzle) puzzle = pg_draft_to_puzzle(draft);
  g_autoptr(PgNazoGame) game = pg_nazo_game_new(puzzle);
  guint n_pairs = 0;
  guint64 chain = 0;
  PgPuyoBitboard placed;

  while (game->verdict == PG_NAZO_PLAYING) {
    g_autoptr(PgNazoGame) before = g_steal_pointer(&game);
    gboolean is_pair = pg_nazo_game_get_next_turn(before)->dropped == PG_CELL_EMPTY;

    game = pg_nazo_game_play(before,
                             pg_nazo_get_move(is_pair ? moves->of_pair[n_pairs++] : PG_NAZO_DROP));
    if (game == NULL)
      return FALSE;
    if (result != NULL)
      chain = hash_chain_plainly(chain, game);
  }
  if (game->verdict == PG_NAZO_SOLVED && result != NULL) {
    pg_puyo_bitboard_load(&placed, game->placed);
    *result = (PgDraftResult){n_pairs, game->outcome.chains, chain, hash_board(&placed)};
  }
  return game->verdict == PG_NAZO_SOLVED;
}

/* Returns whether the move is legal. A drop ignores it. */
static inline gboolean
land(PgPuyoBitboard *board, const PgPuyoTurn *turn, guint move)
{
  PgPlane tops = pg_nazo_find_tops(board);
  PgPuyoBitboard first = pg_nazo_fill(turn->dropped != PG_CELL_EMPTY ? turn->dropped : turn->pivot);
  PgPuyoBitboard second = pg_nazo_fill(turn->second);

  if (turn->dropped != PG_CELL_EMPTY) {
    pg_nazo_paint(board, &first, pg_nazo_find_drop(tops, turn));
    return TRUE;
  }
  if (move == PG_DRAFT_NO_MOVE || !(pg_nazo_find_legal_moves(tops) >> move & 1))
    return FALSE;
  pg_nazo_paint(board, &first, tops * pg_nazo_landings[move][0].plane);
  pg_nazo_paint(board, &second, tops * pg_nazo_landings[move][1].plane);
  return TRUE;
}

gboolean
pg_draft_play(const PgDraft *draft, const PgDraftMoves *moves, PgDraftResult *result)
{
  PgNazoPosition position = {draft->board};
  guint64 chain = 0;

  if (draft->is_plain)
    return play_plainly(draft, moves, result);

  for (guint i = 0, n_pairs = 0; i < draft->n_turns; i++) {
    if (!land(&position.board, &draft->turns[i], moves->of_pair[n_pairs]))
      return FALSE;
    n_pairs += draft->turns[i].dropped == PG_CELL_EMPTY;

    PgPuyoBitboard placed = position.board;
    PgNazoPops pops = pg_nazo_position_run(&position, &draft->goal);
    gboolean solved = pg_nazo_position_meets(&position, pops, &draft->goal);

    if (result != NULL && pops.n_links > 0 && (solved || i + 1 < draft->n_turns))
      chain = hash_chain(chain, placed);
    if (result != NULL && solved)
      *result = (PgDraftResult){n_pairs, (guint)pops.n_links, chain, hash_board(&placed)};
    if (solved || pg_nazo_is_dead(&position.board))
      return solved;
  }
  return FALSE;
}

gboolean
pg_draft_fires(const PgDraft *draft, const PgDraftResult *intended, PgDraftResult *result)
{
  return pg_draft_play(draft, &draft->moves, result) && result->n_pairs == intended->n_pairs &&
         result->chain == intended->chain;
}

gboolean
pg_draft_is_at_rest(const PgDraft *draft)
{
  PgPuyoRules rules = pg_puyo_get_setup(draft->original)->rules;

  /* Whatever rests on a wall must not fall before the first groups are looked for. */
  rules.fall_first = FALSE;
  return !(pg_find_occupied(&draft->board)[PG_NAZO_ENTRY_COLUMN] >> (PG_NAZO_VISIBLE_ROWS - 1) &
           1) &&
         pg_puyo_bitboard_count_chains(&draft->board, PG_PUYO_TSU_HEIGHT, rules) == 0;
}

PgNazoSolutions *
pg_draft_solve(const PgDraft *draft, guint64 enough, const PgDeadline *deadline, guint64 *work)
{
  g_autoptr(PgPuzzle) puzzle = pg_draft_to_puzzle(draft);
  g_autoptr(PgNazoTable) table = pg_nazo_count_pairs(puzzle, draft->n_turns) > 3
                                     ? pg_nazo_table_new(puzzle, PG_NAZO_TABLE_SMALL)
                                     : NULL;
  PgNazoRound round = {puzzle, deadline, pg_nazo_solutions_new(), enough, table};
  guint64 found;

  pg_nazo_solutions_begin(round.solutions, 1);
  pg_nazo_solutions_end(round.solutions, pg_nazo_round_search(&round, &found, work));
  return round.solutions;
}
