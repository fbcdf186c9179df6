#include "ui/puyo/refine/order-picture.h"

#include "paint/pen.h"
#include "ui/style.h"

/* These are in pixels. */
enum {
  PUYO_SIZE = 20,
  PAIR_PITCH = 24,
  MAX_ORDER_WIDTH = 224,
  MAX_MARKED_WIDTH = 108, /* A marked order stands under a picture of the field. */
};

static const PgColor PLATE_COLOR = 0x3584e4;

typedef struct {
  PgPuzzle *puzzle;
  guint32 marked;
} Order;

static void
free_order(gpointer data)
{
  Order *order = data;

  pg_puzzle_unref(order->puzzle);
  g_free(order);
}

static void
paint_puyo(cairo_t *cr, PgSpot spot, int x, int y, int size)
{
  cairo_save(cr);
  cairo_translate(cr, x, y);
  pg_paint_icon(cr, &pg_puyo_kind, spot, pg_get_style(), size);
  cairo_restore(cr);
}

/* A changed turn stands on a plate, as a lifted pair does on the board. */
static void
paint_plate(cairo_t *cr, int x, int y, int size)
{
  PgPen pen = pg_pen_begin(cr, pg_get_style(), size, x, y);

  pg_pen_box(&pen, -0.5, -0.5, 1, 2, 0.3);
  pg_pen_fill_translucent(&pen, PLATE_COLOR, 0.45);
  pg_pen_end(&pen);
}

/* The pairs stand as they do in the strip, and shrink until all of them fit. */
static void
draw_order(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Order *order = data;
  const PgPuyoSetup *setup = pg_puyo_get_setup(order->puzzle);
  int pitch = CLAMP(width / (int)setup->n_turns, 2, PAIR_PITCH);
  int size = MIN(pitch - 1, PUYO_SIZE);

  for (int i = 0; i < (int)setup->n_turns && i * pitch < width; i++) {
    const PgPuyoTurn *turn = &setup->turns[i];
    gboolean is_pair = turn->dropped == PG_CELL_EMPTY;

    if (i < 32 && order->marked >> i & 1)
      paint_plate(cr, i * pitch, height / 2 - size, size);
    if (is_pair)
      paint_puyo(cr, (PgSpot){turn->second}, i * pitch, height / 2 - size, size);
    paint_puyo(cr, (PgSpot){is_pair ? turn->pivot : turn->dropped}, i * pitch, height / 2, size);
  }
}

GtkWidget *
pg_order_picture_new(const PgPuzzle *puzzle, guint32 marked)
{
  Order order = {pg_puzzle_ref(puzzle), marked};
  int width = MIN((int)pg_puyo_get_setup(puzzle)->n_turns * PAIR_PITCH,
                  marked != 0 ? MAX_MARKED_WIDTH : MAX_ORDER_WIDTH);
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                 2 * PUYO_SIZE, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_order,
                                 g_memdup2(&order, sizeof order), free_order);
  pg_watch_style(area, G_CALLBACK(gtk_widget_queue_draw));
  return area;
}

char *
pg_order_write(const PgPuzzle *puzzle)
{
  const PgPuyoSetup *order = pg_puyo_get_setup(puzzle);
  const char *symbols = pg_puyo_kind.symbols;
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < order->n_turns; i++) {
    const PgPuyoTurn *turn = &order->turns[i];

    if (i > 0)
      g_string_append_c(text, ' ');
    if (turn->dropped != PG_CELL_EMPTY)
      g_string_append_c(text, symbols[turn->dropped]);
    else
      g_string_append_printf(text, "%c%c", symbols[turn->pivot], symbols[turn->second]);
  }
  return g_string_free(text, FALSE);
}
