#include "kinds/mines/logic/clues.h"

PgCellClues *
pg_clues_index_by_cell(const PgClues *clues)
{
  PgCellClues *index = g_new0(PgCellClues, clues->n_cells + 1);

  for (guint k = 0; k < clues->n_clues; k++) {
    for (int i = 0; i < clues->clues[k].n_cells; i++) {
      PgCellClues *entry = &index[clues->clues[k].cells[i]];

      entry->clues[entry->n_clues++] = k;
    }
  }
  return index;
}

GArray *
pg_clues_renumber(PgClues *clues)
{
  g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
  GArray *names = g_array_new(FALSE, FALSE, sizeof(guint32));

  for (guint k = 0; k < clues->n_clues; k++) {
    for (int i = 0; i < clues->clues[k].n_cells; i++) {
      guint32 *cell = &clues->clues[k].cells[i];
      guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, GUINT_TO_POINTER(*cell)));

      if (count == 0) {
        count = g_array_append_vals(names, cell, 1)->len;
        g_hash_table_insert(counts, GUINT_TO_POINTER(*cell), GUINT_TO_POINTER(count));
      }
      *cell = count - 1;
    }
  }
  clues->n_cells = names->len;
  return names;
}
