#include "ui/tools/palette.h"

#include "ui/kind-ui.h"
#include "ui/spot-icon.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgPalette {
  AdwBin parent_instance;

  const PgKind *kind;
};

G_DEFINE_FINAL_TYPE(PgPalette, pg_palette, ADW_TYPE_BIN)

static GtkWidget *
new_swatch(GtkWidget *picture, PgCell cell, const char *name, const char *key)
{
  /* Translators: a tooltip: the name of a colour, then the key that chooses it. */
  g_autofree char *tooltip = key != NULL ? g_strdup_printf(_("%s (%s)"), name, key) : NULL;
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", picture, "has-frame", FALSE,
                                   "focus-on-click", FALSE, NULL);

  gtk_widget_set_tooltip_text(button, tooltip != NULL ? tooltip : name);
  pg_set_accessible_name(button, name);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", cell);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.brush");
  return button;
}

static void
follow_editor(PgPalette *self, PgEditor *editor)
{
  const PgPuzzle *puzzle = pg_editor_get_puzzle(editor);
  GtkBox *box;

  if (puzzle == NULL || puzzle->kind == self->kind)
    return;
  self->kind = puzzle->kind;
  box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
  gtk_box_append(box, new_swatch(pg_decorative_icon_new("pg-eraser-symbolic"), PG_CELL_EMPTY,
                                 _("Eraser"), "0"));
  for (const PgSwatch *swatch = pg_kind_ui(self->kind)->swatches; swatch->name != NULL; swatch++)
    gtk_box_append(box, new_swatch(pg_spot_icon_new(self->kind, (PgSpot){.cell = swatch->cell}),
                                   swatch->cell, _(swatch->name), swatch->key));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
}

void
pg_palette_bind(PgPalette *self, PgEditor *editor)
{
  pg_listen(editor, "changed", follow_editor, self);
}

static void
pg_palette_class_init(PgPaletteClass *class)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "palette");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void
pg_palette_init(PgPalette *self)
{
  pg_set_accessible_name(self, _("Palette"));
}
