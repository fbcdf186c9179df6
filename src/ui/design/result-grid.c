#include "ui/design/result-grid.h"

#include "base/properties.h"
#include "base/signals.h"
#include "base/words.h"
#include "ui/accessible.h"
#include "ui/resource-path.h"
#include "ui/style.h"

#include <glib/gi18n.h>

enum {
  PAGE_LENGTH = 24 /* This many items fill whole rows of 2, 3, 4 or 6. */
};

struct _PgResultGrid {
  AdwBin parent_instance;

  GtkFlowBox *items;

  char *label;
  guint n_items;
  guint first, n_shown; /* The items that have widgets. */
  int selected;
};

G_DEFINE_FINAL_TYPE(PgResultGrid, pg_result_grid, ADW_TYPE_BIN)

enum {
  PROP_LABEL = 1,
  PROP_MIN_COLUMNS,
  PROP_SELECTED,
  PROP_HAS_PAGES,
  PROP_RANGE,
  PROP_CAN_GO_BACK,
  PROP_CAN_GO_ON,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint create_item_signal, activated_signal;

static void
mark_selected(PgResultGrid *self)
{
  for (guint i = 0; i < self->n_shown; i++) {
    GtkFlowBoxChild *item = gtk_flow_box_get_child_at_index(self->items, (int)i);
    gboolean is_selected = (int)(self->first + i) == self->selected;

    pg_set_css_class(item, "chosen", is_selected);
    gtk_accessible_update_state(GTK_ACCESSIBLE(item), GTK_ACCESSIBLE_STATE_SELECTED, is_selected,
                                -1);
  }
}

/* Keeps the first `n_kept` widgets, and makes the rest of the page that starts at `first`. */
static void
fill_page(PgResultGrid *self, guint first, guint n_kept)
{
  self->first = first;
  while (self->n_shown > n_kept)
    gtk_flow_box_remove(self->items, GTK_WIDGET(gtk_flow_box_get_child_at_index(
                                         self->items, (int)--self->n_shown)));
  for (; self->n_shown < PAGE_LENGTH && first + self->n_shown < self->n_items; self->n_shown++) {
    GtkWidget *item = NULL;

    g_signal_emit(self, create_item_signal, 0, first + self->n_shown, &item);
    gtk_flow_box_append(self->items, item);
  }
  mark_selected(self);
  pg_notify_changed(self);
}

void
pg_result_grid_set_items(PgResultGrid *self, guint n_unchanged, guint n_items)
{
  self->n_items = n_items;
  if (n_unchanged > self->first) {
    fill_page(self, self->first, n_unchanged - self->first);
    return;
  }
  gtk_widget_set_size_request(GTK_WIDGET(self->items), -1, -1);
  fill_page(self, 0, 0);
}

GtkWidget *
pg_result_grid_item_new(GtkWidget *content, const char *name)
{
  GtkWidget *item = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", content, NULL);

  pg_set_accessible_name(item, name);
  return item;
}

/* The grid does not shrink for a shorter page, or the scroll area around it would move the buttons
 * from under the pointer. */
static void
turn_page(PgResultGrid *self, guint first)
{
  GtkWidget *items = GTK_WIDGET(self->items);

  gtk_widget_set_size_request(items, -1, gtk_widget_get_height(items));
  fill_page(self, first, 0);
}

static void
go_back(PgResultGrid *self)
{
  turn_page(self, self->first - PAGE_LENGTH);
}

static void
go_on(PgResultGrid *self)
{
  turn_page(self, self->first + PAGE_LENGTH);
}

static void
on_child_activated(PgResultGrid *self, GtkFlowBoxChild *item)
{
  g_signal_emit(self, activated_signal, 0, self->first + gtk_flow_box_child_get_index(item));
}

static char *
describe_range(PgResultGrid *self)
{
  /* Translators: the items on one page of a list, as in "25–48 of 310". */
  return g_strdup_printf(_("%s–%s of %s"), pg_numeral(self->first + 1).text,
                         pg_numeral(self->first + self->n_shown).text,
                         pg_numeral(self->n_items).text);
}

static void
set_selected(PgResultGrid *self, int selected)
{
  guint first = selected >= 0 ? (guint)selected / PAGE_LENGTH * PAGE_LENGTH : self->first;

  if (selected == self->selected)
    return;
  self->selected = selected;
  if (first != self->first && first < self->n_items)
    fill_page(self, first, 0);
  else
    mark_selected(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SELECTED]);
}

static void
set_label(PgResultGrid *self, const char *label)
{
  g_free(self->label);
  self->label = g_strdup(label);
  pg_set_accessible_name(self->items, label);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_LABEL]);
}

static void
set_min_columns(PgResultGrid *self, guint count)
{
  gtk_flow_box_set_min_children_per_line(self->items, count);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_MIN_COLUMNS]);
}

static void
pg_result_grid_finalize(GObject *object)
{
  g_free(PG_RESULT_GRID(object)->label);
  G_OBJECT_CLASS(pg_result_grid_parent_class)->finalize(object);
}

static void
pg_result_grid_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  PgResultGrid *self = PG_RESULT_GRID(object);

  switch (id) {
  case PROP_LABEL:
    g_value_set_string(value, self->label);
    break;
  case PROP_MIN_COLUMNS:
    g_value_set_uint(value, gtk_flow_box_get_min_children_per_line(self->items));
    break;
  case PROP_SELECTED:
    g_value_set_int(value, self->selected);
    break;
  case PROP_HAS_PAGES:
    g_value_set_boolean(value, self->n_items > PAGE_LENGTH);
    break;
  case PROP_RANGE:
    g_value_take_string(value, describe_range(self));
    break;
  case PROP_CAN_GO_BACK:
    g_value_set_boolean(value, self->first > 0);
    break;
  case PROP_CAN_GO_ON:
    g_value_set_boolean(value, self->first + PAGE_LENGTH < self->n_items);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_result_grid_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PgResultGrid *self = PG_RESULT_GRID(object);

  switch (id) {
  case PROP_LABEL:
    set_label(self, g_value_get_string(value));
    break;
  case PROP_MIN_COLUMNS:
    set_min_columns(self, g_value_get_uint(value));
    break;
  case PROP_SELECTED:
    set_selected(self, g_value_get_int(value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
  }
}

static void
pg_result_grid_class_init(PgResultGridClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  object_class->get_property = pg_result_grid_get_property;
  object_class->set_property = pg_result_grid_set_property;
  object_class->finalize = pg_result_grid_finalize;

  properties[PROP_LABEL] = g_param_spec_string("label", NULL, NULL, NULL, PG_PARAM_SETTABLE);
  properties[PROP_MIN_COLUMNS] =
      g_param_spec_uint("min-columns", NULL, NULL, 0, G_MAXUINT, 0, PG_PARAM_SETTABLE);
  properties[PROP_SELECTED] =
      g_param_spec_int("selected", NULL, NULL, -1, G_MAXINT, -1, PG_PARAM_SETTABLE);
  properties[PROP_HAS_PAGES] =
      g_param_spec_boolean("has-pages", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_RANGE] = g_param_spec_string("range", NULL, NULL, NULL, PG_PARAM_READABLE);
  properties[PROP_CAN_GO_BACK] =
      g_param_spec_boolean("can-go-back", NULL, NULL, FALSE, PG_PARAM_READABLE);
  properties[PROP_CAN_GO_ON] =
      g_param_spec_boolean("can-go-on", NULL, NULL, FALSE, PG_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  create_item_signal =
      g_signal_new("create-item", PG_TYPE_RESULT_GRID, G_SIGNAL_RUN_LAST, 0,
                   g_signal_accumulator_first_wins, NULL, NULL, G_TYPE_POINTER, 1, G_TYPE_UINT);
  activated_signal = pg_signal_new_with(class, "activated", G_TYPE_UINT);

  gtk_widget_class_set_css_name(widget_class, "results");
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("result-grid.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgResultGrid, items);
  gtk_widget_class_bind_template_callback(widget_class, go_back);
  gtk_widget_class_bind_template_callback(widget_class, go_on);
  gtk_widget_class_bind_template_callback(widget_class, on_child_activated);
}

static void
pg_result_grid_init(PgResultGrid *self)
{
  self->selected = -1;
  gtk_widget_init_template(GTK_WIDGET(self));
}
