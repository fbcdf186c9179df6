#include "ui/gallery/gallery.h"

#include "base/signals.h"
#include "ui/gallery/lesson-card.h"
#include "ui/resource-path.h"

struct _PgGallery {
  AdwWindow parent_instance;

  GtkWidget *cards;
};

G_DEFINE_FINAL_TYPE(PgGallery, pg_gallery, ADW_TYPE_WINDOW)

static guint chosen_signal;

static void
on_card_clicked(PgGallery *self, PgLessonCard *card)
{
  g_signal_emit(self, chosen_signal, 0, pg_lesson_card_get_lesson(card));
  gtk_window_destroy(GTK_WINDOW(self));
}

GtkWindow *
pg_gallery_new(GtkWindow *parent)
{
  GtkWindow *self = g_object_new(PG_TYPE_GALLERY, "transient-for", parent, NULL);

  pg_listen(parent, "unrealize", gtk_window_destroy, self);
  return self;
}

static void
pg_gallery_class_init(PgGalleryClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  chosen_signal = pg_signal_new_with(class, "chosen", G_TYPE_POINTER);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("gallery.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgGallery, cards);
}

static void
pg_gallery_init(PgGallery *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (const PgLesson *const *lesson = pg_lessons; *lesson != NULL; lesson++) {
    GtkWidget *card = g_object_new(PG_TYPE_LESSON_CARD, "lesson", *lesson, NULL);

    pg_listen(card, "clicked", on_card_clicked, self);
    gtk_box_append(GTK_BOX(self->cards), card);
  }
  gtk_window_set_focus(GTK_WINDOW(self), gtk_widget_get_first_child(self->cards));
}
