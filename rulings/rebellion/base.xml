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
      <situation id="rebellion:s/leaving-the-base"
                 title="The hidden base reaches its own system and the neighbours">
        <base system="Hoth"/>
        <units at="Rebel Base" units="2 X-wings"/>
        <activate leader="Leia" system="Sullust" move="X-wing from Rebel Base"/>
        <expect illegal="yes" rule="rebellion:base/movement"/>
        <activate leader="Leia" system="Hoth" move="X-wing from Rebel Base"/>
        <pass side="empire"/>
        <activate leader="Dodonna" system="Bespin" move="X-wing from Rebel Base"/>
        <expect claim="hoth.x-wing.count=1 bespin.x-wing.count=1 base.revealed=no"/>
      </situation>
    </rule>
    <rule id="rebellion:base/missions" title="Missions in the Rebel Base space"
          see="rebellion:missions/reveal">
      <text>The leaders of a mission that takes place in the Rebel Base space go to that space,
        never to the hidden system.</text>
      <ask>where does the leader go for rapid mobilization</ask>
    </rule>
    <rule id="rebellion:base/reveal" title="What reveals the base"
          see="rebellion:base/ships rebellion:base/revealed">
      <text>The base is revealed the moment the Empire has a ground unit or loyalty in its system.
        When ground units move in, that happens before any combat.</text>
      <ask>when must I reveal the base</ask>
      <ask>does imperial loyalty reveal the base</ask>
      <situation id="rebellion:s/troops-find-the-base"
                 title="A landing reveals the base, and the combat follows">
        <base system="Hoth"/>
        <units at="Rebel Base" units="2 Rebel Troopers"/>
        <units at="Bespin" units="Assault Carrier, Stormtrooper"/>
        <activate leader="Veers" system="Hoth" move="Assault Carrier, Stormtrooper from Bespin"/>
        <expect claim="base.revealed=yes hoth.rebel-trooper.count=2 game.combat=yes"/>
      </situation>
      <situation id="rebellion:s/loyalty-finds-the-base" title="Imperial loyalty reveals the base">
        <base system="Ryloth"/>
        <units at="Rebel Base" units="X-wing"/>
        <mission card="Trade Negotiations" leaders="Palpatine"/>
        <reveal card="Trade Negotiations" system="Ryloth" oppose="none"/>
        <expect claim="base.revealed=yes ryloth.x-wing.count=1"/>
      </situation>
    </rule>
    <rule id="rebellion:base/ships" title="Ships do not find the base" source="official"
          see="rebellion:base/reveal">
      <text>Imperial ships alone do not reveal the base, and neither does a Death Star.</text>
      <ask>star destroyer in the base system</ask>
      <ask>does the death star reveal the base</ask>
      <situation id="rebellion:s/station-overhead"
                 title="A Death Star alone does not reveal the base">
        <base system="Yavin"/>
        <units at="Rebel Base" units="Rebel Trooper"/>
        <units at="Felucia" units="Death Star"/>
        <activate leader="Tarkin" system="Yavin" move="Death Star from Felucia"/>
        <expect claim="base.revealed=no game.winner=none"/>
      </situation>
    </rule>
    <rule id="rebellion:base/voluntary" title="Revealing the base by choice" source="official"
          see="rebellion:base/revealed">
      <text>The Rebels may reveal the base of their own accord, but only at the start of one of
        their Command Phase turns.</text>
      <ask>can I reveal my base voluntarily</ask>
      <situation id="rebellion:s/revealing-by-choice"
                 title="The Rebels reveal the base only as their turn starts">
        <base system="Hoth"/>
        <units at="Rebel Base" units="X-wing"/>
        <game phase="command" turn="empire"/>
        <reveal-base/>
        <expect illegal="yes" rule="rebellion:base/voluntary"/>
        <pass side="empire"/>
        <reveal-base/>
        <expect claim="base.revealed=yes hoth.x-wing.count=1 game.turn=rebels"/>
      </situation>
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
      <situation id="rebellion:s/bringing-units-home"
                 title="Five units come home, once both players have passed">
        <base system="Hoth"/>
        <units at="Kessel" units="6 X-wings"/>
        <mission card="Rapid Mobilization" leaders="Rieekan"/>
        <reveal card="Rapid Mobilization"/>
        <mobilize from="Kessel" units="5 X-wings"/>
        <expect illegal="yes" rule="rebellion:base/mobilization"/>
        <pass side="empire"/>
        <pass side="rebels"/>
        <mobilize from="Kessel" units="6 X-wings"/>
        <expect illegal="yes" rule="rebellion:base/mobilization"/>
        <mobilize from="Kessel" units="5 X-wings"/>
        <expect claim="rebel-base.x-wing.count=5"/>
      </situation>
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
      <situation id="rebellion:s/moving-the-base"
                 title="The base moves, and its units stay behind">
        <base system="Hoth"/>
        <units at="Rebel Base" units="2 X-wings"/>
        <units at="Rodia" units="Assault Carrier"/>
        <mission card="Rapid Mobilization" leaders="Rieekan"/>
        <reveal card="Rapid Mobilization"/>
        <pass side="empire"/>
        <pass side="rebels"/>
        <relocate to="Rodia" probes="Rodia, Ilum, Kessel, Naboo"/>
        <expect illegal="yes" rule="rebellion:base/new"/>
        <relocate to="Ilum" probes="Rodia, Ilum, Kessel, Naboo"/>
        <expect claim="base.system=ilum base.revealed=no hoth.x-wing.count=2 rebel-base.rebel-units=0 hoth.probed=yes"/>
      </situation>
    </rule>
  </rule>

  <rule id="rebellion:capture" title="Captured leaders" topics="capture" see="rebellion:rescue">
    <text>Some Imperial cards capture a Rebel leader, who is then marked with a ring.</text>
    <ask>how does capturing work</ask>
    <rule id="rebellion:capture/capturing" title="The one captured leader ring"
          see="rebellion:capture/carbonite rebellion:rescue">
      <text>The Empire has a single captured leader ring. When it captures a second leader, the ring
        passes to the newcomer and the first is rescued.</text>
      <card>Capture Rebel Operative</card>
      <ask>can the empire hold two prisoners</ask>
      <ask>capture a second leader</ask>
      <situation id="rebellion:s/second-capture" title="A second capture frees the first captive">
        <units at="Corellia" units="Stormtrooper"/>
        <units at="Naboo" units="Assault Carrier"/>
        <leader card="Leia" at="Corellia" ring="captured"/>
        <leader card="Mon Mothma" at="Naboo"/>
        <mission card="Capture Rebel Operative" leaders="Vader"/>
        <reveal card="Capture Rebel Operative" target="Mon Mothma" oppose="none"
                dice="hit 2 blanks"/>
        <expect claim="mon-mothma.ring=captured princess-leia.ring=none princess-leia.at=rebel-base"/>
      </situation>
    </rule>
    <rule id="rebellion:capture/captive" title="What a captive cannot do"
          see="rebellion:movement/held rebellion:refresh/leaders">
      <text>A captured leader does not go back to the pool, cannot be moved by the Rebel player, and
        does not stop Rebel units from leaving the system.</text>
      <ask>does a captured leader return in the refresh phase</ask>
      <situation id="rebellion:s/captive-holds-nothing"
                 title="A captive does not hold Rebel units, or go home">
        <units at="Naboo" units="Stormtrooper, X-wing"/>
        <leader card="Leia" at="Naboo" ring="captured"/>
        <activate leader="Dodonna" system="Rodia" move="X-wing from Naboo"/>
        <pass side="empire"/>
        <pass side="rebels"/>
        <game time="2"/>
        <refresh/>
        <expect claim="rodia.x-wing.count=1 princess-leia.at=naboo jan-dodonna.at=pool"/>
      </situation>
    </rule>
    <rule id="rebellion:capture/moving" title="Moving a captive" see="rebellion:movement/transport">
      <text>The Empire may move a captured leader as it would move one of its ground units.</text>
      <note>Our sources do not say outright whether the captive uses up transport capacity.</note>
      <ask>can the empire take a prisoner along</ask>
      <situation id="rebellion:s/prisoner-transfer" title="The Empire takes a captive along">
        <units at="Naboo" units="Star Destroyer"/>
        <leader card="Leia" at="Naboo" ring="captured"/>
        <activate leader="Vader" system="Sullust" move="Star Destroyer, Leia from Naboo"/>
        <expect claim="princess-leia.at=sullust princess-leia.ring=captured"/>
      </situation>
    </rule>
    <rule id="rebellion:capture/opposing" title="When a captive rolls" source="official"
          see="rebellion:missions/already-there">
      <text>A captured leader opposes, and rolls against, only a mission attempted against that
        leader. The Rebels may send a leader from the pool to oppose it as well.</text>
      <ask>does a prisoner oppose missions</ask>
      <ask>oppose an interrogation</ask>
      <situation id="rebellion:s/captive-looks-on"
                 title="A captive does not oppose a mission aimed at the system">
        <units at="Naboo" units="Stormtrooper"/>
        <leader card="Leia" at="Naboo" ring="captured"/>
        <mission card="Rule by Fear" leaders="Tarkin"/>
        <reveal card="Rule by Fear" system="Naboo" oppose="none"/>
        <expect claim="mission.opposed=no naboo.loyalty=empire naboo.subjugated=no"/>
      </situation>
    </rule>
    <rule id="rebellion:capture/carbonite" title="Carbonite" source="components"
          see="rebellion:capture/rings">
      <text>A leader in the carbonite ring still counts as captured. That frees the captured leader
        ring, so the Empire can hold two leaders at once.</text>
      <card>Carbon Freezing</card>
      <ask>frozen leader</ask>
      <ask>hold two captives</ask>
      <situation id="rebellion:s/frozen" title="Carbon Freezing, opposed by its victim">
        <units at="Bespin" units="Stormtrooper"/>
        <leader card="Han Solo" at="Bespin" ring="captured"/>
        <mission card="Carbon Freezing" leaders="Vader"/>
        <reveal card="Carbon Freezing" target="Han Solo" oppose="none" dice="special hit blank"
                against="2 hits"/>
        <expect claim="mission.opposing-dice=2 han-solo.ring=carbonite game.reputation=15"/>
      </situation>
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
    <situation id="rebellion:s/guards-leave" title="A captive left unguarded is rescued">
      <units at="Naboo" units="Star Destroyer"/>
      <leader card="Leia" at="Naboo" ring="captured"/>
      <activate leader="Vader" system="Sullust" move="Star Destroyer from Naboo"/>
      <expect claim="princess-leia.ring=none princess-leia.at=rebel-base"/>
    </situation>
    <situation id="rebellion:s/rescue-mission" title="A mission frees the captive">
      <units at="Naboo" units="Stormtrooper"/>
      <leader card="Leia" at="Naboo" ring="captured"/>
      <mission card="For the Greater Good" leaders="Obi-Wan"/>
      <reveal card="For the Greater Good" system="Naboo" oppose="none"/>
      <expect claim="princess-leia.ring=none princess-leia.at=rebel-base"/>
    </situation>
  </rule>
</entries>
