<?xml version="1.0" encoding="UTF-8"?>
<edition version="1" game="swu" source="cr" title="Comprehensive Rules" edition="1.0">
  <rule number="1" title="PICNICS"></rule>
  <rule number="1.1" title="BASKETS"></rule>
  <rule number="1.1.1">Every guest brings one basket, which holds at most four sandwiches and a flask of something hot. See 2. Weather</rule>
  <rule number="1.1.2" title="Sharing"></rule>
  <rule number="1.1.2a">A guest may offer a sandwich to a neighbour, who is free to refuse it without giving any reason.</rule>
  <rule number="1.1.2b">A sandwich that falls on the blanket is treated as out-of-play until the ants have finished with it.</rule>
  <rule number="1.2" title="FIRST, LAST, ETC."></rule>
  <rule number="1.2.0" title="General"></rule>
  <rule number="1.2.0a">The guest who arrived first chooses where the blanket goes:
• in the shade
• in the sun</rule>
  <rule number="1.2.1">A flask marked {Heroism}, when opened, must be passed to the left. See 2.1. Rain</rule>
  <rule number="2" title="WEATHER"></rule>
  <rule number="2.1" title="RAIN"></rule>
  <rule number="2.1.1">When three drops land on the blanket, the picnic moves under the nearest tree.</rule>
  <rule number="2.1.2">Umbrellas may not be used as plates, however clean they happen to look.</rule>
</edition>
