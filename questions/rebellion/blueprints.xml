<?xml version="1.0" encoding="UTF-8"?>
<blueprints game="rebellion">
  <blueprint id="rebellion" title="Judging Star Wars: Rebellion" length="30" minutes="40" pass="80">
    <quota title="Setup, turns and the Refresh Phase" topics="setup command refresh" count="6"/>
    <quota title="Missions, loyalty and capture" topics="missions loyalty capture" count="8"/>
    <quota title="Moving and the base" topics="movement base" count="5"/>
    <quota title="Combat" topics="combat" count="8"/>
    <quota title="Objectives and the Death Star" topics="objectives death-star" count="3"/>
  </blueprint>
</blueprints>
