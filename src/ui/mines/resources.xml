<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>chords-section.ui</file>
    <file>no-guess-section.ui</file>
  </gresource>
</gresources>
