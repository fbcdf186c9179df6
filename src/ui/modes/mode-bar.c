#include "ui/modes/mode-bar.h"

#include "base/properties.h"
#include "base/signals.h"
#include "model/numbering.h"
#include "ui/accessible.h"
#include "ui/frame-timer.h"
#include "ui/resource-path.h"
#include "ui/style.h"

#include <math.h>

struct _PgModeBar {
  PgComponent parent_instance;

  GtkSpinButton *number;
  GtkButton *next_button;

  PgModeStatus status; /* The status is empty while there is no mode. */
  PgFrameTimer timer;
};

G_DEFINE_FINAL_TYPE(PgModeBar, pg_mode_bar, PG_TYPE_COMPONENT)

enum {
  PROP_HEADING = 1,
  PROP_SENTENCE,
  PROP_TONE,
  PROP_MOVING,
  PROP_HAS_NUMBER,
  PROP_NUMBER_NAME,
  PROP_NUMBER,
  PROP_MAX_NUMBER,
  PROP_CAN_PROCEED,
  PROP_PROCEED_LABEL,
  PROP_CAN_FINISH,
  PROP_FINISH_LABEL,
  PROP_WITHHOLDS_ANSWER,
  PROP_HAS_OTHER_PUZZLES,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static PgMode *
get_mode(PgModeBar *self)
{
  PgStudio *studio = pg_component_get_studio(self);

  return studio != NULL ? pg_studio_get_mode(studio) : NULL;
}

static const char *
get_command(PgModeBar *self, PgCommand command)
{
  return self->status.commands[command] != NULL ? self->status.commands[command] : "";
}

/* The bar offers no other puzzle in a presentation, whose slide has buttons for turning. Nor does
 * it in a mode that edits or has its own board, because turning would throw that work away. */
static gboolean
has_other_puzzles(PgModeBar *self)
{
  PgStudio *studio = pg_component_get_studio(self);

  if (get_mode(self) == NULL || PG_MODE_GET_CLASS(get_mode(self))->edits_puzzle ||
      pg_mode_has_own_board(get_mode(self)) ||
      pg_presentation_is_running(pg_studio_get_presentation(studio)))
    return FALSE;
  return pg_document_can_turn(pg_studio_get_document(studio), -1) ||
         pg_document_can_turn(pg_studio_get_document(studio), 1);
}

static void
follow_mode(PgModeBar *self)
{
  pg_mode_status_clear(&self->status);
  self->status = get_mode(self) != NULL ? pg_mode_describe(get_mode(self)) : (PgModeStatus){0};
  pg_notify_changed(self);
}

static void
advance(GtkWidget *widget, double seconds)
{
  pg_mode_advance(get_mode(PG_MODE_BAR(widget)),
                  adw_get_enable_animations(widget) ? seconds : INFINITY);
}

static void
update_clock(PgModeBar *self)
{
  pg_frame_timer_set(&self->timer, GTK_WIDGET(self), self->status.moving, advance);
}

static void
show_tone(PgModeBar *self)
{
  pg_set_css_class(self, "good", self->status.tone == PG_TONE_GOOD);
  pg_set_css_class(self, "bad", self->status.tone == PG_TONE_BAD);
  gtk_button_set_has_frame(self->next_button, self->status.tone == PG_TONE_GOOD);
}

static void
name_number(PgModeBar *self)
{
  if (self->status.number_name != NULL)
    pg_set_accessible_name(self->number, self->status.number_name);
}

static void
on_number_changed(PgModeBar *self, GtkSpinButton *button)
{
  guint number = gtk_spin_button_get_value_as_int(button);

  if (self->status.number_name != NULL && number != self->status.number)
    pg_mode_set_number(get_mode(self), number);
}

static void
pg_mode_bar_attach(PgComponent *component, PgStudio *studio)
{
  PgModeBar *self = PG_MODE_BAR(component);

  pg_listen(studio, "notify::mode", follow_mode, self);
  pg_listen(studio, "mode-progressed", follow_mode, self);
  pg_listen(pg_numbering_get_default(), "notify::origin", follow_mode, self);
  pg_listen(pg_studio_get_document(studio), "notify::has-previous", pg_notify_changed, self);
  pg_listen(pg_studio_get_document(studio), "notify::has-next", pg_notify_changed, self);
  pg_listen(pg_studio_get_presentation(studio), "notify::running", pg_notify_changed, self);
  follow_mode(self);
}

static void
pg_mode_bar_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgModeBar *self = PG_MODE_BAR(object);

  switch (id) {
  case PROP_HEADING:
    g_value_set_string(value, self->status.heading);
    break;
  case PROP_SENTENCE:
    g_value_set_string(value, self->status.sentence);
    break;
  case PROP_TONE:
    g_value_set_uint(value, self->status.tone);
    break;
  case PROP_MOVING:
    g_value_set_boolean(value, self->status.moving);
    break;
  case PROP_HAS_NUMBER:
    g_value_set_boolean(value, self->status.number_name != NULL);
    break;
  case PROP_NUMBER_NAME:
    g_value_set_string(value, self->status.number_name);
    break;
  case PROP_NUMBER:
    g_value_set_uint(value, self->status.number);
    break;
  case PROP_MAX_NUMBER:
    g_value_set_uint(value, self->status.max_number);
    break;
  case PROP_CAN_PROCEED:
    g_value_set_boolean(value, self->status.commands[PG_COMMAND_PROCEED] != NULL);
    break;
  case PROP_PROCEED_LABEL:
    g_value_set_string(value, get_command(self, PG_COMMAND_PROCEED));
    break;
  case PROP_CAN_FINISH:
    g_value_set_boolean(value, self->status.commands[PG_COMMAND_FINISH] != NULL);
    break;
  case PROP_FINISH_LABEL:
    g_value_set_string(value, get_command(self, PG_COMMAND_FINISH));
    break;
  case PROP_WITHHOLDS_ANSWER:
    g_value_set_boolean(value, self->status.withholds_answer);
    break;
  case PROP_HAS_OTHER_PUZZLES:
    g_value_set_boolean(value, has_other_puzzles(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_mode_bar_finalize(GObject *object)
{
  pg_mode_status_clear(&PG_MODE_BAR(object)->status);
  G_OBJECT_CLASS(pg_mode_bar_parent_class)->finalize(object);
}

static void
pg_mode_bar_class_init(PgModeBarClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_mode_bar_get_property;
  object_class->finalize = pg_mode_bar_finalize;
  PG_COMPONENT_CLASS(class)->attach = pg_mode_bar_attach;

  properties[PROP_HEADING] = g_param_spec_string("heading", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_SENTENCE] = g_param_spec_string("sentence", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_TONE] = g_param_spec_uint("tone", NULL, NULL, 0, G_MAXUINT, 0, PG_PARAM_READABLE);
  properties[PROP_MOVING] = g_param_spec_boolean("moving", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HAS_NUMBER] =
      g_param_spec_boolean("has-number", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_NUMBER_NAME] =
      g_param_spec_string("number-name", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_NUMBER] =
      g_param_spec_uint("number", NULL, NULL, 0, G_MAXUINT, 0, PG_PARAM_READABLE);
  properties[PROP_MAX_NUMBER] =
      g_param_spec_uint("max-number", NULL, NULL, 0, G_MAXUINT, 0, PG_PARAM_READABLE);
  properties[PROP_CAN_PROCEED] =
      g_param_spec_boolean("can-proceed", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_PROCEED_LABEL] =
      g_param_spec_string("proceed-label", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_CAN_FINISH] =
      g_param_spec_boolean("can-finish", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_FINISH_LABEL] =
      g_param_spec_string("finish-label", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_WITHHOLDS_ANSWER] =
      g_param_spec_boolean("withholds-answer", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HAS_OTHER_PUZZLES] =
      g_param_spec_boolean("has-other-puzzles", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name(widget_class, "modebar");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("mode-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgModeBar, number);
  gtk_widget_class_bind_template_child(widget_class, PgModeBar, next_button);
  gtk_widget_class_bind_template_callback(widget_class, update_clock);
  gtk_widget_class_bind_template_callback(widget_class, show_tone);
  gtk_widget_class_bind_template_callback(widget_class, name_number);
  gtk_widget_class_bind_template_callback(widget_class, on_number_changed);
}

static void
pg_mode_bar_init(PgModeBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
