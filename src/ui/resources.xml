<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>job-bar.ui</file>
    <file>style.css</file>
    <file>transport.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/org/popgrid/Popgrid/icons/scalable/actions">
    <file>pg-eraser-symbolic.svg</file>
    <file>pg-save-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/popgrid/Popgrid/icons/scalable/apps">
    <file alias="org.popgrid.Popgrid.svg">icons/hicolor/scalable/apps/org.popgrid.Popgrid.svg</file>
  </gresource>
</gresources>
