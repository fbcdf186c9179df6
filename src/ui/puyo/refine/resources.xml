<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>variants-panel.ui</file>
  </gresource>
</gresources>
