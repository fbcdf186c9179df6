/* The formats of Minesweeper programs. Of a replay, only the layout of the mines is read. */
#pragma once

#include "formats/formats.h"

extern const PgFormat pg_format_mbf;
extern const PgFormat pg_format_mbf_hex;
extern const PgFormat pg_format_rawvf;
extern const PgFormat pg_format_ptt;
extern const PgFormat pg_format_tatham;

/* These are only read. */
extern const PgFormat pg_format_board;
extern const PgFormat pg_format_rmv;
extern const PgFormat pg_format_avf;
extern const PgFormat pg_format_mvf;
extern const PgFormat pg_format_evf;
