#include "ui/present/caption-bar.h"

#include "base/properties.h"
#include "base/signals.h"
#include "model/numbering.h"
#include "studio/fine-steps.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgCaptionBar {
  PgComponent parent_instance;
};

G_DEFINE_FINAL_TYPE(PgCaptionBar, pg_caption_bar, PG_TYPE_COMPONENT)

enum {
  PROP_TEXT = 1,
  PROP_FIGURE,
  PROP_ANSWER,
  PROP_HAS_ANSWER,
  PROP_CONCEALED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* The drawing is captioned with its task. A trace has no caption here, since PgTraceView has room
 * for its whole sentence. */
static PgCaption
describe_step(PgStudio *studio)
{
  PgPlayback *playback = studio != NULL ? pg_studio_get_playback(studio) : NULL;
  const PgPuzzle *puzzle = studio != NULL ? pg_studio_get_puzzle(studio) : NULL;

  if (puzzle == NULL || pg_trace_of(pg_playback_get_timeline(playback)) != NULL)
    return (PgCaption){0};
  if (pg_playback_get_step(playback) == 0)
    return (PgCaption){pg_describe_task(puzzle)};
  return pg_timeline_describe(pg_playback_get_timeline(playback), pg_playback_get_step(playback));
}

static const char *
get_answer(PgStudio *studio)
{
  /* The answer to a puzzle of the Design page is beside the board, in PgKindUi.slide_panel. */
  if (studio == NULL || pg_studio_is_concealed(studio) ||
      pg_is_answered_in_design(pg_studio_get_puzzle(studio)))
    return NULL;

  const PgAnswer *answer = pg_analysis_get_answer(pg_studio_get_analysis(studio));

  return answer != NULL ? answer->headline : _("Solving…");
}

static void
pg_caption_bar_attach(PgComponent *component, PgStudio *studio)
{
  pg_listen(pg_studio_get_playback(studio), "changed", pg_notify_changed, component);
  pg_listen(pg_studio_get_analysis(studio), "changed", pg_notify_changed, component);
  pg_listen(pg_numbering_get_default(), "notify::origin", pg_notify_changed, component);
  pg_listen(studio, "notify::concealed", pg_notify_changed, component);
}

static void
pg_caption_bar_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgStudio *studio = pg_component_get_studio(object);
  g_auto(PgCaption) caption = describe_step(studio);

  switch (id) {
  case PROP_TEXT:
    g_value_set_string(value, caption.text);
    break;
  case PROP_FIGURE:
    g_value_set_string(value, caption.figure);
    break;
  case PROP_ANSWER:
    g_value_set_string(value, get_answer(studio));
    break;
  case PROP_HAS_ANSWER:
    g_value_set_boolean(value, get_answer(studio) != NULL);
    break;
  case PROP_CONCEALED:
    g_value_set_boolean(value, studio != NULL && pg_studio_is_concealed(studio));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_caption_bar_class_init(PgCaptionBarClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_caption_bar_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_caption_bar_attach;

  properties[PROP_TEXT] = g_param_spec_string("text", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_FIGURE] = g_param_spec_string("figure", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_ANSWER] = g_param_spec_string("answer", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_HAS_ANSWER] =
      g_param_spec_boolean("has-answer", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CONCEALED] =
      g_param_spec_boolean("concealed", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name(widget_class, "captionbar");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("caption-bar.ui"));
}

static void
pg_caption_bar_init(PgCaptionBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
