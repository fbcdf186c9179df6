#include "ui/gallery/card.h"

#include "base/words.h"
#include "paint/raster.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum {
  THUMBNAIL_SIZE = 60
};

struct _PgLessonCard {
  GtkButton parent_instance;

  const PgLesson *lesson;
  GtkWidget *thumbnails;
};

G_DEFINE_FINAL_TYPE(PgLessonCard, pg_lesson_card, GTK_TYPE_BUTTON)

static void
paint_thumbnails(PgLessonCard *self)
{
  int pixels = THUMBNAIL_SIZE * gtk_widget_get_scale_factor(GTK_WIDGET(self));
  GtkWidget *image = gtk_widget_get_first_child(self->thumbnails);

  for (guint i = 0; image != NULL; i++, image = gtk_widget_get_next_sibling(image)) {
    g_autoptr(PgPuzzle) puzzle = pg_lesson_board_crop(&self->lesson->boards[i]);
    g_autoptr(GdkTexture) texture =
        pg_texture_take_surface(pg_raster_thumbnail(puzzle, pg_get_style(), pixels));

    gtk_image_set_from_paintable(GTK_IMAGE(image), GDK_PAINTABLE(texture));
  }
}

static GtkWidget *
new_thumbnails(const PgLesson *lesson)
{
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 10, "margin-top", 8, NULL);

  for (guint i = 0; i < lesson->n_boards; i++)
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_IMAGE, "pixel-size", THUMBNAIL_SIZE, "tooltip-text",
                                _(lesson->boards[i].title), "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  return box;
}

static GtkWidget *
add_label(GtkWidget *box, const char *css_class, const char *text)
{
  GtkWidget *label = pg_label_new(css_class);

  gtk_label_set_text(GTK_LABEL(label), text);
  gtk_box_append(GTK_BOX(box), label);
  return label;
}

GtkWidget *
pg_lesson_card_new(const PgLesson *lesson)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  PgLessonCard *self = g_object_new(PG_TYPE_LESSON_CARD, "child", box, NULL);
  g_autofree char *count = g_strdup_printf(ngettext("%s board", "%s boards", lesson->n_boards),
                                           pg_numeral(lesson->n_boards).text);

  self->lesson = lesson;
  self->thumbnails = new_thumbnails(lesson);
  gtk_widget_set_hexpand(add_label(heading, "heading", _(lesson->title)), TRUE);
  add_label(heading, "aside", count);
  gtk_box_append(GTK_BOX(box), heading);
  add_label(box, NULL, _(lesson->summary));
  gtk_box_append(GTK_BOX(box), self->thumbnails);

  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(lesson->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 _(lesson->summary), -1);
  paint_thumbnails(self);
  pg_watch_style(GTK_WIDGET(self), G_CALLBACK(paint_thumbnails));
  return GTK_WIDGET(self);
}

const PgLesson *
pg_lesson_card_get_lesson(PgLessonCard *self)
{
  return self->lesson;
}

static void
pg_lesson_card_class_init(PgLessonCardClass *class)
{
}

static void
pg_lesson_card_init(PgLessonCard *self)
{
  gtk_widget_add_css_class(GTK_WIDGET(self), "card");
  gtk_widget_add_css_class(GTK_WIDGET(self), "lesson");
}
