/* Asks for two colours, from two rows of swatches. */
#include "base/signals.h"
#include "ui/accessible.h"
#include "ui/actions.h"
#include "ui/labels.h"
#include "ui/reshape/dialog.h"
#include "ui/spot-icon.h"

#include <glib/gi18n.h>

typedef struct {
  GtkCheckButton *buttons[PG_MAX_COLORS + 2]; /* By cell, from 1, and then NULL. */
} Choice;

typedef struct {
  Choice first, second;
} State;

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
add_choice(PgReshapeDialog *dialog, Choice *choice, const char *title, const PgKind *kind,
           PgCell chosen)
{
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
  GtkBox *line =
      g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO_GROUP, NULL);
  GtkWidget *label = pg_label_new(NULL);

  for (const PgSwatch *swatch = kind->swatches; swatch->name != NULL; swatch++) {
    if (swatch->cell > pg_shaper_for_kind(kind)->n_colors)
      continue;

    GtkCheckButton *button =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, "child",
                     pg_spot_icon_new(kind, (PgSpot){.cell = swatch->cell}), "tooltip-text",
                     _(swatch->name), "group", choice->buttons[1], NULL);

    pg_set_accessible_name(button, _(swatch->name));
    pg_listen(button, "toggled", pg_reshape_dialog_update, dialog);
    gtk_box_append(line, GTK_WIDGET(button));
    choice->buttons[swatch->cell] = button;
  }
  gtk_check_button_set_active(choice->buttons[chosen], TRUE);
  pg_set_accessible_name(line, title);
  confirm_on_enter(GTK_WIDGET(line));
  gtk_label_set_text(GTK_LABEL(label), title);
  gtk_box_append(box, label);
  gtk_box_append(box, GTK_WIDGET(line));
  gtk_widget_add_css_class(GTK_WIDGET(box), "swatches");
  pg_reshape_dialog_add_row(dialog, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable",
                                                 FALSE, "focusable", FALSE, NULL));
}

static void
build_form(PgReshapeDialog *dialog, gpointer data, const PgPuzzle *target)
{
  State *state = data;
  PgCell first = suggest_color(target, PG_CELL_EMPTY);

  add_choice(dialog, &state->first, _("First Colour"), target->kind, first);
  add_choice(dialog, &state->second, _("Second Colour"), target->kind,
             suggest_color(target, first));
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
read_form(gpointer data, const PgPuzzle *target, PgReshape *reshape)
{
  const State *state = data;
  PgCell first = read_choice(&state->first);
  PgCell second = read_choice(&state->second);

  if (first == second || first == PG_CELL_EMPTY || second == PG_CELL_EMPTY)
    return _("Choose two different colours.");
  reshape->colors[0] = first;
  reshape->colors[1] = second;
  return NULL;
}

const PgReshapeForm pg_swap_form = {
    N_("Swap Colours"), N_("_Swap"), sizeof(State), build_form, read_form,
};
