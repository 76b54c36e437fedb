<?xml version="1.0" encoding="UTF-8"?>
<entries game="rebellion" source="article">
  <rule id="rebellion:base" title="The hidden base" topics="base"
        see="rebellion:setup/base rebellion:winning/empire">
    <text>Only the Rebel player knows which system holds the base. While it is hidden, its units and
      leaders stand in the Rebel Base space, in plain sight. That space is not a system, and text
      that names it does not mean the system where the base lies.</text>
    <ask>can the empire see the units at the base</ask>
    <ask>is the rebel base space a system</ask>
    <rule id="rebellion:base/movement" title="Moving to and from the hidden base" source="fan"
          see="rebellion:movement/held">
      <text>While the base is hidden, Rebel units can move between the Rebel Base space and either
        the base's own system or a system adjacent to that. Doing so gives the Empire a clue.</text>
      <ask>move units out of the rebel base</ask>
      <ask>move to the base's own system</ask>
    </rule>
    <rule id="rebellion:base/missions" title="Missions in the Rebel Base space"
          see="rebellion:missions/reveal">
      <text>The leaders of a mission that takes place in the Rebel Base space go to that space,
        never to the hidden system.</text>
      <ask>where does the leader go for rapid mobilization</ask>
    </rule>
    <rule id="rebellion:base/reveal" title="What reveals the base" source="official"
          see="rebellion:base/ships rebellion:base/revealed">
      <text>The base is revealed the moment the Empire has a ground unit or loyalty in its system.
        When ground units move in, that happens before any combat.</text>
      <ask>when must I reveal the base</ask>
      <ask>does imperial loyalty reveal the base</ask>
    </rule>
    <rule id="rebellion:base/ships" title="Ships do not find the base" source="official"
          see="rebellion:base/reveal">
      <text>Imperial ships alone do not reveal the base, and neither does a Death Star.</text>
      <ask>star destroyer in the base system</ask>
      <ask>does the death star reveal the base</ask>
    </rule>
    <rule id="rebellion:base/voluntary" title="Revealing the base by choice" source="official"
          see="rebellion:base/revealed">
      <text>The Rebels may reveal the base of their own accord, but only at the start of one of
        their Command Phase turns.</text>
      <ask>can I reveal my base voluntarily</ask>
    </rule>
    <rule id="rebellion:base/revealed" title="Once the base is revealed"
          see="rebellion:building/base">
      <text>Its probe card is turned up, and every unit and leader in the Rebel Base space is put in
        its system. From then on nothing moves or deploys to that space: whatever would be placed
        there goes to the system.</text>
      <ask>what happens when the base is found</ask>
    </rule>
    <rule id="rebellion:base/mobilization" title="Rapid Mobilization" source="components"
          see="rebellion:base/new">
      <text>This mission waits until the Command Phase ends. The Rebels then do one of two
        things.</text>
      <item>While the base is hidden, bring up to five units from any one system to the Rebel Base
        space, however far away it is.</item>
      <item>Look for a new base, drawing eight probe cards in place of four if two leaders were
        assigned.</item>
      <card>Rapid Mobilization</card>
      <ask>when does rapid mobilization happen</ask>
      <ask>two leaders on rapid mobilization</ask>
    </rule>
    <rule id="rebellion:base/new" title="Establishing a new base"
          see="rebellion:base/mobilization rebellion:base/old">
      <text>The Rebel player draws four probe cards and may pick one as the new base, but not a
        system with Imperial loyalty or Imperial units. The cards not picked are shuffled and go
        under the probe deck.</text>
      <note>According to the publisher's forum, a destroyed system cannot be picked either.</note>
      <ask>how do I move the base</ask>
      <ask>which systems can be the new base</ask>
    </rule>
    <rule id="rebellion:base/old" title="What is left at the old base" see="rebellion:base/new">
      <text>When a new base is picked, the old one is shown and the units in the Rebel Base space
        are put in the old system. The Empire gets the old probe card. The new base is hidden, and
        empty until units move or deploy to it.</text>
      <ask>do my units move with the base</ask>
    </rule>
  </rule>

  <rule id="rebellion:capture" title="Captured leaders" topics="capture" see="rebellion:rescue">
    <text>Some Imperial cards capture a Rebel leader, who is then marked with a ring.</text>
    <ask>how does capturing work</ask>
    <rule id="rebellion:capture/capturing" title="The one captured leader ring" source="official"
          see="rebellion:capture/carbonite rebellion:rescue">
      <text>The Empire has a single captured leader ring. When it captures a second leader, the ring
        passes to the newcomer and the first is rescued.</text>
      <card>Capture Rebel Operative</card>
      <ask>can the empire hold two prisoners</ask>
      <ask>capture a second leader</ask>
    </rule>
    <rule id="rebellion:capture/captive" title="What a captive cannot do"
          see="rebellion:movement/held rebellion:refresh/leaders">
      <text>A captured leader does not go back to the pool, cannot be moved by the Rebel player, and
        does not stop Rebel units from leaving the system.</text>
      <ask>does a captured leader return in the refresh phase</ask>
    </rule>
    <rule id="rebellion:capture/moving" title="Moving a captive" see="rebellion:movement/transport">
      <text>The Empire may move a captured leader as it would move one of its ground units.</text>
      <note>Our sources do not say outright whether the captive uses up transport capacity.</note>
      <ask>can the empire take a prisoner along</ask>
    </rule>
    <rule id="rebellion:capture/opposing" title="When a captive rolls" source="official"
          see="rebellion:missions/already-there">
      <text>A captured leader opposes, and rolls against, only a mission attempted against that
        leader. The Rebels may send a leader from the pool to oppose it as well.</text>
      <ask>does a prisoner oppose missions</ask>
      <ask>oppose an interrogation</ask>
    </rule>
    <rule id="rebellion:capture/carbonite" title="Carbonite" source="components"
          see="rebellion:capture/rings">
      <text>A leader in the carbonite ring still counts as captured. That frees the captured leader
        ring, so the Empire can hold two leaders at once.</text>
      <card>Carbon Freezing</card>
      <ask>frozen leader</ask>
      <ask>hold two captives</ask>
    </rule>
    <rule id="rebellion:capture/rings" title="One ring to a leader">
      <text>The card that attaches a ring says what it does. A leader who gets a second ring loses
        the first.</text>
      <ask>two attachment rings on one leader</ask>
    </rule>
  </rule>

  <rule id="rebellion:rescue" title="Rescue" topics="capture"
        see="rebellion:capture rebellion:base/revealed">
    <text>A captive is rescued at once when no Imperial unit remains in the system, and some
      missions also rescue. The ring comes off and the leader goes to the Rebel Base space.</text>
    <ask>how do I free a captured leader</ask>
    <ask>where does a rescued leader go</ask>
    <ask>can an imperial leader guard a prisoner</ask>
  </rule>
</entries>
