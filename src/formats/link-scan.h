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

/* Before the first word. */
PgWord pg_word_begin(const char *start, const char *end);
gboolean pg_word_next(PgWord *word);

/* A quick test that spares most text the search for words: FALSE if it cannot hold a link. */
gboolean pg_link_is_possible(const char *text, gsize length);

/* NULL if the word looks nothing like a link. Free it with g_free(). */
PgLink *pg_link_new(const char *text, gsize length);
/* Whether it names a page of some site, known or not. */
gboolean pg_link_is_address(const PgLink *link);
