#include "ui/panel/steps-page.h"

#include "studio/fine-steps.h"
#include "ui/panel/mistake-card.h"
#include "ui/panel/mistake-choice.h"
#include "ui/panel/pages.h"
#include "ui/panel/step-list.h"
#include "ui/panel/trace-view.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgStepsPage {
  AdwBin parent_instance;

  GtkStack *levels;
  PgStepList *step_list;
  AdwBin *trace_slot;
  GtkWidget *fallback_reason, *spinner, *banner, *back_button;
  GtkLabel *source_title;
  GtkToggleButton *coarse_button, *fine_button;

  PgStudio *studio;
  PgAnalysis *analysis;
  GSimpleAction *action;
  PgMistakeChoice *mistake_choice;
};

G_DEFINE_FINAL_TYPE(PgStepsPage, pg_steps_page, ADW_TYPE_BIN)

/* The trace view is built on first use, so that the window opens sooner. */
static void
build_trace_view(PgStepsPage *self)
{
  PgTraceView *view = g_object_new(PG_TYPE_TRACE_VIEW, NULL);

  pg_trace_view_bind(view, self->studio);
  adw_bin_set_child(self->trace_slot, GTK_WIDGET(view));
}

static void
follow_analysis(PgStepsPage *self, PgAnalysis *analysis)
{
  gboolean wanted = pg_analysis_has_source(analysis, PG_STEPS_ALGORITHM);
  const PgStepSource *source = pg_analysis_get_source(analysis);
  gboolean has_banner = source->lifetime == PG_LIFETIME_UNTIL_EDIT;
  /* For a mistake, PgMistakeCard shows the reason instead. */
  const char *reason = wanted || has_banner ? pg_analysis_get_fallback_reason(analysis) : NULL;

  if (pg_fine_steps_shown(analysis) && adw_bin_get_child(self->trace_slot) == NULL)
    build_trace_view(self);
  gtk_widget_set_visible(self->banner, has_banner);
  gtk_label_set_text(self->source_title, has_banner ? source->title : "");
  g_simple_action_set_state(self->action, g_variant_new_boolean(wanted));
  gtk_toggle_button_set_active(wanted ? self->fine_button : self->coarse_button, TRUE);
  gtk_stack_set_visible_child_name(self->levels, pg_fine_steps_shown(analysis) ? "fine" : "coarse");
  gtk_spinner_set_spinning(GTK_SPINNER(self->spinner), pg_analysis_is_switching(analysis));
  gtk_widget_set_visible(self->spinner, pg_analysis_is_switching(analysis));
  pg_show_text(self->fallback_reason, reason);
}

static void
follow_document(PgStepsPage *self, PgDocument *document)
{
  const PgPuzzle *puzzle = pg_document_get_puzzle(document);

  if (puzzle == NULL)
    return;
  gtk_button_set_label(GTK_BUTTON(self->coarse_button), _(puzzle->kind->steps_name));
  gtk_widget_set_sensitive(GTK_WIDGET(self->fine_button), puzzle->kind->trace != NULL);
}

static void
on_level_toggled(PgStepsPage *self)
{
  pg_fine_steps_set(self->analysis, gtk_toggle_button_get_active(self->fine_button));
}

static void
on_change_state(PgStepsPage *self, GVariant *state)
{
  pg_fine_steps_set(self->analysis, g_variant_get_boolean(state));
}

static void
show_this_page(PgStepsPage *self)
{
  GtkWidget *pages = gtk_widget_get_ancestor(GTK_WIDGET(self), PG_TYPE_PANEL_PAGES);

  pg_panel_pages_show(PG_PANEL_PAGES(pages), "steps");
}

GtkWidget *
pg_steps_page_new(PgStudio *studio, GActionMap *actions)
{
  PgStepsPage *self = g_object_new(PG_TYPE_STEPS_PAGE, NULL);

  self->studio = g_object_ref(studio);
  self->analysis = g_object_ref(pg_studio_get_analysis(studio));
  g_action_map_add_action(actions, G_ACTION(self->action));
  pg_listen(self->action, "change-state", on_change_state, self);
  self->mistake_choice = pg_mistake_choice_new(studio, actions);
  pg_listen(self->mistake_choice, "chosen", show_this_page, self);
  gtk_box_prepend(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), pg_mistake_card_new(studio, actions));
  pg_step_list_bind(self->step_list, studio);
  pg_listen(self->analysis, "changed", follow_analysis, self);
  pg_listen(pg_studio_get_document(studio), "changed", follow_document, self);
  pg_listen(self->back_button, "clicked", pg_return_focus, self);
  pg_listen(self->back_button, "clicked", pg_analysis_leave_steps, self->analysis);
  return GTK_WIDGET(self);
}

static void
pg_steps_page_dispose(GObject *object)
{
  gtk_widget_dispose_template(GTK_WIDGET(object), PG_TYPE_STEPS_PAGE);
  g_clear_object(&PG_STEPS_PAGE(object)->studio);
  g_clear_object(&PG_STEPS_PAGE(object)->analysis);
  g_clear_object(&PG_STEPS_PAGE(object)->action);
  g_clear_object(&PG_STEPS_PAGE(object)->mistake_choice);
  G_OBJECT_CLASS(pg_steps_page_parent_class)->dispose(object);
}

static void
pg_steps_page_class_init(PgStepsPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_steps_page_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("steps-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgStepsPage, levels);
  gtk_widget_class_bind_template_child(widget_class, PgStepsPage, step_list);
  gtk_widget_class_bind_template_child(widget_class, PgStepsPage, trace_slot);
  gtk_widget_class_bind_template_child(widget_class, PgStepsPage, fallback_reason);
  gtk_widget_class_bind_template_child(widget_class, PgStepsPage, spinner);
  gtk_widget_class_bind_template_child(widget_class, PgStepsPage, banner);
  gtk_widget_class_bind_template_child(widget_class, PgStepsPage, source_title);
  gtk_widget_class_bind_template_child(widget_class, PgStepsPage, back_button);
  gtk_widget_class_bind_template_child(widget_class, PgStepsPage, coarse_button);
  gtk_widget_class_bind_template_child(widget_class, PgStepsPage, fine_button);
}

static void
pg_steps_page_init(PgStepsPage *self)
{
  self->action = g_simple_action_new_stateful("fine-steps", NULL, g_variant_new_boolean(FALSE));
  gtk_widget_init_template(GTK_WIDGET(self));
  pg_listen(self->fine_button, "toggled", on_level_toggled, self);
}
