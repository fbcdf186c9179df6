#include "export/plan.h"
#include "paint/text.h"

#include <cairo-svg.h>

static cairo_status_t
append(void *svg, const unsigned char *data, unsigned int size)
{
  g_string_append_len(svg, (const char *)data, size);
  return CAIRO_STATUS_SUCCESS;
}

void
pg_encode_svg(const PgPages *pages, guint page, PgSink *sink, PgProgress *progress)
{
  PgSize size = pg_pages_get_size(pages, page);
  g_autoptr(GString) svg = g_string_new(NULL);
  g_autoptr(GString) texts = g_string_new(NULL);
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream(append, svg, size.width, size.height);
  cairo_t *cr = cairo_create(surface);
  const char *end;

  cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
  pg_text_divert_to_svg(cr, texts);
  pg_pages_paint(pages, page, cr);
  pg_sink_check_cairo(sink, cairo_status(cr));
  cairo_destroy(cr);
  cairo_surface_finish(surface);
  pg_sink_check_cairo(sink, cairo_surface_status(surface));
  cairo_surface_destroy(surface);
  if (!pg_sink_is_open(sink))
    return;

  end = g_strrstr(svg->str, "</svg>");
  g_assert(end != NULL);
  g_string_insert(svg, end - svg->str, texts->str);
  pg_sink_write(sink, svg->str, svg->len);
  pg_progress_set(progress, page + 1, pages->count);
}
