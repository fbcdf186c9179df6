/* Rules, pairs and goals as JSON, spelled alike in files and in the output of commands. */
#pragma once

#include "kinds/puyo/puyo.h"
#include "model/kind-json.h"

/* Writes the pairs and drops as an array. `unknown` is what reading kept of them, or absent. */
void pg_puyo_json_write_turns(PgJsonWriter *json, const char *key, const PgPuyoSetup *setup,
                              PgJson unknown);
