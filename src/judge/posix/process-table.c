#include "judge/posix/process-table.h"

#include <unistd.h>

/* The fields of a stat file are numbered as in proc(5). */
enum {
  FIELD_NAME = 2,
  FIELD_STATE = 3,
  FIELD_PARENT = 4,
  FIELD_FIRST_TIME = 14,
  FIELD_LAST_TIME = 17,
  FIELD_RESIDENT = 24,
};

static guint64
get_number(GStrv fields, int field)
{
  return g_ascii_strtoull(fields[field - FIELD_NAME], NULL, 10);
}

/* A process that has ended since the folder was listed is left out. */
static void
add_entry(GArray *entries, const char *folder, const char *id)
{
  g_autofree char *path = g_build_filename(folder, id, "stat", NULL);
  g_autofree char *text = NULL;
  /* The name stands in brackets, and may itself hold spaces and brackets. */
  const char *name_end = g_file_get_contents(path, &text, NULL, NULL) ? strrchr(text, ')') : NULL;
  g_auto(GStrv) fields = g_strsplit(name_end ? name_end : "", " ", FIELD_RESIDENT);

  if (g_strv_length(fields) <= FIELD_RESIDENT - FIELD_NAME)
    return;

  char state = *fields[FIELD_STATE - FIELD_NAME];
  PgProcessEntry entry = {
      .pid = (GPid)g_ascii_strtoull(id, NULL, 10),
      .parent = (GPid)get_number(fields, FIELD_PARENT),
      .busy = state == 'R' || state == 'D',
      .resident_bytes = get_number(fields, FIELD_RESIDENT) * sysconf(_SC_PAGESIZE),
  };

  for (int field = FIELD_FIRST_TIME; field <= FIELD_LAST_TIME; field++)
    entry.seconds += (double)get_number(fields, field) / (double)sysconf(_SC_CLK_TCK);
  g_array_append_val(entries, entry);
}

GArray *
pg_process_table_read(const char *folder)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  GArray *entries = g_array_new(FALSE, FALSE, sizeof(PgProcessEntry));
  const char *name;

  while (listing && (name = g_dir_read_name(listing))) {
    if (g_ascii_isdigit(*name))
      add_entry(entries, folder, name);
  }
  return entries;
}
