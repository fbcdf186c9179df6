<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>add-button.ui</file>
    <file>history-buttons.ui</file>
    <file>message-area.ui</file>
    <file>message-bar.ui</file>
    <file>start-page.ui</file>
    <file>workspace.ui</file>
  </gresource>
</gresources>
