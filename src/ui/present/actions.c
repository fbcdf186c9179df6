/* Presenting restyles the window rather than opening another, so every mode of the board works. */
#include "base/words.h"
#include "kinds/kinds.h"
#include "studio/fine-steps.h"
#include "studio/spoilers.h"
#include "ui/kind-ui.h"
#include "ui/panel/mistake-card.h"
#include "ui/panel/trace-view.h"
#include "ui/present/caption-bar.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"
#include "ui/window-private.h"

#include <glib/gi18n.h>

/* present.css is written for a screen of this size, and has a class for each of `size_steps`. */
#define BASE_WIDTH 1024.0
#define BASE_HEIGHT 768.0
static const double size_steps[] = {0.93, 1.3, 1.8, 2.6};

static gpointer
get_part(PgWindow *self, const char *id)
{
  return gtk_builder_get_object(self->slide, id);
}

static void
update_notes(PgWindow *self)
{
  if (!pg_presentation_is_running(self->presentation))
    return;

  const PgAnswer *answer = pg_analysis_get_answer(pg_studio_get_analysis(self->studio));
  g_autofree char *all = pg_notes_for_slide(pg_document_get_field(self->document, PG_FIELD_NOTES));
  g_autofree char *notes =
      pg_studio_is_concealed(self->studio)
          ? pg_notes_without_answer(all, answer != NULL ? answer->headline : NULL)
          : g_strdup(all);

  gtk_label_set_text(get_part(self, "notes"), *notes != '\0' ? notes : _("No notes"));
  pg_set_css_class(get_part(self, "notes"), "dim-label", *notes == '\0');
}

static void
update_texts(PgWindow *self)
{
  guint index = pg_document_get_index(self->document);
  g_autofree char *title = pg_document_name_puzzle_in_view(self->document);
  /* Translators: the number of the puzzle in view, then of all puzzles. */
  g_autofree char *page = g_strdup_printf(_("%s / %s"), pg_numeral(index + 1).text,
                                          pg_numeral(pg_document_get_length(self->document)).text);

  gtk_label_set_text(get_part(self, "title"), title);
  gtk_label_set_text(get_part(self, "page"), pg_document_has_scratch(self->document) ? "–" : page);
  update_notes(self);
}

static void
follow_document(PgWindow *self)
{
  pg_enable_action(self, "present", pg_document_get_length(self->document) > 0);
  if (pg_presentation_is_running(self->presentation))
    update_texts(self);
}

static void
follow_steps(PgWindow *self)
{
  gboolean drawing = pg_studio_get_mode(self->studio) == NULL;
  gboolean fine = pg_fine_steps_shown(pg_studio_get_analysis(self->studio));

  gtk_widget_set_visible(get_part(self, "trace"), drawing && fine);
  pg_set_css_class(self->caption_slot, "beside-trace", fine);
  pg_set_css_class(get_part(self, "notes_pane"), "beside-trace", drawing && fine);
  gtk_widget_set_visible(get_part(self, "algorithm_button"), drawing);
  gtk_widget_set_visible(get_part(self, "try_button"), drawing);
  gtk_widget_set_visible(get_part(self, "draw_button"), drawing);
}

void
pg_window_scale_presentation(PgWindow *self, int width, int height)
{
  gboolean running = pg_presentation_is_running(self->presentation);
  double scale = running ? MIN(width / BASE_WIDTH, height / BASE_HEIGHT) : 0;
  PgViewport viewport = *pg_board_view_get_viewport(self->board);

  for (gsize i = 0; i < G_N_ELEMENTS(size_steps); i++) {
    g_autofree char *css_class = g_strdup_printf("size-%d", (int)i + 1);

    pg_set_css_class(self, css_class, scale >= size_steps[i]);
  }
  if (viewport.enlargement != scale) {
    viewport.enlargement = scale;
    pg_board_view_set_viewport(self->board, &viewport);
  }
}

/* A hidden widget is also made insensitive, so that it cannot be given the focus. */
static void
set_in_use(GtkWidget *widget, gboolean in_use)
{
  gtk_widget_set_visible(widget, in_use);
  gtk_widget_set_sensitive(widget, in_use);
}

static void
rearrange(PgWindow *self, gboolean presenting)
{
  GtkWidget *editing_widgets[] = {self->header_bar, self->tool_row, self->side_separator,
                                  self->side_panel};
  AdwBin *slide_slots[] = {self->heading_slot, self->caption_slot, self->aside_slot};

  pg_window_focus_board(self);
  for (gsize i = 0; i < G_N_ELEMENTS(editing_widgets); i++)
    set_in_use(editing_widgets[i], !presenting);
  /* The pane's children are hidden instead of the pane, whose visibility is the user's choice. */
  for (GtkWidget *child = gtk_widget_get_first_child(self->list_pane); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    set_in_use(child, !presenting);
  pg_enable_action(self, "show-puzzles", !presenting);
  for (gsize i = 0; i < G_N_ELEMENTS(slide_slots); i++)
    set_in_use(GTK_WIDGET(slide_slots[i]), presenting);
  pg_set_css_class(self, "presenting", presenting);
  pg_window_scale_presentation(self, gtk_widget_get_width(GTK_WIDGET(self)),
                               gtk_widget_get_height(GTK_WIDGET(self)));
}

static void
follow_switches(PgWindow *self)
{
  g_autoptr(GVariant) title = g_action_group_get_action_state(G_ACTION_GROUP(self), "show-title");
  g_autoptr(GVariant) notes = g_action_group_get_action_state(G_ACTION_GROUP(self), "show-notes");

  gtk_widget_set_visible(get_part(self, "title"), g_variant_get_boolean(title));
  gtk_widget_set_visible(get_part(self, "notes_pane"), g_variant_get_boolean(notes));
}

/* The slide is built on first use, so that the window opens sooner. */
static void
build_slide(PgWindow *self)
{
  self->slide = gtk_builder_new_from_resource(PG_RESOURCE("slide.ui"));
  adw_bin_set_child(self->heading_slot, get_part(self, "heading"));
  adw_bin_set_child(self->aside_slot, get_part(self, "aside"));
  adw_bin_set_child(self->caption_slot, pg_caption_bar_new(self->studio));
  gtk_box_prepend(get_part(self, "aside"), pg_mistake_card_new(self->studio, G_ACTION_MAP(self)));
  for (const PgKind *const *kind = pg_kinds; *kind != NULL; kind++) {
    if (pg_kind_ui(*kind)->slide_panel != NULL)
      gtk_box_prepend(get_part(self, "aside"), pg_kind_ui(*kind)->slide_panel(self->studio));
  }
  pg_trace_view_bind(get_part(self, "trace"), self->studio);
  pg_prepare_buttons(GTK_WIDGET(self->heading_slot));
  pg_prepare_buttons(GTK_WIDGET(self->aside_slot));
  pg_prepare_buttons(GTK_WIDGET(self->caption_slot));

  pg_listen(pg_studio_get_analysis(self->studio), "changed", follow_steps, self);
  pg_listen(self->studio, "notify::mode", follow_steps, self);
  pg_listen(pg_studio_get_analysis(self->studio), "changed", update_notes, self);
  pg_listen(self->studio, "notify::concealed", update_notes, self);
  pg_listen(self, "action-state-changed::show-title", follow_switches, self);
  pg_listen(self, "action-state-changed::show-notes", follow_switches, self);
  follow_steps(self);
  follow_switches(self);
}

static void
follow_presentation(PgWindow *self)
{
  gboolean running = pg_presentation_is_running(self->presentation);

  /* Full screen changes first. These calls measure the window at once, and after rearrange() GTK
   * would mix the old styles with the new. */
  if (running)
    pg_fullscreen_enter(self->fullscreen);
  else
    pg_fullscreen_leave(self->fullscreen);
  if (self->slide == NULL)
    build_slide(self);
  rearrange(self, running);
  gtk_event_controller_set_propagation_phase(self->clicker,
                                             running ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
  if (running) {
    update_texts(self);
    pg_board_view_fit(self->board);
  }
}

static void
update_drawing(PgWindow *self)
{
  gboolean running = pg_presentation_is_running(self->presentation);
  gboolean locked = pg_presentation_is_locked(self->presentation);

  pg_set_action_state(self, "present-draw", g_variant_new_boolean(running && !locked));
  pg_enable_action(self, "present-draw", running && pg_studio_get_mode(self->studio) == NULL);
  if (locked)
    pg_window_focus_board(self);
  gtk_widget_set_visible(self->palette_pane, !locked);
}

static void
stop(PgPresentation *presentation)
{
  pg_presentation_set_running(presentation, FALSE);
}

static void
activate_present(GSimpleAction *action, GVariant *parameter, gpointer presentation)
{
  pg_presentation_set_running(presentation, !pg_presentation_is_running(presentation));
}

static void
activate_toggle_answer(GSimpleAction *action, GVariant *parameter, gpointer presentation)
{
  pg_presentation_toggle_answer(presentation);
}

static void
activate_draw(GSimpleAction *action, GVariant *parameter, gpointer presentation)
{
  pg_presentation_toggle_drawing(presentation);
}

static void
activate_forward(GSimpleAction *action, GVariant *parameter, gpointer presentation)
{
  pg_presentation_forward(presentation);
}

static void
activate_back(GSimpleAction *action, GVariant *parameter, gpointer presentation)
{
  pg_presentation_back(presentation);
}

static void
add_actions(PgWindow *self)
{
  static const GActionEntry entries[] = {
      {"present", activate_present},
      {"toggle-answer", activate_toggle_answer},
      {"present-forward", activate_forward},
      {"present-back", activate_back},
      {"show-title", .state = "true"},
      {"show-notes", .state = "false"},
      {"present-draw", activate_draw, .state = "false"},
  };
  static const char *const advances[] = {"next-step", "last-step", "play"};

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries),
                                  self->presentation);
  for (gsize i = 0; i < G_N_ELEMENTS(advances); i++)
    pg_listen(g_action_map_lookup_action(G_ACTION_MAP(self), advances[i]), "activate",
              pg_presentation_conclude, self->presentation);
}

/* While presenting, this controller captures, so that a clicker works wherever the focus is. */
static void
add_clicker(PgWindow *self)
{
  static const struct {
    const char *keys, *action;
  } shortcuts[] = {
      {"Page_Down|KP_Page_Down", "win.present-forward"},
      {"Page_Up|KP_Page_Up", "win.present-back"},
      {"v", "win.toggle-answer"},
      {"d", "win.present-draw"},
      {"n", "win.show-notes"},
      {"<Shift>n", "win.show-title"},
  };

  self->clicker = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(self->clicker, GTK_PHASE_NONE);
  for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++)
    pg_add_shortcut(self->clicker, shortcuts[i].keys, gtk_named_action_new(shortcuts[i].action));
  gtk_widget_add_controller(GTK_WIDGET(self), self->clicker);
}

void
pg_window_init_presenting(PgWindow *self)
{
  self->fullscreen = pg_fullscreen_new(GTK_WINDOW(self));
  add_actions(self);
  add_clicker(self);
  pg_listen(self->presentation, "notify::running", follow_presentation, self);
  pg_listen(self->presentation, "notify::locked", update_drawing, self);
  pg_listen(self->studio, "notify::mode", update_drawing, self);
  pg_listen(self->fullscreen, "lost", stop, self->presentation);
  pg_listen(self->document, "changed", follow_document, self);
  follow_document(self);
  update_drawing(self);
}
