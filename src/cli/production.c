#include "cli/production.h"

#include "cli/choices.h"
#include "formats/batch.h"

#include <glib/gi18n.h>

void
pg_production_options_clear(PgProductionOptions *options)
{
  g_free(options->seed);
  g_free(options->format);
  g_free(options->path);
  pg_limit_options_clear(&options->limits);
}

GOptionEntry *
pg_production_entries(const GOptionEntry *own, PgProductionOptions *options)
{
  const GOptionEntry shared[] = {
      {"seed", 0, 0, G_OPTION_ARG_STRING, &options->seed,
       N_("The same seed gives the same puzzles"), N_("NUMBER")},
      {"to", 0, 0, G_OPTION_ARG_STRING, &options->format,
       N_("A format of “convert” to write instead of popgrid"), N_("FORMAT")},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->path,
       N_("Write to this file instead of standard output"), N_("FILE")},
      pg_cli_threads_entry(&options->limits),
      pg_cli_time_limit_entry(&options->limits),
      G_OPTION_ENTRY_NULL,
  };

  return pg_cli_join_entries(own, shared);
}

gboolean
pg_production_parse(const PgProductionOptions *options, const PgKind *kind,
                    PgProduction *production)
{
  const PgFormat *format;

  *production = (PgProduction){
      .seed = pg_batch_pick_seed(),
      .seed_was_picked = options->seed == NULL,
      .limits = pg_search_limits_default(NULL, NULL),
      .path = options->path != NULL ? options->path : "-",
  };
  if (!pg_cli_parse_number("--seed", options->seed, 0, G_MAXUINT64, &production->seed) ||
      !pg_cli_parse_limits(&options->limits, &production->limits))
    return FALSE;
  format = production->format =
      pg_cli_choose_format(options->format != NULL ? options->format : "popgrid");
  if (format != NULL && format->kind != NULL && format->kind != kind) {
    pg_cli_say(NULL, 0, _("The format “%s” holds only puzzles of the kind “%s”"), format->id,
               format->kind->id);
    return FALSE;
  }
  return format != NULL;
}

void
pg_production_say_seed(const PgProduction *production)
{
  if (production->seed_was_picked)
    pg_cli_say(NULL, 0, _("Using --seed %u"), (guint)production->seed);
}
