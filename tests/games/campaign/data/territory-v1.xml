<?xml version="1.0" encoding="UTF-8"?>
<situations game="campaign" version="1">
  <situation seed="2">
    <campaign type="territory"/>
    <setting name="turns" value="30"/>
    <player name="Alex"/>
    <player name="Blair"/>
    <system name="Hoth" home="Alex"/>
    <system name="Bespin"/>
    <choose option="5"/>
    <choose option="6"/>
    <system name="Ilum"/>
    <choose option="5"/>
    <choose option="2"/>
    <system name="Naboo"/>
    <choose option="6"/>
    <choose option="6"/>
    <system name="Endor" home="Blair"/>
    <link from="Hoth" to="Bespin"/>
    <link from="Hoth" to="Ilum"/>
    <link from="Bespin" to="Naboo"/>
    <link from="Ilum" to="Naboo"/>
    <link from="Naboo" to="Endor"/>
    <start/>
    <build player="Alex" piece="unit" at="Hoth"/>
    <invest player="Blair" money="4"/>
    <research player="Blair" money="6" for="range"/>
    <move player="Alex" from="Hoth" to="Bespin"/>
    <move player="Blair" from="Endor" to="Naboo"/>
    <reveal/>
    <roll at="Bespin" percent="75"/>
    <resolve/>
    <choose option="86"/>
    <move player="Blair" from="Naboo" to="Bespin"/>
    <reveal/>
    <battle at="Bespin" winner="Alex" cards="13"/>
    <resolve/>
    <move player="Alex" from="Bespin" to="Hoth"/>
    <cancel player="Alex"/>
    <move player="Alex" from="Bespin" to="Naboo" count="3"/>
  </situation>
</situations>
