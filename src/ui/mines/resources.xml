<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>checks-section.ui</file>
    <file>chords-section.ui</file>
    <file>heat-key.ui</file>
    <file>mines-generator-form.ui</file>
    <file>mines.css</file>
    <file>no-guess-section.ui</file>
    <file>repair-section.ui</file>
  </gresource>
</gresources>
