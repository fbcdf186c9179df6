<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>position-generator-form.ui</file>
    <file>position.css</file>
    <file>review-section.ui</file>
    <file>total-section.ui</file>
  </gresource>
</gresources>
