<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>board.css</file>
    <file>view-menu.ui</file>
  </gresource>
</gresources>
