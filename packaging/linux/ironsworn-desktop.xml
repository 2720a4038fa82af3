<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ironsworn">
    <comment>Ironsworn campaign</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="ironsworn-desktop"/>
    <glob pattern="*.ironsworn"/>
    <!-- An SQLite database with our application id. It must outrank the match for any database. -->
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Iron"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
