/* The dialog that offers the lessons, and the action that shows it. */
#include "ui/application.h"
#include "ui/gallery/card.h"
#include "ui/widgets.h"
#include "ui/window-private.h"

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
  g_autoptr(PgSource) source = pg_lesson_to_source(pg_lesson_card_get_lesson(card));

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

static void
activate_lessons(GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkWindow *gallery = g_object_new(PG_TYPE_GALLERY, "transient-for", window, NULL);

  pg_listen(window, "unrealize", gtk_window_destroy, gallery);
  gtk_window_present(gallery);
}

void
pg_window_init_lessons(PgWindow *self)
{
  static const GActionEntry entry = {"lessons", activate_lessons};

  g_action_map_add_action_entries(G_ACTION_MAP(self), &entry, 1, self);
}
