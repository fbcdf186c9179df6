<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>design-page.ui</file>
    <file>design.css</file>
    <file>figures-section.ui</file>
    <file>overlay-chooser.ui</file>
    <file>result-grid.ui</file>
    <file>search-status.ui</file>
  </gresource>
</gresources>
