<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>list.css</file>
    <file>puzzle-list.ui</file>
  </gresource>
</gresources>
