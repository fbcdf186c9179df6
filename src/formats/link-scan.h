/* Finds the words of a text that might be links, as people paste them. */
#pragma once

#include "formats/links.h"

/* A run of the characters that links are made of, less the punctuation around it. It points into
 * the text and is also the cursor. Other writing comes as words too, which are never links. */
typedef struct {
  const char *text;
  gsize length;
  guint line;        /* From 1. */
  gboolean is_label; /* The visible part of a Markdown link, whose address comes next. */
  gboolean is_cut;   /* An ellipsis follows. */
  const char *end;
} PgWord;

/* A cursor before the first word. */
PgWord pg_word_begin(const char *start, const char *end);
gboolean pg_word_next(PgWord *word);

/* Returns FALSE if the text cannot hold a link. It is much quicker than a search for words. */
gboolean pg_link_is_possible(const char *text, gsize length);

/* NULL if the word looks nothing like a link. Free it with g_free(). */
PgLink *pg_link_new(const char *text, gsize length);
/* Whether the link names a page of some site, known or not. */
gboolean pg_link_is_address(const PgLink *link);
