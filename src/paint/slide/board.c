#include "paint/slide/board.h"

#include "paint/annotations.h"
#include "paint/art.h"
#include "paint/badge.h"
#include "paint/raster.h"
#include "paint/rulers.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MAX_CELL_SIZE = 84,
  MAX_CORNER_RADIUS = 8,
  /* A board with more cells is painted as an image, and its marks are too small for a legend. */
  MAX_VECTOR_CELLS = 1024,
  MAX_LEGEND_ENTRIES = 6,
  ICON_SIZE = 24,
  ICON_GAP = 7,
  ENTRY_GAP = 18,
  /* An image in a PDF has this many pixels to the unit. */
  PRINTED_SCALE = 2,
};

#define LEGEND_BADGE_SCALE 2.2

static double
snap_pixels(double pixels)
{
  return pixels < PG_RASTER_MIN_ART_SIZE ? pixels : floor(pixels);
}

PgBoardPlace
pg_slide_add_board(PgSlide *slide, const PgSlideValues *values, const PgScene *scene, PgBox room,
                   gboolean is_main)
{
  const PgPuzzle *puzzle = values->puzzle;
  PgRect cells = values->untrimmed ? pg_grid_bounds(puzzle->grid) : pg_trim_cells(puzzle);
  PgSize rulers = pg_rulers_measure(puzzle->grid, PG_SLIDE_MIN_TEXT_SIZE);
  /* The last number of the top ruler may reach past the board. */
  PgSize free = {room.width - rulers.width - 8, room.height - rulers.height - 4};
  double size = fmin(MAX_CELL_SIZE, fmin(free.width / cells.width, free.height / cells.height));
  double scale = values->widget_scale;
  PgBox box;

  if (scale > 0)
    size = snap_pixels(size * scale) / scale;
  box.width = cells.width * size;
  box.height = cells.height * size;
  box.x = room.x + rulers.width + (free.width - box.width) / 2;
  box.y = room.y + rulers.height + (free.height - box.height) / 2;
  pg_slide_add(slide, (PgPart){
                          .type = PG_PART_BOARD,
                          .box = box,
                          .puzzle = pg_puzzle_ref(puzzle),
                          .scene = is_main && scale > 0 ? NULL : pg_scene_ref(scene),
                          .cells = cells,
                      });
  return (PgBoardPlace){room, box, cells, size};
}

/* The time and memory of an image follow the size of the slide, however many cells it shows. */
static void
paint_as_image(cairo_t *cr, const PgPart *part, PgStyle style, double cell_size)
{
  double pixels = cell_size * PRINTED_SCALE;

  if (cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE) {
    pixels = cell_size;
    cairo_user_to_device_distance(cr, &pixels, &(double){0});
  }
  pixels = snap_pixels(pixels + 1e-6);

  g_autoptr(PgRaster) raster = pg_raster_new(part->puzzle->kind, style, pixels);
  int top = (int)floor(part->cells.y * pixels);
  PgRect area = {0, top, (int)ceil(part->puzzle->grid->width * pixels),
                 (int)ceil(part->puzzle->grid->height * pixels) - top};
  cairo_surface_t *image = pg_raster_draw(raster, part->scene, area);

  cairo_save(cr);
  cairo_scale(cr, cell_size / pixels, cell_size / pixels);
  cairo_set_source_surface(cr, image, 0, top);
  cairo_paint(cr);
  cairo_restore(cr);
  cairo_surface_destroy(image);
}

void
pg_paint_board_part(const PgSlide *slide, const PgPart *part, cairo_t *cr)
{
  double cell_size = part->box.width / part->cells.width;
  double top = part->cells.y * cell_size;
  PgPen pen = {.cr = cr};

  cairo_translate(cr, part->box.x, part->box.y - top);
  pg_paint_rulers(cr, part->puzzle->grid, part->cells, cell_size, PG_SLIDE_MIN_TEXT_SIZE,
                  slide->colors.dim);
  if (part->scene == NULL)
    return;
  pg_pen_box(&pen, 0, top, part->box.width, part->box.height,
             fmin(cell_size / 5, MAX_CORNER_RADIUS));
  pg_pen_set_color(&pen, slide->colors.rule, 1);
  cairo_set_line_width(cr, 2);
  cairo_stroke_preserve(cr);
  cairo_clip(cr);
  if ((gint64)part->cells.width * part->cells.height <= MAX_VECTOR_CELLS)
    pg_paint_scene(cr, part->scene, slide->style, cell_size);
  else
    paint_as_image(cr, part, slide->style, cell_size);
  pg_paint_annotations(cr, part->puzzle->annotations, part->scene, slide->style, cell_size);
}

static gboolean
has_mark(const PgScene *scene, PgRect cells, PgSpot mark)
{
  if ((gint64)cells.width * cells.height > MAX_VECTOR_CELLS)
    return FALSE;

  g_autofree PgSpot *spots = g_new(PgSpot, cells.width);

  for (int y = cells.y; y < cells.y + cells.height; y++) {
    pg_scene_read(scene, cells.x, y, 1, cells.width, spots);
    for (const PgSpot *spot = spots; spot < spots + cells.width; spot++) {
      if ((spot->marks & mark.marks) == mark.marks && (mark.label == 0 || spot->label != 0) &&
          (mark.tint == 0 || spot->tint != 0) && (mark.figure == 0 || spot->figure == mark.figure))
        return TRUE;
    }
  }
  return FALSE;
}

/* Returns how many entries there are. Their names are translated. */
static guint
list_entries(const PgSlideValues *values, PgLegendEntry *entries)
{
  const PgTrace *trace = pg_trace_of(values->timeline);
  const PgLegendEntry *own = values->puzzle->kind->art->legend;
  guint count = 0;

  for (; trace != NULL && count < PG_TRACE_N_LEGEND; count++)
    entries[count] = pg_trace_get_legend(trace, count);
  /* Translators: explains the numbers that count the cells as a search takes them. Keep it short.
   */
  if (trace != NULL)
    entries[count++] = (PgLegendEntry){{.label = 1}, _("Visit order")};
  for (; trace == NULL && own != NULL && count < MAX_LEGEND_ENTRIES && own[count].name; count++)
    entries[count] = (PgLegendEntry){own[count].spot, _(own[count].name)};
  if (trace == NULL && values->timeline != NULL && values->timeline->mistake.title != NULL) {
    guint kept = 0;

    /* A mistake's steps number nothing, which leaves room to explain their crosses. */
    for (guint i = 0; i < count; i++) {
      if (entries[i].spot.label == 0)
        entries[kept++] = entries[i];
    }
    count = MIN(kept, MAX_LEGEND_ENTRIES - 1);
    /* Translators: explains the cross on a cell where a mistake departs from the right algorithm.
     */
    entries[count++] = (PgLegendEntry){{.marks = PG_MARK_WRONG}, _("Goes wrong here")};
  }
  return count;
}

void
pg_slide_add_legend(PgSlide *slide, const PgSlideValues *values, const PgScene *scene, PgBox box,
                    guint n_rows)
{
  PgTextStyle style = {.size = PG_SLIDE_MIN_TEXT_SIZE, .color = slide->colors.dim};
  PgLegendEntry entries[MAX_LEGEND_ENTRIES];
  guint count = list_entries(values, entries);
  double lefts[MAX_LEGEND_ENTRIES + 1] = {0};
  guint n_columns = (count + n_rows - 1) / n_rows;

  for (guint i = 0; i < count; i++) {
    double width = ICON_SIZE + ICON_GAP + pg_text_measure(entries[i].name, &style).width;

    lefts[i / n_rows + 1] = fmax(lefts[i / n_rows + 1], lefts[i / n_rows] + width + ENTRY_GAP);
  }

  double total = lefts[n_columns] - ENTRY_GAP;
  double squeeze = fmin(1, box.width / fmax(total, 1));

  for (guint i = 0; i < count; i++) {
    double x = box.x + fmax(0, box.width - total) / 2 + lefts[i / n_rows] * squeeze;
    double width = (lefts[i / n_rows + 1] - lefts[i / n_rows]) * squeeze - ICON_SIZE - ICON_GAP;
    double y = box.y + i % n_rows * PG_LEGEND_ROW_HEIGHT;

    if (pg_trace_of(values->timeline) == NULL &&
        !has_mark(scene, slide->board.cells, entries[i].spot))
      continue;
    pg_slide_add(slide, (PgPart){
                            .type = PG_PART_ICON,
                            .box = {x, y + 2, ICON_SIZE, ICON_SIZE},
                            .puzzle = pg_puzzle_ref(values->puzzle),
                            .spot = entries[i].spot,
                        });
    pg_slide_add_label(slide, entries[i].name, style,
                       (PgBox){x + ICON_SIZE + ICON_GAP, y, width - 4, PG_LEGEND_ROW_HEIGHT}, 0);
  }
}

/* A legend shows a whole cell, since some marks are a part of the ground. */
void
pg_paint_legend_part(const PgSlide *slide, const PgPart *part, cairo_t *cr)
{
  const PgArt *art = part->puzzle->kind->art;
  PgPen pen = pg_pen_begin(cr, slide->style, part->box.width, part->box.x, part->box.y);

  pg_pen_square(&pen, 0.5, 0.12);
  pg_pen_set_color(&pen, slide->colors.rule, 1);
  cairo_set_line_width(cr, 2 / pen.size);
  cairo_stroke_preserve(cr);
  cairo_clip_preserve(cr);
  pg_pen_fill(&pen, art->backdrop(slide->style));
  art->paint_ground(&pen, part->spot);
  art->paint_piece(&pen, part->spot);
  pg_badge_paint(&pen, part->spot.label, LEGEND_BADGE_SCALE);
  pg_pen_end(&pen);
}
