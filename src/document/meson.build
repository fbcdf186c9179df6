document_sources = files(
  'analysis.c',
  'batch-mines.c',
  'batch-puyo.c',
  'batch.c',
  'chord-search.c',
  'conversion.c',
  'discard.c',
  'document.c',
  'editor.c',
  'fine-steps.c',
  'history.c',
  'interim-scene.c',
  'lesson-boards.c',
  'lessons.c',
  'logic-searches.c',
  'nazo-searches.c',
  'overlay-table.c',
  'overlays.c',
  'playback.c',
  'presentation.c',
  'presets.c',
  'recovery-file.c',
  'recovery-slot.c',
  'recovery.c',
  'runner.c',
  'safe-write.c',
  'save.c',
  'source.c',
  'splice.c',
  'spoilers.c',
  'storage.c',
  'studio.c',
  'watch.c',
)

subdir('modes')
subdir('reshape')
subdir('tools')

document_deps = [formats_dep, render_dep]
document_dep = declare_dependency(
  link_with: static_library('document', document_sources, dependencies: document_deps),
  dependencies: document_deps,
)
