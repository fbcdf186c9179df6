#include "ui/keys.h"

#include "puyo/puyo.h"

typedef struct {
  const char *action; /* A detailed name. */
  const char *keys;   /* Alternatives are joined by "|". */
} Binding;

static const Binding accelerators[] = {
    {"app.quit", "<Control>q"},
    {"window.close", "<Control>w"},
    {"win.new", "<Control>n"},
    {"app.new-window", "<Control><Shift>n"},
    {"win.open", "<Control>o"},
    {"win.save", "<Control>s"},
    {"win.save-as", "<Control><Shift>s"},
    {"win.show-puzzles", "F9"},
    {"win.next-puzzle", "<Control>Page_Down"},
    {"win.previous-puzzle", "<Control>Page_Up"},
    {"win.zoom-in", "<Control>plus|<Control>equal|<Control>KP_Add"},
    {"win.zoom-out", "<Control>minus|<Control>KP_Subtract"},
    {"win.zoom-fit", "<Control>0|<Control>KP_0"},
};

static const Binding editing_keys[] = {
    {"win.undo", "<Control>z"},
    {"win.redo", "<Control><Shift>z|<Control>y"},
    {"win.cut", "<Control>x"},
    {"win.copy", "<Control>c"},
    {"win.paste", "<Control>v"},
    {"win.select-all", "<Control>a"},
    {"win.tool::brush", "b"},
    {"win.tool::line", "l"},
    {"win.tool::rectangle", "r"},
    {"win.tool::fill", "f"},
    {"win.tool::picker", "p"},
    {"win.tool::select", "s"},
    {"win.tool::insert", "i"},
    {"win.tool::remove", "o"},
    {"win.brush(0)", "e"},
    {"win.mirror", "<Shift>h"},
    {"win.flip", "<Shift>v"},
    {"win.rotate-right", "<Shift>r"},
    {"win.rotate-left", "<Shift>l"},
    {"win.shift-left", "<Alt>Left"},
    {"win.shift-right", "<Alt>Right"},
    {"win.resize", "<Control>r"},
    {"win.duplicate-puzzle", "<Control>d"},
    {"win.delete-puzzle", "<Control><Shift>Delete"},
    {"win.move-puzzle-up", "<Control><Shift>Page_Up"},
    {"win.move-puzzle-down", "<Control><Shift>Page_Down"},
    {"win.rename-puzzle", "F2"},
    {"win.cancel", "Escape"},
    {"win.next-step", "Page_Down|period"},
    {"win.previous-step", "Page_Up|comma"},
    {"win.first-step", "Home"},
    {"win.last-step", "End"},
    {"win.play", "space"},
};

void
pg_keys_set_accelerators(GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS(accelerators); i++) {
    g_auto(GStrv) keys = g_strsplit(accelerators[i].keys, "|", -1);

    gtk_application_set_accels_for_action(application, accelerators[i].action,
                                          (const char *const *)keys);
  }
}

static void
add_shortcut(GtkEventController *controller, const char *keys, const char *action, GVariant *target)
{
  GtkShortcut *shortcut =
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(action));

  gtk_shortcut_set_arguments(shortcut, target);
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
}

void
pg_keys_attach(GtkWidget *widget)
{
  GtkEventController *controller = gtk_shortcut_controller_new();

  for (gsize i = 0; i < G_N_ELEMENTS(editing_keys); i++) {
    g_autofree char *action = NULL;
    g_autoptr(GVariant) target = NULL;

    g_action_parse_detailed_name(editing_keys[i].action, &action, &target, NULL);
    add_shortcut(controller, editing_keys[i].keys, action, target);
  }
  for (int digit = 0; digit <= PG_PUYO_N_COLORS; digit++) {
    g_autofree char *keys = g_strdup_printf("%d|KP_%d", digit, digit);

    add_shortcut(controller, keys, "win.brush", g_variant_new_int32(digit));
  }
  add_shortcut(controller, "g", "win.brush", g_variant_new_int32(PG_PUYO_GARBAGE));
  gtk_widget_add_controller(widget, controller);
}
