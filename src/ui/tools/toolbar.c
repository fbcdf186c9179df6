#include "ui/tools/toolbar.h"

#include "ui/lazy-menu.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgToolbar {
  GtkBox parent_instance;

  GtkWidget *tools[PG_N_TOOLS];
  GtkWidget *gravity, *symmetry;
};

G_DEFINE_FINAL_TYPE(PgToolbar, pg_toolbar, GTK_TYPE_BOX)

static const char *const tooltips[PG_N_TOOLS] = {
    [PG_TOOL_BRUSH] = N_("Brush (B)"),
    [PG_TOOL_LINE] = N_("Line (L)"),
    [PG_TOOL_RECTANGLE] = N_("Rectangle (R)"),
    [PG_TOOL_FILL] = N_("Fill (F)"),
    [PG_TOOL_INSERT] = N_("Insert Into Column (I)"),
    [PG_TOOL_REMOVE] = N_("Remove From Column (O)"),
    [PG_TOOL_PICKER] = N_("Pick Colour (P)"),
    [PG_TOOL_SELECT] = N_("Select (S)"),
};

static GtkWidget *
add_button(PgToolbar *self, GType type, const char *id, const char *tooltip)
{
  g_autofree char *icon = g_strdup_printf("pg-%s-symbolic", id);
  GtkWidget *button = g_object_new(type, "icon-name", icon, "tooltip-text", tooltip, "has-frame",
                                   FALSE, "focus-on-click", FALSE, NULL);

  gtk_box_append(GTK_BOX(self), button);
  return button;
}

static GMenuModel *
new_symmetry_menu(void)
{
  static const struct {
    PgSymmetry symmetry;
    const char *label;
  } choices[] = {
      {PG_SYMMETRY_NONE, N_("_No Symmetry")},
      {PG_SYMMETRY_LEFT_RIGHT, N_("_Left and Right")},
      {PG_SYMMETRY_TOP_BOTTOM, N_("_Top and Bottom")},
      {PG_SYMMETRY_FOUR_WAYS, N_("_Four Ways")},
      {PG_SYMMETRY_HALF_TURN, N_("_Half Turn")},
  };
  GMenu *menu = g_menu_new();

  for (gsize i = 0; i < G_N_ELEMENTS(choices); i++) {
    g_autofree char *action = g_strdup_printf("win.symmetry(%d)", choices[i].symmetry);

    g_menu_append(menu, _(choices[i].label), action);
  }
  return G_MENU_MODEL(menu);
}

static void
follow_editor(PgToolbar *self, PgEditor *editor)
{
  const PgPuzzle *puzzle = pg_editor_get_puzzle(editor);

  if (puzzle == NULL)
    return;
  for (PgTool tool = 0; tool < PG_N_TOOLS; tool++)
    gtk_widget_set_visible(self->tools[tool], pg_tool_suits(tool, puzzle->kind));
  gtk_widget_set_visible(self->gravity, puzzle->kind->gravity != NULL);
  gtk_widget_set_visible(self->symmetry, puzzle->kind->gravity == NULL);
  pg_set_css_class(self->symmetry, "on", pg_editor_get_symmetry(editor) != PG_SYMMETRY_NONE);
}

GtkWidget *
pg_toolbar_new(PgEditor *editor)
{
  PgToolbar *self = g_object_new(PG_TYPE_TOOLBAR, "spacing", 1, NULL);

  pg_listen(editor, "changed", follow_editor, self);
  follow_editor(self, editor);
  return GTK_WIDGET(self);
}

static void
pg_toolbar_class_init(PgToolbarClass *class)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "tools");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void
pg_toolbar_init(PgToolbar *self)
{
  g_autoptr(GMenuModel) menu = new_symmetry_menu();

  pg_set_accessible_name(self, _("Tools"));
  for (PgTool tool = 0; tool < PG_N_TOOLS; tool++) {
    const char *id = pg_tool_info(tool)->id;

    self->tools[tool] = add_button(self, GTK_TYPE_TOGGLE_BUTTON, id, _(tooltips[tool]));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->tools[tool]), "s", id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->tools[tool]), "win.tool");
  }
  gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
  self->gravity = add_button(self, GTK_TYPE_TOGGLE_BUTTON, "gravity", _("Gravity (Shift+G)"));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(self->gravity), "win.gravity");
  self->symmetry = add_button(self, GTK_TYPE_MENU_BUTTON, "symmetry", _("Symmetry"));
  pg_lazy_menu_set(GTK_MENU_BUTTON(self->symmetry), menu);
}
