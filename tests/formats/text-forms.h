/* Writes random boards in random combinations of the forms that people use. */
#pragma once

#include "formats/reading.h"

typedef enum {
  /* Boards and forms that have one sensible reading. */
  TEST_TEXT_CLEAR,
  /* Boards of any size and with any cells, down to a single one, in any form. */
  TEST_TEXT_ANY,
  /* As TEST_TEXT_CLEAR, but a cell, a row or a count has been spoiled. */
  TEST_TEXT_SPOILED,
} TestTextSort;

typedef struct {
  GString *text;
  PgCollection *boards;
  PgReadOptions options;
  gboolean has_other_text; /* Which must get a note. */
} TestText;

TestText test_text_new(GRand *random, TestTextSort sort);
void test_text_clear(TestText *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TestText, test_text_clear)
