/* Shows what a program read or printed, under a heading. A long text loses its middle. */
#pragma once

#include <adwaita.h>

/* Properties: "heading"; "text", which hides the widget when NULL; "buttons", a widget to stand
 * beside the heading; and "excerpt", the part of the text that is on show. */
#define PG_TYPE_PRINTED_TEXT (pg_printed_text_get_type())
G_DECLARE_FINAL_TYPE(PgPrintedText, pg_printed_text, PG, PRINTED_TEXT, AdwBin)
