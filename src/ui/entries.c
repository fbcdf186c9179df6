#include "ui/entries.h"

#include "ui/widgets.h"

#define MENDED_KEY "entry-mended"

enum {
  /* GTK takes seconds to move the cursor through a line of thousands of characters. */
  MAX_NUMBER_CHARACTERS = 32
};

static GtkText *
get_text(GtkWidget *entry)
{
  return GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(entry)));
}

/* GTK 4.8 swallows such a click, and the keys that follow would go to the board. */
static void
on_pressed(GtkWidget *entry, int n_presses, double x, double y)
{
  if (gtk_widget_pick(entry, x, y, GTK_PICK_DEFAULT) == entry)
    gtk_text_grab_focus_without_selecting(get_text(entry));
}

static void
on_any_realize(GtkWidget *widget)
{
  GtkEventController *click;

  if (!(GTK_IS_ENTRY(widget) || GTK_IS_SPIN_BUTTON(widget)) ||
      g_object_get_data(G_OBJECT(widget), MENDED_KEY) != NULL)
    return;
  click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
  gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
  pg_listen(click, "pressed", on_pressed, widget);
  gtk_widget_add_controller(widget, click);
  g_object_set_data(G_OBJECT(widget), MENDED_KEY, click);
  if (GTK_IS_SPIN_BUTTON(widget))
    gtk_text_set_max_length(get_text(widget), MAX_NUMBER_CHARACTERS);
}

void
pg_entries_mend_all(void)
{
  pg_hook_all_widgets("realize", on_any_realize);
}
