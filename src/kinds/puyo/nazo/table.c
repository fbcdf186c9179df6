#include "kinds/puyo/nazo/table.h"

#include <string.h>

enum {
  CACHE_LINE = 64,
  /* Positions near the end are many and cheap. The table has a section for each number of turns
   * left, which keeps those positions from pushing out the few that were costly. */
  SECTION_BITS = 2,
  FIRST_BITS = 8, /* A section starts by using this many bits of the hash. */
  SAMPLE = 64,
};

struct PgNazoEntry {
  PgNazoKey key;
  guint32 count;
  int busy; /* A thread that finds this lock taken does without the entry, and so never waits. */
};

G_STATIC_ASSERT(sizeof(PgNazoEntry) == CACHE_LINE);

struct PgNazoTable {
  char *memory;
  PgNazoEntry *entries;
  guint bits_per_section;
  guint bits_in_use, n_lookups; /* Threads access these atomically. */
};

PgNazoTable *
pg_nazo_table_new(const PgPuzzle *puzzle, PgNazoTableSize most)
{
  guint n_turns = pg_puyo_get_setup(puzzle)->n_turns;

  if (n_turns < 4)
    return NULL;

  /* Each pair multiplies the distinct positions by about 16. A drop adds none. */
  guint n_pairs = MAX(pg_nazo_count_pairs(puzzle, n_turns), 4);
  guint bits = MIN(4 * (n_pairs - 2) + SECTION_BITS + 1, (guint)most);
  PgNazoTable *table = g_new0(PgNazoTable, 1);

  /* g_aligned_alloc0() would write to every page, though a quick search touches few. */
  table->memory = g_malloc0(((gsize)CACHE_LINE << bits) + CACHE_LINE);
  table->entries = (PgNazoEntry *)(table->memory + -(guintptr)table->memory % CACHE_LINE);
  table->bits_per_section = bits - SECTION_BITS;
  table->bits_in_use = MIN(FIRST_BITS, table->bits_per_section);
  return table;
}

void
pg_nazo_table_free(PgNazoTable *table)
{
  g_free(table->memory);
  g_free(table);
}

static guint64
mix(guint64 hash, guint64 word)
{
  hash = (hash ^ word) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
  return hash ^ (hash >> 32);
}

/* Touching a fresh page costs more than a quick search gains from it, so the part in use grows with
 * the lookups. Entries hold their whole key, so those left in the wrong place do no harm. */
static guint
count_lookup(PgNazoTable *table, guint64 hash)
{
  guint bits = g_atomic_int_get(&table->bits_in_use);

  if (bits < table->bits_per_section && hash % SAMPLE == 0 &&
      (guint)g_atomic_int_add(&table->n_lookups, SAMPLE) > 8U << bits)
    g_atomic_int_set(&table->bits_in_use, MIN(bits + 2, table->bits_per_section));
  return bits;
}

PgNazoEntry *
pg_nazo_table_locate(PgNazoTable *table, const PgNazoPosition *position, guint turns_left,
                     guint32 ending, PgNazoKey *key)
{
  guint64 hash = (guint64)position->total << 32 | ending;
  gsize section = MIN(turns_left - 2, (1U << SECTION_BITS) - 1);

  key->total = position->total;
  key->ending = ending;
  PG_UNROLLED
  for (int i = 0; i < PG_PUYO_N_PLANES; i++) {
    PgPlaneHalves halves = (PgPlaneHalves)position->board.planes[i];

    memcpy(key->columns[i], &position->board.planes[i], sizeof key->columns[i]);
    hash = mix(mix(hash, halves[0]), halves[1]);
  }

  guint bits = count_lookup(table, hash);

  return &table->entries[section << bits | hash >> (64 - bits)];
}

static gboolean
try_lock(PgNazoEntry *entry)
{
  return !__atomic_exchange_n(&entry->busy, TRUE, __ATOMIC_ACQUIRE);
}

static void
unlock(PgNazoEntry *entry)
{
  __atomic_store_n(&entry->busy, FALSE, __ATOMIC_RELEASE);
}

gboolean
pg_nazo_entry_read(PgNazoEntry *entry, const PgNazoKey *key, guint64 *count)
{
  if (!try_lock(entry))
    return FALSE;

  gboolean known = memcmp(&entry->key, key, sizeof *key) == 0;
  *count = entry->count;
  unlock(entry);
  return known;
}

void
pg_nazo_entry_write(PgNazoEntry *entry, const PgNazoKey *key, guint64 count)
{
  if (count > G_MAXUINT32 || !try_lock(entry))
    return;

  entry->key = *key;
  entry->count = (guint32)count;
  unlock(entry);
}
