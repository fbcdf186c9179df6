foreach name : ['analysis', 'chord-search', 'interim-scene', 'lessons', 'modes', 'overlays', 'playback', 'presentation', 'presets', 'spoilers', 'studio', 'watch']
  glib_tests += [['studio', name, fixtures_dep]]
endforeach
glib_tests += [['studio', 'nazo-play', [studio_dep, nazo_games_dep]]]
