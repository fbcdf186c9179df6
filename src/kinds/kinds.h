/* The one list of the kinds of puzzle. */
#pragma once

#include "model/kind.h"

/* The kinds in the order in which menus offer them, followed by NULL. */
extern const PgKind *const pg_kinds[];

/* These return NULL for an unknown id. */
const PgKind *pg_kind_find(const char *id);
const PgPreset *pg_preset_find(const char *id);
