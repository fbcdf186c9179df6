/* Lines of links: text in which each share link or game ID is a puzzle. A link is decoded, never
 * fetched. A format takes part by filling in PgFormat.recognize_link and PgFormat.read_link. */
#pragma once

#include "formats/reader.h"

/* One link, free of what pasting adds: brackets, `&amp;`, percent-escapes and backslashes. The
 * strings are printable ASCII without spaces. */
struct PgLink {
  const char
      *text; /* The whole link: "https://www.puyop.com/s/1001", "b=1&m=00", "9x9:4,4,m12ab". */
  const char *host; /* In lower case, without "www."; empty if it does not start with one. */
  const char *rest; /* What follows the host, "#" and all: "/s/1001". With no host, `text`. */

  /* For pg_reader_new_grid() and pg_reader_note(). Not set for recognize_link. */
  const PgReader *reader;
  guint line;
};

/* Reads any mixture of links. It is the format of a reading whose links are not all of one. */
extern const PgFormat pg_format_links;

/* Whether an INPUT argument is a link and not a path. Any web address counts, so that reading it
 * says what is wrong with it; the name of a file that exists does not. */
gboolean pg_is_link(const char *argument);
/* Reads an argument for which pg_is_link() is TRUE. */
PgReading *pg_read_link(const char *argument, const PgReadOptions *options, GError **error);
