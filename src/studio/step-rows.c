#include "studio/step-rows.h"

#include "base/signals.h"
#include "document/discard.h"

struct _PgStepRow {
  GObject parent_instance;

  PgStepRows *rows; /* NULL once the row has left the model. */
  guint position, step;
  const PgKind *kind;
  PgCaption caption;
};

struct _PgStepRows {
  GObject parent_instance;

  PgTimeline *timeline;
  GHashTable *living; /* From positions to the rows that someone holds. The table holds none. */
};

static void list_model_init(GListModelInterface *interface);

G_DEFINE_FINAL_TYPE(PgStepRow, pg_step_row, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE_WITH_CODE(PgStepRows, pg_step_rows, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static guint changed_signal;

guint
pg_step_row_get_step(PgStepRow *self)
{
  return self->step;
}

const PgKind *
pg_step_row_get_kind(PgStepRow *self)
{
  return self->kind;
}

const PgCaption *
pg_step_row_get_caption(PgStepRow *self)
{
  return &self->caption;
}

static void
pg_step_row_finalize(GObject *object)
{
  PgStepRow *self = PG_STEP_ROW(object);

  if (self->rows != NULL)
    g_hash_table_remove(self->rows->living, GUINT_TO_POINTER(self->position));
  pg_caption_clear(&self->caption);
  G_OBJECT_CLASS(pg_step_row_parent_class)->finalize(object);
}

static void
pg_step_row_class_init(PgStepRowClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_step_row_finalize;
  changed_signal = pg_signal_new(class, "changed");
}

static void
pg_step_row_init(PgStepRow *self)
{
}

static guint
count_rows(const PgTimeline *timeline)
{
  return timeline != NULL ? timeline->length + timeline->n_sections : 0;
}

/* Returns the step of a row. For a heading it returns 0, and sets `section`. */
static guint
step_of_row(const PgTimeline *timeline, guint row, guint *section)
{
  guint headings = 0;

  for (; headings < timeline->n_sections; headings++) {
    guint heading_row = timeline->sections[headings].first_step - 1 + headings;

    *section = headings;
    if (row == heading_row)
      return 0;
    if (row < heading_row)
      break;
  }
  return row + 1 - headings;
}

static void
fill_row(PgStepRow *row, const PgTimeline *timeline)
{
  guint section = 0;

  pg_caption_clear(&row->caption);
  row->step = step_of_row(timeline, row->position, &section);
  row->kind = row->step > 0 ? timeline->puzzle->kind : NULL;
  if (row->step > 0)
    row->caption = pg_timeline_describe(timeline, row->step);
  else
    row->caption = (PgCaption){g_strdup(timeline->sections[section].title)};
  g_signal_emit(row, changed_signal, 0);
}

static gboolean
let_go_past_end(gpointer position, gpointer row, gpointer length)
{
  if (GPOINTER_TO_UINT(position) < GPOINTER_TO_UINT(length))
    return FALSE;
  PG_STEP_ROW(row)->rows = NULL;
  return TRUE;
}

void
pg_step_rows_set_timeline(PgStepRows *self, const PgTimeline *timeline)
{
  PgTimeline *old = g_steal_pointer(&self->timeline);
  guint old_length = count_rows(old);
  guint length = count_rows(timeline);
  guint kept = MIN(length, old_length);
  g_autolist(PgStepRow) rows = NULL;

  self->timeline = timeline != NULL ? pg_timeline_ref(timeline) : NULL;
  g_clear_pointer(&old, pg_discard_timeline);
  g_hash_table_foreach_remove(self->living, let_go_past_end, GUINT_TO_POINTER(length));
  /* The rows are held meanwhile, since a listener may release one or ask for another. */
  rows = g_hash_table_get_values(self->living);
  for (GList *link = rows; link != NULL; link = link->next)
    g_object_ref(link->data);
  if (length != old_length)
    g_list_model_items_changed(G_LIST_MODEL(self), kept, old_length - kept, length - kept);
  for (GList *link = rows; link != NULL && timeline != NULL; link = link->next)
    fill_row(link->data, timeline);
}

const PgTimeline *
pg_step_rows_get_timeline(PgStepRows *self)
{
  return self->timeline;
}

guint
pg_step_rows_find_step(PgStepRows *self, guint step)
{
  guint position = step - 1;

  for (guint i = 0; i < self->timeline->n_sections; i++)
    position += self->timeline->sections[i].first_step <= step;
  return position;
}

guint
pg_step_rows_get_step(PgStepRows *self, guint position)
{
  guint section;

  return position < count_rows(self->timeline) ? step_of_row(self->timeline, position, &section)
                                               : 0;
}

static GType
get_item_type(GListModel *model)
{
  return PG_TYPE_STEP_ROW;
}

static guint
get_n_items(GListModel *model)
{
  return count_rows(PG_STEP_ROWS(model)->timeline);
}

static gpointer
get_item(GListModel *model, guint position)
{
  PgStepRows *self = PG_STEP_ROWS(model);
  PgStepRow *row = g_hash_table_lookup(self->living, GUINT_TO_POINTER(position));

  if (row != NULL)
    return g_object_ref(row);
  if (position >= get_n_items(model))
    return NULL;
  row = g_object_new(PG_TYPE_STEP_ROW, NULL);
  row->rows = self;
  row->position = position;
  fill_row(row, self->timeline);
  g_hash_table_insert(self->living, GUINT_TO_POINTER(position), row);
  return row;
}

static void
list_model_init(GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static void
pg_step_rows_finalize(GObject *object)
{
  PgStepRows *self = PG_STEP_ROWS(object);

  g_hash_table_foreach_remove(self->living, let_go_past_end, GUINT_TO_POINTER(0));
  g_hash_table_unref(self->living);
  g_clear_pointer(&self->timeline, pg_discard_timeline);
  G_OBJECT_CLASS(pg_step_rows_parent_class)->finalize(object);
}

static void
pg_step_rows_class_init(PgStepRowsClass *class)
{
  G_OBJECT_CLASS(class)->finalize = pg_step_rows_finalize;
}

static void
pg_step_rows_init(PgStepRows *self)
{
  self->living = g_hash_table_new(NULL, NULL);
}
