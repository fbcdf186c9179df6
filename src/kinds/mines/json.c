#include "kinds/mines/mines.h"
#include "model/kind-json.h"

const PgKindJson pg_mines_json = {
    .keys = {"start"},
};
