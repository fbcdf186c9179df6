/* Plans pages on a worker, and shows them one at a time, painted on another. */
#pragma once

#include "base/runner.h"
#include "export/pages.h"

#include <adwaita.h>

/* Properties, all read-only:
 *   "pages": a pointer to what pg_pages_preview_get_pages() returns.
 *   "too-large": whether planning has failed with PG_ERROR_LIMIT.
 *   "picture", "message", "position" and "has-several": what the template shows. */
#define PG_TYPE_PAGES_PREVIEW (pg_pages_preview_get_type())
G_DECLARE_FINAL_TYPE(PgPagesPreview, pg_pages_preview, PG, PAGES_PREVIEW, AdwBin)

/* The unit decides whether the position reads "Page 2", "File 2" or "Still 2". */
typedef enum {
  PG_PREVIEW_PAGES,
  PG_PREVIEW_PICTURES,
  PG_PREVIEW_FRAMES,
} PgPreviewUnit;

/* `job` gives PgPages. Takes over `input`. */
void pg_pages_preview_plan(PgPagesPreview *self, const PgJob *job, gpointer input,
                           PgPreviewUnit unit);
/* Shows why there are no pages, in their place. */
void pg_pages_preview_refuse(PgPagesPreview *self, const char *reason);
/* Returns NULL while the pages are being planned, and if planning failed. */
const PgPages *pg_pages_preview_get_pages(PgPagesPreview *self);
gboolean pg_pages_preview_is_too_large(PgPagesPreview *self);

/* Paints a page at `scale` pixels to the unit. It blocks, and fails only for lack of memory. */
GdkTexture *pg_pages_render(const PgPages *pages, guint index, double scale, GError **error);
