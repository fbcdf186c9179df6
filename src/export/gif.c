/* Encodes the steps of a plan as an animated GIF, moving as they do in the window. */
#include "export/gif-palette.h"
#include "export/plan.h"

#include <cgif.h>
#include <math.h>

/* Times are in hundredths of a second, as in the file. */
enum {
  MIN_FRAME_TIME = 4,
  REST_TIME = 60,
  /* With many steps, each rests less, so that all rests together take about this long. */
  ALL_RESTS_TIME = 3000,
  START_TIME = 120,
  END_TIME = 250,
  /* Each motion gets fewer frames, to keep all frames together within this many pixels. */
  MOTION_PIXELS = 250 * 1000 * 1000,
  MAX_SAMPLES = 48,
};

typedef struct {
  guint page;
  double phase;
  guint16 time;
} Frame;

/* Adds up to `most` frames for a page: those of its step's motion, and then one at rest. */
static void
add_frames(GArray *frames, const PgPlan *plan, guint page, int most)
{
  const PgSeries *series = pg_plan_get_series(plan, pg_plan_find_series(plan, page));
  guint panel = page - series->first_panel;
  Frame rest = {page, 1, CLAMP(ALL_RESTS_TIME / plan->n_panels, 2 * MIN_FRAME_TIME, REST_TIME)};

  if (panel > 0) {
    double time = 100 * pg_timeline_duration(series->timeline, series->first_step + panel);
    int count = (int)fmin(time / MIN_FRAME_TIME, most);

    for (int i = 1; i < count; i++) {
      Frame moving = {page, (double)i / count, (guint16)(time / count)};

      g_array_append_val(frames, moving);
    }
  }
  if (panel + 1 == series->count)
    rest.time = END_TIME;
  else if (panel == 0)
    rest.time = START_TIME;
  g_array_append_val(frames, rest);
}

static GArray *
list_frames(const PgPlan *plan)
{
  GArray *frames = g_array_new(FALSE, FALSE, sizeof(Frame));
  double room = fmin(PG_MAX_EXPORT_PAGES, MOTION_PIXELS / (plan->size.width * plan->size.height));

  for (guint page = 0; page < plan->n_panels; page++)
    add_frames(frames, plan, page, (int)(room / plan->n_panels));
  return frames;
}

static PgCanvas
paint_frame(cairo_surface_t *image, const PgPlan *plan, const Frame *frame)
{
  cairo_t *cr = cairo_create(image);

  pg_plan_paint(plan, frame->page, frame->phase, cr);
  cairo_destroy(cr);
  cairo_surface_flush(image);
  return pg_canvas_of(image, 0, 0);
}

static void
sample_colors(PgGifPalette *palette, cairo_surface_t *image, const PgPlan *plan,
              const GArray *frames, PgSink *sink)
{
  guint count = MIN(frames->len, MAX_SAMPLES);

  for (guint i = 0; i < count && pg_sink_is_open(sink); i++) {
    PgCanvas canvas =
        paint_frame(image, plan, &g_array_index(frames, Frame, i * frames->len / count));

    pg_gif_palette_sample(palette, &canvas);
  }
}

static int
write_bytes(void *sink, const uint8_t *data, const size_t size)
{
  pg_sink_write(sink, data, size);
  return 0;
}

static void
encode(cairo_surface_t *image, const PgPlan *plan, PgSink *sink, PgProgress *progress)
{
  g_autoptr(GArray) frames = list_frames(plan);
  g_autoptr(PgGifPalette) palette = pg_gif_palette_new();
  g_autofree guint8 *indices = g_malloc((gsize)(plan->size.width * plan->size.height));
  int result = CGIF_OK;
  CGIF *gif;

  sample_colors(palette, image, plan, frames, sink);
  if (!pg_sink_is_open(sink))
    return;
  gif = cgif_newgif(&(CGIF_Config){
      .pGlobalPalette = pg_gif_palette_choose(palette),
      .numGlobalPaletteEntries = PG_GIF_PALETTE_COLORS,
      .attrFlags = CGIF_ATTR_IS_ANIMATED,
      .width = (guint16)plan->size.width,
      .height = (guint16)plan->size.height,
      .numLoops = CGIF_INFINITE_LOOP,
      .pWriteFn = write_bytes,
      .pContext = sink,
  });

  for (guint i = 0; gif != NULL && i < frames->len && result == CGIF_OK && pg_sink_is_open(sink);
       i++) {
    const Frame *frame = &g_array_index(frames, Frame, i);
    PgCanvas canvas = paint_frame(image, plan, frame);
    CGIF_FrameConfig config = {
        .pImageData = indices,
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = frame->time,
    };

    pg_gif_palette_map(palette, &canvas, indices);
    result = cgif_addframe(gif, &config);
    pg_progress_set(progress, i + 1, frames->len);
  }
  /* The sink takes every write and the indices are valid, so cgif can only have lacked memory. */
  if (gif == NULL || cgif_close(gif) != CGIF_OK || result != CGIF_OK)
    pg_sink_check_cairo(sink, CAIRO_STATUS_NO_MEMORY);
}

void
pg_encode_gif(const PgPlan *plan, PgSink *sink, PgProgress *progress)
{
  cairo_surface_t *image =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)plan->size.width, (int)plan->size.height);

  pg_sink_check_cairo(sink, cairo_surface_status(image));
  if (pg_sink_is_open(sink))
    encode(image, plan, sink, progress);
  cairo_surface_destroy(image);
}
