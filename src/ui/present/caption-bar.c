#include "ui/present/caption-bar.h"

#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgCaptionBar {
  GtkBox parent_instance;

  GtkLabel *text, *figure, *answer;
  GtkWidget *show_button, *hide_button;

  PgStudio *studio;
};

G_DEFINE_FINAL_TYPE(PgCaptionBar, pg_caption_bar, GTK_TYPE_BOX)

static void
update_caption(PgCaptionBar *self)
{
  PgPlayback *playback = pg_studio_get_playback(self->studio);
  guint step = pg_playback_get_step(playback);
  g_auto(PgCaption) caption = {0};

  if (step > 0)
    caption = pg_timeline_describe(pg_playback_get_timeline(playback), step);
  pg_show_text(self->text, caption.text);
  pg_show_text(self->figure, caption.figure);
}

static void
update_answer(PgCaptionBar *self)
{
  const PgAnswer *answer = pg_analysis_get_answer(pg_studio_get_analysis(self->studio));
  const char *headline = answer != NULL ? answer->headline : _("Solving…");
  gboolean concealed = pg_studio_is_concealed(self->studio);
  /* The answer to such a puzzle is shown beside the board, by PgSlideTask. */
  gboolean is_elsewhere =
      pg_is_answered_in_design(pg_editor_get_puzzle(pg_studio_get_editor(self->studio)));

  if (gtk_widget_has_focus(concealed ? self->hide_button : self->show_button))
    pg_return_focus(GTK_WIDGET(self));
  pg_show_text(self->answer, concealed || is_elsewhere ? NULL : headline);
  gtk_widget_set_visible(self->show_button, concealed);
  gtk_widget_set_visible(self->hide_button, !concealed);
}

GtkWidget *
pg_caption_bar_new(PgStudio *studio)
{
  PgCaptionBar *self = g_object_new(PG_TYPE_CAPTION_BAR, NULL);

  self->studio = g_object_ref(studio);
  pg_listen(pg_studio_get_playback(studio), "changed", update_caption, self);
  pg_listen(pg_studio_get_analysis(studio), "changed", update_answer, self);
  pg_listen(studio, "notify::concealed", update_answer, self);
  update_caption(self);
  update_answer(self);
  return GTK_WIDGET(self);
}

static void
pg_caption_bar_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), PG_TYPE_CAPTION_BAR);
  G_OBJECT_CLASS(pg_caption_bar_parent_class)->dispose(object);
  g_clear_object(&PG_CAPTION_BAR(object)->studio);
}

static void
pg_caption_bar_class_init(PgCaptionBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_caption_bar_dispose;
  gtk_widget_class_set_css_name(widget_class, "captionbar");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("caption-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgCaptionBar, text);
  gtk_widget_class_bind_template_child(widget_class, PgCaptionBar, figure);
  gtk_widget_class_bind_template_child(widget_class, PgCaptionBar, answer);
  gtk_widget_class_bind_template_child(widget_class, PgCaptionBar, show_button);
  gtk_widget_class_bind_template_child(widget_class, PgCaptionBar, hide_button);
}

static void
pg_caption_bar_init(PgCaptionBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
