#include "ui/transport.h"

#include "base/words.h"
#include "ui/keys.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* A frame advances the motion by at most this much, so that a stall does not skip the motion. */
#define MAX_FRAME_SECONDS 0.1

struct _PgTransport {
  AdwBin parent_instance;

  GtkWidget *first_button, *previous_button, *play_button, *next_button, *last_button;
  GtkRange *slider;
  GtkLabel *position;

  PgPlayback *playback;
  PgAnalysis *analysis;
  gboolean concealed; /* Whether the number of steps would give the answer away. */
  guint tick_id;
  gint64 last_frame_time;
};

G_DEFINE_FINAL_TYPE(PgTransport, pg_transport, ADW_TYPE_BIN)

static gboolean
on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  PgTransport *self = PG_TRANSPORT(widget);
  gint64 now = gdk_frame_clock_get_frame_time(clock);
  double seconds = (double)(now - self->last_frame_time) / G_USEC_PER_SEC;

  self->last_frame_time = now;
  pg_playback_advance(self->playback, CLAMP(seconds, 0, MAX_FRAME_SECONDS));
  return G_SOURCE_CONTINUE;
}

/* The clock runs only while something moves, so an idle window uses no CPU. */
static void
update_clock(PgTransport *self)
{
  gboolean moving = pg_playback_is_moving(self->playback);

  if (moving && self->tick_id == 0) {
    self->last_frame_time = g_get_monotonic_time();
    self->tick_id = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
  } else if (!moving && self->tick_id != 0) {
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick_id);
    self->tick_id = 0;
  }
}

static char *
describe_position(guint step, guint length)
{
  return g_strdup_printf(_("Step %s of %s"), pg_numeral(step).text, pg_numeral(length).text);
}

/* A label's widths count Latin letters, and a Korean or Japanese character is as wide as two. */
static int
count_width_chars(const char *text)
{
  int width = 0;

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char(c))
    width += g_unichar_iswide(g_utf8_get_char(c)) ? 2 : 1;
  return width;
}

static void
update_position(PgTransport *self, const PgTimeline *timeline, guint step)
{
  g_autofree char *text = NULL;
  g_autofree char *widest = NULL;

  if (timeline == NULL) {
    /* Translators: keep this no longer than "Step 0 of 3", whose place it takes. */
    gtk_label_set_text(self->position, _("Solving…"));
    return;
  }
  text = self->concealed ? g_strdup_printf(_("Step %s"), pg_numeral(step).text)
                         : describe_position(step, timeline->length);
  widest = describe_position(timeline->length, timeline->length);
  gtk_label_set_text(self->position, text);
  /* A label that changed its width would move the slider under the pointer. */
  gtk_label_set_max_width_chars(self->position, count_width_chars(widest));
}

static void
update_play_button(GtkWidget *button, gboolean playing)
{
  const char *icon = playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
  const char *name = playing ? _("Pause") : _("Play");

  /* Setting a tooltip makes a round trip to the display, so an unchanged one is not set again. */
  if (g_strcmp0(name, gtk_widget_get_tooltip_text(button)) != 0)
    gtk_widget_set_tooltip_text(button, name);
  gtk_button_set_icon_name(GTK_BUTTON(button), icon);
  pg_set_accessible_name(button, name);
}

static void
update(PgTransport *self)
{
  const PgTimeline *timeline = pg_analysis_get_timeline(self->analysis);
  guint length = timeline != NULL ? timeline->length : 0;
  guint step = MIN(pg_playback_get_step(self->playback), length);

  update_position(self, timeline, step);
  gtk_adjustment_configure(gtk_range_get_adjustment(self->slider), step, 0, MAX(length, 1), 1,
                           MAX(length / 10, 1), 0);
  gtk_widget_set_sensitive(GTK_WIDGET(self->slider), length > 0);
  gtk_widget_set_visible(GTK_WIDGET(self->slider), !self->concealed);
  gtk_widget_set_hexpand(GTK_WIDGET(self->position), self->concealed);
  gtk_widget_set_sensitive(self->play_button, length > 0 || self->concealed);
  gtk_widget_set_sensitive(self->first_button, step > 0);
  gtk_widget_set_sensitive(self->previous_button, step > 0);
  gtk_widget_set_sensitive(self->next_button, step < length || self->concealed);
  gtk_widget_set_sensitive(self->last_button, step < length || self->concealed);
  update_play_button(self->play_button, pg_playback_is_playing(self->playback));
  update_clock(self);
}

static void
follow_concealment(PgTransport *self, PgStudio *studio)
{
  self->concealed = pg_studio_is_concealed(studio);
  update(self);
}

/* This handles "value-changed", since assistive tools do not emit "change-value". */
static void
on_slider_moved(PgTransport *self)
{
  guint step = (guint)lround(gtk_range_get_value(self->slider));

  if (step != pg_playback_get_step(self->playback))
    pg_playback_seek(self->playback, step);
}

static void
follow_animation_setting(PgTransport *self)
{
  pg_playback_set_animated(self->playback, adw_get_enable_animations(GTK_WIDGET(self)));
}

static void
activate_first(GSimpleAction *action, GVariant *parameter, gpointer playback)
{
  pg_playback_seek(playback, 0);
}

static void
activate_previous(GSimpleAction *action, GVariant *parameter, gpointer playback)
{
  pg_playback_previous(playback);
}

static void
activate_play(GSimpleAction *action, GVariant *parameter, gpointer playback)
{
  pg_playback_toggle(playback);
}

static void
activate_next(GSimpleAction *action, GVariant *parameter, gpointer playback)
{
  pg_playback_next(playback);
}

static void
activate_last(GSimpleAction *action, GVariant *parameter, gpointer playback)
{
  pg_playback_seek(playback, G_MAXUINT);
}

static void
activate_action(GAction *action)
{
  g_action_activate(action, NULL);
}

/* The buttons do not use "action-name", which would tie their sensitivity to the actions. The
 * actions stay enabled, to take keys that are pressed during a solve. */
static void
activate_on_click(GtkWidget *button, GActionMap *actions, const char *name)
{
  pg_listen(button, "clicked", activate_action, g_action_map_lookup_action(actions, name));
}

void
pg_transport_bind(PgTransport *self, PgStudio *studio, GActionMap *actions)
{
  static const GActionEntry entries[] = {
      {"first-step", activate_first}, {"previous-step", activate_previous}, {"play", activate_play},
      {"next-step", activate_next},   {"last-step", activate_last},
  };

  self->playback = g_object_ref(pg_studio_get_playback(studio));
  self->analysis = g_object_ref(pg_studio_get_analysis(studio));
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self->playback);
  activate_on_click(self->first_button, actions, "first-step");
  activate_on_click(self->previous_button, actions, "previous-step");
  activate_on_click(self->play_button, actions, "play");
  activate_on_click(self->next_button, actions, "next-step");
  activate_on_click(self->last_button, actions, "last-step");
  pg_listen(self->playback, "changed", update, self);
  pg_listen(self->analysis, "changed", update, self);
  pg_listen(studio, "notify::concealed", follow_concealment, self);
  pg_listen(gtk_widget_get_settings(GTK_WIDGET(self)), "notify::gtk-enable-animations",
            follow_animation_setting, self);
  follow_animation_setting(self);
}

static void
pg_transport_dispose(GObject *object)
{
  PgTransport *self = PG_TRANSPORT(object);

  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_TRANSPORT);
  g_clear_object(&self->playback);
  g_clear_object(&self->analysis);
  G_OBJECT_CLASS(pg_transport_parent_class)->dispose(object);
}

static void
pg_transport_class_init(PgTransportClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_transport_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("transport.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgTransport, first_button);
  gtk_widget_class_bind_template_child(widget_class, PgTransport, previous_button);
  gtk_widget_class_bind_template_child(widget_class, PgTransport, play_button);
  gtk_widget_class_bind_template_child(widget_class, PgTransport, next_button);
  gtk_widget_class_bind_template_child(widget_class, PgTransport, last_button);
  gtk_widget_class_bind_template_child(widget_class, PgTransport, slider);
  gtk_widget_class_bind_template_child(widget_class, PgTransport, position);
  gtk_widget_class_bind_template_callback(widget_class, on_slider_moved);
}

static void
pg_transport_init(PgTransport *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  pg_return_focus_after_clicks(GTK_WIDGET(self->slider));
  /* The window's keys replace the slider's own, whose Page Down goes backwards. */
  pg_keys_attach(GTK_WIDGET(self->slider));
}
