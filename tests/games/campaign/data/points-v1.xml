<?xml version="1.0" encoding="UTF-8"?>
<situations game="campaign" version="1">
  <situation seed="1">
    <campaign type="points"/>
    <setting name="halves" value="keep"/>
    <player name="Alex"/>
    <player name="Blair"/>
    <player name="Zoë Müller"/>
    <start/>
    <pair/>
    <choose option="first"/>
    <game winner="Zoë Müller" winner-lost="21" loser="Blair" loser-lost="47"/>
    <player name="Dana" points="195"/>
    <seat dark="Dana" light="Alex"/>
    <game winner="Dana" winner-lost="33" loser="Alex" loser-lost="28" draw="yes"/>
    <leave player="Alex"/>
    <seat dark="Dana" light="Blair"/>
  </situation>
</situations>
