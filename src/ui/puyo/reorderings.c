#include "ui/puyo/reorderings.h"

#include "base/properties.h"
#include "base/signals.h"
#include "base/words.h"
#include "kinds/puyo/nazo/searches.h"
#include "kinds/puyo/nazo/turns.h"
#include "ui/design/result-grid.h"
#include "ui/design/search-status.h"
#include "ui/puyo/refine/order-picture.h"
#include "ui/resource-path.h"

#include <glib/gi18n.h>

struct _PgReorderings {
  PgComponent parent_instance;

  PgResultGrid *orders;

  PgLiveResult *search; /* Its result is a GPtrArray of puzzles. */
};

G_DEFINE_FINAL_TYPE(PgReorderings, pg_reorderings, PG_TYPE_COMPONENT)

enum {
  PROP_SEARCH = 1,
  PROP_SUMMARY,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static PgPuzzle *
get_order(PgReorderings *self, guint position)
{
  return g_ptr_array_index((const GPtrArray *)pg_live_result_get(self->search), position);
}

static guint
count_orders(PgReorderings *self)
{
  const GPtrArray *puzzles = pg_live_result_get(self->search);

  return puzzles != NULL ? puzzles->len : 0;
}

static GtkWidget *
create_order(PgReorderings *self, guint position)
{
  const PgPuzzle *puzzle = get_order(self, position);
  g_autofree char *name = pg_order_write(puzzle);

  return pg_result_grid_item_new(pg_order_picture_new(puzzle, 0), name);
}

static char *
summarize(guint count, PgSearchState state)
{
  if (state == PG_SEARCH_IDLE || state == PG_SEARCH_RUNNING)
    return g_strdup(_("Trying other orders…"));
  if (count == 0)
    return g_strdup(state == PG_SEARCH_COMPLETE ? _("No other order has exactly one solution.")
                                                : _("No order with one solution was found yet."));
  return g_strdup_printf(
      state == PG_SEARCH_COMPLETE
          ? ngettext("%s order has one solution:", "%s orders have one solution:", count)
          : ngettext("At least %s order has one solution:", "At least %s orders have one solution:",
                     count),
      pg_numeral(count).text);
}

static void
follow_search(PgReorderings *self)
{
  pg_result_grid_set_items(self->orders, 0, count_orders(self));
}

static void
take_order(PgReorderings *self, guint position)
{
  PgStudio *studio = pg_component_get_studio(self);
  g_autoptr(PgPuzzle) order = pg_puzzle_ref(get_order(self, position));
  g_autoptr(PgPuzzle) reordered =
      pg_nazo_take_order(pg_studio_finish_puzzle(studio), pg_puyo_get_setup(order));

  pg_document_replace(pg_studio_get_document(studio), reordered);
}

static void
start_search(PgReorderings *self)
{
  if (pg_live_result_get_state(self->search) == PG_SEARCH_IDLE ||
      pg_live_result_is_outgoing(self->search))
    pg_live_result_start(self->search);
}

static void
pg_reorderings_attach(PgComponent *component, PgStudio *studio)
{
  PgReorderings *self = PG_REORDERINGS(component);

  self->search = pg_studio_new_live_result(studio, &pg_nazo_reorder_search);
  pg_search_while_mapped(self->search, GTK_WIDGET(self));
  /* This handler must follow the one that makes the search active. */
  g_signal_connect_after(self, "map", G_CALLBACK(start_search), NULL);
  pg_listen(self->search, "result-changed", follow_search, self);
  pg_listen(self->search, "changed", pg_notify_changed, self);
}

static void
pg_reorderings_finalize(GObject *object)
{
  g_clear_object(&PG_REORDERINGS(object)->search);
  G_OBJECT_CLASS(pg_reorderings_parent_class)->finalize(object);
}

static void
pg_reorderings_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgReorderings *self = PG_REORDERINGS(object);

  switch (id) {
  case PROP_SEARCH:
    g_value_set_object(value, self->search);
    break;
  case PROP_SUMMARY:
    g_value_take_string(value,
                        self->search != NULL
                            ? summarize(count_orders(self), pg_live_result_get_state(self->search))
                            : NULL);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_reorderings_class_init(PgReorderingsClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_reorderings_get_property;
  object_class->finalize = pg_reorderings_finalize;
  PG_COMPONENT_CLASS(class)->attach = pg_reorderings_attach;

  properties[PROP_SEARCH] =
      g_param_spec_object("search", NULL, NULL, PG_TYPE_LIVE_RESULT, PG_PARAM_READABLE);
  properties[PROP_SUMMARY] = g_param_spec_string("summary", NULL, NULL, NULL, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("reorderings.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgReorderings, orders);
  gtk_widget_class_bind_template_callback(widget_class, create_order);
  gtk_widget_class_bind_template_callback(widget_class, take_order);
}

static void
pg_reorderings_init(PgReorderings *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
