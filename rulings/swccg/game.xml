<?xml version="1.0" encoding="UTF-8"?>
<game game="swccg">
  <source id="ar" title="Advanced Rulebook" by="the Star Wars CCG Players Committee"
          basis="official" edition="2023" date="2023-08">Chapters 1 to 8 only: chapter 9, the
    appendices and later rulings are not covered.</source>
  <source id="br" title="Beginner's Rulebook" by="the Star Wars CCG Players Committee"
          basis="official" edition="2" date="2021"/>
  <source id="faq" title="Star Wars CCG FAQ" by="Decipher" basis="official" date="1996">The FAQ is history: today's answer is from the Advanced Rulebook (2023), which replaces it. The comparison of the two is
    model-labelled.</source>
  <source id="card-rulings" title="Card texts and rulings" by="the Star Wars CCG Players Committee"
          basis="official" date="2025-12"/>

  <topic id="force" title="Life Force and activation"/>
  <topic id="turn" title="Starting the game, and the turn"/>
  <topic id="presence" title="Presence, present and control"/>
  <topic id="drains" title="Force drains"/>
  <topic id="deploying" title="Deploying and personas"/>
  <topic id="movement" title="Movement"/>
  <topic id="destiny" title="Destiny"/>
  <topic id="battles" title="Battles"/>
  <topic id="reacts" title="Reacts"/>
  <topic id="timing" title="Actions and timing"/>
  <topic id="values" title="Values and modifiers"/>
  <topic id="cumulative" title="The cumulative rule" parent="values"/>
  <topic id="states" title="Card states"/>
  <topic id="creatures" title="Creatures and attacks"/>
</game>
