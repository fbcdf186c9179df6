/* What the tests of PgStorage share. */
#pragma once

#include "document/storage/storage.h"
#include "support/fixtures.h"

typedef struct {
  PgDocument *document;
  PgStorage *storage;
  GFile *file;
} Desk;

/* An untitled document of one board. Its `file` does not exist yet. */
Desk set_up(void);
void tear_down(Desk *desk);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, tear_down)

void adopt_source(const Desk *desk, PgSource *source);
/* Writes "board.txt", opens it and returns it. */
GFile *open_text(const Desk *desk, const char *text);

/* Both wait until no save is running. */
void finish_saving(const Desk *desk);
void save_back(const Desk *desk);
