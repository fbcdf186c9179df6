#include "ui/puyo/reorderings.h"

#include "base/words.h"
#include "kinds/puyo/nazo/searches.h"
#include "kinds/puyo/nazo/turns.h"
#include "ui/design/choice-list.h"
#include "ui/design/search-status.h"
#include "ui/resource-path.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _PgReorderings {
  GtkBox parent_instance;

  GtkWidget *find_button;
  GtkLabel *summary;
  PgSearchStatus *status;
  PgChoiceList *list;

  PgStudio *studio;
  PgLiveResult *search;
  guint selected; /* The selected row. */
};

G_DEFINE_FINAL_TYPE(PgReorderings, pg_reorderings, GTK_TYPE_BOX)

static const PgPuyoSetup *
get_order(PgReorderings *self, guint position)
{
  const GPtrArray *puzzles = pg_live_result_get(self->search);

  return pg_puyo_get_setup(puzzles->pdata[position]);
}

static void
write_order(gpointer owner, guint position, GString *text)
{
  const PgPuyoSetup *order = get_order(owner, position);
  const char *symbols = pg_puyo_kind.symbols;

  for (guint i = 0; i < order->n_turns; i++) {
    const PgPuyoTurn *turn = &order->turns[i];

    if (i > 0)
      g_string_append_c(text, ' ');
    if (turn->dropped != PG_CELL_EMPTY)
      g_string_append_c(text, symbols[turn->dropped]);
    else
      g_string_append_printf(text, "%c%c", symbols[turn->pivot], symbols[turn->second]);
  }
}

static void
paint_puyo(cairo_t *cr, PgCell cell, int x, int y, int size)
{
  cairo_save(cr);
  cairo_translate(cr, x, y);
  pg_paint_icon(cr, &pg_puyo_kind, (PgSpot){.cell = cell}, pg_get_style(), size);
  cairo_restore(cr);
}

/* The pairs stand as they do in the strip, and shrink until all of them fit. */
static void
paint_order(gpointer owner, guint position, cairo_t *cr, int width, int height)
{
  const PgPuyoSetup *order = get_order(owner, position);
  int pitch = CLAMP(width / (int)order->n_turns, 2, height * 2 / 3);
  int size = MIN(pitch - 1, height / 2);

  for (int i = 0; i < (int)order->n_turns && i * pitch < width; i++) {
    const PgPuyoTurn *turn = &order->turns[i];
    gboolean is_pair = turn->dropped == PG_CELL_EMPTY;

    if (is_pair)
      paint_puyo(cr, turn->second, i * pitch, height / 2 - size, size);
    paint_puyo(cr, is_pair ? turn->pivot : turn->dropped, i * pitch, height / 2, size);
  }
}

static char *
summarize(guint count, PgSearchState state)
{
  if (state == PG_SEARCH_RUNNING)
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
  const GPtrArray *puzzles = pg_live_result_get(self->search);
  PgSearchState state = pg_live_result_get_state(self->search);
  guint count = puzzles != NULL ? puzzles->len : 0;
  g_autofree char *summary = summarize(count, state);

  self->selected = GTK_INVALID_LIST_POSITION;
  pg_show_text(self->summary, state != PG_SEARCH_IDLE ? summary : NULL);
  gtk_widget_set_visible(self->find_button, state == PG_SEARCH_IDLE);
  pg_choice_list_update(self->list, count, self->selected);
}

/* The edit ends the search, and so empties the list. */
static void
take_order(PgReorderings *self)
{
  PgDocument *document = pg_studio_get_document(self->studio);
  g_autoptr(PgPuzzle) order = NULL;
  g_autoptr(PgPuzzle) reordered = NULL;

  if (self->selected == GTK_INVALID_LIST_POSITION)
    return;
  order = pg_puyo_with_setup(pg_document_get_puzzle(document), get_order(self, self->selected));
  pg_editor_finish(pg_studio_get_editor(self->studio));
  reordered = pg_nazo_take_order(pg_document_get_puzzle(document), pg_puyo_get_setup(order));
  pg_document_replace(document, reordered);
}

/* Selecting a row changes nothing else, so that the arrow keys can move through the list. */
static void
on_chosen(PgReorderings *self, guint position)
{
  const GPtrArray *puzzles = pg_live_result_get(self->search);

  if (puzzles == NULL)
    return;
  self->selected = position;
  pg_choice_list_update(self->list, puzzles->len, position);
}

void
pg_reorderings_bind(PgReorderings *self, PgStudio *studio)
{
  self->studio = g_object_ref(studio);
  self->search = pg_studio_new_live_result(studio, &pg_nazo_reorder_search);
  pg_search_status_bind(self->status, self->search, GTK_WIDGET(self));
  pg_choice_list_bind(self->list, _("Orders with one solution"), write_order, self);
  pg_choice_list_set_painter(self->list, paint_order);
  pg_choice_list_activate_on_click(self->list);
  pg_listen(self->search, "changed", follow_search, self);
  pg_listen(self->find_button, "clicked", pg_live_result_start, self->search);
  pg_listen(self->list, "chosen", on_chosen, self);
  pg_listen(self->list, "activated", take_order, self);
  follow_search(self);
}

static void
pg_reorderings_dispose(GObject *object)
{
  PgReorderings *self = PG_REORDERINGS(object);

  gtk_widget_dispose_template(GTK_WIDGET(self), PG_TYPE_REORDERINGS);
  G_OBJECT_CLASS(pg_reorderings_parent_class)->dispose(object);
  g_clear_object(&self->search);
  g_clear_object(&self->studio);
}

static void
pg_reorderings_class_init(PgReorderingsClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = pg_reorderings_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, PG_RESOURCE("reorderings.ui"));
  gtk_widget_class_bind_template_child(widget_class, PgReorderings, find_button);
  gtk_widget_class_bind_template_child(widget_class, PgReorderings, summary);
  gtk_widget_class_bind_template_child(widget_class, PgReorderings, status);
  gtk_widget_class_bind_template_child(widget_class, PgReorderings, list);
}

static void
pg_reorderings_init(PgReorderings *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
