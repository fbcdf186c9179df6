#include "support/nazo-games.h"

#include <string.h>

static PgCell
read_cell(char symbol)
{
  return (PgCell)(strchr(pg_puyo_kind.symbols, symbol) - pg_puyo_kind.symbols);
}

PgPuyoMove
nazo_move(const char *text)
{
  if (!g_ascii_isdigit(text[0]))
    return (PgPuyoMove){PG_PUYO_UNPLACED};
  if (g_ascii_isdigit(text[1]))
    return (PgPuyoMove){text[1] > text[0] ? PG_PUYO_RIGHT : PG_PUYO_LEFT, text[0] - '1'};
  return (PgPuyoMove){text[1] == 'N' ? PG_PUYO_UP : PG_PUYO_DOWN, text[0] - '1'};
}

static PgPuyoTurn
read_turn(const char *word)
{
  PgPuyoTurn drop = {.dropped = read_cell(word[0])};

  if (pg_puyo_is_color(drop.dropped))
    return (PgPuyoTurn){
        .pivot = read_cell(word[0]), .second = read_cell(word[1]), .move = nazo_move(word + 2)};
  for (int x = 0; x < PG_PUYO_WIDTH; x++)
    drop.counts[x] = word[x + 1] - '0';
  return drop;
}

PgPuzzle *
nazo_puzzle_new(const char *rows, const char *turns, PgPuyoGoal goal)
{
  g_autoptr(GString) all_rows = g_string_new(rows);
  g_auto(GStrv) words = g_strsplit(turns, " ", -1);
  g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(PgPuyoTurn));

  while (all_rows->len < PG_PUYO_TSU_HEIGHT * (PG_PUYO_WIDTH + 1) - 1)
    g_string_prepend(all_rows, "....../");
  for (guint i = 0; words[i] != NULL; i++) {
    PgPuyoTurn turn = read_turn(words[i]);

    g_array_append_val(list, turn);
  }

  g_autoptr(PgPuzzle) field = pg_kind_parse_literal(&pg_puyo_kind, all_rows->str, NULL);

  return pg_puyo_with_setup(
      field, &(PgPuyoSetup){PG_PUYO_TSU, goal, list->len, (PgPuyoTurn *)(gpointer)list->data});
}
