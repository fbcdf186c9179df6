/* What the links of the Puyo simulators have in common. Errors here have no line. */
#pragma once

#include "base/error.h"
#include "formats/links.h"
#include "formats/text/write.h"
#include "kinds/puyo/puyo.h"

enum {
  PG_SITE_N_COLORS = 5,  /* The sites know the first five. */
  PG_SITE_N_TARGETS = 8, /* Of a goal: those, garbage, any puyo and any coloured one. */
};

/* A site spells cells with a string that has its character for each PgCell, or a space if it has
 * none. The string may stop after the last that it has. */
typedef const char *PgSpelling;

/* Reading */

/* A puzzle as far as it has been read. */
typedef struct {
  PgGrid *grid;
  PgPuyoRules rules;
  PgPuyoGoal goal;
  GArray *turns;
} PgSiteDraft;

/* An empty Tsu field. */
PgSiteDraft *pg_site_draft_new(void);
void pg_site_draft_free(PgSiteDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgSiteDraft, pg_site_draft_free)

/* A character for each cell, row by row, with the last at the bottom right. */
gboolean pg_site_draft_read_cells(PgSiteDraft *draft, const char *text, PgSpelling spelling,
                                  GError **error);
/* The same with two cells to a digit. */
gboolean pg_site_draft_read_packed(PgSiteDraft *draft, const char *text, GError **error);
/* Fails on a pair that is placed outside the field, or past the limit on pairs. */
gboolean pg_site_draft_add_turn(PgSiteDraft *draft, PgPuyoTurn turn, GError **error);
/* Clears a goal's colour if its kind has none. */
PgPuzzle *pg_site_draft_finish(const PgSiteDraft *draft);

/* What follows the first "?", less any fragment and the tracking keys that social sites add. */
char *pg_site_query(const PgLink *link);
/* Cuts up `query`, and points the value of each key that it has into it. `keys` ends with NULL, and
 * `values` start as NULL. Fails on an unknown or repeated key. */
gboolean pg_site_split_query(char *query, const char *const *keys, const char **values,
                             GError **error);
/* Where `c` is in `alphabet`, or -1. A space is never found. */
int pg_site_index(const char *alphabet, char c);

/* The 64 digits of ishikawapuyo and puyop, but for the last two, on which they differ. */
#define PG_SITE_DIGITS "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Writing */

/* Beyond what pg_text_name_losses() names. */
typedef enum {
  PG_SITE_LOSS_SIZE,
  PG_SITE_LOSS_RULES,
  PG_SITE_LOSS_DROPS,
  PG_SITE_LOSS_ODD_DROPS,
  PG_SITE_LOSS_ODD_GOALS,
  PG_SITE_LOSS_CLEARS,
  PG_SITE_N_LOSSES,
} PgSiteLoss;

/* A puzzle on its way into a link. */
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

/* A link a line, as PgFormat.write. Refuses a puzzle that the site could only show with other
 * cells or pairs. */
GBytes *pg_site_write(const PgSite *site, const PgCollection *collection, GPtrArray *losses,
                      GCancellable *cancellable, GError **error);

/* Leaves out the empty cells at the start, in whole multiples of `unit`. */
void pg_site_append_cells(PgSiteWriter *writer, PgSpelling spelling, int unit);
/* Returns FALSE, having written nothing, if the field has a piece that cannot be packed. */
gboolean pg_site_append_packed(PgSiteWriter *writer);
/* A site's number for what a goal counts or clears: 0 for nothing, and -1 if it has none. */
int pg_site_find_target(const int targets[PG_SITE_N_TARGETS], int target);
