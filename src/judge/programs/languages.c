/* The languages that Check knows, and how a source file in each becomes a program. */
#include "judge/programs/private.h"
#include "judge/programs/source.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

static const PgLimits build_limits = {
    .seconds = 60, .megabytes = 2048, .output_bytes = PG_OUTPUT_BYTES};

/* Compilers get a copy, so that nothing is written beside the user's file. Returns the copy's name
 * in a form that cannot be taken for an option. */
static char *
write_source(const PgProgram *program, const char *original, GBytes *source, GError **error)
{
  g_autofree char *name = g_path_get_basename(original);
  g_autofree char *path = g_build_filename(program->folder, name, NULL);

  if (!g_file_set_contents_full(path, g_bytes_get_data(source, NULL),
                                (gssize)g_bytes_get_size(source), G_FILE_SET_CONTENTS_NONE, 0600,
                                error))
    return NULL;
  return g_strconcat(strchr("-@", *name) ? "./" : "", name, NULL);
}

/* The compiler gets the words `before`, the attempt's encoding and dialect, and the words `after`.
 */
static PgRun *
compile(const PgProgram *program, const PgAttempt *attempt, const char *const *before,
        const char *const *after, GError **error)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  g_strv_builder_add(builder, attempt->compiler);
  g_strv_builder_addv(builder, (const char **)before);
  g_strv_builder_add(builder, attempt->encoding->option);
  g_strv_builder_addv(builder, (const char **)attempt->dialect);
  g_strv_builder_addv(builder, (const char **)after);

  g_auto(GStrv) arguments = g_strv_builder_end(builder);
  g_autoptr(PgRun) run = pg_program_run_in(program, (const char *const *)arguments, program->folder,
                                           "", build_limits, attempt->cancellable, error);

  if (!run || run->end == PG_RUN_FINISHED)
    return g_steal_pointer(&run);
  if (run->end == PG_RUN_CRASHED)
    g_set_error_literal(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_COMPILE,
                        *run->errors ? run->errors : _("The compiler failed without a message."));
  else
    g_set_error_literal(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_COMPILE_LIMIT,
                        _("The compiler needed too much time or memory, and was stopped."));
  return NULL;
}

/* Returns NULL, and so ends a list of words, if the problem's judge has no macro of its own. */
static char *
define_macro(const PgProblem *problem)
{
  return problem->macro ? g_strdup_printf("-D%s=1", problem->macro) : NULL;
}

static gboolean
build_native(PgProgram *program, const PgAttempt *attempt, GError **error)
{
  g_autofree char *source = write_source(program, attempt->path, attempt->source, error);
  g_autofree char *original = g_canonicalize_filename(attempt->path, NULL);
  g_autofree char *headers = g_path_get_dirname(original);
  g_autofree char *binary = g_build_filename(program->folder, "program", NULL);
  g_autofree char *macro = define_macro(program->problem);

  if (!source)
    return FALSE;
  g_autoptr(PgRun) run =
      compile(program, attempt, PG_WORDS("-O2", "-w", "-iquote", headers, "-DONLINE_JUDGE", macro),
              PG_WORDS(source, "-o", binary, "-lm"), error);
  if (run)
    pg_program_add_arguments(program, PG_WORDS(binary));
  return run != NULL;
}

/* The one beside the compiler comes first: another may be too old for its classes. */
static char *
find_java(const char *compiler, GError **error)
{
  g_autofree char *real = realpath(compiler, NULL);
  g_autofree char *folder = g_path_get_dirname(real ? real : compiler);
  g_autofree char *beside = g_build_filename(folder, "java", NULL);

  return pg_find_tool(PG_WORDS(g_file_test(beside, G_FILE_TEST_IS_EXECUTABLE) ? beside : "java"),
                      error);
}

static gboolean
build_java(PgProgram *program, const PgAttempt *attempt, GError **error)
{
  /* The file must bear the name of its public class, as javac will read that name. */
  g_autofree char *text = pg_source_decode(attempt->source, attempt->encoding->charset, error);
  g_autofree char *name = NULL;
  g_autofree char *main_class = text ? pg_source_find_java_main(text, &name) : NULL;
  g_autofree char *java = text ? find_java(attempt->compiler, error) : NULL;
  g_autofree char *source = java ? write_source(program, name, attempt->source, error) : NULL;
  g_autofree char *macro = define_macro(program->problem);

  if (!source)
    return FALSE;
  g_autoptr(PgRun) run =
      compile(program, attempt,
              PG_WORDS("-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",
                       "-proc:none", "-nowarn", "-cp", ".", "-d", ".", "-encoding"),
              PG_WORDS(source), error);
  if (!run)
    return FALSE;
  if (!main_class) {
    g_set_error_literal(error, PG_PROGRAM_ERROR, PG_PROGRAM_ERROR_COMPILE,
                        _("No class has a main method."));
    return FALSE;
  }
  /* The simplest collector and compiler start soonest, and use the least processor time. */
  pg_program_add_arguments(program, PG_WORDS(java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
                                             "-XX:-UsePerfData", "-Xss64m", "-Dfile.encoding=UTF-8",
                                             "-DONLINE_JUDGE=1", macro));
  pg_program_add_arguments(program, PG_WORDS("-cp", program->folder, main_class));
  program->limits_heap = TRUE;
  return TRUE;
}

/* Python has no option for the encoding of a source, so this script is its compiler. A traceback
 * quotes the source as UTF-8 unless that declares otherwise, so the script saves it so. It prints
 * the interpreter's path, since the one on the PATH may be a slow wrapper script. */
static const char python_compiler[] =
    "import importlib.util, marshal, os, sys\n"
    "sys.tracebacklimit = 0\n"
    "encoding, source, target = sys.argv[1:]\n"
    "data = open(source, 'rb').read()\n"
    "try:\n"
    "    if encoding == 'declared':\n"
    "        text = importlib.util.decode_source(data)\n"
    "    else:\n"
    "        text = data.decode(*encoding.split(':'))\n"
    "        with open(source, 'wb') as file:\n"
    "            file.write(text.encode())\n"
    "except (LookupError, SyntaxError, UnicodeError):\n"
    "    sys.exit('Misread')\n"
    "code = compile(text, os.path.abspath(source), 'exec')\n"
    "with open(target, 'wb') as file:\n"
    "    file.write(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))\n"
    "os.write(1, os.fsencode(sys.executable))\n";

static gboolean
build_python(PgProgram *program, const PgAttempt *attempt, GError **error)
{
  g_autofree char *source = write_source(program, attempt->path, attempt->source, error);
  g_autofree char *compiled = g_build_filename(program->folder, "program.pyc", NULL);

  if (!source)
    return FALSE;
  g_autoptr(PgRun) run = compile(program, attempt, PG_WORDS("-I", "-c", python_compiler),
                                 PG_WORDS(source, compiled), error);
  if (!run)
    return FALSE;

  g_autofree char *named =
      g_strndup(g_bytes_get_data(run->output, NULL), g_bytes_get_size(run->output));
  /* With -I, a file called queue.py does not hide the module of that name. */
  pg_program_add_arguments(program,
                           PG_WORDS(named && g_path_is_absolute(named) ? named : attempt->compiler,
                                    "-I", "-B", "-Xutf8", compiled));
  return TRUE;
}

#define ENCODINGS(...) ((const PgEncoding[]){__VA_ARGS__, {NULL}})
#define DIALECTS(...) ((const char *const *const[]){__VA_ARGS__, NULL})
#define NO_OPTIONS ((const char *const[]){NULL})

/* GCC checks the bytes under the name "UTF8", and takes any under "UTF-8". The check matters: many
 * letters of Shift_JIS end in the byte of a backslash, which joins the next line to a comment
 * without an error. Clang, and a GCC that was built without iconv, refuse all rows but the last. */
static const PgEncoding native_encodings[] = {
    {"-finput-charset=UTF8"},
    {"-finput-charset=CP949"},
    {"-finput-charset=CP932"},
    {"-finput-charset=UTF-8"},
    {NULL},
};

#define NATIVE_MISREAD "error: .*(conver.* to UTF-8|-finput-charset)"

/* What the judges' GCC only warns of is an error from GCC 14 and Clang 16 on. The first of these
 * options is for GCC, and the others are for Clang. */
#define LENIENT_C                                                                                  \
  "-xc", "-std=gnu11", "-fpermissive", "-Wno-error=implicit-function-declaration",                 \
      "-Wno-error=implicit-int", "-Wno-error=int-conversion",                                      \
      "-Wno-error=incompatible-pointer-types", "-Wno-error=return-type"

/* The headers of the judges' GCC brought <cstdint> with them, which those of GCC 13 no longer do.
 */
#define OLDER_CPP(standard) PG_WORDS("-xc++", standard, "-include", "cstdint")

/* The dialects with -UBOJ are for a program that uses BOJ as a name of its own. */
static const PgLanguage languages[] = {
    {
        .suffixes = PG_WORDS(".c"),
        .compilers = PG_WORDS("gcc", "cc", "clang"),
        .build = build_native,
        .encodings = native_encodings,
        .misread = NATIVE_MISREAD,
        .dialects = DIALECTS(PG_WORDS(LENIENT_C), PG_WORDS(LENIENT_C, "-UBOJ")),
        .comments = PG_C_COMMENTS,
        .time_factor = 1,
    },
    {
        .suffixes = PG_WORDS(".cpp", ".cc", ".cxx", ".c++", ".C"),
        .compilers = PG_WORDS("g++", "c++", "clang++"),
        .build = build_native,
        .encodings = native_encodings,
        .misread = NATIVE_MISREAD,
        .dialects = DIALECTS(PG_WORDS("-xc++", "-std=gnu++20"), OLDER_CPP("-std=gnu++17"),
                             OLDER_CPP("-std=gnu++14"), OLDER_CPP("-std=gnu++11"),
                             OLDER_CPP("-std=gnu++20"), PG_WORDS("-xc++", "-std=gnu++20", "-UBOJ")),
        .comments = PG_C_COMMENTS,
        .time_factor = 1,
    },
    {
        .suffixes = PG_WORDS(".java"),
        .compilers = PG_WORDS("javac"),
        .build = build_java,
        .encodings = ENCODINGS({"UTF-8", "UTF-8"}, {"MS949", "CP949"}, {"MS932", "CP932"},
                               {"ISO-8859-1", "ISO-8859-1"}),
        .misread = "error: (unmappable character|unsupported encoding)",
        .dialects = DIALECTS(NO_OPTIONS, PG_WORDS("-source", "8")),
        .comments = PG_C_COMMENTS,
        .time_factor = 3,
        .runtime_megabytes = 256,
    },
    {
        .suffixes = PG_WORDS(".py", ".py3"),
        .compilers = PG_WORDS("python3", "python", "pypy3"),
        .build = build_python,
        .encodings = ENCODINGS({"utf-8"}, {"declared"}, {"cp949"}, {"cp932"}, {"utf-8:replace"}),
        .misread = "^Misread$",
        .dialects = DIALECTS(NO_OPTIONS),
        .comments = PG_PYTHON_COMMENTS,
        .time_factor = 3,
        .runtime_megabytes = 32,
    },
};

const PgLanguage *
pg_language_find(const char *path)
{
  const char *suffix = strrchr(path, '.');

  if (!suffix)
    return NULL;
  /* Case matters only in ".C", which is C++. */
  g_autofree char *key = g_str_equal(suffix, ".C") ? g_strdup(suffix) : g_ascii_strdown(suffix, -1);
  for (gsize i = 0; i < G_N_ELEMENTS(languages); i++)
    if (g_strv_contains(languages[i].suffixes, key))
      return &languages[i];
  return NULL;
}

GStrv
pg_program_list_suffixes(void)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

  for (gsize i = 0; i < G_N_ELEMENTS(languages); i++)
    g_strv_builder_addv(builder, (const char **)languages[i].suffixes);
  return g_strv_builder_end(builder);
}
