<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>gallery.css</file>
    <file>gallery.ui</file>
    <file>lesson-card.ui</file>
    <file>welcome-bar.ui</file>
  </gresource>
</gresources>
