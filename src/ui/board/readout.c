#include "ui/board/readout.h"

#include "base/properties.h"
#include "base/runner.h"
#include "base/signals.h"
#include "model/numbering.h"
#include "paint/canvas.h"
#include "paint/raster.h"
#include "ui/board/board-view.h"
#include "ui/resource-path.h"
#include "ui/textures.h"

#include <math.h>

enum {
  /* The search for a region waits this long for the pointer, a stroke or a step to stop moving. */
  REST_MS = 120,
  LINE_WIDTH = 2,
  TINT_PIXEL_SIZE = 2,
};

/* The accent blue at a quarter of its strength, premultiplied. */
#define TINT_PIXEL 0x400d2139U

typedef enum {
  FOLLOW_NOTHING,
  FOLLOW_POINTER,
  FOLLOW_CURSOR,
} Following;

struct _PgReadout {
  PgComponent parent_instance;

  PgBoardView *board;

  Following following;
  double pointer_x, pointer_y;
  PgPoint cursor;
  PgPoint cell; /* The cell that is described; off the board for none. */

  PgRegion *region;
  PgRunner *finder;
  guint rest_timeout, update_idle;
};

G_DEFINE_FINAL_TYPE(PgReadout, pg_readout, PG_TYPE_COMPONENT)

enum {
  PROP_BOARD = 1,
  PROP_HAS_CELL,
  PROP_POSITION,
  PROP_HAS_REGION,
  PROP_REGION_NAME,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static const PgPoint nowhere = {-1, -1};

typedef struct {
  PgScene *scene;
  PgPoint cell;
} RegionInput;

/* The region is wrapped because a job must give a result, and a cell may have no region. */
typedef struct {
  PgRegion *region;
} RegionResult;

static void
free_region_input(gpointer input)
{
  pg_scene_unref(((RegionInput *)input)->scene);
  g_free(input);
}

static void
free_region_result(gpointer result)
{
  g_clear_pointer(&((RegionResult *)result)->region, pg_region_free);
  g_free(result);
}

static gpointer
find_region(gconstpointer data, GCancellable *cancellable, PgProgress *progress, GError **error)
{
  const RegionInput *input = data;
  const PgKind *kind = input->scene->puzzle->kind;
  RegionResult *result = g_new0(RegionResult, 1);

  if (kind->find_region != NULL)
    result->region = kind->find_region(input->scene, input->cell, cancellable);
  return result;
}

/* Takes over `region`, which may be NULL. */
static void
set_region(PgReadout *self, PgRegion *region)
{
  if (region == self->region)
    return;
  g_clear_pointer(&self->region, pg_region_free);
  self->region = region;
  pg_notify_changed(self);
  gtk_widget_queue_draw(GTK_WIDGET(self->board));
}

static void
on_found(gpointer result, const GError *error, gpointer self)
{
  set_region(self, g_steal_pointer(&((RegionResult *)result)->region));
  free_region_result(result);
}

static gboolean
has_cell(PgReadout *self)
{
  PgStudio *studio = pg_component_get_studio(self);
  const PgScene *scene = studio != NULL ? pg_studio_get_scene(studio) : NULL;

  return scene != NULL && pg_rect_contains(pg_grid_bounds(scene->puzzle->grid), self->cell);
}

static void
on_rested(gpointer user_data)
{
  static const PgJob job = {find_region, free_region_input, free_region_result};
  PgReadout *self = user_data;
  RegionInput *input = g_new(RegionInput, 1);

  self->rest_timeout = 0;
  *input =
      (RegionInput){pg_scene_ref(pg_studio_get_scene(pg_component_get_studio(self))), self->cell};
  pg_runner_start(self->finder, &job, input, on_found, self);
}

static void
schedule_region_search(PgReadout *self)
{
  pg_runner_cancel(self->finder);
  g_clear_handle_id(&self->rest_timeout, g_source_remove);
  if (self->region != NULL && !pg_region_contains(self->region, self->cell))
    set_region(self, NULL);
  if (has_cell(self) && !pg_studio_hides_answer(pg_component_get_studio(self)))
    self->rest_timeout = g_timeout_add_once(REST_MS, on_rested, self);
}

static char *
name_cell(PgReadout *self)
{
  if (!has_cell(self))
    return NULL;
  return pg_cell_name(pg_studio_get_scene(pg_component_get_studio(self))->puzzle->grid, self->cell);
}

static void
update(PgReadout *self)
{
  PgPoint before = self->cell;

  if (self->following == FOLLOW_POINTER)
    self->cell = pg_viewport_cell_at(pg_board_view_get_viewport(self->board), self->pointer_x,
                                     self->pointer_y);
  else
    self->cell = self->following == FOLLOW_CURSOR ? self->cursor : nowhere;
  pg_notify_changed(self);
  if (!pg_point_equal(before, self->cell))
    schedule_region_search(self);
}

static void
on_laid_out(gpointer user_data)
{
  PgReadout *self = user_data;

  self->update_idle = 0;
  update(self);
}

/* The update waits for an idle, as labels must not resize during layout. The viewport changes then,
 * and the pointer enters or leaves when a widget under it is hidden. */
static void
update_soon(PgReadout *self)
{
  if (self->update_idle == 0)
    self->update_idle = g_idle_add_once(on_laid_out, self);
}

static void
on_pointer_moved(PgReadout *self, double x, double y)
{
  /* GTK repeats the last motion after a change of layout. */
  if (x == self->pointer_x && y == self->pointer_y && self->following != FOLLOW_NOTHING)
    return;
  self->following = FOLLOW_POINTER;
  self->pointer_x = x;
  self->pointer_y = y;
  update_soon(self);
}

static void
on_pointer_left(PgReadout *self)
{
  if (self->following == FOLLOW_POINTER)
    self->following = FOLLOW_NOTHING;
  update_soon(self);
}

static void
on_editor_changed(PgReadout *self, PgEditor *editor)
{
  PgPoint before = self->cursor;

  self->cursor = pg_editor_get_cursor(editor);
  if (!pg_point_equal(self->cursor, before) && !pg_point_equal(self->cursor, self->cell)) {
    self->following = FOLLOW_CURSOR;
    update(self);
  }
}

static void
on_board_changed(PgReadout *self)
{
  self->cursor = pg_editor_get_cursor(pg_studio_get_editor(pg_component_get_studio(self)));
  if (self->following == FOLLOW_CURSOR)
    self->following = FOLLOW_NOTHING;
  update(self);
}

static void
on_scene_changed(PgReadout *self)
{
  set_region(self, NULL);
  schedule_region_search(self);
}

static void
draw_outline(PgBoardView *board, GtkSnapshot *snapshot, const PgRegion *region, PgRect cells)
{
  GdkRGBA ink;

  gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(board)), &ink);
  /* Each cell draws its top and left edges, so those just past the region take part. */
  for (int y = cells.y; y <= cells.y + cells.height; y++) {
    for (int x = cells.x; x <= cells.x + cells.width; x++) {
      gboolean inside = pg_region_contains(region, (PgPoint){x, y});

      for (int across = 0; across <= 1; across++) {
        graphene_rect_t edge;

        if (inside == pg_region_contains(region, (PgPoint){x - !across, y - across}))
          continue;
        edge = pg_board_view_locate(board, (PgRect){x, y, across, !across});
        graphene_rect_inset(&edge, -LINE_WIDTH / 2.0F, -LINE_WIDTH / 2.0F);
        gtk_snapshot_append_color(snapshot, &ink, &edge);
      }
    }
  }
}

/* Tiny cells are tinted, since an outline would hide them and could have millions of edges. */
static void
draw_tint(PgBoardView *board, GtkSnapshot *snapshot, const PgRegion *region, PgRect cells)
{
  graphene_rect_t box = pg_board_view_locate(board, cells);
  int width = (int)ceilf(box.size.width / TINT_PIXEL_SIZE);
  int height = (int)ceilf(box.size.height / TINT_PIXEL_SIZE);
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  PgCanvas canvas = pg_canvas_of(image, 0, 0);
  g_autoptr(GdkTexture) texture = NULL;

  for (int y = 0; y < height; y++) {
    int row = cells.y + (2 * y + 1) * cells.height / (2 * height);

    for (int x = 0; x < width; x++) {
      if (pg_grid_get(region->cells, cells.x + (2 * x + 1) * cells.width / (2 * width), row))
        *pg_canvas_at(&canvas, x, y) = TINT_PIXEL;
    }
  }
  texture = pg_texture_take_surface(image);
  gtk_snapshot_append_texture(snapshot, texture, &box);
}

/* Marks the region on the board. Only the cells in view are visited, since a region can be huge. */
static void
draw_region(PgReadout *self, GtkSnapshot *snapshot)
{
  const PgViewport *viewport = pg_board_view_get_viewport(self->board);

  if (self->region == NULL)
    return;

  PgRect cells = pg_rect_intersect(self->region->bounds, pg_viewport_visible_cells(viewport));

  if (pg_rect_is_empty(cells))
    return;
  if (viewport->cell_size >= PG_RASTER_MIN_ART_SIZE)
    draw_outline(self->board, snapshot, self->region, cells);
  else
    draw_tint(self->board, snapshot, self->region, cells);
}

static void
set_board(PgReadout *self, PgBoardView *board)
{
  GtkEventController *motion;

  if (!g_set_object(&self->board, board))
    return;
  motion = gtk_event_controller_motion_new();
  /* The motion is captured before a stroke moves the cursor, which would look like a key press. */
  gtk_event_controller_set_propagation_phase(motion, GTK_PHASE_CAPTURE);
  pg_listen(motion, "enter", on_pointer_moved, self);
  pg_listen(motion, "motion", on_pointer_moved, self);
  pg_listen(motion, "leave", on_pointer_left, self);
  gtk_widget_add_controller(GTK_WIDGET(self->board), motion);
  pg_listen(self->board, "viewport-changed", update_soon, self);
  pg_listen(self->board, "overlay", draw_region, self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BOARD]);
}

static void
pg_readout_attach(PgComponent *component, PgStudio *studio)
{
  PgReadout *self = PG_READOUT(component);

  pg_listen(studio, "scene-changed", on_scene_changed, self);
  pg_listen(studio, "board-changed", on_board_changed, self);
  pg_listen(pg_studio_get_editor(studio), "changed", on_editor_changed, self);
  pg_listen(pg_numbering_get_default(), "notify::origin", pg_notify_changed, self);
}

static void
pg_readout_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgReadout *self = PG_READOUT(object);

  switch (id) {
  case PROP_BOARD:
    g_value_set_object(value, self->board);
    break;
  case PROP_HAS_CELL:
    g_value_set_boolean(value, has_cell(self));
    break;
  case PROP_POSITION:
    g_value_take_string(value, name_cell(self));
    break;
  case PROP_HAS_REGION:
    g_value_set_boolean(value, self->region != NULL && self->region->text != NULL);
    break;
  case PROP_REGION_NAME:
    g_value_set_string(value, self->region != NULL ? self->region->text : NULL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_readout_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  switch (id) {
  case PROP_BOARD:
    set_board(PG_READOUT(object), g_value_get_object(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_readout_dispose(GObject *object)
{
  PgReadout *self = PG_READOUT(object);

  g_clear_handle_id(&self->rest_timeout, g_source_remove);
  g_clear_handle_id(&self->update_idle, g_source_remove);
  g_clear_object(&self->finder);
  g_clear_pointer(&self->region, pg_region_free);
  G_OBJECT_CLASS(pg_readout_parent_class)->dispose(object);
}

/* The board is released in finalize, when its signals can no longer arrive. */
static void
pg_readout_finalize(GObject *object)
{
  g_clear_object(&PG_READOUT(object)->board);
  G_OBJECT_CLASS(pg_readout_parent_class)->finalize(object);
}

static void
pg_readout_class_init(PgReadoutClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_readout_get_property;
  object_class->set_property = pg_readout_set_property;
  object_class->dispose = pg_readout_dispose;
  object_class->finalize = pg_readout_finalize;
  PG_COMPONENT_CLASS(class)->attach = pg_readout_attach;

  properties[PROP_BOARD] =
      g_param_spec_object("board", NULL, NULL, PG_TYPE_BOARD_VIEW, PG_PARAM_SETTABLE);
  properties[PROP_HAS_CELL] =
      g_param_spec_boolean("has-cell", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_POSITION] = g_param_spec_string("position", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_HAS_REGION] =
      g_param_spec_boolean("has-region", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_REGION_NAME] =
      g_param_spec_string("region-name", NULL, NULL, NULL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name(widget_class, "readout");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("readout.ui"));
}

static void
pg_readout_init(PgReadout *self)
{
  self->cell = nowhere;
  self->finder = pg_runner_new();
  gtk_widget_init_template(GTK_WIDGET(self));
}
