#include "ui/tools/guides.h"

enum {
  DASH = 6
};

static const GdkRGBA black = {0, 0, 0, 0.9F};
static const GdkRGBA white = {1, 1, 1, 1};
static const GdkRGBA blue = {0.11F, 0.44F, 0.85F, 1};

/* Draws a horizontal or vertical line in two colours, so that it shows on any cell. Only the part
 * in view is drawn, as the rest can be a million pixels long. */
static void
snapshot_dashes(GtkSnapshot *snapshot, const graphene_rect_t *view, graphene_rect_t line,
                const GdkRGBA *color)
{
  gboolean horizontal = line.size.height == 0;
  graphene_rect_t dash;

  graphene_rect_inset(&line, -1, -1);
  if (!graphene_rect_intersection(&line, view, &line))
    return;
  gtk_snapshot_append_color(snapshot, &white, &line);
  for (int along = 0; along < (int)(horizontal ? line.size.width : line.size.height);
       along += 2 * DASH) {
    dash = GRAPHENE_RECT_INIT(line.origin.x + (horizontal ? along : 0),
                              line.origin.y + (horizontal ? 0 : along), DASH, DASH);
    if (graphene_rect_intersection(&dash, &line, &dash))
      gtk_snapshot_append_color(snapshot, color, &dash);
  }
}

static void
snapshot_selection(GtkSnapshot *snapshot, const graphene_rect_t *view, graphene_rect_t box,
                   gboolean floating)
{
  GdkRGBA tint = {blue.red, blue.green, blue.blue, floating ? 0.25F : 0.12F};
  graphene_rect_t seen;

  graphene_rect_round_extents(&box, &box);
  if (graphene_rect_intersection(&box, view, &seen))
    gtk_snapshot_append_color(snapshot, &tint, &seen);
  for (int side = 0; side < 2; side++) {
    snapshot_dashes(
        snapshot, view,
        GRAPHENE_RECT_INIT(box.origin.x, box.origin.y + side * box.size.height, box.size.width, 0),
        floating ? &blue : &black);
    snapshot_dashes(
        snapshot, view,
        GRAPHENE_RECT_INIT(box.origin.x + side * box.size.width, box.origin.y, 0, box.size.height),
        floating ? &blue : &black);
  }
}

static void
snapshot_axes(GtkSnapshot *snapshot, const graphene_rect_t *view, graphene_rect_t box,
              PgSymmetry symmetry)
{
  int x = (int)(box.origin.x + box.size.width / 2);
  int y = (int)(box.origin.y + box.size.height / 2);

  /* A half turn has only a centre, which a small cross marks. */
  if (symmetry == PG_SYMMETRY_HALF_TURN) {
    box = GRAPHENE_RECT_INIT(x - 2 * DASH - 2, y - 2 * DASH - 2, 4 * DASH + 4, 4 * DASH + 4);
    symmetry = PG_SYMMETRY_FOUR_WAYS;
  }
  if (symmetry & PG_SYMMETRY_LEFT_RIGHT)
    snapshot_dashes(snapshot, view, GRAPHENE_RECT_INIT(x, box.origin.y, 0, box.size.height), &blue);
  if (symmetry & PG_SYMMETRY_TOP_BOTTOM)
    snapshot_dashes(snapshot, view, GRAPHENE_RECT_INIT(box.origin.x, y, box.size.width, 0), &blue);
}

void
pg_guides_snapshot(PgBoardView *board, GtkSnapshot *snapshot)
{
  PgStudio *studio = pg_board_view_get_studio(board);
  PgEditor *editor = pg_studio_get_editor(studio);
  const PgPuzzle *puzzle = pg_editor_get_puzzle(editor);
  PgRect selection = pg_editor_get_selection(editor);
  graphene_rect_t view = GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(GTK_WIDGET(board)),
                                            gtk_widget_get_height(GTK_WIDGET(board)));

  if (puzzle == NULL || pg_playback_get_step(pg_studio_get_playback(studio)) > 0)
    return;
  snapshot_axes(snapshot, &view, pg_board_view_locate(board, pg_grid_bounds(puzzle->grid)),
                pg_editor_get_symmetry(editor));
  if (!pg_rect_is_empty(selection))
    snapshot_selection(snapshot, &view, pg_board_view_locate(board, selection),
                       pg_editor_is_floating(editor));
}
