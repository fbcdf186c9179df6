#include "kinds/mines/chords/patch.h"

enum {
  MARGIN = 12,
  NUMBERED = PG_CHORD_SPARE,
};

static guint8
role_of(guint8 cell, gboolean inside)
{
  if (cell & PG_CHORD_ZERO || (cell & PG_CHORD_CHOSEN && !inside))
    return PG_PATCH_HUB;
  if (cell & PG_CHORD_MINE)
    return PG_PATCH_MINE;
  return (inside ? PG_PATCH_CANDIDATE : 0) | (cell & PG_CHORD_ISLAND ? PG_PATCH_ISLAND : 0);
}

/* Numbers the hub that `start` is in, and strikes out what its chords flag and open. */
static gboolean
flood_hub(PgChordPatch *patch, guint start, guint *stack, const PgDeadline *deadline)
{
  guint8 *roles = patch->roles->cells;
  guint depth = 0;

  stack[depth++] = start;
  roles[start] |= NUMBERED;
  for (guint turn = 1; depth > 0; turn++) {
    guint cell = stack[--depth];

    if (pg_chord_time_to_ask(turn) && pg_deadline_has_passed(deadline))
      return FALSE;
    patch->hubs[cell] = patch->n_hubs;
    for (int i = 0; i < 8; i++) {
      guint other = cell + patch->roles->around[i];

      roles[other] &= ~(PG_PATCH_MINE | PG_PATCH_ISLAND);
      if (roles[other] == PG_PATCH_HUB) {
        roles[other] |= NUMBERED;
        stack[depth++] = other;
      }
    }
  }
  patch->n_hubs++;
  return TRUE;
}

PgChordPatch *
pg_chord_patch_new(const PgChordBoard *board, PgRect area, const PgDeadline *deadline)
{
  g_autoptr(PgChordPatch) patch = g_new0(PgChordPatch, 1);
  int left = MAX(area.x - MARGIN, 0);
  int top = MAX(area.y - MARGIN, 0);
  int right = MIN(area.x + area.width + MARGIN, board->width);
  int bottom = MIN(area.y + area.height + MARGIN, board->height);
  PgChordBoard *roles = pg_chord_board_new(right - left, bottom - top);
  g_autofree guint *stack = g_new(guint, roles->size);

  patch->origin = (PgPoint){left, top};
  patch->roles = roles;
  patch->hubs = g_new(guint, roles->size);
  for (int y = top; y < bottom; y++) {
    if (pg_deadline_has_passed(deadline))
      return NULL;
    for (int x = left; x < right; x++) {
      guint8 role = role_of(board->cells[pg_chord_board_index(board, x, y)],
                            pg_rect_contains(area, (PgPoint){x, y}));

      roles->cells[pg_chord_board_index(roles, x - left, y - top)] = role;
      patch->n_candidates += (role & PG_PATCH_CANDIDATE) != 0;
    }
  }
  for (guint cell = 0; cell < roles->size; cell++) {
    if (pg_chord_time_to_ask(cell) && pg_deadline_has_passed(deadline))
      return NULL;
    if (roles->cells[cell] == PG_PATCH_HUB && !flood_hub(patch, cell, stack, deadline))
      return NULL;
  }
  return g_steal_pointer(&patch);
}

void
pg_chord_patch_free(PgChordPatch *patch)
{
  pg_chord_board_free(patch->roles);
  g_free(patch->hubs);
  g_free(patch);
}

guint
pg_chord_patch_hubs_at(const PgChordPatch *patch, guint cell, guint hubs[PG_PATCH_MAX_HUBS])
{
  guint count = 0;

  for (int i = 0; i < 8; i++) {
    guint other = cell + patch->roles->around[i];
    guint known = 0;

    if (!(patch->roles->cells[other] & PG_PATCH_HUB))
      continue;
    while (known < count && hubs[known] != patch->hubs[other])
      known++;
    if (known == count)
      hubs[count++] = patch->hubs[other];
  }
  return count;
}
