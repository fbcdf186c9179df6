#include "ui/tools/palette.h"

#include "base/signals.h"
#include "model/transforms.h"
#include "ui/accessible.h"
#include "ui/actions.h"
#include "ui/spot-icon.h"
#include "ui/style.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  /* Only this many rows are searched for further colours, so that the main loop is not held up. */
  MAX_SEARCHED_ROWS = 64
};

struct _PgPalette {
  PgComponent parent_instance;

  const PgKind *kind;
  GtkWidget *swatches[G_MAXUINT8 + 1]; /* By the value of a cell; NULL where there is none. */
  GtkMenuButton *more_button;          /* NULL for a kind that has nothing more. */
};

G_DEFINE_FINAL_TYPE(PgPalette, pg_palette, PG_TYPE_COMPONENT)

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

static void
add_menu_row(PgPalette *self, GtkWidget *popover, const PgSwatch *swatch)
{
  GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
  GtkWidget *button = new_button(GTK_WIDGET(row), swatch->cell, _(swatch->name));

  gtk_box_append(row, new_icon(self, swatch->cell));
  gtk_box_append(row, gtk_label_new(_(swatch->name)));
  pg_listen(button, "clicked", gtk_popover_popdown, popover);
  gtk_box_append(GTK_BOX(gtk_popover_get_child(GTK_POPOVER(popover))), button);
}

/* The menu is made each time that it opens, since it leaves out what the palette shows. */
static void
make_menu(GtkMenuButton *button, gpointer user_data)
{
  PgPalette *self = user_data;
  GtkWidget *popover =
      g_object_new(GTK_TYPE_POPOVER, "child", gtk_box_new(GTK_ORIENTATION_VERTICAL, 2), NULL);

  for (const PgSwatch *swatch = self->kind->swatches; swatch->name != NULL; swatch++) {
    if (!gtk_widget_get_visible(self->swatches[swatch->cell]))
      add_menu_row(self, popover, swatch);
  }
  for (const PgSwatch *swatch = self->kind->specials; swatch != NULL && swatch->name != NULL;
       swatch++)
    add_menu_row(self, popover, swatch);
  gtk_menu_button_set_popover(button, popover);
}

/* Returns NULL if the kind has no swatch with that key. */
static const PgSwatch *
find_swatch(const PgKind *kind, const char *key)
{
  for (const PgSwatch *swatch = kind->swatches; swatch->name != NULL; swatch++) {
    if (g_str_equal(swatch->key, key))
      return swatch;
  }
  return NULL;
}

static void
build(PgPalette *self)
{
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 1));
  gboolean has_more = self->kind->specials != NULL;

  memset(self->swatches, 0, sizeof self->swatches);
  gtk_box_append(box, new_swatch(pg_decorative_icon_new("pg-eraser-symbolic"), PG_CELL_EMPTY,
                                 _("Eraser"), find_swatch(self->kind, "0") != NULL ? "E" : "0"));
  for (const PgSwatch *swatch = self->kind->swatches; swatch->name != NULL; swatch++) {
    GtkWidget *button =
        new_swatch(new_icon(self, swatch->cell), swatch->cell, _(swatch->name), swatch->key);

    self->swatches[swatch->cell] = button;
    has_more = has_more || swatch->is_extra;
    gtk_widget_set_visible(button, !swatch->is_extra);
    gtk_box_append(box, button);
  }
  self->more_button = NULL;
  if (has_more) {
    self->more_button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "direction", GTK_ARROW_RIGHT,
                     "tooltip-text", _("More Colours and Pieces"), NULL);
    pg_set_accessible_name(self->more_button, _("More Colours and Pieces"));
    gtk_menu_button_set_create_popup_func(self->more_button, make_menu, self, NULL);
    gtk_box_append(box, GTK_WIDGET(self->more_button));
  }
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
}

static PgCell
get_brush(PgPalette *self)
{
  return pg_editor_get_brush(pg_studio_get_editor(pg_component_get_studio(self)));
}

static void
follow_brush(PgPalette *self)
{
  if (self->kind == NULL || self->kind != pg_studio_get_kind(pg_component_get_studio(self)))
    return;

  PgCell brush = get_brush(self);
  gboolean is_special = brush != PG_CELL_EMPTY && self->swatches[brush] == NULL;

  pg_set_action_state(self, "brush", g_variant_new_int32(brush));
  if (self->swatches[brush] != NULL)
    gtk_widget_set_visible(self->swatches[brush], TRUE);
  if (self->more_button == NULL)
    return;
  gtk_menu_button_set_child(self->more_button,
                            is_special ? new_icon(self, brush)
                                       : pg_decorative_icon_new("view-more-horizontal-symbolic"));
  pg_set_css_class(self->more_button, "on", is_special);
}

static void
show_colors_of(PgPalette *self, const PgGrid *grid)
{
  guint used = pg_cells_values_in(
      grid, (PgRect){0, grid->height - MAX_SEARCHED_ROWS, grid->width, MAX_SEARCHED_ROWS});

  for (const PgSwatch *swatch = self->kind->swatches; swatch->name != NULL; swatch++)
    gtk_widget_set_visible(self->swatches[swatch->cell],
                           !swatch->is_extra || used >> swatch->cell & 1);
}

static void
follow_board(PgPalette *self)
{
  const PgPuzzle *puzzle = pg_studio_get_puzzle(pg_component_get_studio(self));

  if (puzzle == NULL)
    return;
  if (puzzle->kind != self->kind) {
    self->kind = puzzle->kind;
    build(self);
  }
  if (self->more_button != NULL)
    show_colors_of(self, puzzle->grid);
  follow_brush(self);
}

static void
change_brush(GSimpleAction *action, GVariant *value, gpointer user_data)
{
  PgPalette *self = user_data;
  int brush = g_variant_get_int32(value);

  if (brush >= 0 && brush < (int)strlen(self->kind->symbols))
    pg_editor_set_brush(pg_studio_get_editor(pg_component_get_studio(self)), brush);
}

/* 0 chooses the eraser, unless the kind has a swatch for it. */
static void
activate_brush_key(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgPalette *self = user_data;
  const char *key = g_variant_get_string(parameter, NULL);
  const PgSwatch *swatch = find_swatch(self->kind, key);

  if (swatch != NULL || g_str_equal(key, "0"))
    pg_editor_set_brush(pg_studio_get_editor(pg_component_get_studio(self)),
                        swatch != NULL ? swatch->cell : PG_CELL_EMPTY);
}

static void
activate_next_special(GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PgPalette *self = user_data;
  const PgSwatch *swatch = self->kind->specials;

  if (swatch == NULL)
    return;
  while (swatch->name != NULL && swatch->cell != get_brush(self))
    swatch++;
  if (swatch->name == NULL || (++swatch)->name == NULL)
    swatch = self->kind->specials;
  g_action_change_state(g_action_map_lookup_action(G_ACTION_MAP(self), "brush"),
                        g_variant_new_int32(swatch->cell));
}

static void
pg_palette_attach(PgComponent *component, PgStudio *studio)
{
  static const GActionEntry entries[] = {
      {"brush", NULL, "i", "1", change_brush},
      {"brush-key", activate_brush_key, "s"},
      {"next-special", activate_next_special},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(component), entries, G_N_ELEMENTS(entries),
                                  component);
  pg_component_enable_with(component, "brush", studio, "can-draw");
  pg_component_enable_with(component, "brush-key", studio, "can-draw");
  pg_component_enable_with(component, "next-special", studio, "can-draw");
  pg_listen(studio, "board-changed", follow_board, component);
  pg_listen(pg_studio_get_editor(studio), "notify::brush", follow_brush, component);
  follow_board(PG_PALETTE(component));
}

static void
pg_palette_class_init(PgPaletteClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  PG_COMPONENT_CLASS(class)->attach = pg_palette_attach;

  gtk_widget_class_set_css_name(widget_class, "palette");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void
pg_palette_init(PgPalette *self)
{
  pg_set_accessible_name(self, _("Palette"));
}
