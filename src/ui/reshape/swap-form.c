#include "ui/reshape/swap-form.h"

#include "base/signals.h"
#include "ui/accessible.h"
#include "ui/actions.h"
#include "ui/resource-path.h"
#include "ui/spot-icon.h"

#include <glib/gi18n.h>

typedef struct {
  GtkCheckButton *buttons[PG_MAX_COLORS + 2]; /* By cell, from 1, and then NULL. */
} Choice;

struct _PgSwapForm {
  PgReshapeForm parent_instance;

  GtkBox *first_line, *second_line;

  Choice first, second;
};

G_DEFINE_FINAL_TYPE(PgSwapForm, pg_swap_form, PG_TYPE_RESHAPE_FORM)

static gboolean
holds(const PgGrid *grid, PgCell cell)
{
  for (int y = 0; y < grid->height; y++)
    if (memchr(pg_grid_row(grid, y), cell, grid->width) != NULL)
      return TRUE;
  return FALSE;
}

/* Prefers a colour that is on the board, so that the first preview shows a change. */
static PgCell
suggest_color(const PgPuzzle *puzzle, PgCell taken)
{
  for (int cell = 1; cell <= pg_shaper_for_kind(puzzle->kind)->n_colors; cell++)
    if (cell != taken && holds(puzzle->grid, cell))
      return cell;
  return taken == 1 ? 2 : 1;
}

/* Enter is captured and activates the dialog's default, since a check button would take the key. */
static void
confirm_on_enter(GtkWidget *widget)
{
  GtkEventController *controller = gtk_shortcut_controller_new();

  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  pg_add_shortcut(controller, "Return|KP_Enter", gtk_named_action_new("default.activate"));
  gtk_widget_add_controller(widget, controller);
}

static void
add_swatches(PgSwapForm *self, GtkBox *line, Choice *choice, const PgKind *kind, PgCell chosen)
{
  for (const PgSwatch *swatch = kind->swatches; swatch->name != NULL; swatch++) {
    if (swatch->cell > pg_shaper_for_kind(kind)->n_colors)
      continue;

    GtkCheckButton *button =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, "child",
                     pg_spot_icon_new(kind, (PgSpot){.cell = swatch->cell}), "tooltip-text",
                     _(swatch->name), "group", choice->buttons[1], NULL);

    pg_set_accessible_name(button, _(swatch->name));
    pg_listen(button, "toggled", pg_reshape_form_changed, self);
    gtk_box_append(line, GTK_WIDGET(button));
    choice->buttons[swatch->cell] = button;
  }
  gtk_check_button_set_active(choice->buttons[chosen], TRUE);
  confirm_on_enter(GTK_WIDGET(line));
}

static void
fill_form(PgReshapeForm *form, const PgPuzzle *target)
{
  PgSwapForm *self = PG_SWAP_FORM(form);
  PgCell first = suggest_color(target, PG_CELL_EMPTY);

  add_swatches(self, self->first_line, &self->first, target->kind, first);
  add_swatches(self, self->second_line, &self->second, target->kind, suggest_color(target, first));
}

/* Returns PG_CELL_EMPTY for the moment between one button going off and the next coming on. */
static PgCell
read_choice(const Choice *choice)
{
  for (PgCell cell = 1; choice->buttons[cell] != NULL; cell++)
    if (gtk_check_button_get_active(choice->buttons[cell]))
      return cell;
  return PG_CELL_EMPTY;
}

static const char *
read_form(PgReshapeForm *form, const PgPuzzle *target, PgReshape *reshape)
{
  PgSwapForm *self = PG_SWAP_FORM(form);
  PgCell first = read_choice(&self->first);
  PgCell second = read_choice(&self->second);

  if (first == second || first == PG_CELL_EMPTY || second == PG_CELL_EMPTY)
    return _("Choose two different colours.");
  reshape->colors[0] = first;
  reshape->colors[1] = second;
  return NULL;
}

static void
pg_swap_form_class_init(PgSwapFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  PgReshapeFormClass *form_class = PG_RESHAPE_FORM_CLASS(class);

  form_class->heading = N_("Swap Colours");
  form_class->verb = N_("_Swap");
  form_class->fill = fill_form;
  form_class->read = read_form;

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("swap-form.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgSwapForm, first_line);
  gtk_widget_class_bind_template_child(widget_class, PgSwapForm, second_line);
}

static void
pg_swap_form_init(PgSwapForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
