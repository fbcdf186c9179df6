/* popgrid-cli generate */
#include "cli/generate.h"

#include "base/error.h"
#include "base/size-limits.h"
#include "cli/choices.h"
#include "cli/search.h"

#include <glib/gi18n.h>

static const PgGeneratorParser *const parsers[] = {&pg_mines_generator_parser,
                                                   &pg_puyo_generator_parser};

typedef struct {
  char *given[PG_MAX_GENERATOR_OPTIONS];
  char *count, *seed, *format, *path;
  PgLimitOptions limits;
} Arguments;

static void
arguments_clear(Arguments *texts)
{
  for (int i = 0; i < PG_MAX_GENERATOR_OPTIONS; i++)
    g_free(texts->given[i]);
  g_free(texts->count);
  g_free(texts->seed);
  g_free(texts->format);
  g_free(texts->path);
  pg_limit_options_clear(&texts->limits);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

static gboolean
parse(const PgGeneratorParser *parser, char **arguments, Arguments *texts, PgExit *status)
{
  g_autofree char *name = g_strconcat("generate ", parser->generator->kind->id, NULL);
  PgHelp help = {name, _(parser->summary), .examples = parser->examples};
  gboolean flags[PG_MAX_GENERATOR_OPTIONS] = {0};
  GOptionEntry own[PG_MAX_GENERATOR_OPTIONS + 1] = {G_OPTION_ENTRY_NULL};
  const GOptionEntry shared[] = {
      {"count", 0, 0, G_OPTION_ARG_STRING, &texts->count, N_("How many puzzles to make"), "N"},
      {"seed", 0, 0, G_OPTION_ARG_STRING, &texts->seed, N_("The same seed gives the same puzzles"),
       N_("NUMBER")},
      {"to", 0, 0, G_OPTION_ARG_STRING, &texts->format,
       N_("A format of “convert” to write instead of popgrid"), N_("FORMAT")},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &texts->path,
       N_("Write to this file instead of standard output"), N_("FILE")},
      pg_cli_threads_entry(&texts->limits),
      pg_cli_time_limit_entry(&texts->limits),
      G_OPTION_ENTRY_NULL,
  };

  for (int i = 0; i < PG_MAX_GENERATOR_OPTIONS; i++) {
    gboolean is_flag = parser->options[i].value == NULL;

    own[i] = (GOptionEntry){
        .long_name = parser->options[i].name,
        .arg = is_flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_STRING,
        .arg_data = is_flag ? (gpointer)&flags[i] : (gpointer)&texts->given[i],
        .description = parser->options[i].description,
        .arg_description = parser->options[i].value,
    };
  }
  if (!pg_cli_parse_options(&help, (const GOptionEntry *const[]){own, shared, NULL}, arguments,
                            status))
    return FALSE;
  for (int i = 0; i < PG_MAX_GENERATOR_OPTIONS; i++) {
    if (flags[i])
      texts->given[i] = g_strdup("");
  }
  return TRUE;
}

static gboolean
fill_batch(const PgGeneratorParser *parser, const Arguments *texts, PgBatch *batch)
{
  guint64 count = batch->count;

  if (!parser->parse(texts->given, batch->options) ||
      !pg_cli_parse_number("--count", texts->count, 1, PG_MAX_PUZZLES, &count) ||
      !pg_cli_parse_number("--seed", texts->seed, 0, G_MAXUINT64, &batch->seed))
    return FALSE;
  batch->count = (guint)count;
  return TRUE;
}

/* Checks the options before the search, so that a format of another kind is refused at once. */
static gboolean
check(const PgBatch *batch, const PgFormat *format)
{
  g_autoptr(GError) error = NULL;

  if (!pg_batch_check(batch, &error)) {
    pg_cli_say(NULL, 0, "%s", error->message);
    return FALSE;
  }
  if (format->kind != NULL && format->kind != batch->generator->kind) {
    pg_cli_say(NULL, 0, _("The format “%s” holds only puzzles of the kind “%s”"), format->id,
               format->kind->id);
    return FALSE;
  }
  return TRUE;
}

static gpointer
make_batch(gconstpointer batch, const PgSearchLimits *limits, GError **error)
{
  return pg_batch_make(batch, limits, error);
}

static PgExit
generate(const PgGeneratorParser *parser, char **arguments)
{
  g_auto(Arguments) texts = {0};
  g_autoptr(PgBatch) batch = pg_batch_new(parser->generator);
  g_autoptr(PgCollection) collection = NULL;
  g_autoptr(GBytes) contents = NULL;
  g_autoptr(GError) error = NULL;
  PgSearchLimits limits = pg_search_limits_default(NULL, NULL);
  const PgFormat *format;
  PgExit status;

  if (!parse(parser, arguments, &texts, &status))
    return status;
  if (!fill_batch(parser, &texts, batch) || !pg_cli_parse_limits(&texts.limits, &limits))
    return PG_EXIT_BAD_INPUT;
  format = pg_cli_choose_format(texts.format != NULL ? texts.format : "popgrid");
  if (format == NULL || !check(batch, format))
    return PG_EXIT_BAD_INPUT;
  if (texts.seed == NULL)
    pg_cli_say(NULL, 0, _("Using --seed %u"), (guint)batch->seed);

  collection = pg_cli_search(make_batch, batch, &limits, &error);
  if (collection == NULL) {
    pg_cli_say(NULL, 0, "%s", error->message);
    return g_error_matches(error, PG_ERROR, PG_ERROR_GAVE_UP) ? PG_EXIT_GAVE_UP : PG_EXIT_BAD_INPUT;
  }
  contents = pg_cli_encode(format, collection);
  if (contents == NULL)
    return PG_EXIT_BAD_INPUT;
  return pg_cli_write(format, contents, texts.path != NULL ? texts.path : "-");
}

static void
print_help(void)
{
  GString *output = pg_cli_output();

  g_string_append_printf(output, "%s\n  %s\n\n%s\n", _("Usage:"),
                         _("popgrid-cli generate KIND [OPTION...]"), _("Kinds:"));
  for (gsize i = 0; i < G_N_ELEMENTS(parsers); i++)
    g_string_append_printf(output, "  %-10s%s\n", parsers[i]->generator->kind->id,
                           _(parsers[i]->summary));
  pg_cli_print_examples(pg_command_generate.name, pg_command_generate.examples);
  g_string_append_printf(output, "\n%s\n",
                         _("Run \"popgrid-cli generate KIND --help\" for options and examples."));
}

static PgExit
run(char **arguments)
{
  const char *kinds[G_N_ELEMENTS(parsers) + 1] = {NULL};
  const char *kind = arguments[1];
  int choice;

  if (g_strcmp0(kind, "--help") == 0 || g_strcmp0(kind, "-h") == 0) {
    print_help();
    return PG_EXIT_DONE;
  }
  if (kind == NULL || *kind == '-') {
    pg_cli_say(NULL, 0, _("A kind of puzzle is needed first; see “popgrid-cli generate --help”"));
    return PG_EXIT_BAD_INPUT;
  }
  for (gsize i = 0; i < G_N_ELEMENTS(parsers); i++)
    kinds[i] = parsers[i]->generator->kind->id;
  choice = pg_cli_choose("KIND", kind, kinds);
  return choice >= 0 ? generate(parsers[choice], arguments + 1) : PG_EXIT_BAD_INPUT;
}

const PgCliCommand pg_command_generate = {
    .name = "generate",
    .summary = N_("Make new puzzles to order"),
    .examples = (const char *const[]){"mines --size 9x9 --mines 10 --no-guess",
                                      "puyo --chains 5 --to puyop", NULL},
    .run = run,
};
