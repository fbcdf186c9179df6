<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>design.css</file>
    <file>search-status.ui</file>
  </gresource>
</gresources>
