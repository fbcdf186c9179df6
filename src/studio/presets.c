#include "studio/presets.h"

#include "kinds/mines/mines.h"
#include "kinds/puyo/puyo.h"

static PgPuzzle *
make_field(int width, int height, PgPuyoRules rules)
{
  g_autoptr(PgGrid) grid = pg_grid_new(width, height, pg_puyo_kind.depth);

  return pg_puyo_new(grid, rules);
}

static PgPuzzle *
make_classic(int width, int height)
{
  return make_field(width, height, PG_PUYO_CLASSIC);
}

static PgPuzzle *
make_tsu(int width, int height)
{
  return make_field(width, height, PG_PUYO_TSU);
}

static const PgPreset presets[] = {
    {"beginner", &pg_mines_kind, 9, 9, 1, pg_mines_new},
    {"intermediate", &pg_mines_kind, 16, 16, 1, pg_mines_new},
    {"expert", &pg_mines_kind, 30, 16, 1, pg_mines_new},
    {"classic", &pg_puyo_kind, PG_PUYO_WIDTH, PG_PUYO_CLASSIC_HEIGHT, 1, make_classic},
    {"tsu", &pg_puyo_kind, PG_PUYO_WIDTH, PG_PUYO_TSU_HEIGHT, 2, make_tsu},
};

const PgPreset *
pg_preset_find(const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS(presets); i++)
    if (g_str_equal(presets[i].id, id))
      return &presets[i];
  return NULL;
}
