#include "studio/collection/item.h"

#include "base/properties.h"

#include <glib/gi18n.h>

struct _PgPuzzleItem {
  GObject parent_instance;

  guint index;
  PgPuzzle *puzzle;
  char *name, *figure, *detail;
  gboolean figure_is_answer, is_extra, is_covered;
};

G_DEFINE_FINAL_TYPE(PgPuzzleItem, pg_puzzle_item, G_TYPE_OBJECT)

enum {
  PROP_INDEX = 1,
  PROP_PUZZLE,
  PROP_NAME,
  PROP_FIGURE,
  PROP_FIGURE_IS_ANSWER,
  PROP_SPOKEN_FIGURE,
  PROP_DETAIL,
  PROP_IS_EXTRA,
  PROP_IS_COVERED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* A search makes hundreds of items in a frame, so these setters compare the fields themselves,
 * which is several times as fast as pg_notify_changed(). */
static gboolean
set_text(PgPuzzleItem *self, char **field, const char *text, int property)
{
  if (g_strcmp0(*field, text) == 0)
    return FALSE;
  g_free(*field);
  *field = g_strdup(text);
  g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
  return TRUE;
}

static gboolean
set_flag(PgPuzzleItem *self, gboolean *field, gboolean flag, int property)
{
  if (*field == flag)
    return FALSE;
  *field = flag;
  g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
  return TRUE;
}

void
pg_puzzle_item_set_state(PgPuzzleItem *self, const PgPuzzleItemState *state)
{
  GObject *object = G_OBJECT(self);

  g_object_freeze_notify(object);
  if (self->index != state->index) {
    self->index = state->index;
    g_object_notify_by_pspec(object, properties[PROP_INDEX]);
  }
  if (self->puzzle != state->puzzle) {
    g_clear_pointer(&self->puzzle, pg_puzzle_unref);
    self->puzzle = pg_puzzle_ref(state->puzzle);
    g_object_notify_by_pspec(object, properties[PROP_PUZZLE]);
  }
  set_text(self, &self->name, state->name, PROP_NAME);
  if (set_text(self, &self->figure, state->figure, PROP_FIGURE))
    g_object_notify_by_pspec(object, properties[PROP_SPOKEN_FIGURE]);
  if (set_flag(self, &self->figure_is_answer, state->figure_is_answer, PROP_FIGURE_IS_ANSWER))
    g_object_notify_by_pspec(object, properties[PROP_SPOKEN_FIGURE]);
  set_text(self, &self->detail, state->detail, PROP_DETAIL);
  set_flag(self, &self->is_extra, state->is_extra, PROP_IS_EXTRA);
  set_flag(self, &self->is_covered, state->is_covered, PROP_IS_COVERED);
  g_object_thaw_notify(object);
}

guint
pg_puzzle_item_get_index(PgPuzzleItem *self)
{
  return self->index;
}

const char *
pg_puzzle_item_get_name(PgPuzzleItem *self)
{
  return self->name;
}

static void
pg_puzzle_item_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgPuzzleItem *self = PG_PUZZLE_ITEM(object);

  switch (id) {
  case PROP_INDEX:
    g_value_set_uint(value, self->index);
    break;
  case PROP_PUZZLE:
    g_value_set_pointer(value, self->puzzle);
    break;
  case PROP_NAME:
    g_value_set_string(value, self->name);
    break;
  case PROP_FIGURE:
    g_value_set_string(value, self->figure);
    break;
  case PROP_FIGURE_IS_ANSWER:
    g_value_set_boolean(value, self->figure_is_answer);
    break;
  case PROP_SPOKEN_FIGURE:
    /* A screen reader says "Answer:" first, so that the figure is not heard without context. */
    g_value_take_string(value, self->figure_is_answer
                                   ? g_strdup_printf(_("Answer: %s"), self->figure)
                                   : g_strdup(self->figure));
    break;
  case PROP_DETAIL:
    g_value_set_string(value, self->detail);
    break;
  case PROP_IS_EXTRA:
    g_value_set_boolean(value, self->is_extra);
    break;
  case PROP_IS_COVERED:
    g_value_set_boolean(value, self->is_covered);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_puzzle_item_finalize(GObject *object)
{
  PgPuzzleItem *self = PG_PUZZLE_ITEM(object);

  g_clear_pointer(&self->puzzle, pg_puzzle_unref);
  g_free(self->name);
  g_free(self->figure);
  g_free(self->detail);
  G_OBJECT_CLASS(pg_puzzle_item_parent_class)->finalize(object);
}

static void
pg_puzzle_item_class_init(PgPuzzleItemClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->get_property = pg_puzzle_item_get_property;
  object_class->finalize = pg_puzzle_item_finalize;

  properties[PROP_INDEX] =
      g_param_spec_uint("index", NULL, NULL, 0, G_MAXUINT, 0, PG_PARAM_READABLE);
  properties[PROP_PUZZLE] = g_param_spec_pointer("puzzle", NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_NAME] = g_param_spec_string("name", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_FIGURE] = g_param_spec_string("figure", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_FIGURE_IS_ANSWER] =
      g_param_spec_boolean("figure-is-answer", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_SPOKEN_FIGURE] =
      g_param_spec_string("spoken-figure", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_DETAIL] = g_param_spec_string("detail", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_IS_EXTRA] =
      g_param_spec_boolean("is-extra", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_IS_COVERED] =
      g_param_spec_boolean("is-covered", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
pg_puzzle_item_init(PgPuzzleItem *self)
{
}
