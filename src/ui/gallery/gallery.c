#include "ui/gallery/gallery.h"

#include "base/words.h"
#include "paint/raster.h"
#include "studio/lessons.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum {
  THUMBNAIL_SIZE = 60
};

/* A button that stands for a lesson, with a thumbnail of each of its boards. */
#define PG_TYPE_LESSON_CARD (pg_lesson_card_get_type())
G_DECLARE_FINAL_TYPE(PgLessonCard, pg_lesson_card, PG, LESSON_CARD, GtkButton)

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

static GtkWidget *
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

#define PG_TYPE_GALLERY (pg_gallery_get_type())
G_DECLARE_FINAL_TYPE(PgGallery, pg_gallery, PG, GALLERY, AdwWindow)

struct _PgGallery {
  AdwWindow parent_instance;

  GtkWidget *cards;
};

G_DEFINE_FINAL_TYPE(PgGallery, pg_gallery, ADW_TYPE_WINDOW)

static void
open_lesson(PgLessonCard *card, GtkWindow *gallery)
{
  g_autoptr(PgSource) source = pg_lesson_to_source(card->lesson);

  pg_window_open(PG_WINDOW(gtk_window_get_transient_for(gallery)), source);
  gtk_window_destroy(gallery);
}

static void
pg_gallery_class_init(PgGalleryClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("gallery.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgGallery, cards);
}

static void
pg_gallery_init(PgGallery *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (const PgLesson *const *lesson = pg_lessons; *lesson != NULL; lesson++) {
    GtkWidget *card = pg_lesson_card_new(*lesson);

    g_signal_connect(card, "clicked", G_CALLBACK(open_lesson), self);
    gtk_box_append(GTK_BOX(self->cards), card);
  }
  gtk_window_set_focus(GTK_WINDOW(self), gtk_widget_get_first_child(self->cards));
}

void
pg_gallery_show(PgWindow *window)
{
  GtkWindow *gallery = g_object_new(PG_TYPE_GALLERY, "transient-for", window, NULL);

  pg_listen(window, "unrealize", gtk_window_destroy, gallery);
  gtk_window_present(gallery);
}
