#include "ui/tools/palette.h"

#include "ui/spot-icon.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgPalette {
  AdwBin parent_instance;

  const PgKind *kind;
  PgCell brush;
  GtkMenuButton *specials_button; /* NULL for a kind without special pieces. */
};

G_DEFINE_FINAL_TYPE(PgPalette, pg_palette, ADW_TYPE_BIN)

static GtkWidget *
new_button(GtkWidget *picture, PgCell cell, const char *name)
{
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", picture, "has-frame", FALSE,
                                   "focus-on-click", FALSE, NULL);

  pg_set_accessible_name(button, name);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", cell);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.brush");
  return button;
}

static GtkWidget *
new_swatch(GtkWidget *picture, PgCell cell, const char *name, const char *key)
{
  GtkWidget *button = new_button(picture, cell, name);
  /* Translators: a tooltip: the name of a colour, then the key that chooses it. */
  g_autofree char *tooltip = g_strdup_printf(_("%s (%s)"), name, key);

  gtk_widget_set_tooltip_text(button, tooltip);
  return button;
}

static GtkWidget *
new_icon(PgPalette *self, PgCell cell)
{
  return pg_spot_icon_new(self->kind, (PgSpot){.cell = cell});
}

/* The popover is made on first use, since the palette is built again for each change of kind. */
static void
make_specials_popover(GtkMenuButton *menu_button, gpointer user_data)
{
  PgPalette *self = user_data;
  GtkBox *list;
  GtkWidget *popover;

  if (gtk_menu_button_get_popover(menu_button) != NULL)
    return;
  list = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
  popover = g_object_new(GTK_TYPE_POPOVER, "child", list, NULL);
  for (const PgSwatch *swatch = self->kind->specials; swatch->name != NULL; swatch++) {
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
    GtkWidget *button = new_button(GTK_WIDGET(row), swatch->cell, _(swatch->name));

    gtk_box_append(row, new_icon(self, swatch->cell));
    gtk_box_append(row, gtk_label_new(_(swatch->name)));
    pg_listen(button, "clicked", gtk_popover_popdown, popover);
    gtk_box_append(list, button);
  }
  pg_listen(popover, "closed", pg_return_focus, menu_button);
  gtk_menu_button_set_popover(menu_button, popover);
}

static void
build(PgPalette *self)
{
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 1));

  gtk_box_append(box, new_swatch(pg_decorative_icon_new("pg-eraser-symbolic"), PG_CELL_EMPTY,
                                 _("Eraser"), "0"));
  for (const PgSwatch *swatch = self->kind->swatches; swatch->name != NULL; swatch++)
    gtk_box_append(
        box, new_swatch(new_icon(self, swatch->cell), swatch->cell, _(swatch->name), swatch->key));
  self->specials_button = NULL;
  if (self->kind->specials != NULL) {
    self->specials_button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "direction", GTK_ARROW_RIGHT,
                     "tooltip-text", _("Special Pieces (H)"), NULL);
    gtk_menu_button_set_create_popup_func(self->specials_button, make_specials_popover, self, NULL);
    pg_prepare_buttons(GTK_WIDGET(self->specials_button));
    gtk_box_append(box, GTK_WIDGET(self->specials_button));
  }
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
}

/* Returns the brush's swatch, or the entry that ends the list if the brush is not special. */
static const PgSwatch *
find_special(PgPalette *self)
{
  const PgSwatch *swatch = self->kind->specials;

  while (swatch->name != NULL && swatch->cell != self->brush)
    swatch++;
  return swatch;
}

static void
show_special(PgPalette *self)
{
  gboolean chosen = find_special(self)->name != NULL;

  gtk_menu_button_set_child(self->specials_button,
                            chosen ? new_icon(self, self->brush)
                                   : pg_decorative_icon_new("view-more-horizontal-symbolic"));
  pg_set_css_class(self->specials_button, "on", chosen);
}

static void
follow_editor(PgPalette *self, PgEditor *editor)
{
  const PgPuzzle *puzzle = pg_editor_get_puzzle(editor);

  if (puzzle == NULL || (puzzle->kind == self->kind && pg_editor_get_brush(editor) == self->brush))
    return;
  self->brush = pg_editor_get_brush(editor);
  if (puzzle->kind != self->kind) {
    self->kind = puzzle->kind;
    build(self);
  }
  if (self->specials_button != NULL)
    show_special(self);
}

static void
activate_next_special(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgPalette *self = user_data;
  const PgSwatch *swatch;

  if (self->specials_button == NULL)
    return;
  swatch = find_special(self);
  if (swatch->name == NULL || (++swatch)->name == NULL)
    swatch = self->kind->specials;
  gtk_widget_activate_action(GTK_WIDGET(self), "win.brush", "i", swatch->cell);
}

void
pg_palette_bind(PgPalette *self, PgEditor *editor, GActionMap *actions)
{
  static const GActionEntry entries[] = {{"next-special", activate_next_special}};

  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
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
