/* Finding where boards begin and end when only blank lines say so. */
#include "formats/text.h"

/* Rows may be spaced out, as blogs paste them, so a line belongs with whichever neighbour is
 * nearer. */
static gboolean
leans_on_next(const PgLine *line)
{
  PgLine next = *line;

  return line->gap > 0 && pg_line_next(&next) && next.gap < line->gap;
}

PgBlock
pg_block_find(const PgLine *first)
{
  PgBlock block = {*first, *first, 1, first->length};
  PgLine line = *first;
  guint spacing = G_MAXUINT;
  gsize lead = 1;

  while (pg_line_next(&line) && line.gap <= spacing && !leans_on_next(&line)) {
    spacing = line.gap;
    block.last = line;
    block.height++;

    /* Boyer and Moore's vote finds the width of the majority without a table. */
    if (lead == 0)
      block.width = line.length;
    lead = line.length == block.width ? lead + 1 : lead - 1;
  }
  /* Two widths that tie leave no majority, and then the first row has the say. */
  if (lead == 0)
    block.width = first->length;
  return block;
}
