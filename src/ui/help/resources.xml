<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/popgrid/Popgrid">
    <file>help-window.ui</file>
    <file>help.css</file>
  </gresource>
  <!-- These files are in docs. The pages for the project's developers stay out. -->
  <gresource prefix="/org/popgrid/Popgrid/manual">
    <file>check.md</file>
    <file>checker.md</file>
    <file>collections.md</file>
    <file>command-line.md</file>
    <file>design.md</file>
    <file>draw.md</file>
    <file>examples/puyo.py</file>
    <file>files.md</file>
    <file>formats.md</file>
    <file>grade.md</file>
    <file>images/algorithm.png</file>
    <file>images/check.png</file>
    <file>images/exported.png</file>
    <file>images/grade.png</file>
    <file>images/mines-design.png</file>
    <file>images/position-design.png</file>
    <file>images/puyo-design.png</file>
    <file>images/slide.png</file>
    <file>images/window.png</file>
    <file>installing.md</file>
    <file>methods.md</file>
    <file>rules.md</file>
    <file>teach.md</file>
    <file>text.md</file>
    <file>window.md</file>
  </gresource>
</gresources>
