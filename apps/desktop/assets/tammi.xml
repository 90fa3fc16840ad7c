<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-draughts-pdn">
    <comment>Checkers game record</comment>
    <comment xml:lang="en_GB">Draughts game record</comment>
    <comment xml:lang="fi">Tammipelin pöytäkirja</comment>
    <acronym>PDN</acronym>
    <expanded-acronym>Portable Draughts Notation</expanded-acronym>
    <sub-class-of type="text/plain"/>
    <icon name="tammi"/>
    <glob pattern="*.pdn"/>
  </mime-type>
</mime-info>
