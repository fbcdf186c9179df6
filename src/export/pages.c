#include "export/pages.h"

gpointer
pg_pages_new(gsize size, const PgPagesClass *class)
{
  PgPages *pages = g_atomic_rc_box_alloc0(size);

  pages->class = class;
  return pages;
}

PgPages *
pg_pages_ref(const PgPages *pages)
{
  return g_atomic_rc_box_acquire((PgPages *)pages);
}

static void
clear_pages(gpointer data)
{
  PgPages *pages = data;

  pages->class->clear(pages);
  g_free(pages->title);
}

void
pg_pages_unref(PgPages *pages)
{
  g_atomic_rc_box_release_full(pages, clear_pages);
}

PgSize
pg_pages_get_size(const PgPages *pages, guint index)
{
  g_assert(index < pages->count);
  return pages->class->get_size(pages, index);
}

void
pg_pages_paint(const PgPages *pages, guint index, cairo_t *cr)
{
  PgSize size = pg_pages_get_size(pages, index);

  cairo_save(cr);
  cairo_new_path(cr);
  cairo_rectangle(cr, 0, 0, size.width, size.height);
  cairo_clip(cr);
  pages->class->paint(pages, index, cr);
  cairo_restore(cr);
}
