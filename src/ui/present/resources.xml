<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>caption-bar.ui</file>
    <file>present-button.ui</file>
    <file>present.css</file>
    <file>slide-aside.ui</file>
    <file>slide-heading.ui</file>
  </gresource>
</gresources>
