#include "ui/export/subject.h"

#include "studio/fine-steps.h"

PgExportSubject
pg_export_subject_of_puzzle(PgStudio *studio)
{
  PgDocument *document = pg_studio_get_document(studio);
  PgAnalysis *analysis = pg_studio_get_analysis(studio);
  PgExportSubject subject = {.puzzles = pg_collection_new()};

  g_ptr_array_add(subject.puzzles->puzzles, pg_puzzle_ref(pg_document_get_puzzle(document)));
  subject.puzzles_before = pg_document_get_index(document);
  subject.fine = pg_fine_steps_shown(analysis);
  if (pg_studio_hides_answer(studio)) {
    subject.scene = pg_scene_ref(pg_studio_get_scene(studio));
  } else if (pg_analysis_is_complete(analysis)) {
    subject.timeline = pg_timeline_ref(pg_analysis_get_timeline(analysis));
    subject.step = pg_playback_get_step(pg_studio_get_playback(studio));
  }
  return subject;
}

PgExportSubject
pg_export_subject_of_document(PgStudio *studio)
{
  PgExportSubject subject = pg_export_subject_of_puzzle(studio);

  if (subject.scene != NULL || pg_document_has_scratch(pg_studio_get_document(studio)))
    return subject;
  pg_collection_free(subject.puzzles);
  subject.puzzles = pg_collection_copy(pg_document_get_collection(pg_studio_get_document(studio)));
  subject.puzzles_before = 0;
  if (subject.puzzles->puzzles->len > 1)
    g_clear_pointer(&subject.timeline, pg_timeline_unref);
  return subject;
}

void
pg_export_subject_set(PgExportSubject *subject, const PgExportSubject *other)
{
  pg_export_subject_clear(subject);
  *subject = *other;
  subject->puzzles = pg_collection_copy(other->puzzles);
  if (other->timeline != NULL)
    subject->timeline = pg_timeline_ref(other->timeline);
  if (other->scene != NULL)
    subject->scene = pg_scene_ref(other->scene);
}

void
pg_export_subject_clear(PgExportSubject *subject)
{
  g_clear_pointer(&subject->puzzles, pg_collection_free);
  g_clear_pointer(&subject->timeline, pg_timeline_unref);
  g_clear_pointer(&subject->scene, pg_scene_unref);
}
