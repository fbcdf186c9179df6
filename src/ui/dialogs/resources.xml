<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>number-row.ui</file>
    <file>size-form.ui</file>
  </gresource>
</gresources>
