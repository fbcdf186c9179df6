/* A cache of painted cells for one kind, style and size. A sprite belongs to the cache and lasts
 * until the next one is asked for. */
#pragma once

#include "paint/art.h"
#include "paint/badge.h"

enum {
  /* This holds a 4K screen of cells that all differ. Only a single sprite may pass the limit. */
  PG_SPRITES_MAX_BYTES = 48 << 20
};

typedef struct PgSprites PgSprites;

PgSprites *pg_sprites_new(const PgArt *art, PgStyle style, int size);
void pg_sprites_free(PgSprites *sprites);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgSprites, pg_sprites_free)

/* Returns a whole, opaque cell. A badge has its plate but no digits. */
cairo_surface_t *pg_sprites_get_cell(PgSprites *sprites, const PgSpot *spot);
/* Returns such a cell without its ground. */
cairo_surface_t *pg_sprites_get_piece(PgSprites *sprites, const PgSpot *spot);
/* One digit of a badge, to be laid over the top left corner of its cell. */
cairo_surface_t *pg_sprites_get_digit(PgSprites *sprites, const PgBadge *badge, int place);

gsize pg_sprites_get_bytes(const PgSprites *sprites);
