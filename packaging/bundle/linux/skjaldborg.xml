<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-skjaldborg">
    <comment>Skjaldborg campaign</comment>
    <comment xml:lang="ru">Кампания Skjaldborg</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="skjaldborg"/>
    <glob pattern="*.skjald"/>
    <magic priority="60"><match type="string" offset="68" value="SKJD"/></magic>
  </mime-type>
</mime-info>
