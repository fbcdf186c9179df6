#include "ui/compat/list-view.h"

#include "base/signals.h"
#include "ui/compat/versions.h"

/* An emptied view keeps its range until the next layout, and warns if it is scrolled meanwhile.
 * Tried: so it is up to GTK 4.10, and not from 4.12 on. */
static void
forget_scrolling(GtkWidget *view, guint position, guint n_removed, guint n_added, GListModel *model)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view));

  if (g_list_model_get_n_items(model) > 0)
    return;
  g_signal_handlers_block_matched(scroll, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, view);
  gtk_adjustment_set_value(scroll, 0);
  gtk_adjustment_set_upper(scroll, gtk_adjustment_get_page_size(scroll));
  g_signal_handlers_unblock_matched(scroll, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, view);
}

void
pg_compat_guard_list_view(GtkWidget *view, GListModel *model)
{
  if (pg_compat_gtk_is_before(12))
    pg_listen(model, "items-changed", forget_scrolling, view);
}
