#include "ui/board/annotation-layer.h"

#include "model/annotation-moves.h"
#include "paint/annotations.h"
#include "ui/style.h"

#include <string.h>

/* The node is kept while it holds, because a GL renderer uploads each new one as a texture. */
typedef struct {
  GskRenderNode *node;
  PgAnnotations *shown;
  graphene_rect_t board, view;
  PgStyle style;
  PgGrid *pieces; /* A highlight goes round these, and a label keeps off them. */
  GArray *badges;
} Layer;

static void
forget_node(Layer *self)
{
  g_clear_pointer(&self->node, gsk_render_node_unref);
  g_clear_pointer(&self->shown, pg_annotations_unref);
  g_clear_pointer(&self->pieces, pg_grid_unref);
  g_clear_pointer(&self->badges, g_array_unref);
}

static gboolean
have_same_badges(const GArray *a, const GArray *b)
{
  return a->len == b->len &&
         (a->len == 0 || memcmp(a->data, b->data, a->len * sizeof(PgCellBadge)) == 0);
}

static void
draw(PgBoardView *view, GtkSnapshot *snapshot, Layer *self)
{
  PgStudio *studio = pg_board_view_get_studio(view);
  const PgPuzzle *puzzle = pg_studio_get_marked_puzzle(studio);
  const PgScene *scene = pg_studio_get_scene(studio);

  if (puzzle == NULL || puzzle->annotations == NULL) {
    forget_node(self);
    return;
  }

  g_autoptr(PgAnnotations) shown = pg_annotations_for_scene(puzzle->annotations, scene);
  g_autoptr(PgGrid) pieces = puzzle->kind->depth != PG_GRID_BITS ? pg_scene_copy_cells(scene)
                                                                 : pg_grid_ref(scene->puzzle->grid);
  g_autoptr(GArray) badges = pg_annotations_list_badges(shown, scene);
  graphene_rect_t board = pg_board_view_locate(view, pg_grid_bounds(scene->puzzle->grid));
  graphene_rect_t seen = GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(GTK_WIDGET(view)),
                                            gtk_widget_get_height(GTK_WIDGET(view)));

  graphene_rect_round_extents(&board, &board);
  if (!graphene_rect_intersection(&seen, &board, &seen))
    return;
  if (self->node == NULL || self->style != pg_get_style() ||
      !graphene_rect_equal(&self->board, &board) || !graphene_rect_equal(&self->view, &seen) ||
      !pg_annotations_equal(self->shown, shown) || !pg_grid_equal(self->pieces, pieces) ||
      !have_same_badges(self->badges, badges)) {
    forget_node(self);
    *self = (Layer){gsk_cairo_node_new(&seen), g_steal_pointer(&shown), board, seen, pg_get_style(),
                    g_steal_pointer(&pieces),  g_steal_pointer(&badges)};

    cairo_t *cr = gsk_cairo_node_get_draw_context(self->node);

    cairo_translate(cr, board.origin.x, board.origin.y);
    pg_paint_annotations(cr, puzzle->annotations, scene, self->style,
                         pg_board_view_get_viewport(view)->cell_size);
    cairo_destroy(cr);
  }
  gtk_snapshot_append_node(snapshot, self->node);
}

static void
free_layer(gpointer self)
{
  forget_node(self);
  g_free(self);
}

void
pg_annotation_layer_attach(PgBoardView *board)
{
  Layer *self = g_new0(Layer, 1);

  g_object_set_data_full(G_OBJECT(board), "annotation-layer", self, free_layer);
  g_signal_connect(board, "overlay", G_CALLBACK(draw), self);
}
