#include "ui/board/cursor.h"

#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgCursor {
  GtkWidget parent_instance;

  PgStudio *studio;
  char *name;
};

G_DEFINE_FINAL_TYPE(PgCursor, pg_cursor, GTK_TYPE_WIDGET)

static void
update_name(PgCursor *self)
{
  const PgScene *scene = pg_studio_get_scene(self->studio);
  PgPoint cell = pg_editor_get_cursor(pg_studio_get_editor(self->studio));
  g_autofree char *name = NULL;
  const char *contents;

  if (scene == NULL || !pg_rect_contains(pg_grid_bounds(scene->puzzle->grid), cell))
    return;
  contents = _(scene->puzzle->kind->cell_names[pg_scene_get(scene, cell.x, cell.y).cell]);
  /* Translators: read aloud for the cell under the cursor; %s is "empty", "mine", "red"… */
  name = g_strdup_printf(_("Row %d, column %d: %s"), cell.y + 1, cell.x + 1, contents);
  if (g_strcmp0(name, self->name) == 0)
    return;
  g_free(self->name);
  self->name = g_steal_pointer(&name);
  pg_set_accessible_name(self, self->name);
}

GtkWidget *
pg_cursor_new(PgStudio *studio)
{
  PgCursor *self = g_object_new(PG_TYPE_CURSOR, "focusable", TRUE, "can-target", FALSE, NULL);

  self->studio = g_object_ref(studio);
  pg_listen(pg_studio_get_editor(studio), "changed", update_name, self);
  pg_listen(pg_studio_get_playback(studio), "changed", update_name, self);
  return GTK_WIDGET(self);
}

static void
pg_cursor_finalize(GObject *object)
{
  PgCursor *self = PG_CURSOR(object);

  g_object_unref(self->studio);
  g_free(self->name);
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
