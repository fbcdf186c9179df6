#include "ui/labels.h"

#include <glib/gi18n.h>

GtkWidget *
pg_label_new(const char *css_class)
{
  /* GTK warns about a text that is narrower than its ellipsis, as one Hangul syllable can be. */
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "width-chars", 2, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class(label, css_class);
  return label;
}

GtkWidget *
pg_figure_label_new(void)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0F, NULL);

  gtk_widget_add_css_class(label, "numeric");
  return label;
}

GtkWidget *
pg_row_number_label_new(void)
{
  return g_object_new(GTK_TYPE_LABEL, "xalign", 1.0F, "width-chars", 2, "css-classes",
                      (const char *[]){"numeric", "aside", NULL}, NULL);
}

char *
pg_describe_size(const PgGrid *grid)
{
  /* Translators: the size of a board: columns, then rows. */
  return g_strdup_printf(_("%d × %d"), grid->width, grid->height);
}
