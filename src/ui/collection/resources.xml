<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>collection-pane.ui</file>
    <file>collection.css</file>
    <file>puzzle-row.ui</file>
    <file>puzzle-view.ui</file>
    <file>selection-bar.ui</file>
    <file>tags-form.ui</file>
  </gresource>
  <gresource prefix="/org/popgrid/Popgrid/icons/scalable/actions">
    <file>pg-tag-symbolic.svg</file>
  </gresource>
</gresources>
