/* The one table of formats behind Open, drop, paste and the command line. Input is recognised by
 * its content. Everything here is synchronous and may be called from any thread. */
#pragma once

#include "base/progress.h"
#include "kinds/kinds.h"
#include "model/collection.h"

typedef enum {
  PG_RULES_FROM_TEXT,
  PG_RULES_CLASSIC,
  PG_RULES_TSU,
} PgRulesChoice;

/* A struct of zeros gives the default options. */
typedef struct {
  const PgKind *kind; /* Settles a board that could be of several kinds. */
  PgRulesChoice rules;
  GCancellable *cancellable;
  PgProgress *progress;
} PgReadOptions;

/* Something that the reader skipped or assumed. */
typedef struct {
  guint line; /* From 1; 0 is no line. */
  char *text;
} PgReadingNote;

typedef struct PgFormat PgFormat;
typedef struct PgLink PgLink;

typedef struct {
  PgCollection *collection;
  const PgFormat *format;
  GArray *notes; /* Of PgReadingNote. */
} PgReading;

/* An empty reading, for PgFormat.read to fill. */
PgReading *pg_reading_new(const PgFormat *format);
void pg_reading_free(PgReading *reading);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PgReading, pg_reading_free)

struct PgFormat {
  const char *id;        /* As in `--to`. */
  const char *name;      /* For people; translate it with _(). */
  const char *extension; /* Without the dot. */
  const PgKind *kind;    /* The only kind of puzzle that it holds; NULL if it holds any. */
  gboolean binary;       /* Its files are not text: never decoded, copied or shown on a terminal. */
  gboolean report;       /* Its output describes the puzzles, and cannot be read back as them. */

  /* NULL if another format's reader detects this format, as plain text does for the judges'. */
  gboolean (*recognize)(GBytes *input);
  gboolean (*read)(GBytes *input, const PgReadOptions *options, PgReading *reading, GError **error);
  /* NULL in a format that is only read. Adds to `losses` a sentence for each sort of thing that the
   * format cannot hold and so leaves out, and for each reason why its users would reject it. */
  GBytes *(*write)(const PgCollection *collection, GPtrArray *losses, GCancellable *cancellable,
                   GError **error);

  /* For a format that holds a puzzle in one link or ID: see links.h. recognize_link() is asked
   * about any word of any text, and may see only the start of a long word. It should claim a broken
   * link of its format, so that read_link() can name the fault; that error needs no line. */
  gboolean (*recognize_link)(const PgLink *link);
  PgPuzzle *(*read_link)(const PgLink *link, GError **error);
};

extern const PgFormat pg_format_popgrid;
extern const PgFormat pg_format_wrapped_popgrid;
extern const PgFormat pg_format_text;
/* The forms of text that judges use: mines with a case count, and classic Puyo fields. */
extern const PgFormat pg_format_swea;
extern const PgFormat pg_format_boj;
/* One Puyo field, ten digits wide, under its height and the size of a group that pops. */
extern const PgFormat pg_format_mooyo;
/* One Minesweeper position under “WxHxM”, as JSMinesweeper saves it. */
extern const PgFormat pg_format_mine;
/* What a judge expects as output, and the board after each step. */
extern const PgFormat pg_format_expected;
extern const PgFormat pg_format_rounds;
/* Boards to paste into a chat. */
extern const PgFormat pg_format_emoji;
extern const PgFormat pg_format_discord;
/* The links of Puyo simulators. */
extern const PgFormat pg_format_ishikawa;
extern const PgFormat pg_format_puyop;
extern const PgFormat pg_format_nexus;
extern const PgFormat pg_format_pon2;

/* Pictures, which are only refused. */
extern const PgFormat pg_format_picture;

/* The whole table, which ends with NULL. */
const PgFormat *const *pg_formats_list(void);
/* Whether the format is worth offering for a puzzle: it has a writer, and one for that kind. This
 * is quick. Writing may still fail, with the reason, on a board that the format cannot hold. */
gboolean pg_format_suits(const PgFormat *format, const PgPuzzle *puzzle);

/* NULL for an unknown id. */
const PgFormat *pg_format_find(const char *id);

/* Bad input is a PG_ERROR with its line. `options` may be NULL. */
PgReading *pg_read_bytes(GBytes *input, const PgReadOptions *options, GError **error);
/* `file` is as for pg_load_file(), so NULL is standard input. */
PgReading *pg_read_file(GFile *file, const PgReadOptions *options, GError **error);

/* `losses` is an array that owns strings, or NULL. Fails with PG_ERROR_LIMIT rather than write
 * something that could not be read again. */
GBytes *pg_write_bytes(const PgFormat *format, const PgCollection *collection, GPtrArray *losses,
                       GCancellable *cancellable, GError **error);
