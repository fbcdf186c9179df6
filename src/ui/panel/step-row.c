#include "ui/panel/step-row.h"

#include "base/words.h"
#include "ui/spot-icon.h"
#include "ui/widgets.h"

struct _PgStepRow {
  GtkBox parent_instance;

  GtkWidget *number, *icon, *text, *figure;
};

G_DEFINE_FINAL_TYPE(PgStepRow, pg_step_row, GTK_TYPE_BOX)

static void
show(PgStepRow *self, gboolean is_heading, const char *text, const char *figure)
{
  gtk_widget_set_visible(self->number, !is_heading);
  gtk_widget_set_visible(self->icon, !is_heading);
  pg_set_css_class(self->text, "heading", is_heading);
  gtk_label_set_text(GTK_LABEL(self->text), text);
  pg_show_text(self->figure, figure);
  pg_set_accessible_name(gtk_widget_get_parent(GTK_WIDGET(self)), text);
}

void
pg_step_row_show_step(PgStepRow *self, const PgTimeline *timeline, guint step)
{
  g_auto(PgCaption) caption = pg_timeline_describe(timeline, step);

  gtk_label_set_text(GTK_LABEL(self->number), pg_numeral(step).text);
  pg_spot_icon_set(PG_SPOT_ICON(self->icon), timeline->puzzle->kind, caption.icon);
  show(self, FALSE, caption.text, caption.figure);
}

void
pg_step_row_show_section(PgStepRow *self, const PgTimeline *timeline, guint section)
{
  show(self, TRUE, timeline->sections[section].title, NULL);
}

static void
pg_step_row_class_init(PgStepRowClass *class)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "step");
}

static void
pg_step_row_init(PgStepRow *self)
{
  self->number = pg_row_number_label_new();
  self->icon = g_object_new(PG_TYPE_SPOT_ICON, NULL);
  self->text = pg_label_new(NULL);
  self->figure = pg_figure_label_new();

  gtk_widget_add_css_class(self->figure, "aside");
  gtk_label_set_ellipsize(GTK_LABEL(self->text), PANGO_ELLIPSIZE_NONE);
  gtk_label_set_wrap(GTK_LABEL(self->text), TRUE);
  gtk_label_set_wrap_mode(GTK_LABEL(self->text), PANGO_WRAP_WORD_CHAR);
  /* With a maximum of 1, the label wraps in the width that is left and never widens the panel. */
  gtk_label_set_max_width_chars(GTK_LABEL(self->text), 1);
  gtk_widget_set_hexpand(self->text, TRUE);
  gtk_box_set_spacing(GTK_BOX(self), 8);
  gtk_box_append(GTK_BOX(self), self->number);
  gtk_box_append(GTK_BOX(self), self->icon);
  gtk_box_append(GTK_BOX(self), self->text);
  gtk_box_append(GTK_BOX(self), self->figure);
}
