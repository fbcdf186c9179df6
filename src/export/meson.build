export_sources = files(
  'board.c',
  'pages.c',
  'pdf.c',
  'sink.c',
  'text.c',
)

export_deps = [document_dep, cgif_dep, png_dep]
export_dep = declare_dependency(
  link_with: static_library('export', export_sources, dependencies: export_deps),
  dependencies: export_deps,
)
