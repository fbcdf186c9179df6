#include "kinds/kinds.h"

#include "kinds/mines/mines.h"
#include "kinds/position/position.h"
#include "kinds/puyo/puyo.h"

const PgKind *const pg_kinds[] = {&pg_mines_kind, &pg_puyo_kind, &pg_position_kind, NULL};

const PgKind *
pg_kind_find(const char *id)
{
  for (const PgKind *const *kind = pg_kinds; *kind != NULL; kind++) {
    if (g_str_equal((*kind)->id, id))
      return *kind;
  }
  return NULL;
}

const PgPreset *
pg_preset_find(const char *id)
{
  for (const PgKind *const *kind = pg_kinds; *kind != NULL; kind++) {
    for (const PgPreset *preset = (*kind)->presets; preset->id != NULL; preset++) {
      if (g_str_equal(preset->id, id))
        return preset;
    }
  }
  return NULL;
}
