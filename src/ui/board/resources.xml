<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>board-pane.ui</file>
    <file>board.css</file>
    <file>readout.ui</file>
    <file>view-button.ui</file>
  </gresource>
</gresources>
