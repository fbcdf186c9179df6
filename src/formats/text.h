/* Boards in plain text. docs/text.md lists the forms that are read. */
#pragma once

#include "formats/intake.h"
#include "puyo/puyo.h"

/* The rules that a Puyo field has when text says nothing but its size. */
PgPuyoRules pg_text_implied_rules(gsize width, gsize height);

gboolean pg_text_read(GBytes *input, const PgReadOptions *options, PgReading *reading,
                      GError **error);