#include "ui/compat/gtk-workarounds.h"

#include "ui/widgets.h"

#define CLICK_KEY "padding-click"

enum {
  /* GTK takes seconds to move the cursor through a line of thousands of characters. */
  MAX_NUMBER_CHARACTERS = 32
};

static GtkText *
get_text(GtkWidget *entry)
{
  return GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(entry)));
}

/* GTK 4.8 ignores a click on an entry's padding, so the next keys would go to the board. */
static void
on_pressed(GtkWidget *entry, int n_presses, double x, double y)
{
  if (gtk_widget_pick(entry, x, y, GTK_PICK_DEFAULT) == entry)
    gtk_text_grab_focus_without_selecting(get_text(entry));
}

static gboolean
has_only_an_icon(GtkWidget *widget)
{
  if (GTK_IS_MENU_BUTTON(widget))
    return gtk_menu_button_get_icon_name(GTK_MENU_BUTTON(widget)) != NULL;
  return GTK_IS_BUTTON(widget) && gtk_button_get_icon_name(GTK_BUTTON(widget)) != NULL;
}

/* GTK 4.8 names a button that has only an icon "GtkImage", and not after its tooltip. */
static void
name_after_tooltip(GtkWidget *button)
{
  if (gtk_widget_get_tooltip_text(button) != NULL)
    pg_set_accessible_name(button, gtk_widget_get_tooltip_text(button));
}

static void
on_any_realize(GtkWidget *widget)
{
  GtkEventController *click;

  if (has_only_an_icon(widget)) {
    name_after_tooltip(widget);
    g_signal_connect(widget, "notify::tooltip-text", G_CALLBACK(name_after_tooltip), NULL);
  }
  if (!(GTK_IS_ENTRY(widget) || GTK_IS_SPIN_BUTTON(widget)) ||
      g_object_get_data(G_OBJECT(widget), CLICK_KEY) != NULL)
    return;
  click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
  gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
  pg_listen(click, "pressed", on_pressed, widget);
  gtk_widget_add_controller(widget, click);
  g_object_set_data(G_OBJECT(widget), CLICK_KEY, click);
  if (GTK_IS_SPIN_BUTTON(widget))
    gtk_text_set_max_length(get_text(widget), MAX_NUMBER_CHARACTERS);
}

/* An open popover takes all the input of its window. If the popover is removed with its parent,
 * GTK 4.8 never gives the input back, so the popover is closed when it is unmapped. */
static void
on_any_unmap(GtkWidget *widget)
{
  if (GTK_IS_POPOVER(widget))
    gtk_widget_set_visible(widget, FALSE);
}

/* In GTK 4.8, dragging a row of a file chooser makes the folder's model outlive the chooser, and
 * the next change in that folder crashes the program. The print dialog has such a chooser too. */
static void
on_any_map(GtkWidget *widget)
{
  if (GTK_IS_TREE_VIEW(widget) &&
      gtk_widget_get_ancestor(widget, GTK_TYPE_FILE_CHOOSER_WIDGET) != NULL)
    gtk_tree_view_unset_rows_drag_source(GTK_TREE_VIEW(widget));
}

static gboolean
run_hook(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  void (*hook)(GtkWidget *) = data;

  hook(g_value_get_object(&values[0]));
  return TRUE; /* The hook stays connected. */
}

void
pg_install_gtk_workarounds(void)
{
  GTypeClass *class = g_type_class_ref(GTK_TYPE_WIDGET);

  g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, run_hook,
                             on_any_realize, NULL);
  g_signal_add_emission_hook(g_signal_lookup("unmap", GTK_TYPE_WIDGET), 0, run_hook, on_any_unmap,
                             NULL);
  g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, run_hook, on_any_map,
                             NULL);
  g_type_class_unref(class);
}
