/* How each kind of puzzle shows the steps of mistakes-timeline.c. */
#pragma once

#include "model/kind.h"

/* A PgVariedStep that is kept. */
typedef struct {
  int *taken;
  int n_taken;
  guint8 *state;
  gint64 count;
  guint8 *wrong; /* For each cell, whether it is marked as wrong. NULL but on the parting step. */
} PgKeptStep;

/* The steps are those of an array, from 1: `step[-1]` is the one before. */
typedef struct {
  const PgKind *kind;
  PgCell last_piece; /* Cells run from empty to this one. */
  double seconds;    /* For a step. */
  /* Sets the text and the icon of a step that takes something. */
  void (*describe)(const PgPuzzle *puzzle, const PgKeptStep *step, PgCaption *caption);
  PgScene *(*scene)(const PgPuzzle *puzzle, const PgKeptStep *step, double phase);
} PgMistakeLook;

/* `kind` must have a catalogue. */
const PgMistakeLook *pg_mistake_look(const PgKind *kind);
