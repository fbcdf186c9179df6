/* What the links of the Puyo simulators have in common. Errors here have no line. */
#pragma once

#include "base/error.h"
#include "formats/links.h"
#include "formats/text/write.h"
#include "kinds/puyo/puyo.h"

enum {
  PG_SITE_N_COLORS = 5, /* The sites know the first five colours. */
  PG_SITE_N_TARGETS =
      8, /* What a goal can count: the five colours, garbage, any puyo or any coloured puyo. */
};

/* A site spells cells with a string that has its character for each PgCell, or a space if it has
 * none. The string may stop after the last that it has. */
typedef const char *PgSpelling;

/* Reading */

/* The parts of a puzzle that have been read from a link so far. */
typedef struct {
  PgGrid *grid;
  PgPuyoRules rules;
  PgPuyoGoal goal;
  GArray *turns;
} PgSiteParts;

/* The parts start as an empty Tsu field. */
PgSiteParts *pg_site_parts_new(void);
void pg_site_parts_free(PgSiteParts *parts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgSiteParts, pg_site_parts_free)

/* A character for each cell, row by row, with the last at the bottom right. */
gboolean pg_site_parts_read_cells(PgSiteParts *parts, const char *text, PgSpelling spelling,
                                  GError **error);
/* The same with two cells to a digit. */
gboolean pg_site_parts_read_packed(PgSiteParts *parts, const char *text, GError **error);
/* Fails on a pair that is placed outside the field, or past the limit on pairs. */
gboolean pg_site_parts_add_turn(PgSiteParts *parts, PgPuyoTurn turn, GError **error);
/* Clears a goal's colour if its kind has none. */
PgPuzzle *pg_site_parts_finish(const PgSiteParts *parts);

/* What follows the first "?", less any fragment and the tracking keys that social sites add. */
char *pg_site_query(const PgLink *link);
/* Splits `query` in place, and points `values[i]` at the value of `keys[i]`. `keys` ends with NULL,
 * and `values` start as NULL. Fails on an unknown or repeated key. */
gboolean pg_site_split_query(char *query, const char *const *keys, const char **values,
                             GError **error);
/* Where `c` is in `alphabet`, or -1. A space is never found. */
int pg_site_index(const char *alphabet, char c);

/* The 64 digits of ishikawapuyo and puyop, but for the last two, on which they differ. */
#define PG_SITE_DIGITS "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Writing */

/* The losses that pg_text_name_losses() does not name. */
typedef enum {
  PG_SITE_LOSS_SIZE,
  PG_SITE_LOSS_RULES,
  PG_SITE_LOSS_DROPS,
  PG_SITE_LOSS_ODD_DROPS,
  PG_SITE_LOSS_ODD_GOALS,
  PG_SITE_LOSS_CLEARS,
  PG_SITE_N_LOSSES,
} PgSiteLoss;

/* The puzzle that is being written, and the links and losses so far. */
typedef struct {
  const PgGrid *grid; /* Of a size that the site has, and with no cell that it cannot spell. */
  int hidden_rows;
  const PgPuyoSetup *setup;
  GString *text;
  gboolean lost[PG_SITE_N_LOSSES];
} PgSiteWriter;

typedef struct {
  PgSpelling spelling;
  int min_width, max_width;
  int min_visible_rows, max_visible_rows;
  int max_hidden_rows; /* There is always at least one. */
  guint holds;         /* PgHolds. */
  void (*append_link)(PgSiteWriter *writer);
} PgSite;

/* For the sites that have only the Tsu field. */
#define PG_SITE_TSU_FIELD                                                                          \
  .min_width = PG_PUYO_WIDTH, .max_width = PG_PUYO_WIDTH,                                          \
  .min_visible_rows = PG_PUYO_CLASSIC_HEIGHT, .max_visible_rows = PG_PUYO_CLASSIC_HEIGHT,          \
  .max_hidden_rows = 1

/* Writes a link on each line, as PgFormat.write. Refuses a puzzle that the site could only show
 * with other cells or pairs. */
GBytes *pg_site_write(const PgSite *site, const PgCollection *collection, GPtrArray *losses,
                      GCancellable *cancellable, GError **error);

/* Leaves out the empty cells at the start, in whole multiples of `unit`. */
void pg_site_append_cells(PgSiteWriter *writer, PgSpelling spelling, int unit);
/* Returns FALSE, having written nothing, if the field has a piece that cannot be packed. */
gboolean pg_site_append_packed(PgSiteWriter *writer);
/* A site's number for what a goal counts or clears: 0 for nothing, and -1 if it has none. */
int pg_site_find_target(const int targets[PG_SITE_N_TARGETS], int target);
