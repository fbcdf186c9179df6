#include "ui/puyo/score-section.h"

#include "base/words.h"
#include "kinds/puyo/links.h"
#include "kinds/puyo/nazo/replay.h"
#include "kinds/puyo/nazo/searches.h"
#include "kinds/puyo/score-sheet.h"
#include "kinds/puyo/tray.h"
#include "ui/resource-path.h"
#include "ui/row-model.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum {
  MAX_UNSCROLLED_LINKS = 19, /* This is the longest chain on a field of the standard size. */
  SCROLLED_HEIGHT = 200,
};

struct _PgScoreSection {
  GtkBox parent_instance;

  GtkLabel *heading, *caption;
  GtkWidget *details, *tray_area;
  GtkScrolledWindow *scroller;
  GtkListView *view;
  PgRowModel *model;

  PgStudio *studio;
  PgLiveResult *score; /* Its result is a GArray of PgPuyoScoreLines. */
  PgTray tray;
};

G_DEFINE_FINAL_TYPE(PgScoreSection, pg_score_section, GTK_TYPE_BOX)

static GtkWidget *
new_row(gpointer user_data)
{
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append(GTK_BOX(row), pg_row_number_label_new());
  gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE,
                                            "max-width-chars", 1, "hexpand", TRUE, NULL));
  return row;
}

static void
fill_row(GtkListItem *item, gpointer user_data)
{
  PgScoreSection *self = user_data;
  GtkWidget *row = gtk_list_item_get_child(item);
  int link = (int)gtk_list_item_get_position(item) + 1;
  const GArray *lines = pg_live_result_get(self->score);
  const PgPuyoScoreLine *line = &g_array_index(lines, PgPuyoScoreLine, link - 1);
  g_autofree char *formula = pg_puyo_score_formula(&line->tally, link);
  g_autofree char *sum = g_strdup_printf("%s = %s", formula, pg_numeral(line->score).text);
  /* Translators: read aloud for a link of a chain, with its number and the sum of its score. */
  g_autofree char *name = g_strdup_printf(_("Link %s: %s"), pg_numeral(link).text, sum);

  gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(row)), pg_numeral(link).text);
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), sum);
  pg_set_accessible_name(gtk_widget_get_parent(row), name);
}

/* The result has no field unless the steps are moves that set off a chain. */
static PgNazoChain
find_played_chain(PgScoreSection *self)
{
  PgPlayback *playback = pg_studio_get_playback(self->studio);

  return pg_nazo_replay_find_chain(pg_playback_get_timeline(playback),
                                   pg_playback_get_step(playback));
}

/* Returns the step before the first link, or -1 if the links are not among the steps. */
static gint64
find_start(PgScoreSection *self)
{
  PgNazoChain played = find_played_chain(self);

  if (played.field != NULL)
    return played.landing_step;
  return pg_puyo_is_links(pg_playback_get_timeline(pg_studio_get_playback(self->studio))) ? 0 : -1;
}

static void
on_row_chosen(PgScoreSection *self, guint row)
{
  gint64 start = find_start(self);

  if (start >= 0)
    pg_playback_show(pg_studio_get_playback(self->studio), (guint)start + row + 1);
}

static void
draw_tray(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  if (height > 0)
    pg_paint_tray(cr, &PG_SCORE_SECTION(user_data)->tray, pg_get_style(), height, width);
}

/* Shows the garbage that the chain sends up to `link`, or in all if `link` is 0. */
static void
show_garbage(PgScoreSection *self, const GArray *lines, guint link)
{
  guint last = link > 0 ? link : lines->len;
  gint64 garbage = g_array_index(lines, PgPuyoScoreLine, last - 1).garbage;
  g_autofree char *caption = NULL;
  g_autofree char *icons = NULL;
  g_autofree char *name = NULL;

  if (link > 0)
    caption = g_strdup_printf(ngettext("%s garbage puyo sent by the end of link %s",
                                       "%s garbage puyos sent by the end of link %s", garbage),
                              pg_numeral(garbage).text, pg_numeral(link).text);
  else
    caption = g_strdup_printf(ngettext("%s garbage puyo sent", "%s garbage puyos sent", garbage),
                              pg_numeral(garbage).text);
  self->tray = pg_tray_fill(garbage);
  icons = pg_tray_describe(&self->tray);
  name = g_strdup_printf(_("Garbage tray: %s"), icons);
  gtk_label_set_text(self->caption, caption);
  if (g_strcmp0(name, gtk_widget_get_tooltip_text(self->tray_area)) == 0)
    return;
  pg_set_accessible_name(self->tray_area, name);
  gtk_widget_set_tooltip_text(self->tray_area, name);
  gtk_widget_queue_draw(self->tray_area);
}

static const char *
explain_no_score(PgScoreSection *self)
{
  const PgPuzzle *puzzle = pg_editor_get_puzzle(pg_studio_get_editor(self->studio));

  if (puzzle != NULL && pg_nazo_is_puzzle(puzzle))
    return _("When you choose a solution, its score is shown here.");
  return _("Nothing pops, so there is no score.");
}

/* The page itself scrolls, and so gives the list only the least height that it asks for. */
static void
size_list(PgScoreSection *self, guint length)
{
  gboolean scrolls = length > MAX_UNSCROLLED_LINKS;

  gtk_scrolled_window_set_policy(self->scroller, GTK_POLICY_NEVER,
                                 scrolls ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER);
  gtk_scrolled_window_set_min_content_height(self->scroller, scrolls ? SCROLLED_HEIGHT : -1);
}

static void
update(PgScoreSection *self)
{
  const GArray *lines = pg_live_result_get(self->score);
  gboolean shows_score = lines != NULL && !pg_studio_hides_answer(self->studio);
  guint length = shows_score ? lines->len : 0;
  guint step = pg_playback_get_step(pg_studio_get_playback(self->studio));
  gint64 start = find_start(self);
  guint link = start >= 0 && step > start && step - start <= length ? step - (guint)start : 0;
  guint turn = shows_score ? find_played_chain(self).turn : 0;
  /* Translators: a turn is one pair or drop of a puzzle. */
  g_autofree char *of_turn = g_strdup_printf(_("Score of Turn %s"), pg_numeral(turn).text);

  gtk_label_set_text(self->heading, turn > 0 ? of_turn : _("Score"));
  size_list(self, length);
  pg_row_model_update(self->model, length, link > 0 ? link - 1 : GTK_INVALID_LIST_POSITION);
  gtk_widget_set_visible(self->details, length > 0);
  if (length > 0)
    show_garbage(self, lines, link);
  else
    gtk_label_set_text(self->caption, shows_score ? explain_no_score(self) : "");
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

/* The score waits for the answer and its steps, and is withdrawn when they are. */
static void
follow_steps(PgScoreSection *self)
{
  PgAnalysis *analysis = pg_studio_get_analysis(self->studio);
  const PgPuzzle *puzzle = find_played_chain(self).field;
  gboolean mapped = gtk_widget_get_mapped(GTK_WIDGET(self));

  if (puzzle == NULL)
    puzzle = pg_editor_get_puzzle(pg_studio_get_editor(self->studio));
  pg_live_result_set_active(self->score, mapped && pg_analysis_is_complete(analysis));
  pg_live_result_follow(self->score, puzzle, PG_KEEP_BRIEFLY);
  if (!mapped || pg_analysis_get_timeline(analysis) == NULL)
    pg_live_result_drop_outgoing(self->score);
}

GtkWidget *
pg_score_section_new(PgStudio *studio)
{
  PgScoreSection *self = g_object_new(PG_TYPE_SCORE_SECTION, NULL);

  self->studio = g_object_ref(studio);
  pg_listen(pg_studio_get_analysis(studio), "changed", follow_steps, self);
  pg_listen(pg_studio_get_playback(studio), "changed", follow_steps, self);
  pg_listen(pg_studio_get_playback(studio), "changed", update, self);
  pg_listen(studio, "notify::concealed", update, self);
  pg_listen(studio, "notify::mode", update, self);
  g_signal_connect_after(self, "map", G_CALLBACK(follow_steps), NULL);
  return GTK_WIDGET(self);
}

static void
pg_score_section_dispose(GObject *object)
{
  PgScoreSection *self = PG_SCORE_SECTION(object);

  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_SCORE_SECTION);
  G_OBJECT_CLASS(pg_score_section_parent_class)->dispose(object);
  g_clear_object(&self->score);
  g_clear_object(&self->studio);
}

static void
pg_score_section_class_init(PgScoreSectionClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_score_section_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("score-section.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgScoreSection, heading);
  gtk_widget_class_bind_template_child(widget_class, PgScoreSection, caption);
  gtk_widget_class_bind_template_child(widget_class, PgScoreSection, details);
  gtk_widget_class_bind_template_child(widget_class, PgScoreSection, tray_area);
  gtk_widget_class_bind_template_child(widget_class, PgScoreSection, scroller);
  gtk_widget_class_bind_template_child(widget_class, PgScoreSection, view);
}

static void
pg_score_section_init(PgScoreSection *self)
{
  static const PgRowClass rows = {new_row, fill_row};
  static const PgSearch scoring = {is_field, make_score_sheet, (GDestroyNotify)g_array_unref};

  gtk_widget_init_template(GTK_WIDGET(self));
  self->score =
      pg_live_result_new(&scoring, (PgLiveTiming){PG_LANE_FOREGROUND, .grace_milliseconds = 200});
  self->model = pg_row_model_new_for_view(self->view, &rows, self);
  pg_listen(self->score, "result-changed", update, self);
  pg_listen(self->score, "result-changed", pg_row_model_refill, self->model);
  pg_listen(self->model, "chosen", on_row_chosen, self);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->tray_area), draw_tray, self, NULL);
  pg_watch_style(self->tray_area, G_CALLBACK(gtk_widget_queue_draw));
}
