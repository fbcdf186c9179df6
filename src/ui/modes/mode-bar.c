#include "ui/modes/mode-bar.h"

#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <math.h>

struct _PgModeBar {
  GtkBox parent_instance;

  GtkLabel *heading, *sentence;
  GtkSpinButton *number;
  GtkButton *proceed_button, *finish_button;
  GtkWidget *answer_button;

  PgStudio *studio;
  guint tick_id;
  gint64 last_frame_time;
};

G_DEFINE_FINAL_TYPE(PgModeBar, pg_mode_bar, GTK_TYPE_BOX)

static gboolean
on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  PgModeBar *self = PG_MODE_BAR(widget);
  gint64 elapsed = MAX(gdk_frame_clock_get_frame_time(clock) - self->last_frame_time, 0);

  self->last_frame_time += elapsed;
  pg_mode_advance(pg_studio_get_mode(self->studio),
                  adw_get_enable_animations(widget) ? (double)elapsed / G_USEC_PER_SEC : INFINITY);
  return G_SOURCE_CONTINUE;
}

static void
run_clock(PgModeBar *self, gboolean wanted)
{
  if (wanted == (self->tick_id != 0))
    return;
  if (!wanted)
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick_id);
  self->tick_id = wanted ? gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL) : 0;
  self->last_frame_time = g_get_monotonic_time();
}

static void
on_number_changed(PgModeBar *self)
{
  PgMode *mode = pg_studio_get_mode(self->studio);

  if (mode != NULL)
    pg_mode_set_number(mode, gtk_spin_button_get_value_as_int(self->number));
}

static void
on_number_entered(PgModeBar *self)
{
  gtk_spin_button_update(self->number);
  gtk_widget_activate_action(GTK_WIDGET(self), "win.mode-proceed", NULL);
}

static void
show_number(PgModeBar *self, const PgModeStatus *status)
{
  gtk_widget_set_visible(GTK_WIDGET(self->number), status->number_name != NULL);
  if (status->number_name == NULL)
    return;
  pg_set_accessible_name(self->number, status->number_name);
  g_signal_handlers_block_by_func(self->number, on_number_changed, self);
  gtk_spin_button_set_range(self->number, 0, status->max_number);
  gtk_spin_button_set_value(self->number, status->number);
  g_signal_handlers_unblock_by_func(self->number, on_number_changed, self);
}

static void
show_command(GtkButton *button, const char *label)
{
  gtk_widget_set_visible(GTK_WIDGET(button), label != NULL);
  if (label != NULL && g_strcmp0(label, gtk_button_get_label(button)) != 0) {
    gtk_button_set_label(button, label);
    pg_set_accessible_name(button, label);
  }
}

/* Setting a text again would lay the window out in every frame of a motion. */
static void
show_text(GtkLabel *label, const char *text)
{
  if (!g_str_equal(text, gtk_label_get_text(label)))
    gtk_label_set_text(label, text);
}

static void
update(PgModeBar *self)
{
  PgMode *mode = pg_studio_get_mode(self->studio);
  g_auto(PgModeStatus) status = mode != NULL ? pg_mode_describe(mode) : (PgModeStatus){0};

  gtk_widget_set_visible(GTK_WIDGET(self), mode != NULL);
  run_clock(self, status.moving);
  if (mode == NULL)
    return;
  show_text(self->heading, status.heading);
  show_text(self->sentence, status.sentence);
  show_number(self, &status);
  show_command(self->proceed_button, status.commands[PG_COMMAND_PROCEED]);
  show_command(self->finish_button, status.commands[PG_COMMAND_FINISH]);
  gtk_widget_set_visible(self->answer_button, status.withholds_answer);
  pg_set_css_class(self, "good", status.tone == PG_TONE_GOOD);
  pg_set_css_class(self, "bad", status.tone == PG_TONE_BAD);
}

GtkWidget *
pg_mode_bar_new(PgStudio *studio)
{
  PgModeBar *self = g_object_new(PG_TYPE_MODE_BAR, NULL);

  self->studio = g_object_ref(studio);
  pg_listen(studio, "notify::mode", update, self);
  pg_listen(studio, "mode-progressed", update, self);
  update(self);
  return GTK_WIDGET(self);
}

static void
pg_mode_bar_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), PG_TYPE_MODE_BAR);
  G_OBJECT_CLASS(pg_mode_bar_parent_class)->dispose(object);
  g_clear_object(&PG_MODE_BAR(object)->studio);
}

static void
pg_mode_bar_class_init(PgModeBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_mode_bar_dispose;
  gtk_widget_class_set_css_name(widget_class, "modebar");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("mode-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgModeBar, heading);
  gtk_widget_class_bind_template_child(widget_class, PgModeBar, sentence);
  gtk_widget_class_bind_template_child(widget_class, PgModeBar, number);
  gtk_widget_class_bind_template_child(widget_class, PgModeBar, proceed_button);
  gtk_widget_class_bind_template_child(widget_class, PgModeBar, finish_button);
  gtk_widget_class_bind_template_child(widget_class, PgModeBar, answer_button);
  gtk_widget_class_bind_template_callback(widget_class, on_number_changed);
}

static void
pg_mode_bar_init(PgModeBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  /* A spin button has no "activate" of its own before GTK 4.14, but its text has. */
  pg_listen(gtk_editable_get_delegate(GTK_EDITABLE(self->number)), "activate", on_number_entered,
            self);
}
