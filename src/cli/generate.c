/* popgrid-cli generate */
#include "cli/generate.h"

#include "base/error.h"
#include "base/size-limits.h"
#include "cli/choices.h"
#include "cli/production.h"
#include "cli/search.h"

#include <glib/gi18n.h>

static const PgGeneratorParser *const parsers[] = {
    &pg_mines_generator_parser, &pg_puyo_generator_parser, &pg_position_generator_parser};

typedef struct {
  char *given[PG_MAX_GENERATOR_OPTIONS];
  char *count;
  PgProductionOptions production;
} Arguments;

static void
arguments_clear(Arguments *texts)
{
  for (int i = 0; i < PG_MAX_GENERATOR_OPTIONS; i++)
    g_free(texts->given[i]);
  g_free(texts->count);
  pg_production_options_clear(&texts->production);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

static gboolean
parse(const PgGeneratorParser *parser, char **arguments, Arguments *texts, PgExit *status)
{
  g_autofree char *name = g_strconcat("generate ", parser->generator->kind->id, NULL);
  PgHelp help = {name, _(parser->summary), .examples = parser->examples};
  gboolean flags[PG_MAX_GENERATOR_OPTIONS] = {0};
  GOptionEntry own[PG_MAX_GENERATOR_OPTIONS + 1] = {G_OPTION_ENTRY_NULL};
  const GOptionEntry count[] = {
      {"count", 0, 0, G_OPTION_ARG_STRING, &texts->count, N_("How many puzzles to make"), "N"},
      G_OPTION_ENTRY_NULL,
  };
  g_autofree GOptionEntry *shared = pg_production_entries(count, &texts->production);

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
      !pg_cli_parse_number("--count", texts->count, 1, PG_MAX_PUZZLES, &count))
    return FALSE;
  batch->count = (guint)count;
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
  PgProduction production;
  PgExit status;

  if (!parse(parser, arguments, &texts, &status))
    return status;
  if (!fill_batch(parser, &texts, batch) ||
      !pg_production_parse(&texts.production, parser->generator->kind, &production))
    return PG_EXIT_BAD_INPUT;
  batch->seed = production.seed;
  if (pg_batch_check(batch, &error)) {
    pg_production_say_seed(&production);
    collection = pg_cli_search(make_batch, batch, &production.limits, &error);
  }
  if (collection == NULL) {
    pg_cli_say(NULL, 0, "%s", error->message);
    return g_error_matches(error, PG_ERROR, PG_ERROR_GAVE_UP) ? PG_EXIT_GAVE_UP : PG_EXIT_BAD_INPUT;
  }
  contents = pg_cli_encode(production.format, collection);
  if (contents == NULL)
    return PG_EXIT_BAD_INPUT;
  return pg_cli_write(production.format, contents, production.path);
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
