#include "kinds/mines/chords/patch.h"

#include "base/bits.h"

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

/* Numbers the hub that holds `start`. The cells that its chords flag or open lose their roles. */
static gboolean
flood_hub(PgChordPatch *patch, guint start, guint *stack, const PgDeadline *deadline)
{
  guint8 *roles = patch->roles->cells;
  guint depth = 0;

  stack[depth++] = start;
  roles[start] |= NUMBERED;
  for (guint turn = 1; depth > 0; turn++) {
    guint cell = stack[--depth];

    if (pg_chord_is_poll_due(turn) && pg_deadline_has_passed(deadline))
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
    if (pg_chord_is_poll_due(cell) && pg_deadline_has_passed(deadline))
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

/* The reduction drops a candidate if, in any set of chords that holds it, leaving it out or moving
 * it to a neighbour costs nothing.
 *
 * Without the candidate, its group of chords falls into pieces. Call one chorded neighbour from
 * each piece a *witness*. No two witnesses are linked, and nothing else is assumed about the set of
 * chords, so it is enough to try every set of neighbours that could be the witnesses. */

enum {
  CENTRE = 8, /* The index of the candidate under test, after its eight neighbours. */
};

/* What some chords touch. A cell is a bit of the 5 x 5 window around the candidate under test. */
typedef struct {
  guint32 mines, islands;
  guint8 hubs;   /* A bit for each of the candidate's own hubs. */
  guint8 linked; /* The candidate's neighbours that are, touch or share a hub with the chords. */
} Touch;

typedef struct {
  Touch touches[9];
  guint neighbours;  /* The neighbours that are still candidates. */
  guint32 own_mines; /* The mines that no other candidate would flag. */
} Trial;

static const guint8 window_bits[9] = {6, 7, 8, 11, 13, 16, 17, 18, 12};

static Touch
touch_at(const PgChordBoard *roles, guint cell, guint place)
{
  const guint8 *level = roles->cells + cell;
  const guint8 *rows[3] = {level - roles->stride, level, level + roles->stride};
  Touch touch = {0};

  for (int y = 0; y < 3; y++)
    for (int x = 0; x < 3; x++) {
      touch.mines |= (guint32)((rows[y][x - 1] & PG_PATCH_MINE) != 0) << (y * 5 + x);
      touch.islands |= (guint32)((rows[y][x - 1] & PG_PATCH_ISLAND) != 0) << (y * 5 + x);
    }
  touch.mines <<= window_bits[place] - window_bits[0];
  touch.islands <<= window_bits[place] - window_bits[0];
  return touch;
}

/* Returns a bit for each hub of `a` that is also in `b`. */
static guint
shared_hubs(const guint *a, guint n_a, const guint *b, guint n_b)
{
  guint shared = 0;

  for (guint i = 0; i < n_a; i++)
    for (guint j = 0; j < n_b; j++)
      shared |= (guint)(a[i] == b[j]) << i;
  return shared;
}

static guint
count_candidates_around(const PgChordBoard *roles, guint cell)
{
  guint count = 0;

  for (int i = 0; i < 8; i++)
    count += roles->cells[cell + roles->around[i]] & PG_PATCH_CANDIDATE;
  return count;
}

static void
prepare(Trial *trial, const PgChordPatch *patch, guint cell)
{
  /* Entry i holds neighbour i and the other neighbours that touch it. */
  static const guint8 beside[8] = {0x0b, 0x1f, 0x16, 0x6b, 0xd6, 0x68, 0xf8, 0xd0};
  const PgChordBoard *roles = patch->roles;
  guint hubs[9][PG_PATCH_MAX_HUBS], n_hubs[9] = {0};

  n_hubs[CENTRE] = pg_chord_patch_hubs_at(patch, cell, hubs[CENTRE]);
  trial->touches[CENTRE] = touch_at(roles, cell, CENTRE);
  trial->touches[CENTRE].hubs = (1U << n_hubs[CENTRE]) - 1;
  for (guint i = 0; i < 8; i++) {
    guint other = cell + roles->around[i];
    Touch *touch = &trial->touches[i];

    if (roles->cells[other] & PG_PATCH_MINE && count_candidates_around(roles, other) == 1)
      trial->own_mines |= 1U << window_bits[i];
    if (!(roles->cells[other] & PG_PATCH_CANDIDATE))
      continue;
    trial->neighbours |= 1U << i;
    n_hubs[i] = pg_chord_patch_hubs_at(patch, other, hubs[i]);
    *touch = touch_at(roles, other, i);
    touch->hubs = shared_hubs(hubs[CENTRE], n_hubs[CENTRE], hubs[i], n_hubs[i]);
    touch->linked = beside[i];
    for (guint j = 0; j < i; j++)
      if (shared_hubs(hubs[i], n_hubs[i], hubs[j], n_hubs[j]) != 0) {
        touch->linked |= 1U << j;
        trial->touches[j].linked |= 1U << i;
      }
  }
}

/* `known` is what the witnesses touch. */
static gboolean
can_do_without(const Trial *trial, guint witnesses, Touch known)
{
  const Touch *centre = &trial->touches[CENTRE];
  /* Without the candidate, each of these pieces, hubs and island cells may need a left click. */
  guint64 lost = witnesses | (guint64)(centre->hubs & ~known.hubs) << 8 |
                 (guint64)(centre->islands & ~known.islands) << 16;
  guint flags_saved = pg_bits_count(trial->own_mines);

  /* Leaving the candidate out also saves its chord and its group's left click. */
  if (pg_bits_count(lost) <= 2 + flags_saved)
    return TRUE;
  for (guint rest = trial->neighbours; rest != 0; rest &= rest - 1) {
    const Touch *other = &trial->touches[pg_lowest_bit(rest)];
    guint64 kept = other->linked | (guint64)other->hubs << 8 | (guint64)other->islands << 16;
    guint32 new_flags = other->mines & ~centre->mines & ~known.mines;

    if (pg_bits_count(lost & ~kept) + pg_bits_count(new_flags) <= flags_saved)
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_needless(const Trial *trial)
{
  /* A ring of eight cells has fewer than 48 subsets in which no two cells are linked. */
  struct {
    guint witnesses;
    Touch known;
  } sets[48] = {{0}};
  guint n_sets = 1;

  if (!can_do_without(trial, 0, sets[0].known))
    return FALSE;
  for (guint rest = trial->neighbours; rest != 0; rest &= rest - 1) {
    const Touch *added = &trial->touches[pg_lowest_bit(rest)];

    for (guint i = 0, end = n_sets; i < end; i++) {
      Touch known = sets[i].known;

      if (sets[i].witnesses & added->linked)
        continue;
      known.mines |= added->mines;
      known.islands |= added->islands;
      known.hubs |= added->hubs;
      sets[n_sets].witnesses = sets[i].witnesses | (rest & -rest);
      sets[n_sets].known = known;
      if (!can_do_without(trial, sets[n_sets++].witnesses, known))
        return FALSE;
    }
  }
  return TRUE;
}

static void
retry_around(PgChordBoard *roles, guint cell)
{
  for (int i = 0; i < 8; i++)
    if (roles->cells[cell + roles->around[i]] & PG_PATCH_CANDIDATE)
      roles->cells[cell + roles->around[i]] &= ~PG_PATCH_TRIED;
}

/* The candidates nearby are tested again, since they lose a witness or gain a mine of their own. */
static void
drop(PgChordPatch *patch, guint cell)
{
  PgChordBoard *roles = patch->roles;

  roles->cells[cell] &= ~PG_PATCH_CANDIDATE;
  patch->n_candidates--;
  retry_around(roles, cell);
  for (int i = 0; i < 8; i++) {
    guint other = cell + roles->around[i];

    if (roles->cells[other] & PG_PATCH_MINE && count_candidates_around(roles, other) == 1)
      retry_around(roles, other);
  }
}

gboolean
pg_chord_patch_reduce(PgChordPatch *patch, const PgDeadline *deadline)
{
  guint8 *roles = patch->roles->cells;
  guint before;

  do {
    before = patch->n_candidates;
    for (guint cell = 0; cell < patch->roles->size; cell++) {
      if (pg_chord_is_poll_due(cell) && pg_deadline_has_passed(deadline))
        return FALSE;
      if ((roles[cell] & (PG_PATCH_CANDIDATE | PG_PATCH_TRIED)) != PG_PATCH_CANDIDATE)
        continue;

      Trial trial = {0};

      roles[cell] |= PG_PATCH_TRIED;
      prepare(&trial, patch, cell);
      if (is_needless(&trial))
        drop(patch, cell);
    }
  } while (patch->n_candidates < before);
  return TRUE;
}
