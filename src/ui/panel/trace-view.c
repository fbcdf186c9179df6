#include "ui/panel/trace-view.h"

#include "base/words.h"
#include "studio/fine-steps.h"
#include "ui/panel/code-view.h"
#include "ui/resource-path.h"
#include "ui/spot-icon.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum {
  COLUMNS = 2 /* The counters and the legend each have this many columns. */
};

static const struct {
  PgMark mark;
  const char *name;
} legend_entries[] = {
    {PG_MARK_SCAN, N_("Scan position")},
    {PG_MARK_CURRENT, N_("Current cell")},
    {PG_MARK_FRONTIER, N_("In the queue")},
    {PG_MARK_VISITED, N_("Visited")},
};

struct _PgTraceView {
  AdwBin parent_instance;

  GtkLabel *sentence, *queue_length;
  GtkWidget *details;
  PgCodeView *code;
  GtkBox *queue;
  GtkGrid *counters, *legend;

  GtkWidget *queued[PG_TRACE_MAX_QUEUED], *more_queued;
  GtkWidget *counter_names[PG_TRACE_MAX_COUNTERS], *counter_values[PG_TRACE_MAX_COUNTERS];
  GtkWidget *legend_icons[G_N_ELEMENTS(legend_entries)];

  PgAnalysis *analysis;
  PgPlayback *playback;
};

G_DEFINE_FINAL_TYPE(PgTraceView, pg_trace_view, ADW_TYPE_BIN)

static void
show_sentence(PgTraceView *self, const PgTimeline *timeline, guint step)
{
  g_auto(PgCaption) caption = {0};

  if (step > 0)
    caption = pg_timeline_describe(timeline, step);
  gtk_label_set_text(self->sentence,
                     step > 0 ? caption.text : _("Step forwards to follow the algorithm."));
}

static void
show_queue(PgTraceView *self, const PgTraceState *state)
{
  g_autofree char *length =
      g_strdup_printf(ngettext("Queue: %s cell", "Queue: %s cells", state->queue_length),
                      pg_numeral(state->queue_length).text);

  gtk_label_set_text(self->queue_length, state->queue_length > 0 ? length : _("Queue: empty"));
  for (guint i = 0; i < PG_TRACE_MAX_QUEUED; i++) {
    g_autofree char *place = NULL;

    gtk_widget_set_visible(self->queued[i], i < state->queue_length);
    if (i >= state->queue_length)
      continue;
    /* Translators: a cell's row, then its column. */
    place = g_strdup_printf(_("%d, %d"), state->queue[i].y + 1, state->queue[i].x + 1);
    gtk_label_set_text(GTK_LABEL(self->queued[i]), place);
  }
  gtk_widget_set_visible(self->more_queued, state->queue_length > PG_TRACE_MAX_QUEUED);
}

static void
show_counters(PgTraceView *self, const PgTraceState *state)
{
  for (guint i = 0; i < PG_TRACE_MAX_COUNTERS; i++) {
    gtk_widget_set_visible(gtk_widget_get_parent(self->counter_names[i]), i < state->n_counters);
    if (i >= state->n_counters)
      continue;
    gtk_label_set_text(GTK_LABEL(self->counter_names[i]), state->counters[i].name);
    gtk_label_set_text(GTK_LABEL(self->counter_values[i]),
                       pg_numeral(state->counters[i].value).text);
  }
}

static void
show_legend(PgTraceView *self, const PgKind *kind)
{
  for (gsize i = 0; i < G_N_ELEMENTS(legend_entries); i++)
    pg_spot_icon_set(PG_SPOT_ICON(self->legend_icons[i]), kind,
                     (PgSpot){.marks = legend_entries[i].mark});
}

/* The analysis keeps its outgoing trace during an edit, so that nothing flickers. */
static void
update(PgTraceView *self)
{
  const PgTimeline *timeline = pg_analysis_get_timeline(self->analysis);
  const PgTrace *trace = pg_trace_of(timeline);
  guint step = 0;
  PgTraceState state;

  gtk_widget_set_visible(self->details, trace != NULL);
  if (trace == NULL) {
    gtk_label_set_text(self->sentence, _("Solving…"));
    return;
  }
  if (timeline == pg_playback_get_timeline(self->playback))
    step = pg_playback_get_step(self->playback);
  state = pg_trace_inspect(trace, step);
  show_sentence(self, timeline, step);
  pg_code_view_show(self->code, trace->code, trace->n_lines, state.line);
  show_queue(self, &state);
  show_counters(self, &state);
  show_legend(self, timeline->puzzle->kind);
}

void
pg_trace_view_bind(PgTraceView *self, PgStudio *studio)
{
  self->analysis = g_object_ref(pg_studio_get_analysis(studio));
  self->playback = g_object_ref(pg_studio_get_playback(studio));
  pg_listen(self->analysis, "changed", update, self);
  pg_listen(self->playback, "changed", update, self);
  update(self);
}

static void
pg_trace_view_dispose(GObject *object)
{
  PgTraceView *self = PG_TRACE_VIEW(object);

  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_TRACE_VIEW);
  g_clear_object(&self->analysis);
  g_clear_object(&self->playback);
  G_OBJECT_CLASS(pg_trace_view_parent_class)->dispose(object);
}

static void
pg_trace_view_class_init(PgTraceViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_trace_view_dispose;
  gtk_widget_class_set_css_name(widget_class, "trace");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("trace-view.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgTraceView, sentence);
  gtk_widget_class_bind_template_child(widget_class, PgTraceView, details);
  gtk_widget_class_bind_template_child(widget_class, PgTraceView, code);
  gtk_widget_class_bind_template_child(widget_class, PgTraceView, queue_length);
  gtk_widget_class_bind_template_child(widget_class, PgTraceView, queue);
  gtk_widget_class_bind_template_child(widget_class, PgTraceView, counters);
  gtk_widget_class_bind_template_child(widget_class, PgTraceView, legend);
}

static void
attach_pair(GtkGrid *grid, int index, GtkWidget *first, GtkWidget *second)
{
  GtkWidget *pair = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_box_append(GTK_BOX(pair), first);
  gtk_box_append(GTK_BOX(pair), second);
  gtk_grid_attach(grid, pair, index % COLUMNS, index / COLUMNS, 1, 1);
}

static void
pg_trace_view_init(PgTraceView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int i = 0; i < PG_TRACE_MAX_QUEUED; i++) {
    self->queued[i] = gtk_label_new(NULL);
    gtk_box_append(self->queue, self->queued[i]);
  }
  self->more_queued = gtk_label_new("…");
  gtk_box_append(self->queue, self->more_queued);

  for (int i = 0; i < PG_TRACE_MAX_COUNTERS; i++) {
    self->counter_names[i] = pg_label_new("dim-label");
    self->counter_values[i] = pg_figure_label_new();
    gtk_widget_set_hexpand(self->counter_names[i], TRUE);
    attach_pair(self->counters, i, self->counter_names[i], self->counter_values[i]);
  }
  for (int i = 0; i < (int)G_N_ELEMENTS(legend_entries); i++) {
    GtkWidget *name = pg_label_new("dim-label");

    gtk_label_set_text(GTK_LABEL(name), _(legend_entries[i].name));
    self->legend_icons[i] = g_object_new(PG_TYPE_SPOT_ICON, NULL);
    attach_pair(self->legend, i, self->legend_icons[i], name);
  }
}
