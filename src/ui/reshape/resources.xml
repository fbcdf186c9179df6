<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>random-form.ui</file>
    <file>reshape-dialog.ui</file>
    <file>reshape.css</file>
    <file>resize-form.ui</file>
    <file>swap-form.ui</file>
  </gresource>
</gresources>
