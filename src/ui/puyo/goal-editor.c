#include "ui/puyo/goal-editor.h"

#include "kinds/puyo/nazo/goal-words.h"
#include "ui/puyo/editing.h"
#include "ui/puyo/goal-form.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

struct _PgGoalEditor {
  GtkBox parent_instance;

  GtkToggleButton *toggle;
  GtkLabel *sentence;
  GtkWidget *form; /* The form is made on first use, since its drop-downs are slow to build. */

  PgStudio *studio;
};

G_DEFINE_FINAL_TYPE(PgGoalEditor, pg_goal_editor, GTK_TYPE_BOX)

static void
update(PgGoalEditor *self)
{
  g_autofree char *sentence = pg_puyo_goal_describe(&pg_get_nazo_setup(self->studio)->goal);

  gtk_label_set_text(self->sentence, sentence);
  pg_set_accessible_description(self->toggle, sentence);
}

static void
on_toggled(PgGoalEditor *self)
{
  if (self->form == NULL) {
    self->form = pg_goal_form_new(self->studio);
    gtk_box_append(GTK_BOX(self), self->form);
  }
  gtk_widget_set_visible(self->form, gtk_toggle_button_get_active(self->toggle));
}

GtkWidget *
pg_goal_editor_new(PgStudio *studio)
{
  PgGoalEditor *self = g_object_new(PG_TYPE_GOAL_EDITOR, NULL);

  self->studio = g_object_ref(studio);
  pg_listen(pg_studio_get_document(studio), "changed", update, self);
  pg_listen(self->toggle, "toggled", on_toggled, self);
  update(self);
  return GTK_WIDGET(self);
}

static void
pg_goal_editor_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), PG_TYPE_GOAL_EDITOR);
  G_OBJECT_CLASS(pg_goal_editor_parent_class)->dispose(object);
  g_clear_object(&PG_GOAL_EDITOR(object)->studio);
}

static void
pg_goal_editor_class_init(PgGoalEditorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_goal_editor_dispose;
  gtk_widget_class_set_css_name(widget_class, "goal");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("goal-editor.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgGoalEditor, toggle);
  gtk_widget_class_bind_template_child(widget_class, PgGoalEditor, sentence);
}

static void
pg_goal_editor_init(PgGoalEditor *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
