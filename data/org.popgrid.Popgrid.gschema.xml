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
    <key name="show-puzzles" type="b">
      <default>true</default>
      <summary>Whether a document of several puzzles opens with their list</summary>
    </key>
    <key name="show-details" type="b">
      <default>false</default>
      <summary>Whether the panel shows the puzzle’s author and notes</summary>
    </key>
    <key name="show-rulers" type="b">
      <default>true</default>
      <summary>Whether the board has rulers</summary>
    </key>
    <key name="numbering" type="s">
      <choices>
        <choice value="one"/>
        <choice value="zero"/>
        <choice value="bottom"/>
      </choices>
      <default>'one'</default>
      <summary>How rows and columns are counted</summary>
      <description>From 1 or from 0 at the top left, or from 1 at the bottom left.</description>
    </key>
    <key name="playback-speed" type="d">
      <range min="0.25" max="16"/>
      <default>1.0</default>
      <summary>How many times faster than normal the steps play</summary>
    </key>
    <key name="check-problem" type="s">
      <default>''</default>
      <summary>The problem that a program was last checked against</summary>
    </key>
    <key name="check-file" type="s">
      <default>''</default>
      <summary>The URI of the source file to check</summary>
    </key>
    <key name="check-command" type="s">
      <default>''</default>
      <summary>The command to check</summary>
    </key>
    <key name="check-by-command" type="b">
      <default>false</default>
      <summary>Whether to check the command rather than the file</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The URIs of recent files, newest first</summary>
    </key>
    <key name="last-document" type="s">
      <default>''</default>
      <summary>The document that a start without a file returns to</summary>
      <description>The URI of a recent file, or the id of a lesson.</description>
    </key>
    <key name="last-puzzle" type="u">
      <default>0</default>
      <summary>The index of the puzzle that was in view in that document</summary>
    </key>
  </schema>
</schemalist>
