#include "kinds/puyo/puyo.h"
#include "model/kind-json.h"

const PgKindJson pg_puyo_json = {
    .keys = {"rules", "pairs", "goal"},
};
