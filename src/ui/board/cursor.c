#include "ui/board/cursor.h"

#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgCursor {
  GtkWidget parent_instance;

  PgStudio *studio;
  char *name, *description;
};

G_DEFINE_FINAL_TYPE(PgCursor, pg_cursor, GTK_TYPE_WIDGET)

/* Takes over `text`, and sets it only if it is new, since a screen reader would repeat it. */
static void
update_text(PgCursor *self, GtkAccessibleProperty property, char **current, char *text)
{
  if (g_strcmp0(text, *current) != 0)
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), property, text, -1);
  g_free(*current);
  *current = text;
}

/* A covered cell is named by its content, unless the answer is hidden. */
static const char *
name_cell(PgCursor *self, const PgPuzzle *puzzle, PgPoint cell, PgSpot spot)
{
  if (!(spot.marks & PG_MARK_COVERED))
    return _(puzzle->kind->cell_names[spot.cell]);
  if (!pg_studio_hides_answer(self->studio))
    return _(puzzle->kind->cell_names[pg_grid_get(puzzle->grid, cell.x, cell.y)]);
  return spot.marks & PG_MARK_FLAGGED ? _("flagged") : _("covered");
}

static char *
describe(PgSpot spot)
{
  if ((spot.marks & PG_MARK_WRONG) && spot.cell == 0 && spot.mines_around > 0) {
    return g_strdup_printf(ngettext("%d mine around, a wasted click",
                                    "%d mines around, a wasted click", spot.mines_around),
                           spot.mines_around);
  }
  if (spot.marks & PG_MARK_WRONG)
    return g_strdup(_("A mistake"));
  if (spot.marks & PG_MARK_CHOSEN)
    return g_strdup(_("Marked"));
  if (spot.marks & PG_MARK_COVERED) {
    /* Translators: read aloud for a cell that has not been opened. */
    return g_strdup(_("Covered"));
  }
  if (spot.marks & PG_MARK_HIDDEN)
    return g_strdup(_("In a hidden row"));
  if (spot.cell != 0 || spot.mines_around == 0)
    return g_strdup("");
  return g_strdup_printf(ngettext("%d mine around", "%d mines around", spot.mines_around),
                         spot.mines_around);
}

/* Takes over `name`, and appends what the mode wants read aloud. */
static char *
append_mode_status(PgCursor *self, char *name)
{
  PgMode *mode = pg_studio_get_mode(self->studio);
  g_auto(PgModeStatus) status = mode != NULL ? pg_mode_describe(mode) : (PgModeStatus){0};
  g_autofree char *cell = name;

  return status.spoken != NULL ? g_strconcat(cell, ". ", status.spoken, NULL)
                               : g_steal_pointer(&cell);
}

static void
update_name(PgCursor *self)
{
  const PgScene *scene = pg_studio_get_scene(self->studio);
  PgPoint cell = pg_editor_get_cursor(pg_studio_get_editor(self->studio));
  PgSpot spot;
  g_autofree char *figure = NULL;
  char *meaning;
  char *name;

  if (scene == NULL || !pg_rect_contains(pg_grid_bounds(scene->puzzle->grid), cell))
    return;
  spot = pg_scene_get(scene, cell.x, cell.y);
  meaning = pg_scene_describe(scene, cell);
  /* A figure is what the cell shows, so it is part of the name. */
  if (spot.figure != 0)
    figure = g_steal_pointer(&meaning);
  update_text(self, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, &self->description,
              meaning != NULL ? meaning : describe(spot));
  /* Translators: read aloud for the cell under the cursor; %s is "empty", "mine", "red"… */
  name = g_strdup_printf(_("Row %d, column %d: %s"), cell.y + 1, cell.x + 1,
                         name_cell(self, scene->puzzle, cell, spot));
  if (figure != NULL) {
    g_autofree char *bare = name;

    name = g_strconcat(bare, ", ", figure, NULL);
  }
  update_text(self, GTK_ACCESSIBLE_PROPERTY_LABEL, &self->name, append_mode_status(self, name));
}

/* PgAnswerView puts the answer in this widget's description, where it must not stay in a game. */
static void
renew_description(PgCursor *self)
{
  g_clear_pointer(&self->description, g_free);
  update_name(self);
}

GtkWidget *
pg_cursor_new(PgStudio *studio)
{
  PgCursor *self = g_object_new(PG_TYPE_CURSOR, "focusable", TRUE, "can-target", FALSE, NULL);

  self->studio = g_object_ref(studio);
  pg_listen(pg_studio_get_editor(studio), "changed", update_name, self);
  pg_listen(studio, "scene-changed", update_name, self);
  pg_listen(studio, "notify::mode", renew_description, self);
  return GTK_WIDGET(self);
}

static void
pg_cursor_finalize(GObject *object)
{
  PgCursor *self = PG_CURSOR(object);

  g_object_unref(self->studio);
  g_free(self->name);
  g_free(self->description);
  G_OBJECT_CLASS(pg_cursor_parent_class)->finalize(object);
}

static void
pg_cursor_class_init(PgCursorClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_cursor_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "cursor");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
pg_cursor_init(PgCursor *self)
{
}
