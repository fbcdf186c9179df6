#include "export/gif-palette.h"

#include <math.h>

enum {
  /* Colours that agree in the top six bits of each channel share a bin. */
  N_BINS = 1 << 18,
  /* The palette starts with an even cube of colours, for pixels that no sampled frame had. */
  CUBE_SIDE = 3,
  CUBE_COLORS = CUBE_SIDE * CUBE_SIDE * CUBE_SIDE,
};

typedef struct {
  guint64 count;
  guint64 sums[3];
} Bin;

struct PgGifPalette {
  Bin bins[N_BINS];
  guint8 nearest[N_BINS]; /* An index plus 1; 0 until it is needed. */
  guint8 colors[PG_GIF_PALETTE_COLORS][3];
};

typedef struct {
  guint8 color[3];
  double weight;
  int distance; /* The distance to the nearest colour chosen so far. */
} Candidate;

PgGifPalette *
pg_gif_palette_new(void)
{
  return g_new0(PgGifPalette, 1);
}

void
pg_gif_palette_free(PgGifPalette *palette)
{
  g_free(palette);
}

static inline guint
bin_of(guint32 pixel)
{
  return (pixel >> 6 & 0x3f000) | (pixel >> 4 & 0xfc0) | (pixel >> 2 & 0x3f);
}

static int
distance(const guint8 *a, const guint8 *b)
{
  int sum = 0;

  for (int i = 0; i < 3; i++)
    sum += (a[i] - b[i]) * (a[i] - b[i]);
  return sum;
}

void
pg_gif_palette_sample(PgGifPalette *palette, const PgCanvas *frame)
{
  for (int y = 0; y < frame->area.height; y++) {
    const guint32 *row = pg_canvas_at(frame, 0, y);

    for (int x = 0; x < frame->area.width; x++) {
      Bin *bin = &palette->bins[bin_of(row[x])];

      bin->count++;
      bin->sums[0] += row[x] >> 16 & 0xff;
      bin->sums[1] += row[x] >> 8 & 0xff;
      bin->sums[2] += row[x] & 0xff;
    }
  }
}

static GArray *
list_candidates(const PgGifPalette *palette)
{
  GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));

  for (const Bin *bin = palette->bins; bin < palette->bins + N_BINS; bin++) {
    Candidate candidate = {.distance = G_MAXINT};

    if (bin->count == 0)
      continue;
    /* The square root keeps wide backgrounds from crowding out small details. */
    candidate.weight = sqrt((double)bin->count);
    for (int i = 0; i < 3; i++)
      candidate.color[i] = (bin->sums[i] + bin->count / 2) / bin->count;
    g_array_append_val(candidates, candidate);
  }
  return candidates;
}

/* Updates the distances for the colour `added`. Returns the candidate that the palette now matches
 * worst, by distance and frequency. */
static const guint8 *
find_worst_matched(GArray *candidates, const guint8 *added)
{
  const guint8 *worst = added;
  double greatest_error = 0;

  for (guint i = 0; i < candidates->len; i++) {
    Candidate *candidate = &g_array_index(candidates, Candidate, i);
    int to_added = distance(candidate->color, added);

    candidate->distance = MIN(candidate->distance, to_added);
    if (candidate->weight * candidate->distance > greatest_error) {
      greatest_error = candidate->weight * candidate->distance;
      worst = candidate->color;
    }
  }
  return worst;
}

guint8 *
pg_gif_palette_choose(PgGifPalette *palette)
{
  g_autoptr(GArray) candidates = list_candidates(palette);
  const guint8 *worst = NULL;

  for (int index = 0; index < PG_GIF_PALETTE_COLORS; index++) {
    for (int i = 0, digits = index; i < 3; i++, digits /= CUBE_SIDE) {
      palette->colors[index][i] =
          index < CUBE_COLORS ? digits % CUBE_SIDE * 255 / (CUBE_SIDE - 1) : worst[i];
    }
    worst = find_worst_matched(candidates, palette->colors[index]);
  }
  return (guint8 *)palette->colors;
}

static int
find_nearest(const PgGifPalette *palette, guint32 pixel)
{
  const guint8 color[3] = {pixel >> 16 & 0xff, pixel >> 8 & 0xff, pixel & 0xff};
  int nearest = 0;

  for (int i = 1; i < PG_GIF_PALETTE_COLORS; i++) {
    if (distance(color, palette->colors[i]) < distance(color, palette->colors[nearest]))
      nearest = i;
  }
  return nearest;
}

void
pg_gif_palette_map(PgGifPalette *palette, const PgCanvas *frame, guint8 *indices)
{
  for (int y = 0; y < frame->area.height; y++) {
    const guint32 *row = pg_canvas_at(frame, 0, y);

    for (int x = 0; x < frame->area.width; x++) {
      guint8 *nearest = &palette->nearest[bin_of(row[x])];

      if (*nearest == 0)
        *nearest = find_nearest(palette, row[x]) + 1;
      *indices++ = *nearest - 1;
    }
  }
}
