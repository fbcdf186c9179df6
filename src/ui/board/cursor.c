#include "ui/board/cursor.h"

#include "base/properties.h"
#include "base/signals.h"
#include "model/annotation-moves.h"
#include "ui/accessible.h"

#include <glib/gi18n.h>

struct _PgCursor {
  GtkWidget parent_instance;

  PgStudio *studio;
};

G_DEFINE_FINAL_TYPE(PgCursor, pg_cursor, GTK_TYPE_WIDGET)

enum {
  PROP_STUDIO = 1,
  PROP_SPOKEN_NAME,
  PROP_SPOKEN_DESCRIPTION,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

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
describe_spot(PgSpot spot)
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

/* Returns NULL if the cursor is on no cell. */
static const PgScene *
find_cell(PgCursor *self, PgPoint *cell)
{
  const PgScene *scene = pg_studio_get_scene(self->studio);

  *cell = pg_editor_get_cursor(pg_studio_get_editor(self->studio));
  return scene != NULL && pg_rect_contains(pg_grid_bounds(scene->puzzle->grid), *cell) ? scene
                                                                                       : NULL;
}

static char *
describe_marks(PgCursor *self, const PgScene *scene, PgPoint cell)
{
  const PgPuzzle *puzzle = pg_studio_get_marked_puzzle(self->studio);

  if (puzzle == NULL)
    return NULL;

  g_autoptr(PgAnnotations) shown = pg_annotations_for_scene(puzzle->annotations, scene);

  return pg_annotations_describe_cell(shown, cell);
}

static char *
make_name(PgCursor *self)
{
  PgPoint cell;
  const PgScene *scene = find_cell(self, &cell);

  if (scene == NULL)
    return NULL;

  PgSpot spot = pg_scene_get(scene, cell.x, cell.y);
  PgMode *mode = pg_studio_get_mode(self->studio);
  g_auto(PgModeStatus) status = mode != NULL ? pg_mode_describe(mode) : (PgModeStatus){0};
  /* A figure is what the cell shows, so it is part of the name. */
  g_autofree char *figure = spot.figure != 0 ? pg_scene_describe(scene, cell) : NULL;
  g_autofree char *marks = describe_marks(self, scene, cell);
  GString *name = g_string_new(NULL);

  /* Translators: read aloud for the cell under the cursor; %s is "empty", "mine", "red"… */
  g_string_printf(name, _("Row %d, column %d: %s"), cell.y + 1, cell.x + 1,
                  name_cell(self, scene->puzzle, cell, spot));
  if (figure != NULL)
    g_string_append_printf(name, ", %s", figure);
  if (marks != NULL)
    g_string_append_printf(name, ", %s", marks);
  if (status.spoken != NULL)
    g_string_append_printf(name, ". %s", status.spoken);
  return g_string_free(name, FALSE);
}

static char *
make_description(PgCursor *self)
{
  PgPoint cell;
  const PgScene *scene = find_cell(self, &cell);

  if (scene == NULL)
    return NULL;

  PgSpot spot = pg_scene_get(scene, cell.x, cell.y);
  char *meaning = spot.figure == 0 ? pg_scene_describe(scene, cell) : NULL;

  return meaning != NULL ? meaning : describe_spot(spot);
}

/* A template cannot bind an accessible property, so these two follow the notifications. Those come
 * only for a new text, which keeps a screen reader from repeating itself. */
static void
speak_name(PgCursor *self)
{
  g_autofree char *name = make_name(self);

  if (name != NULL)
    pg_set_accessible_name(self, name);
}

static void
speak_description(PgCursor *self)
{
  g_autofree char *description = make_description(self);

  if (description != NULL)
    pg_set_accessible_description(self, description);
}

GtkWidget *
pg_cursor_new(PgStudio *studio)
{
  return g_object_new(PG_TYPE_CURSOR, "studio", studio, NULL);
}

static void
pg_cursor_constructed(GObject *object)
{
  PgCursor *self = PG_CURSOR(object);

  G_OBJECT_CLASS(pg_cursor_parent_class)->constructed(object);
  g_signal_connect(self, "notify::spoken-name", G_CALLBACK(speak_name), NULL);
  g_signal_connect(self, "notify::spoken-description", G_CALLBACK(speak_description), NULL);
  pg_listen(pg_studio_get_editor(self->studio), "changed", pg_notify_changed, self);
  pg_listen(self->studio, "scene-changed", pg_notify_changed, self);
  /* The board puts the answer in this widget's description, where it must not stay in a game. */
  pg_listen(self->studio, "notify::mode", speak_description, self);
  pg_notify_changed(self);
}

static void
pg_cursor_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgCursor *self = PG_CURSOR(object);

  switch (id) {
  case PROP_STUDIO:
    g_value_set_object(value, self->studio);
    break;
  case PROP_SPOKEN_NAME:
    g_value_take_string(value, make_name(self));
    break;
  case PROP_SPOKEN_DESCRIPTION:
    g_value_take_string(value, make_description(self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_cursor_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  switch (id) {
  case PROP_STUDIO:
    PG_CURSOR(object)->studio = g_value_dup_object(value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_cursor_finalize(GObject *object)
{
  g_object_unref(PG_CURSOR(object)->studio);
  G_OBJECT_CLASS(pg_cursor_parent_class)->finalize(object);
}

static void
pg_cursor_class_init(PgCursorClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->constructed = pg_cursor_constructed;
  object_class->get_property = pg_cursor_get_property;
  object_class->set_property = pg_cursor_set_property;
  object_class->finalize = pg_cursor_finalize;

  properties[PROP_STUDIO] = g_param_spec_object("studio", NULL, NULL, PG_TYPE_STUDIO,
                                                PG_PARAM_SETTABLE | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_SPOKEN_NAME] =
      g_param_spec_string("spoken-name", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_SPOKEN_DESCRIPTION] =
      g_param_spec_string("spoken-description", NULL, NULL, NULL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name(widget_class, "cursor");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
pg_cursor_init(PgCursor *self)
{
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}
