/* What the user types to search a collection, and the rules by which it matches a puzzle.
 *
 * Every word must be found. A word may be a part of a longer one, but a number must be whole, so
 * that "week 1" leaves out "week 12". Words in quotation marks must be found side by side.
 *
 * A puzzle also has figures, such as "5 chains". Those count only when the query has a number, or
 * "chain" would find every Puyo field. A number finds a figure together with its unit, or as the
 * whole query: "week 3" must not find a puzzle of week 2 that has 3 chains. For the same
 * reason, a number finds a goal only if the goal also has the word beside it. */
#pragma once

#include <glib.h>

/* Return the forms in which texts and figures are searched. They ignore case, accents, the width
 * of characters, the two kinds of kana, and how a number is grouped or padded with zeros. */
char *pg_fold_text(const char *text);
char *pg_fold_figure(const char *figure);

/* What a query is matched against. No string may be NULL. */
typedef struct {
  const char *texts, *goal; /* From pg_fold_text(). */
  const char *figures[2];   /* From pg_fold_figure(). */
  guint number;             /* The number in the name of a puzzle without a title; otherwise 0. */
} PgSearchable;

typedef struct PgQuery PgQuery;

/* Returns NULL if `text` has no words. */
PgQuery *pg_query_new(const char *text);
void pg_query_free(PgQuery *query);
gboolean pg_query_matches(const PgQuery *query, const PgSearchable *puzzle);
/* Returns whether any word of the query is found in `text`, which need not be folded. */
gboolean pg_query_finds_word(const PgQuery *query, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgQuery, pg_query_free)
