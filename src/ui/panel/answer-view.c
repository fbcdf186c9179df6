#include "ui/panel/answer-view.h"

#include "base/words.h"
#include "studio/fine-steps.h"
#include "ui/board/board-view.h"
#include "ui/panel/field.h"
#include "ui/panel/mistake-choice.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum {
  MAX_EXCERPT_CHARACTERS = 600
};

struct _PgAnswerView {
  AdwBin parent_instance;

  GtkWidget *title, *author, *notes, *details_button;
  PgStudio *studio;
  GtkLabel *excerpt, *size, *headline, *warning;
  GtkWidget *qualifier, *spinner, *warning_box;
  GtkGrid *figures;
  GtkButton *repair_button;
};

G_DEFINE_FINAL_TYPE(PgAnswerView, pg_answer_view, ADW_TYPE_BIN)

static void
follow_document(PgAnswerView *self, PgDocument *document)
{
  const PgPuzzle *puzzle = pg_document_get_puzzle(document);
  g_autofree char *name = NULL;
  g_autofree char *size = NULL;

  if (puzzle == NULL)
    return;
  name = pg_document_name_puzzle_in_view(document);
  size = pg_describe_size(puzzle->grid);
  /* Only an empty title gets a placeholder, since even an unseen one would widen the panel. */
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->title),
                                 *pg_document_get_field(document, PG_FIELD_TITLE) == '\0' ? name
                                                                                          : NULL);
  gtk_label_set_text(self->size, size);
  if (puzzle->kind->repair_label != NULL)
    gtk_button_set_label(self->repair_button, _(puzzle->kind->repair_label));
}

/* Returns whether the steps are the fine steps or those of a mistaken algorithm. */
static gboolean
shows_algorithm(PgAnalysis *analysis)
{
  return pg_fine_steps_shown(analysis) || pg_analysis_has_source(analysis, PG_STEPS_MISTAKE);
}

/* Shows the start of the notes, unless their editor or the algorithm needs the room. */
static void
update_excerpt(PgAnswerView *self)
{
  const char *notes = pg_document_get_field(pg_studio_get_document(self->studio), PG_FIELD_NOTES);
  /* The excerpt is one paragraph, since a label's limit of lines holds for each paragraph. */
  g_autofree char *start = pg_text_shorten(notes, MAX_EXCERPT_CHARACTERS);
  gboolean editing = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->details_button));
  gboolean crowded = shows_algorithm(pg_studio_get_analysis(self->studio));

  gtk_label_set_text(self->excerpt, start);
  gtk_widget_set_visible(GTK_WIDGET(self->excerpt), *notes != '\0' && !editing && !crowded);
}

static void
show_figure(PgAnswerView *self, int row, int column, const char *text)
{
  pg_show_text(gtk_grid_get_child_at(self->figures, column, row), text);
}

/* The rows keep their places, so that the steps below do not jump. */
static void
show_solving(PgAnswerView *self)
{
  gtk_label_set_text(self->headline, _("Solving…"));
  for (int row = 0; row < PG_MAX_FIGURES; row++)
    gtk_label_set_text(GTK_LABEL(gtk_grid_get_child_at(self->figures, 1, row)), "–");
}

static void
follow_analysis(PgAnswerView *self, PgAnalysis *analysis)
{
  const PgAnswer *answer = pg_analysis_get_answer(analysis);
  const PgPuzzle *puzzle = pg_editor_get_puzzle(pg_studio_get_editor(self->studio));
  gboolean is_minor = pg_is_answered_in_design(puzzle);

  pg_set_css_class(GTK_WIDGET(self->headline), "minor", is_minor);
  gtk_widget_set_visible(self->qualifier, is_minor && answer != NULL);
  /* The algorithm or the Design page needs the room, and has figures of its own. */
  gtk_widget_set_visible(GTK_WIDGET(self->figures), !shows_algorithm(analysis) && !is_minor);
  gtk_widget_set_visible(self->spinner, answer == NULL);
  gtk_widget_set_visible(self->warning_box, answer != NULL && answer->warning != NULL);
  if (answer == NULL) {
    show_solving(self);
    return;
  }
  gtk_label_set_text(self->headline, answer->headline);
  gtk_label_set_text(self->warning, answer->warning != NULL ? answer->warning : "");
  for (int row = 0; row < PG_MAX_FIGURES; row++) {
    gboolean used = row < (int)answer->n_figures;

    show_figure(self, row, 0, used ? answer->figures[row].name : NULL);
    show_figure(self, row, 1, used ? answer->figures[row].value : NULL);
  }
}

static char *
phrase_answer(PgStudio *studio)
{
  const PgAnswer *answer = pg_analysis_get_answer(pg_studio_get_analysis(studio));

  if (pg_studio_hides_answer(studio))
    return g_strdup(_("The answer is hidden"));
  return answer != NULL ? g_strdup_printf(_("Answer: %s"), answer->headline)
                        : g_strdup(_("Solving…"));
}

/* Returns the new description, or NULL if it is the same as before. */
static const char *
update_description(GtkWidget *board)
{
  char *text = phrase_answer(pg_board_view_get_studio(PG_BOARD_VIEW(board)));
  gboolean is_new = g_strcmp0(text, g_object_get_data(G_OBJECT(board), "told-answer")) != 0;

  g_object_set_data_full(G_OBJECT(board), "told-answer", text, g_free);
  if (is_new)
    pg_set_accessible_description(board, text);
  return is_new ? text : NULL;
}

/* When a mode begins or ends, the cursor keeps its own description, so only the board's changes. */
static void
follow_mode(GtkWidget *board)
{
  update_description(board);
}

/* GTK 4.8 cannot announce, but a screen reader reads out the focused cursor's new description. */
static void
announce_answer(GtkWidget *board)
{
  const char *text = update_description(board);

  if (text == NULL)
    return;
  for (GtkWidget *child = gtk_widget_get_first_child(board); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    if (gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(child)) == GTK_ACCESSIBLE_ROLE_GRID_CELL)
      pg_set_accessible_description(child, text);
}

void
pg_answer_view_bind(PgAnswerView *self, PgStudio *studio, GSettings *settings, GtkWidget *board)
{
  PgDocument *document = pg_studio_get_document(studio);

  self->studio = g_object_ref(studio);
  pg_listen(document, "changed", follow_document, self);
  pg_listen(document, "changed", update_excerpt, self);
  pg_listen(pg_studio_get_analysis(studio), "changed", update_excerpt, self);
  pg_listen(self->details_button, "toggled", update_excerpt, self);
  pg_listen(pg_studio_get_analysis(studio), "changed", follow_analysis, self);
  pg_listen(pg_studio_get_analysis(studio), "changed", announce_answer, board);
  pg_listen(studio, "notify::concealed", announce_answer, board);
  pg_listen(studio, "notify::mode", follow_mode, board);
  pg_field_bind(self->title, document, PG_FIELD_TITLE);
  pg_field_bind(self->author, document, PG_FIELD_AUTHOR);
  pg_field_bind(self->notes, document, PG_FIELD_NOTES);
  g_settings_bind(settings, "show-details", self->details_button, "active",
                  G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
}

void
pg_answer_view_edit_title(PgAnswerView *self)
{
  gtk_widget_grab_focus(self->title);
}

static void
pg_answer_view_dispose(GObject *object)
{
  g_clear_object(&PG_ANSWER_VIEW(object)->studio);
  gtk_widget_dispose_template(GTK_WIDGET(object), PG_TYPE_ANSWER_VIEW);
  G_OBJECT_CLASS(pg_answer_view_parent_class)->dispose(object);
}

static void
pg_answer_view_class_init(PgAnswerViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_answer_view_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("answer-view.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgAnswerView, title);
  gtk_widget_class_bind_template_child(widget_class, PgAnswerView, author);
  gtk_widget_class_bind_template_child(widget_class, PgAnswerView, notes);
  gtk_widget_class_bind_template_child(widget_class, PgAnswerView, details_button);
  gtk_widget_class_bind_template_child(widget_class, PgAnswerView, excerpt);
  gtk_widget_class_bind_template_child(widget_class, PgAnswerView, size);
  gtk_widget_class_bind_template_child(widget_class, PgAnswerView, headline);
  gtk_widget_class_bind_template_child(widget_class, PgAnswerView, qualifier);
  gtk_widget_class_bind_template_child(widget_class, PgAnswerView, spinner);
  gtk_widget_class_bind_template_child(widget_class, PgAnswerView, figures);
  gtk_widget_class_bind_template_child(widget_class, PgAnswerView, warning_box);
  gtk_widget_class_bind_template_child(widget_class, PgAnswerView, warning);
  gtk_widget_class_bind_template_child(widget_class, PgAnswerView, repair_button);
}

static void
pg_answer_view_init(PgAnswerView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int row = 0; row < PG_MAX_FIGURES; row++) {
    GtkWidget *name = pg_label_new("dim-label");

    gtk_widget_set_hexpand(name, TRUE);
    gtk_grid_attach(self->figures, name, 0, row, 1, 1);
    gtk_grid_attach(self->figures, pg_figure_label_new(), 1, row, 1, 1);
    show_figure(self, row, 0, NULL);
    show_figure(self, row, 1, NULL);
  }
}
