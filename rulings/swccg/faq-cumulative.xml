<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="faq">
  <ruling id="swccg:faq/c1" title="The X-Y rule" topics="cumulative" see="swccg:values/cumulative">
    <text>What has a bonus from one card cannot get the same bonus from a second copy. This is now
      called the cumulative rule, and cards that say "cumulatively" are exempt.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 28-29</field>
    <ask>do non-unique cards stack</ask>
  </ruling>

  <ruling id="swccg:faq/c2" title="Two copies of Jedi Presence" topics="cumulative"
          see="swccg:values/cumulative">
    <text>A second copy can be played in the same battle, but power stays doubled, not quadrupled.
      It is the other Rebels who are doubled, and not the Jedi.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 28</field>
    <ask>two jedi presence times four</ask>
  </ruling>

  <ruling id="swccg:faq/c3" title="Two copies of Out Of Nowhere" topics="cumulative"
          see="swccg:battle/adding-destinies">
    <text>A second copy adds no further battle destiny, even if you have another ship that
      qualifies.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 59</field>
    <ask>out of nowhere twice</ask>
  </ruling>

  <ruling id="swccg:faq/c4" title="A copy in each battle" topics="cumulative"
          see="swccg:timing/duration">
    <text>The bonus ends with its battle, so another copy works in full in a second battle that
      turn.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 16</field>
    <ask>jedi presence in two battles in one turn</ask>
  </ruling>

  <ruling id="swccg:faq/c5" title="Two copies of Baniss Keeg" topics="cumulative"
          status="unsettled" see="swccg:values/cumulative">
    <text>The cumulative rule suggests that he adds 2 to what he flies, rather than 3. But the
      copies would use different functions of the card, and no ruling was found.</text>
    <field name="1996 answer">Not settled</field>
    <field name="Advanced Rulebook">pp. 28-29</field>
    <formerly era="1996">The surviving text raises two copies on one Stormtrooper, and breaks off
      without an answer.</formerly>
    <ask>two baniss keeg on a stormtrooper</ask>
  </ruling>
</entries>
