/* The user's pages of docs, which resources.xml builds into the program. A file of the manual is
 * named by its path under docs, as in "draw.md" or "images/window.png". */
#pragma once

#include "paint/markdown.h"

#include <gdk/gdk.h>

#define PG_MANUAL_FIRST_PAGE "draw.md"

typedef struct {
  char *name;
  char *title;
  gboolean is_guide; /* A guide is read from start to end. The other pages are for look-up. */
} PgManualPage;

/* Returns an array that owns PgManualPages: the guides in reading order, then the rest by title. */
GPtrArray *pg_manual_list_pages(void);

/* Returns the PgMarkdownBlocks of a file of the manual. A file that is not Markdown, such as an
 * example program, gives its name as a heading and its text as code. Only the links that lead to
 * the manual are live. */
GPtrArray *pg_manual_read(const char *name);
/* Returns NULL if the manual has no such picture. */
GdkTexture *pg_manual_load_picture(const char *name);
