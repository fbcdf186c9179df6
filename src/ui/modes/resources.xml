<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>mode-area.ui</file>
    <file>mode-bar.ui</file>
    <file>modes.css</file>
  </gresource>
</gresources>
