puyo_sources += files(
)
