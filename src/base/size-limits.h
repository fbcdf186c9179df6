/* The limits on what Popgrid reads and keeps. Each kind states its own largest board. */
#pragma once

enum {
  PG_MAX_FILE_BYTES = 64 * 1024 * 1024,
  PG_MAX_PUZZLES = 200000,
  PG_MAX_TOTAL_CELLS = 48000000,
  PG_MAX_JSON_DEPTH = 32,
  PG_MAX_JSON_VALUES = 4000000,
  PG_MAX_TEXT_BYTES = 64 * 1024,
  /* How much of a title stands for its puzzle or document. A label with all of it could be slow. */
  PG_MAX_NAME_CHARACTERS = 200,
};
