#include "ui/present/slide-scale.h"

#include "ui/style.h"

/* present.css is written for a screen of this size, and has a class for each of `size_steps`. */
#define BASE_WIDTH 1024.0
#define BASE_HEIGHT 768.0
static const double size_steps[] = {0.93, 1.3, 1.8, 2.6};

double
pg_slide_scale(int width, int height)
{
  return MIN(width / BASE_WIDTH, height / BASE_HEIGHT);
}

void
pg_slide_restyle(GtkWindow *window, int width, int height)
{
  for (gsize i = 0; i < G_N_ELEMENTS(size_steps); i++) {
    g_autofree char *css_class = g_strdup_printf("size-%d", (int)i + 1);

    pg_set_css_class(window, css_class, pg_slide_scale(width, height) >= size_steps[i]);
  }
}
