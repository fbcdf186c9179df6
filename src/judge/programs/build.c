/* Builds a source file with each encoding and dialect of its language, until one fits. */
#include "judge/programs/private.h"
#include "judge/programs/source.h"

#include <glib/gi18n.h>

/* Every dialect reports the real faults, and one that does not fit adds others, so the message with
 * the fewest is the helpful one. Only a source without faults gets as far as the linker. A message
 * that names no line of the source may be a compiler's refusal of the dialect. */
static guint
count_faults(const GError *error)
{
  g_autoptr(GRegex) fault =
      g_regex_new("^[^/\\s].*?:\\d+: (?:fatal )?error: ", G_REGEX_MULTILINE, 0, NULL);
  g_auto(GStrv) parts = g_regex_split(fault, error->message, 0);

  if (g_strv_length(parts) > 1)
    return g_strv_length(parts) - 1;
  return g_regex_match_simple("undefined (reference|symbol)", error->message, 0, 0) ? 0 : G_MAXUINT;
}

static gboolean
is_misread(const PgLanguage *language, const GError *error)
{
  return error->domain == G_CONVERT_ERROR ||
         (g_error_matches(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_COMPILE) &&
          g_regex_match_simple(language->misread, error->message, G_REGEX_MULTILINE, 0));
}

/* Returns NULL once the program is built. */
static GError *
try_encodings(PgProgram *program, PgAttempt *attempt)
{
  for (;; attempt->encoding++) {
    g_autoptr(GError) error = NULL;

    if (program->language->build(program, attempt, &error) || !attempt->encoding[1].option ||
        !is_misread(program->language, error))
      return g_steal_pointer(&error);
  }
}

/* The first dialect settles the encoding for the others. */
static gboolean
try_dialects(PgProgram *program, PgAttempt attempt, GError **error)
{
  g_autoptr(GError) best = NULL;

  attempt.encoding = program->language->encodings;
  for (const char *const *const *dialect = program->language->dialects; *dialect; dialect++) {
    attempt.dialect = *dialect;
    g_autoptr(GError) failure = try_encodings(program, &attempt);

    if (!failure)
      return TRUE;

    gboolean refused = g_error_matches(failure, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_COMPILE);

    if (!best || !refused || count_faults(failure) < count_faults(best)) {
      g_clear_error(&best);
      best = g_steal_pointer(&failure);
    }
    if (!refused)
      break;
  }
  g_propagate_error(error, g_steal_pointer(&best));
  return FALSE;
}

PgProgram *
pg_program_build(const char *source_path, const PgProblem *problem, GCancellable *cancellable,
                 GError **error)
{
  const PgLanguage *language = pg_language_find(source_path);

  if (!language) {
    g_autofree char *name = g_filename_display_name(source_path);
    g_set_error(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_UNAVAILABLE,
                _("“%s” is not a C, C++, Java or Python file. Give a command that runs it instead"),
                name);
    return NULL;
  }

  g_autoptr(GBytes) source = pg_source_read(source_path, error);
  g_autofree char *compiler = source ? pg_find_tool(language->compilers, error) : NULL;
  g_autoptr(PgProgram) program =
      compiler ? pg_program_new(language, problem, pg_file_list_new_empty(), error) : NULL;
  PgAttempt attempt = {source_path, source, compiler, .cancellable = cancellable};

  if (!program || !try_dialects(program, attempt, error))
    return NULL;
  program->opens_file = pg_source_opens_file(source, language->comments, problem);
  return g_steal_pointer(&program);
}
