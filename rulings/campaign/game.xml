<?xml version="1.0" encoding="UTF-8"?>
<game game="campaign">
  <source id="cheung" title="SWCCG Campaign Rules" by="Ben Cheung" basis="fan">These are fan rules for the Star Wars CCG. They have no official rulings.</source>
  <source id="house" title="House rules for the campaigns" by="the swjudge project"
          basis="house-rule">It is not Ben Cheung's text.</source>

  <topic id="general" title="All campaigns"/>
  <topic id="points" title="Points campaigns"/>
  <topic id="ranks" title="Ranks and their powers" parent="points"/>
  <topic id="territory" title="Territory campaigns"/>
  <topic id="economy" title="Income, research and building" parent="territory"/>
  <topic id="movement" title="Moving war units" parent="territory"/>
  <topic id="combat" title="Challenges and capture" parent="territory"/>
  <topic id="tiles" title="Tile campaigns"/>
</game>
