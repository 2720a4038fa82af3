<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>ironsworn-desktop</id>
  <name>Ironsworn Desktop</name>
  <summary>An offline character sheet and journal for Ironsworn</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND CC-BY-3.0 AND CC-BY-4.0 AND CC-BY-NC-4.0 AND CC-BY-NC-SA-4.0 AND MPL-1.1 AND OFL-1.1 AND LGPL-3.0-only</project_license>
  <description>
    <p>
      Play the tabletop games Ironsworn with Delve, Starforged, and Sundered Isles, alone or with allies.
      The app rolls the moves and oracles, applies their outcomes to the sheet, keeps a journal of the
      campaign and prints it all.
    </p>
    <p>Every change is saved at once and can be undone. It never uses the network.</p>
  </description>
  <launchable type="desktop-id">ironsworn-desktop.desktop</launchable>
  <provides>
    <binary>ironsworn-desktop</binary>
    <mediatype>application/x-ironsworn</mediatype>
  </provides>
</component>
