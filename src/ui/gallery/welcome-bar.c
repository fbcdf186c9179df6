#include "ui/gallery/welcome-bar.h"

#include "base/signals.h"
#include "studio/lessons.h"
#include "ui/resource-path.h"

struct _PgWelcomeBar {
  PgComponent parent_instance;
};

G_DEFINE_FINAL_TYPE(PgWelcomeBar, pg_welcome_bar, PG_TYPE_COMPONENT)

static void
dismiss(PgWelcomeBar *self)
{
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void
on_document_reset(PgWelcomeBar *self, PgDocument *document)
{
  if (pg_lesson_recognize(pg_document_get_collection(document)) != &pg_examples)
    dismiss(self);
}

static void
activate_welcome(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_set_visible(self, TRUE);
}

static void
pg_welcome_bar_attach(PgComponent *self, PgStudio *studio)
{
  pg_listen(pg_studio_get_document(studio), "reset", on_document_reset, self);
}

static void
pg_welcome_bar_class_init(PgWelcomeBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  PG_COMPONENT_CLASS(class)->attach = pg_welcome_bar_attach;
  gtk_widget_class_set_css_name(widget_class, "welcomebar");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("welcome-bar.ui"));
  gtk_widget_class_bind_template_callback(widget_class, dismiss);
}

static void
pg_welcome_bar_init(PgWelcomeBar *self)
{
  static const GActionEntry entry = {"welcome", activate_welcome};

  gtk_widget_init_template(GTK_WIDGET(self));
  g_action_map_add_action_entries(G_ACTION_MAP(self), &entry, 1, self);
}
