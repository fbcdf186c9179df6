#include "document/editor/tools.h"

#include "kinds/puyo/puyo.h"
#include "model/flood.h"
#include "model/shapes.h"

static void
draw_rectangle(PgGrid *grid, PgPoint from, PgPoint to, PgCell ink)
{
  pg_fill_rect(grid, pg_rect_between(from, to), ink);
}

static void
draw_fill(PgGrid *grid, PgPoint from, PgPoint to, PgCell ink)
{
  pg_flood_fill(grid, to, ink);
}

static gboolean
can_move(const PgGrid *grid, int x, int y)
{
  return y >= 0 && pg_grid_get(grid, x, y) != PG_CELL_EMPTY &&
         pg_grid_get(grid, x, y) != PG_PUYO_WALL;
}

/* Does nothing where that would push a piece off the field or into a wall. */
static void
insert_piece(PgGrid *grid, PgPoint from, PgPoint to, PgCell ink)
{
  int gap = to.y;

  if (!pg_rect_contains(pg_grid_bounds(grid), to))
    return;
  while (can_move(grid, to.x, gap))
    gap--;
  if (gap < 0 || pg_grid_get(grid, to.x, gap) != PG_CELL_EMPTY)
    return;
  for (int y = gap; y < to.y; y++)
    pg_grid_set(grid, to.x, y, pg_grid_get(grid, to.x, y + 1));
  pg_grid_set(grid, to.x, to.y, ink);
}

static void
remove_piece(PgGrid *grid, PgPoint from, PgPoint to, PgCell ink)
{
  int y = to.y;

  if (!pg_rect_contains(pg_grid_bounds(grid), to))
    return;
  for (; can_move(grid, to.x, y - 1); y--)
    pg_grid_set(grid, to.x, y, pg_grid_get(grid, to.x, y - 1));
  pg_grid_set(grid, to.x, y, PG_CELL_EMPTY);
}

static const PgToolInfo tools[PG_N_TOOLS] = {
    [PG_TOOL_BRUSH] = {"brush", pg_draw_line, .uses_brush = TRUE},
    [PG_TOOL_LINE] = {"line", pg_draw_line, .uses_brush = TRUE, .has_two_ends = TRUE},
    [PG_TOOL_RECTANGLE] = {"rectangle", draw_rectangle, .uses_brush = TRUE, .has_two_ends = TRUE},
    [PG_TOOL_FILL] = {"fill", draw_fill, .uses_brush = TRUE},
    [PG_TOOL_INSERT] = {"insert", insert_piece, .uses_brush = TRUE, .needs_stacks = TRUE},
    [PG_TOOL_REMOVE] = {"remove", remove_piece, .needs_stacks = TRUE},
    [PG_TOOL_PICKER] = {"picker"},
    [PG_TOOL_SELECT] = {"select", .has_two_ends = TRUE},
};

const PgToolInfo *
pg_tool_info(PgTool tool)
{
  return &tools[tool];
}

PgTool
pg_tool_find(const char *id)
{
  PgTool tool = 0;

  while (tool < PG_N_TOOLS && !g_str_equal(tools[tool].id, id))
    tool++;
  return tool;
}

gboolean
pg_tool_suits(PgTool tool, const PgKind *kind)
{
  return !tools[tool].needs_stacks || kind->pieces_move;
}

static PgPoint
reflect(const PgGrid *grid, PgPoint cell, PgSymmetry image)
{
  return (PgPoint){image == PG_SYMMETRY_TOP_BOTTOM ? cell.x : grid->width - 1 - cell.x,
                   image == PG_SYMMETRY_LEFT_RIGHT ? cell.y : grid->height - 1 - cell.y};
}

void
pg_tool_draw(PgTool tool, PgGrid *grid, PgPoint from, PgPoint to, PgCell ink, PgSymmetry symmetry)
{
  tools[tool].draw(grid, from, to, ink);
  for (PgSymmetry image = PG_SYMMETRY_LEFT_RIGHT; image <= PG_SYMMETRY_HALF_TURN; image <<= 1)
    if (symmetry & image)
      tools[tool].draw(grid, reflect(grid, from, image), reflect(grid, to, image), ink);
}
