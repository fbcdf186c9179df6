#include "ui/mines/repair-section.h"

#include "base/properties.h"
#include "base/signals.h"
#include "kinds/mines/repair/preview.h"
#include "kinds/mines/solver.h"
#include "ui/actions.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgRepairSection {
  PgComponent parent_instance;

  GtkMenuButton *button;
  GtkPopover *popover;
  GtkSpinButton *clicks, *tolerance;

  guint seen_clicks; /* Those of the board when the popover last opened. */
  /* A mode and an edit clear the selection, so it is kept here, with the view that it belongs to.
   */
  PgRect selection;
  guint64 view_serial;
};

G_DEFINE_FINAL_TYPE(PgRepairSection, pg_repair_section, PG_TYPE_COMPONENT)

enum {
  PROP_NOTE = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* Returns NULL if no Minesweeper board is in view, as after a late click by key. */
static const PgPuzzle *
get_board(PgRepairSection *self)
{
  const PgPuzzle *puzzle = pg_studio_finish_puzzle(pg_component_get_studio(self));

  return puzzle != NULL && pg_is_mines_board(puzzle) ? puzzle : NULL;
}

static void
restore_selection(PgRepairSection *self)
{
  PgStudio *studio = pg_component_get_studio(self);
  PgRect selection = self->selection;

  self->selection = (PgRect){0};
  if (!pg_rect_is_empty(selection) && pg_studio_can_draw(studio) &&
      pg_document_get_view_serial(pg_studio_get_document(studio)) == self->view_serial)
    pg_editor_select(pg_studio_get_editor(studio), selection);
}

/* Texts and marks may have changed since the search began, so only the problem is taken over. */
static void
accept(PgRepairSection *self, const PgPuzzle *repaired)
{
  PgStudio *studio = pg_component_get_studio(self);
  g_autoptr(PgPuzzle) moved = pg_puzzle_with_grid(pg_studio_get_puzzle(studio), repaired->grid);
  g_autoptr(PgPuzzle) edited = pg_puzzle_with_details(moved, repaired->details);
  PgRect selection = self->selection;

  pg_studio_set_mode(studio, NULL);
  pg_document_replace(pg_studio_get_document(studio), edited);
  pg_editor_select(pg_studio_get_editor(studio), selection);
}

static void
start_repair(PgRepairSection *self, PgGuessPolicy guesses, PgClickRange clicks)
{
  PgStudio *studio = pg_component_get_studio(self);
  const PgPuzzle *board = get_board(self);
  PgRepairOptions options = {guesses, clicks};
  g_autoptr(PgMode) preview = NULL;

  if (board == NULL || pg_studio_get_mode(studio) != NULL)
    return;
  options.locked = pg_rect_intersect(pg_editor_get_selection(pg_studio_get_editor(studio)),
                                     pg_grid_bounds(board->grid));
  preview = pg_repair_preview_new(board, &options);
  pg_listen(preview, "accepted", accept, self);
  pg_studio_set_mode(studio, preview);
  self->selection = options.locked;
  self->view_serial = pg_document_get_view_serial(pg_studio_get_document(studio));
  pg_focus_board(GTK_WIDGET(self));
}

static void
remove_guess(PgRepairSection *self)
{
  start_repair(self, PG_GUESSES_REMOVE, PG_ANY_CLICKS);
}

/* A number that is being typed counts. */
static int
read_number(GtkSpinButton *button)
{
  gtk_spin_button_update(button);
  return gtk_spin_button_get_value_as_int(button);
}

static void
reach_clicks(GtkWidget *widget, const char *action, GVariant *parameter)
{
  PgRepairSection *self = PG_REPAIR_SECTION(widget);
  int clicks = read_number(self->clicks), tolerance = read_number(self->tolerance);

  gtk_popover_popdown(self->popover);
  start_repair(self, PG_GUESSES_ADD_NONE,
               (PgClickRange){MAX(clicks - tolerance, 0), clicks + tolerance});
}

/* The number that was asked for stays until the board has other clicks, and typing replaces it. */
static void
follow_board(GtkMenuButton *button, gpointer user_data)
{
  PgRepairSection *self = user_data;
  const PgPuzzle *board = get_board(self);
  guint clicks = board != NULL ? pg_mines_count_clicks(board->grid) : 0;

  if (clicks != self->seen_clicks)
    gtk_spin_button_set_value(self->clicks, clicks);
  self->seen_clicks = clicks;
}

static void
pg_repair_section_attach(PgComponent *component, PgStudio *studio)
{
  pg_listen(pg_studio_get_editor(studio), "notify::has-selection", pg_notify_changed, component);
  pg_listen(studio, "notify::has-mode", restore_selection, component);
}

static void
pg_repair_section_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgStudio *studio = pg_component_get_studio(object);
  gboolean has_selection =
      studio != NULL && !pg_rect_is_empty(pg_editor_get_selection(pg_studio_get_editor(studio)));

  switch (id) {
  case PROP_NOTE:
    g_value_set_string(value, has_selection ? _("The selected cells are left alone.")
                                            : _("Select cells to leave them alone."));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_repair_section_class_init(PgRepairSectionClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_repair_section_get_property;
  PG_COMPONENT_CLASS(class)->attach = pg_repair_section_attach;

  properties[PROP_NOTE] = g_param_spec_string("note", NULL, NULL, NULL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_install_action(widget_class, "repair.reach-clicks", NULL, reach_clicks);
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("repair-section.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgRepairSection, popover);
  gtk_widget_class_bind_template_child(widget_class, PgRepairSection, clicks);
  gtk_widget_class_bind_template_child(widget_class, PgRepairSection, tolerance);
  gtk_widget_class_bind_template_callback(widget_class, remove_guess);
  gtk_widget_class_bind_template_child(widget_class, PgRepairSection, button);
}

static void
pg_repair_section_init(PgRepairSection *self)
{
  const int most = PG_MINES_MAX_SIDE * PG_MINES_MAX_SIDE;

  gtk_widget_init_template(GTK_WIDGET(self));
  /* The number is set before the popover opens, which then selects it for typing over. */
  gtk_menu_button_set_create_popup_func(self->button, follow_board, self, NULL);
  gtk_spin_button_set_range(self->clicks, 1, most);
  gtk_spin_button_set_range(self->tolerance, 0, most);
}
