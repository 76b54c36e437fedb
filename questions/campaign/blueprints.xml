<?xml version="1.0" encoding="UTF-8"?>
<blueprints game="campaign">
  <blueprint id="campaign" title="Organising a CCG campaign" length="15" minutes="25" pass="80">
    <quota title="Points and ranks" topics="general points" count="5"/>
    <quota title="Territory" topics="territory" count="8"/>
    <quota title="Tiles" topics="tiles" count="2"/>
  </blueprint>
</blueprints>
