<?xml version="1.0" encoding="UTF-8"?>
<situations game="campaign" version="1">
  <situation seed="3">
    <campaign type="tiles"/>
    <player name="Alex"/>
    <player name="Blair"/>
    <player name="Casey"/>
    <board columns="4" rows="3"/>
    <start/>
    <contest/>
    <choose option="c1"/>
    <round winner="Alex"/>
    <contest square="a1"/>
    <round winner="Casey"/>
    <contest/>
    <choose option="b2"/>
    <round draw="yes"/>
    <contest/>
    <choose option="d2"/>
  </situation>
</situations>
