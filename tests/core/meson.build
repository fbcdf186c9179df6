toy_dep = declare_dependency(sources: 'toy.c', dependencies: core_dep)

foreach name : [
  'attempts',
  'collection',
  'effort',
  'error',
  'escape',
  'grid',
  'kind',
  'progress',
  'puzzle',
  'rect',
  'scene',
  'shapes',
  'timeline',
  'words',
]
  glib_tests += [['core', name, toy_dep]]
endforeach
