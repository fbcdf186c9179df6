#include "ui/puyo/score-section.h"

#include "base/properties.h"
#include "base/signals.h"
#include "base/words.h"
#include "kinds/puyo/links.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/score-sheet.h"
#include "kinds/puyo/tray.h"
#include "ui/accessible.h"
#include "ui/design/result-grid.h"
#include "ui/labels.h"
#include "ui/resource-path.h"
#include "ui/style.h"

#include <glib/gi18n.h>

/* What the section shows. It is all zeros without a score. */
typedef struct {
  guint n_links;
  guint link;     /* The link that is on the board, from 1; or 0. */
  guint turn;     /* The turn whose chain it is, from 1; or 0 for the drawing's own chain. */
  gint64 garbage; /* What the chain sends up to `link`, or in all if that is 0. */
} State;

struct _PgScoreSection {
  PgComponent parent_instance;

  GtkDrawingArea *tray_area;
  PgResultGrid *formulas;

  PgLiveResult *score; /* Its result is a GArray of PgPuyoScoreLines. */
};

G_DEFINE_FINAL_TYPE(PgScoreSection, pg_score_section, PG_TYPE_COMPONENT)

enum {
  PROP_HAS_SCORE = 1,
  PROP_HEADING,
  PROP_CAPTION,
  PROP_TRAY_NAME,
  PROP_SELECTED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static PgPlayback *
get_playback(PgScoreSection *self)
{
  return pg_studio_get_playback(pg_component_get_studio(self));
}

/* The result has no field unless the steps are moves that set off a chain. */
static PgNazoChain
find_played_chain(PgScoreSection *self)
{
  return pg_nazo_replay_find_chain(pg_playback_get_timeline(get_playback(self)),
                                   pg_playback_get_step(get_playback(self)));
}

/* Returns the step before the first link, or -1 if the links are not among the steps. */
static gint64
find_start(PgScoreSection *self)
{
  PgNazoChain played = find_played_chain(self);

  if (played.field != NULL)
    return played.landing_step;
  return pg_puyo_is_links(pg_playback_get_timeline(get_playback(self))) ? 0 : -1;
}

static State
get_state(PgScoreSection *self)
{
  const GArray *lines = pg_live_result_get(self->score);
  State state = {0};

  if (lines == NULL || lines->len == 0 || pg_studio_hides_answer(pg_component_get_studio(self)))
    return state;

  guint step = pg_playback_get_step(get_playback(self));
  gint64 start = find_start(self);

  state.n_links = lines->len;
  state.link = start >= 0 && step > start && step - start <= lines->len ? step - (guint)start : 0;
  state.turn = find_played_chain(self).turn;
  state.garbage =
      g_array_index(lines, PgPuyoScoreLine, (state.link > 0 ? state.link : lines->len) - 1).garbage;
  return state;
}

static char *
phrase_heading(State state)
{
  if (state.turn == 0)
    return g_strdup(_("Score"));
  /* Translators: a turn is one pair or drop of a puzzle. */
  return g_strdup_printf(_("Score of Turn %s"), pg_numeral(state.turn).text);
}

static char *
phrase_garbage(State state)
{
  PgNumeral count = pg_numeral(state.garbage);

  if (state.link == 0)
    return g_strdup_printf(ngettext("%s garbage puyo sent", "%s garbage puyos sent", state.garbage),
                           count.text);
  return g_strdup_printf(ngettext("%s garbage puyo sent up to chain %s",
                                  "%s garbage puyos sent up to chain %s", state.garbage),
                         count.text, pg_numeral(state.link).text);
}

static char *
name_tray(State state)
{
  PgTray tray = pg_tray_fill(state.garbage);
  g_autofree char *icons = pg_tray_describe(&tray);

  return g_strdup_printf(_("Garbage tray: %s"), icons);
}

static void
draw_tray(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  PgTray tray = pg_tray_fill(get_state(self).garbage);

  if (height > 0)
    pg_paint_tray(cr, &tray, pg_get_style(), height, width);
}

static void
on_tray_changed(GtkWidget *area)
{
  pg_set_accessible_name(area, gtk_widget_get_tooltip_text(area));
  gtk_widget_queue_draw(area);
}

static GtkWidget *
create_formula(PgScoreSection *self, guint position)
{
  const GArray *lines = pg_live_result_get(self->score);
  const PgPuyoScoreLine *line = &g_array_index(lines, PgPuyoScoreLine, position);
  PgNumeral link = pg_numeral(position + 1);
  g_autofree char *formula = pg_puyo_score_formula(&line->tally, (int)position + 1);
  g_autofree char *sum = g_strdup_printf("%s = %s", formula, pg_numeral(line->score).text);
  /* Translators: read aloud for a round of pops, with its number and the sum of its score. */
  g_autofree char *name = g_strdup_printf(_("Chain %s: %s"), link.text, sum);
  GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, NULL);
  GtkWidget *number = pg_row_number_label_new();

  gtk_label_set_text(GTK_LABEL(number), link.text);
  gtk_box_append(row, number);
  gtk_box_append(row,
                 g_object_new(GTK_TYPE_LABEL, "label", sum, "xalign", 0.0F, "wrap", TRUE, NULL));
  return pg_result_grid_item_new(GTK_WIDGET(row), name);
}

static void
show_link(PgScoreSection *self, guint position)
{
  gint64 start = find_start(self);

  if (start >= 0)
    pg_playback_show(get_playback(self), (guint)start + position + 1);
}

static void
follow_score(PgScoreSection *self)
{
  const GArray *lines = pg_live_result_get(self->score);

  pg_result_grid_set_items(self->formulas, 0, lines != NULL ? lines->len : 0);
  pg_notify_changed(self);
}

/* The score waits for the answer and its steps, and is withdrawn when they are. */
static void
follow_steps(PgScoreSection *self)
{
  PgStudio *studio = pg_component_get_studio(self);
  PgAnalysis *analysis = pg_studio_get_analysis(studio);
  const PgPuzzle *played = find_played_chain(self).field;
  gboolean mapped = gtk_widget_get_mapped(GTK_WIDGET(self));

  pg_live_result_set_active(self->score, mapped && pg_analysis_is_complete(analysis));
  pg_live_result_follow(self->score, played != NULL ? played : pg_studio_get_puzzle(studio),
                        PG_KEEP_BRIEFLY);
  if (!mapped || pg_analysis_get_timeline(analysis) == NULL)
    pg_live_result_drop_outgoing(self->score);
  pg_notify_changed(self);
}

static gboolean
is_field(const PgPuzzle *puzzle)
{
  return puzzle->kind == &pg_puyo_kind;
}

static gpointer
make_score_sheet(const PgSearchInput *input, gboolean *complete)
{
  return pg_puyo_score_sheet(input->puzzle, input->limits->cancellable);
}

static void
pg_score_section_attach(PgComponent *self, PgStudio *studio)
{
  pg_listen(pg_studio_get_analysis(studio), "changed", follow_steps, self);
  pg_listen(pg_studio_get_playback(studio), "changed", follow_steps, self);
  pg_listen(studio, "notify::hides-answer", pg_notify_changed, self);
}

GtkWidget *
pg_score_section_new(PgStudio *studio)
{
  return g_object_new(PG_TYPE_SCORE_SECTION, "studio", studio, NULL);
}

static void
pg_score_section_finalize(GObject *object)
{
  g_object_unref(PG_SCORE_SECTION(object)->score);
  G_OBJECT_CLASS(pg_score_section_parent_class)->finalize(object);
}

static void
pg_score_section_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgScoreSection *self = PG_SCORE_SECTION(object);
  State state = get_state(self);

  switch (id) {
  case PROP_HAS_SCORE:
    g_value_set_boolean(value, state.n_links > 0);
    break;
  case PROP_HEADING:
    g_value_take_string(value, phrase_heading(state));
    break;
  case PROP_CAPTION:
    g_value_take_string(value, phrase_garbage(state));
    break;
  case PROP_TRAY_NAME:
    g_value_take_string(value, name_tray(state));
    break;
  case PROP_SELECTED:
    g_value_set_int(value, (int)state.link - 1);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_score_section_class_init(PgScoreSectionClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_score_section_get_property;
  object_class->finalize = pg_score_section_finalize;
  PG_COMPONENT_CLASS(class)->attach = pg_score_section_attach;

  properties[PROP_HAS_SCORE] =
      g_param_spec_boolean("has-score", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_HEADING] = g_param_spec_string("heading", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_CAPTION] = g_param_spec_string("caption", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_TRAY_NAME] =
      g_param_spec_string("tray-name", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_SELECTED] =
      g_param_spec_int("selected", NULL, NULL, -1, G_MAXINT, -1, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("score-section.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgScoreSection, tray_area);
  gtk_widget_class_bind_template_child(widget_class, PgScoreSection, formulas);
  gtk_widget_class_bind_template_callback(widget_class, follow_steps);
  gtk_widget_class_bind_template_callback(widget_class, on_tray_changed);
  gtk_widget_class_bind_template_callback(widget_class, create_formula);
  gtk_widget_class_bind_template_callback(widget_class, show_link);
}

static void
pg_score_section_init(PgScoreSection *self)
{
  static const PgSearch scoring = {is_field, make_score_sheet, (GDestroyNotify)g_array_unref};

  self->score =
      pg_live_result_new(&scoring, (PgLiveTiming){PG_LANE_FOREGROUND, .grace_milliseconds = 200});
  pg_listen(self->score, "result-changed", follow_score, self);
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(self->tray_area, draw_tray, self, NULL);
  pg_watch_style(GTK_WIDGET(self->tray_area), G_CALLBACK(gtk_widget_queue_draw));
}
