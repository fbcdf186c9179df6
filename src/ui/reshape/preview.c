#include "ui/reshape/preview.h"

#include "paint/raster.h"
#include "ui/accessible.h"
#include "ui/style.h"
#include "ui/textures.h"

#include <glib/gi18n.h>
#include <math.h>

struct _PgReshapePreview {
  GtkWidget parent_instance;

  PgPuzzle *before, *after;
  PgRect frame;
};

G_DEFINE_FINAL_TYPE(PgReshapePreview, pg_reshape_preview, GTK_TYPE_WIDGET)

static const GdkRGBA cut_off_tint = {0.88F, 0.11F, 0.14F, 0.4F};
static const GdkRGBA edge_color = {0.5F, 0.5F, 0.55F, 0.5F};

static graphene_rect_t
to_pixels(PgRect cells, float cell_size)
{
  return GRAPHENE_RECT_INIT(roundf((float)cells.x * cell_size), roundf((float)cells.y * cell_size),
                            ceilf((float)cells.width * cell_size),
                            ceilf((float)cells.height * cell_size));
}

static void
append_board(GtkWidget *widget, GtkSnapshot *snapshot, const PgPuzzle *puzzle,
             const graphene_rect_t *area)
{
  int size = (int)fmaxf(area->size.width, area->size.height) * gtk_widget_get_scale_factor(widget);
  g_autoptr(GdkTexture) texture =
      pg_texture_take_surface(pg_raster_thumbnail(puzzle, pg_get_style(), size));

  gtk_snapshot_append_texture(snapshot, texture, area);
}

static void
append_edge(GtkSnapshot *snapshot, graphene_rect_t area)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect(&outline, graphene_rect_inset(&area, -1, -1), 0);
  gtk_snapshot_append_border(snapshot, &outline, (float[]){1, 1, 1, 1},
                             (GdkRGBA[]){edge_color, edge_color, edge_color, edge_color});
}

static void
pg_reshape_preview_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  PgReshapePreview *self = PG_RESHAPE_PREVIEW(widget);

  if (self->after == NULL)
    return;

  PgRect old_cells = pg_grid_bounds(self->before->grid);
  PgRect all_cells = pg_rect_union(old_cells, self->frame);
  float width = (float)gtk_widget_get_width(widget);
  float height = (float)gtk_widget_get_height(widget);
  float cell_size = fminf(width / (float)all_cells.width, height / (float)all_cells.height);
  graphene_rect_t all = to_pixels(all_cells, cell_size);
  graphene_rect_t old = to_pixels(old_cells, cell_size);
  graphene_rect_t kept = to_pixels(self->frame, cell_size);

  gtk_snapshot_translate(
      snapshot, &GRAPHENE_POINT_INIT(floorf((width - all.size.width) / 2) - all.origin.x,
                                     floorf((height - all.size.height) / 2) - all.origin.y));
  if (all_cells.width > self->frame.width || all_cells.height > self->frame.height) {
    gtk_snapshot_push_opacity(snapshot, 0.6);
    append_board(widget, snapshot, self->before, &old);
    gtk_snapshot_append_color(snapshot, &cut_off_tint, &old);
    gtk_snapshot_pop(snapshot);
  }
  append_board(widget, snapshot, self->after, &kept);
  append_edge(snapshot, kept);
}

static void
forget_puzzles(PgReshapePreview *self)
{
  g_clear_pointer(&self->before, pg_puzzle_unref);
  g_clear_pointer(&self->after, pg_puzzle_unref);
}

void
pg_reshape_preview_show(PgReshapePreview *self, const PgPuzzle *before, const PgPuzzle *after,
                        PgRect frame)
{
  forget_puzzles(self);
  self->before = pg_puzzle_ref(before);
  self->after = pg_puzzle_ref(after);
  self->frame = frame;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
pg_reshape_preview_finalize(GObject *object)
{
  forget_puzzles(PG_RESHAPE_PREVIEW(object));
  G_OBJECT_CLASS(pg_reshape_preview_parent_class)->finalize(object);
}

static void
pg_reshape_preview_class_init(PgReshapePreviewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = pg_reshape_preview_finalize;
  widget_class->snapshot = pg_reshape_preview_snapshot;
  gtk_widget_class_set_css_name(widget_class, "reshapepreview");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
pg_reshape_preview_init(PgReshapePreview *self)
{
  pg_set_accessible_name(self, _("Preview"));
  pg_watch_style(GTK_WIDGET(self), G_CALLBACK(gtk_widget_queue_draw));
}
