/* The dialog that offers the lessons. */
#pragma once

#include <adwaita.h>

/* Signal "chosen" (const PgLesson *lesson): the dialog closes after this. */
#define PG_TYPE_GALLERY (pg_gallery_get_type())
G_DECLARE_FINAL_TYPE(PgGallery, pg_gallery, PG, GALLERY, AdwWindow)

/* The dialog goes with `parent`. */
GtkWindow *pg_gallery_new(GtkWindow *parent);
