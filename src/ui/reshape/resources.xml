<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>reshape-dialog.ui</file>
    <file>reshape.css</file>
  </gresource>
</gresources>
