<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.brickout.Brickout</id>
  <name>Brickout</name>
  <summary>Break bricks, alone or with friends</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A retro arcade. Play through five worlds of bricks and bosses, climb a new tower every day,
      or draw your own levels. The dice game Strike Out is included.
    </p>
    <p>Up to four can play, with a mouse, a keyboard or gamepads.</p>
  </description>
  <launchable type="desktop-id">brickout.desktop</launchable>
  <provides>
    <binary>brickout</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
