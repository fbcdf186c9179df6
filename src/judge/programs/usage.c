#include "judge/programs/usage.h"

#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* The fields of a stat file, numbered as in proc(5). */
enum {
  FIELD_STATE = 3,
  FIELD_PARENT = 4,
  FIELD_FIRST_TIME = 14,
  FIELD_LAST_TIME = 17,
  FIELD_RESIDENT = 24,
};

/* strtoul() is not async-signal-safe. */
static guint64
read_number(const char *text)
{
  guint64 number = 0;

  for (; g_ascii_isdigit(*text); text++)
    number = number * 10 + (guint64)(*text - '0');
  return number;
}

static gboolean
read_process(int folder, const char *name, PgProcess *process)
{
  char path[NAME_MAX + sizeof "/stat"];
  char text[1024];

  memcpy(stpcpy(path, name), "/stat", sizeof "/stat");
  int file = openat(folder, path, O_RDONLY | O_CLOEXEC);
  if (file < 0)
    return FALSE;
  gssize length = read(file, text, sizeof text - 1);
  close(file);
  text[MAX(length, 0)] = '\0';

  *process = (PgProcess){.pid = (GPid)read_number(name)};
  /* The second field is a name in brackets, which may itself hold spaces and brackets. */
  const char *at = strrchr(text, ')');
  for (int field = FIELD_STATE; field <= FIELD_RESIDENT; field++) {
    at = at ? strchr(at, ' ') : NULL;
    if (!at)
      return FALSE;
    at++;
    if (field == FIELD_STATE)
      process->state = *at;
    else if (field == FIELD_PARENT)
      process->parent = (GPid)read_number(at);
    else if (field >= FIELD_FIRST_TIME && field <= FIELD_LAST_TIME)
      process->ticks += read_number(at);
    else if (field == FIELD_RESIDENT)
      process->pages = read_number(at);
  }
  return TRUE;
}

void
pg_processes_foreach(const char *folder, PgProcessFunc visit, gpointer data)
{
  struct dirent64 entries[16]; /* opendir() would allocate. */
  gssize length;
  int listing = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (listing < 0)
    return;
  while ((length = getdents64(listing, entries, sizeof entries)) > 0) {
    for (gssize at = 0; at < length;) {
      const struct dirent64 *entry = (gconstpointer)((const char *)entries + at);
      PgProcess process;

      if (g_ascii_isdigit(entry->d_name[0]) && read_process(listing, entry->d_name, &process))
        visit(&process, data);
      at += entry->d_reclen;
    }
  }
  close(listing);
}

static void
collect(const PgProcess *process, gpointer processes)
{
  g_array_append_vals(processes, process, 1);
}

static void
note_busy(const PgProcess *thread, gpointer data)
{
  PgUsage *usage = data;

  usage->busy |= thread->state == 'R' || thread->state == 'D';
}

PgUsage
pg_usage_measure(GPid ancestor)
{
  g_autoptr(GArray) processes = g_array_new(FALSE, FALSE, sizeof(PgProcess));
  g_autoptr(GArray) family = g_array_new(FALSE, FALSE, sizeof(GPid));
  PgUsage usage = {0};

  pg_processes_foreach("/proc", collect, processes);
  g_array_append_val(family, ancestor);
  for (guint member = 0; member < family->len; member++) {
    for (guint i = 0; i < processes->len; i++) {
      PgProcess *process = &g_array_index(processes, PgProcess, i);

      if (process->parent != g_array_index(family, GPid, member))
        continue;
      process->parent = -1; /* Counted once, even if an id was reused during the listing. */
      g_array_append_val(family, process->pid);
      usage.seconds += (double)process->ticks / (double)sysconf(_SC_CLK_TCK);
      usage.bytes += process->pages * (guint64)sysconf(_SC_PAGESIZE);
      note_busy(process, &usage);
      if (!usage.busy) {
        g_autofree char *threads = g_strdup_printf("/proc/%d/task", process->pid);
        pg_processes_foreach(threads, note_busy, &usage);
      }
    }
  }
  return usage;
}
