#include "model/numbering.h"

#include "base/properties.h"

#include <glib/gi18n.h>

struct _PgNumbering {
  GObject parent_instance;
};

enum {
  PROP_ORIGIN = 1,
  N_PROPS,
};

G_DEFINE_ENUM_TYPE(PgOrigin, pg_origin, G_DEFINE_ENUM_VALUE(PG_ORIGIN_ONE, "one"),
                   G_DEFINE_ENUM_VALUE(PG_ORIGIN_ZERO, "zero"),
                   G_DEFINE_ENUM_VALUE(PG_ORIGIN_BOTTOM, "bottom"))
G_DEFINE_FINAL_TYPE(PgNumbering, pg_numbering, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

/* The origin is atomic and lives outside the object, since workers read it to write captions. */
static int current_origin = PG_ORIGIN_ONE;

PgNumbering *
pg_numbering_get_default(void)
{
  static PgNumbering *numbering;

  if (numbering == NULL)
    numbering = g_object_new(PG_TYPE_NUMBERING, NULL);
  return numbering;
}

void
pg_numbering_set_origin(PgNumbering *self, PgOrigin origin)
{
  if (g_atomic_int_exchange(&current_origin, (int)origin) != (int)origin)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ORIGIN]);
}

int
pg_column_number(int x)
{
  return g_atomic_int_get(&current_origin) == PG_ORIGIN_ZERO ? x : x + 1;
}

int
pg_row_number(int y, int n_rows)
{
  switch (g_atomic_int_get(&current_origin)) {
  case PG_ORIGIN_ZERO:
    return y;
  case PG_ORIGIN_BOTTOM:
    return n_rows - y;
  default:
    return y + 1;
  }
}

PgPoint
pg_cell_numbers(const PgGrid *grid, PgPoint cell)
{
  return (PgPoint){pg_column_number(cell.x), pg_row_number(cell.y, grid->height)};
}

char *
pg_cell_name(const PgGrid *grid, PgPoint cell)
{
  PgPoint numbers = pg_cell_numbers(grid, cell);

  return g_strdup_printf(_("Row %d, column %d"), numbers.y, numbers.x);
}

static void
pg_numbering_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ORIGIN)
    g_value_set_enum(value, g_atomic_int_get(&current_origin));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
}

static void
pg_numbering_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ORIGIN)
    pg_numbering_set_origin(PG_NUMBERING(object), g_value_get_enum(value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
}

static void
pg_numbering_class_init(PgNumberingClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);

  object_class->get_property = pg_numbering_get_property;
  object_class->set_property = pg_numbering_set_property;
  properties[PROP_ORIGIN] =
      g_param_spec_enum("origin", NULL, NULL, PG_TYPE_ORIGIN, PG_ORIGIN_ONE, PG_PARAM_SETTABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void
pg_numbering_init(PgNumbering *self)
{
}
