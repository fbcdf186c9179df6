#include "ui/keys.h"

#include "kinds/kinds.h"
#include "ui/actions.h"
#include "ui/shell/focus-keeper.h"

#include <glib/gi18n.h>

const PgKey pg_keys[] = {
    {PG_KEY_HEADING, N_("Drawing")},
    {PG_KEY_POINTER, N_("Paint"), N_("Left drag")},
    {PG_KEY_POINTER, N_("Erase"), N_("Right drag")},
    {PG_KEY_POINTER, N_("Draw a line from the last cell"), N_("Shift+click")},
    {PG_KEY_LISTED, N_("Move the cursor"), "Left|Right|Up|Down"},
    {PG_KEY_LISTED, N_("Paint at the cursor"), "Return"},
    {PG_KEY_LISTED, N_("Erase at the cursor"), "Delete"},
    {PG_KEY_LISTED, N_("Choose a colour"), "1...9"},
    {PG_KEY_LISTED, N_("Choose garbage"), "g"},
    {PG_KEY_LISTED, N_("Choose a number of a position"), "0...8"},
    {PG_KEY_LISTED, N_("Choose the flag"), "x"},
    {PG_KEY_EDITING, N_("Choose the next special piece"), "h", "win.next-special"},
    {PG_KEY_EDITING, N_("Eraser"), "e", "win.brush(0)"},
    {PG_KEY_EDITING, N_("Brush"), "b", "win.tool::brush"},
    {PG_KEY_EDITING, N_("Line"), "l", "win.tool::line"},
    {PG_KEY_EDITING, N_("Rectangle"), "r", "win.tool::rectangle"},
    {PG_KEY_EDITING, N_("Fill"), "f", "win.tool::fill"},
    {PG_KEY_EDITING, N_("Colour picker"), "p", "win.tool::picker"},
    {PG_KEY_EDITING, N_("Insert a puyo into a column"), "i", "win.tool::insert"},
    {PG_KEY_EDITING, N_("Remove a puyo from a column"), "o", "win.tool::remove"},
    {PG_KEY_EDITING, N_("Gravity"), "<Shift>g", "win.gravity"},
    {PG_KEY_EDITING, N_("Marks that point at cells"), "k", "win.marks"},
    {PG_KEY_EDITING, N_("Next tool for marks"), "<Shift>k", "win.next-mark-tool"},
    {PG_KEY_EDITING, N_("Cancel the stroke or selection"), "Escape", "win.cancel"},

    {PG_KEY_HEADING, N_("Editing")},
    {PG_KEY_EDITING, N_("Undo"), "<Control>z", "win.undo"},
    {PG_KEY_EDITING, N_("Redo"), "<Control><Shift>z||<Control>y", "win.redo"},
    {PG_KEY_EDITING, N_("Selection tool"), "s", "win.tool::select"},
    {PG_KEY_LISTED, N_("Select from the cursor"), "<Shift>Left|<Shift>Right"},
    {PG_KEY_LISTED, N_("Move the selection"), "<Control>Left|<Control>Right"},
    {PG_KEY_NOT_IN_TEXT, N_("Select all"), "<Control>a", "win.select-all"},
    {PG_KEY_NOT_IN_TEXT, N_("Cut"), "<Control>x", "win.cut"},
    {PG_KEY_NOT_IN_TEXT, N_("Copy the selection or puzzle"), "<Control>c", "win.copy"},
    {PG_KEY_NOT_IN_TEXT, N_("Paste"), "<Control>v", "win.paste"},

    {PG_KEY_HEADING, N_("Reshaping")},
    {PG_KEY_EDITING, N_("Mirror"), "<Shift>h", "win.mirror"},
    {PG_KEY_EDITING, N_("Flip"), "<Shift>v", "win.flip"},
    {PG_KEY_EDITING, N_("Rotate right"), "<Shift>r", "win.rotate-right"},
    {PG_KEY_EDITING, N_("Rotate left"), "<Shift>l", "win.rotate-left"},
    {PG_KEY_NOT_IN_TEXT, N_("Shift left"), "<Alt>Left", "win.shift-left"},
    {PG_KEY_NOT_IN_TEXT, N_("Shift right"), "<Alt>Right", "win.shift-right"},
    {PG_KEY_EDITING, N_("Resize"), "<Control>r", "win.resize"},

    {PG_KEY_HEADING, N_("Steps")},
    {PG_KEY_EDITING, N_("Next step"), "Page_Down|period", "win.next-step"},
    {PG_KEY_EDITING, N_("Previous step"), "Page_Up|comma", "win.previous-step"},
    {PG_KEY_EDITING, N_("End of this flood or round"), "<Shift>Page_Down|greater",
     "win.finish-move"},
    {PG_KEY_EDITING, N_("First step"), "Home", "win.first-step"},
    {PG_KEY_EDITING, N_("Last step"), "End", "win.last-step"},
    {PG_KEY_EDITING, N_("Play or pause"), "space", "win.play"},
    {PG_KEY_EDITING, N_("Steps of the algorithm"), "a", "win.fine-steps"},
    {PG_KEY_EDITING, N_("Next language of the code"), "<Shift>a", "win.next-language"},
    {PG_KEY_EDITING, N_("Breadth first, depth first or both"), "<Shift>b", "win.next-order"},
    {PG_KEY_EDITING, N_("Copy the code"), "<Shift>c", "win.copy-code"},
    {PG_KEY_EDITING, N_("Mistaken or right algorithm"), "m", "win.show-mistake"},
    {PG_KEY_EDITING, N_("Next mistake"), "<Shift>m", "win.next-mistake"},

    {PG_KEY_HEADING, N_("Lessons")},
    {PG_KEY_EDITING, N_("Add a text slide"), "<Control>m", "win.add-slide"},
    {PG_KEY_LISTED, N_("Bold text"), "<Control>b"},
    {PG_KEY_LISTED, N_("Italic text"), "<Control>i"},
    {PG_KEY_EDITING, N_("Remember these steps"), "<Control>k", "win.remember-steps"},
    {PG_KEY_EDITING, N_("Start at this step"), "bracketleft", "win.start-here"},
    {PG_KEY_EDITING, N_("End at this step"), "bracketright", "win.end-here"},

    {PG_KEY_HEADING, N_("Try It")},
    {PG_KEY_EDITING, N_("Start or stop trying"), "t", "win.try-it"},
    {PG_KEY_EDITING, N_("Play with hidden mines, or practise Puyo"), "<Shift>t", "win.play-game"},
    {PG_KEY_EDITING, N_("Keep the position on the board"), "<Shift>p", "win.take-scene"},
    {PG_KEY_LISTED, N_("Open, chord or mark a group"), "Return"},
    {PG_KEY_LISTED, N_("Flag, or mark one puyo"), "f"},
    {PG_KEY_LISTED, N_("Check the answer"), "space|Page_Down"},
    {PG_KEY_LISTED, N_("Show the whole chain"), "End"},
    {PG_KEY_LISTED, N_("Move the pair"), "Left|Right"},
    {PG_KEY_LISTED, N_("Turn the pair"), "z|x"},
    {PG_KEY_LISTED, N_("Drop the pair"), "Down"},
    {PG_KEY_LISTED, N_("Start again"), "Home"},

    {PG_KEY_HEADING, N_("Repairing a Board")},
    {PG_KEY_LISTED, N_("Accept the moves"), "Return"},
    {PG_KEY_LISTED, N_("Try another repair, or stop the search"), "End"},
    {PG_KEY_LISTED, N_("Go to the next move"), "n"},

    {PG_KEY_HEADING, N_("Extending a Chain")},
    {PG_KEY_LISTED, N_("Accept the ghosts"), "Return"},
    {PG_KEY_LISTED, N_("Shuffle, or stop the search"), "End"},

    {PG_KEY_HEADING, N_("List of Pairs")},
    {PG_KEY_LISTED, N_("Type the colours of pairs"), "1...9"},
    {PG_KEY_LISTED, N_("Add a garbage drop"), "g"},
    {PG_KEY_LISTED, N_("Edit the turn"), "Return"},
    {PG_KEY_LISTED, N_("Swap the two puyos"), "x"},
    {PG_KEY_LISTED, N_("Move the turn"), "<Control>Left|<Control>Right"},
    {PG_KEY_LISTED, N_("Repeat the turn"), "Insert"},
    {PG_KEY_LISTED, N_("Remove the turn"), "Delete"},
    {PG_KEY_LISTED, N_("Lift a pair from a chain"), "End"},

    {PG_KEY_HEADING, N_("Checking")},
    {PG_KEY_ANYWHERE, N_("Check your program"), "F6", "win.check"},

    {PG_KEY_HEADING, N_("View")},
    {PG_KEY_ANYWHERE, N_("Zoom in"), "<Control>plus||<Control>equal|<Control>KP_Add",
     "win.zoom-in"},
    {PG_KEY_ANYWHERE, N_("Zoom out"), "<Control>minus||<Control>KP_Subtract", "win.zoom-out"},
    {PG_KEY_ANYWHERE, N_("Fit the board"), "<Control>0||<Control>KP_0", "win.zoom-fit"},
    {PG_KEY_POINTER, N_("Zoom at the pointer"), N_("Ctrl+wheel")},
    {PG_KEY_POINTER, N_("Pan"), N_("Middle drag")},
    {PG_KEY_ANYWHERE, N_("Steps page"), "<Alt>1", "win.show-page::steps"},
    {PG_KEY_ANYWHERE, N_("Design page"), "<Alt>2", "win.show-page::design"},
    {PG_KEY_ANYWHERE, N_("Check page"), "<Alt>3", "win.show-page::check"},

    {PG_KEY_HEADING, N_("Presenting")},
    {PG_KEY_ANYWHERE, N_("Present"), "F5", "win.present"},
    {PG_KEY_LISTED, N_("Next step or puzzle"), "Page_Down|Right"},
    {PG_KEY_LISTED, N_("Previous step or puzzle"), "Page_Up|Left"},
    {PG_KEY_LISTED, N_("Show or hide the answer"), "v"},
    {PG_KEY_LISTED, N_("Start or stop drawing"), "d"},
    {PG_KEY_LISTED, N_("Show or hide the notes"), "n"},
    {PG_KEY_LISTED, N_("Show or hide the title"), "<Shift>n"},
    {PG_KEY_LISTED, N_("Stop presenting"), "Escape"},

    {PG_KEY_HEADING, N_("Puzzle List")},
    {PG_KEY_ANYWHERE, N_("Show or hide the list"), "F9", "win.show-puzzles"},
    {PG_KEY_ANYWHERE, N_("Thumbnails"), "<Control><Shift>o", "win.show-grid"},
    {PG_KEY_ANYWHERE, N_("Search"), "<Control>f", "win.search"},
    {PG_KEY_ANYWHERE, N_("Next puzzle"), "<Control>Page_Down", "win.next-puzzle"},
    {PG_KEY_ANYWHERE, N_("Previous puzzle"), "<Control>Page_Up", "win.previous-puzzle"},
    {PG_KEY_EDITING, N_("Rename"), "F2", "win.rename-puzzle"},
    {PG_KEY_EDITING, N_("Tags"), "<Control>t", "win.tag-puzzles"},
    {PG_KEY_EDITING, N_("Duplicate"), "<Control>d", "win.duplicate-puzzle"},
    {PG_KEY_NOT_IN_TEXT, N_("Delete"), "<Control><Shift>Delete", "win.delete-puzzle"},
    {PG_KEY_EDITING, N_("Move up"), "<Control><Shift>Page_Up", "win.move-puzzle-up"},
    {PG_KEY_EDITING, N_("Move down"), "<Control><Shift>Page_Down", "win.move-puzzle-down"},

    {PG_KEY_HEADING, N_("Files and Windows")},
    {PG_KEY_ANYWHERE, N_("New document"), "<Control>n", "win.new"},
    {PG_KEY_ANYWHERE, N_("New window"), "<Control><Shift>n", "app.new-window"},
    {PG_KEY_ANYWHERE, N_("Open"), "<Control>o", "win.open"},
    {PG_KEY_ANYWHERE, N_("Save"), "<Control>s", "win.save"},
    {PG_KEY_ANYWHERE, N_("Save as"), "<Control><Shift>s", "win.save-as"},
    {PG_KEY_ANYWHERE, N_("Export"), "<Control>e", "win.export"},
    {PG_KEY_ANYWHERE, N_("Print"), "<Control>p", "win.print"},
    {PG_KEY_LISTED, N_("Main menu"), "F10"},
    {PG_KEY_ANYWHERE, N_("Help"), "F1", "app.help"},
    {PG_KEY_ANYWHERE, N_("Keyboard shortcuts"), "<Control>question", "win.show-help-overlay"},
    {PG_KEY_ANYWHERE, N_("Close the window"), "<Control>w", "window.close"},
    {PG_KEY_ANYWHERE, N_("Quit"), "<Control>q", "app.quit"},
    {0},
};

static GStrv
split_keys(const PgKey *key)
{
  g_autoptr(GString) keys = g_string_new(key->keys);

  g_string_replace(keys, "||", "|", 0);
  return g_strsplit(keys->str, "|", -1);
}

void
pg_keys_set_accelerators(GtkApplication *application)
{
  for (const PgKey *key = pg_keys; key->title != NULL; key++) {
    g_auto(GStrv) keys = key->scope == PG_KEY_ANYWHERE ? split_keys(key) : NULL;

    if (keys != NULL)
      gtk_application_set_accels_for_action(application, key->action, (const char *const *)keys);
  }
}

/* After an editing key, the keys that follow are for the board, unless the action has moved the
 * focus itself. */
static gboolean
activate_editing_key(GtkWidget *widget, GVariant *arguments, gpointer action)
{
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWidget *focus = gtk_root_get_focus(root);

  if (!gtk_shortcut_action_activate(action, GTK_SHORTCUT_ACTION_EXCLUSIVE, widget, arguments))
    return FALSE;
  if (focus != NULL && focus == gtk_root_get_focus(root))
    pg_focus_hand_over(focus);
  return TRUE;
}

/* A text field passes on a key that has nothing to do there, such as Ctrl+A while it is empty. */
static gboolean
activate_outside_text(GtkWidget *widget, GVariant *arguments, gpointer action)
{
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));

  return !GTK_IS_EDITABLE(focus) && !GTK_IS_TEXT_VIEW(focus) &&
         activate_editing_key(widget, arguments, action);
}

static GtkShortcutAction *
new_action(GtkShortcutFunc activate, const char *name)
{
  return gtk_callback_action_new(activate, gtk_named_action_new(name), g_object_unref);
}

static void
add_shortcut(GtkEventController *controller, const char *keys, const char *action, GVariant *target)
{
  gtk_shortcut_set_arguments(
      pg_add_shortcut(controller, keys, new_action(activate_editing_key, action)), target);
}

static void
add_editing_key(GtkEventController *controller, const PgKey *key)
{
  g_auto(GStrv) keys = split_keys(key);
  g_autofree char *action = NULL;
  g_autoptr(GVariant) target = NULL;

  g_action_parse_detailed_name(key->action, &action, &target, NULL);
  for (gsize i = 0; keys[i] != NULL; i++)
    add_shortcut(controller, keys[i], action, target);
}

void
pg_keys_attach(GtkWidget *widget)
{
  GtkEventController *controller = gtk_shortcut_controller_new();

  for (const PgKey *key = pg_keys; key->title != NULL; key++) {
    if (key->scope == PG_KEY_EDITING)
      add_editing_key(controller, key);
    else if (key->scope == PG_KEY_NOT_IN_TEXT)
      pg_add_shortcut(controller, key->keys, new_action(activate_outside_text, key->action));
  }
  for (int digit = 0; digit <= 9; digit++) {
    g_autofree char *keys = g_strdup_printf("%d|KP_%d", digit, digit);

    add_shortcut(controller, keys, "win.brush-key",
                 g_variant_new_take_string(g_strdup_printf("%d", digit)));
  }
  for (const PgKind *const *kind = pg_kinds; *kind != NULL; kind++) {
    for (const PgSwatch *swatch = (*kind)->swatches; swatch->name != NULL; swatch++) {
      if (!g_ascii_isdigit(*swatch->key))
        add_shortcut(controller, swatch->key, "win.brush-key", g_variant_new_string(swatch->key));
    }
  }
  gtk_widget_add_controller(widget, controller);
}
