/* Errors about input. The message is the cause alone; the line is stored beside it, so that the
 * window and the command line can each name the place in their own way. */
#pragma once

#include <glib.h>

#define PG_ERROR (pg_error_quark())

typedef enum {
  PG_ERROR_INVALID,     /* Broken input. */
  PG_ERROR_LIMIT,       /* Past a stated limit, which the message names. */
  PG_ERROR_AMBIGUOUS,   /* The input fits more than one kind of puzzle, so the user must choose. */
  PG_ERROR_UNSUPPORTED, /* Understood, but not something that Popgrid or the format can do. */
  PG_ERROR_GAVE_UP,     /* A search ran out of time or of candidates. */
} PgError;

GQuark pg_error_quark(void);

/* Lines count from 1; 0 is no line. Returns FALSE, for `return pg_fail(...)`. */
gboolean pg_fail(GError **error, PgError code, guint line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* Sets a G_IO_ERROR from errno, with the system's words as its message. Returns FALSE. */
gboolean pg_fail_with_errno(GError **error);

/* 0 if the error has no line or is of another domain. */
guint pg_error_get_line(const GError *error);
