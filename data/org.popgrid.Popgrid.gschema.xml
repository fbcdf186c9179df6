<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="popgrid">
  <schema id="org.popgrid.Popgrid" path="/org/popgrid/Popgrid/">
    <key name="window-width" type="i">
      <default>1100</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>720</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
