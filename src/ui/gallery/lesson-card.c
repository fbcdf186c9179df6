#include "ui/gallery/lesson-card.h"

#include "base/properties.h"
#include "base/words.h"
#include "paint/raster.h"
#include "ui/accessible.h"
#include "ui/resource-path.h"
#include "ui/style.h"
#include "ui/textures.h"

#include <glib/gi18n.h>

enum {
  THUMBNAIL_SIZE = 60
};

struct _PgLessonCard {
  GtkButton parent_instance;

  GtkWidget *thumbnails;

  const PgLesson *lesson;
};

G_DEFINE_FINAL_TYPE(PgLessonCard, pg_lesson_card, GTK_TYPE_BUTTON)

enum {
  PROP_LESSON = 1,
  PROP_TITLE,
  PROP_SUMMARY,
  PROP_LENGTH,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

const PgLesson *
pg_lesson_card_get_lesson(PgLessonCard *self)
{
  return self->lesson;
}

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

static void
pg_lesson_card_constructed(GObject *object)
{
  PgLessonCard *self = PG_LESSON_CARD(object);

  G_OBJECT_CLASS(pg_lesson_card_parent_class)->constructed(object);
  for (guint i = 0; i < self->lesson->n_boards; i++)
    gtk_box_append(GTK_BOX(self->thumbnails),
                   g_object_new(GTK_TYPE_IMAGE, "pixel-size", THUMBNAIL_SIZE, "tooltip-text",
                                _(self->lesson->boards[i].title), "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  paint_thumbnails(self);
  pg_watch_style(GTK_WIDGET(self), G_CALLBACK(paint_thumbnails));
  pg_set_accessible_name(self, _(self->lesson->title));
  pg_set_accessible_description(self, _(self->lesson->summary));
  pg_notify_changed(self);
}

static char *
describe_length(const PgLesson *lesson)
{
  return g_strdup_printf(ngettext("%s board", "%s boards", lesson->n_boards),
                         pg_numeral(lesson->n_boards).text);
}

static void
pg_lesson_card_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const PgLesson *lesson = PG_LESSON_CARD(object)->lesson;

  switch (id) {
  case PROP_LESSON:
    g_value_set_pointer(value, (gpointer)lesson);
    break;
  case PROP_TITLE:
    g_value_set_string(value, lesson != NULL ? _(lesson->title) : NULL);
    break;
  case PROP_SUMMARY:
    g_value_set_string(value, lesson != NULL ? _(lesson->summary) : NULL);
    break;
  case PROP_LENGTH:
    g_value_take_string(value, lesson != NULL ? describe_length(lesson) : NULL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_lesson_card_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_LESSON)
    PG_LESSON_CARD(object)->lesson = g_value_get_pointer(value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
}

static void
pg_lesson_card_class_init(PgLessonCardClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->constructed = pg_lesson_card_constructed;
  object_class->get_property = pg_lesson_card_get_property;
  object_class->set_property = pg_lesson_card_set_property;

  properties[PROP_LESSON] =
      g_param_spec_pointer("lesson", NULL, NULL, PG_PARAM_SETTABLE | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_SUMMARY] = g_param_spec_string("summary", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_LENGTH] = g_param_spec_string("length", NULL, NULL, NULL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("lesson-card.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgLessonCard, thumbnails);
}

static void
pg_lesson_card_init(PgLessonCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
