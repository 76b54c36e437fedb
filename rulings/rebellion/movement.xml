<?xml version="1.0" encoding="UTF-8"?>
<entries game="rebellion" source="article">
  <rule id="rebellion:map" title="The galaxy" topics="movement" see="rebellion:activation">
    <text>The board has 32 systems, four to each of eight regions. A system takes in its planet and
      the space around it.</text>
    <ask>how many systems and regions</ask>
    <rule id="rebellion:map/kinds" title="Populous and remote systems" source="fan"
          see="rebellion:loyalty/remote">
      <text>Twenty-four systems are populous, with loyalty and resource icons. Eight are remote and
        have neither: Dagobah, Dantooine, Dathomir, Endor, Hoth, Ilum, Tatooine and Yavin.</text>
      <ask>what is a remote system</ask>
      <ask>list of remote planets</ask>
    </rule>
    <rule id="rebellion:map/adjacent" title="Adjacency" source="fan"
          see="rebellion:movement/adjacent">
      <text>Systems that share a border are adjacent, and a region's border is no obstacle. An
        impassable area is not a system: all it does is keep the systems on either side from being
        adjacent.</text>
      <ask>can I cross the orange line</ask>
      <ask>impassable red areas</ask>
    </rule>
  </rule>

  <rule id="rebellion:activation" title="Activating a system" topics="movement"
        see="rebellion:movement rebellion:combat/start">
    <text>As your turn, put a leader from your pool in any system. You may then move your units into
      it from adjacent systems.</text>
    <ask>how do I move my fleet</ask>
    <rule id="rebellion:activation/tactic-values" title="The leader needs tactic values">
      <text>A leader who has no tactic values cannot activate a system.</text>
      <card>Mon Mothma</card>
      <card>Boba Fett</card>
      <card>Janus Greejatus</card>
      <ask>can Mon Mothma move units</ask>
      <ask>can Boba Fett activate</ask>
      <situation id="rebellion:s/no-tactic-values" title="Mon Mothma cannot activate a system">
        <activate leader="Mon Mothma" system="Naboo"/>
        <expect illegal="yes" rule="rebellion:activation/tactic-values"/>
      </situation>
    </rule>
    <rule id="rebellion:activation/empty" title="Activating without moving" source="fan"
          see="rebellion:combat/add-leader">
      <text>You may activate a system and move nothing into it.</text>
      <ask>do I have to move units when I activate</ask>
      <ask>stall a turn</ask>
      <situation id="rebellion:s/activating-for-nothing"
                 title="A system is activated and nothing moves">
        <activate leader="Leia" system="Kessel"/>
        <expect claim="princess-leia.at=kessel kessel.rebel-units=0 game.turn=empire"/>
      </situation>
    </rule>
  </rule>

  <rule id="rebellion:movement" title="Moving units" topics="movement"
        see="rebellion:activation rebellion:base/movement">
    <text>Units move when a system is activated, when they retreat and when a card says so.</text>
    <ask>movement rules</ask>
    <rule id="rebellion:movement/adjacent" title="One step, from any adjacent systems"
          see="rebellion:map/adjacent">
      <text>The units that enter an activated system must each come from a system adjacent to it.
        Several such systems can send units in one activation.</text>
      <ask>how far can ships move</ask>
      <ask>move from two systems at once</ask>
      <situation id="rebellion:s/two-fleets-meet"
                 title="Units come from two neighbours, and from no further">
        <units at="Naboo" units="X-wing"/>
        <units at="Tatooine" units="Y-wing"/>
        <units at="Utapau" units="Corvette"/>
        <activate leader="Leia" system="Rodia" move="Corvette from Utapau"/>
        <expect illegal="yes" rule="rebellion:movement/adjacent"/>
        <activate leader="Leia" system="Rodia" move="X-wing from Naboo, Y-wing from Tatooine"/>
        <expect claim="rodia.rebel-units=2"/>
      </situation>
    </rule>
    <rule id="rebellion:movement/held" title="Your own leader holds your units" source="fan"
          see="rebellion:retreat rebellion:capture/captive">
      <text>Units cannot leave a system in which their own side has a leader, however that leader
        got there. Enemy leaders and captured leaders hold nothing. A retreat is the
        exception.</text>
      <note>A widely read how-to-play article says that such units can leave. That is wrong.</note>
      <ask>can units leave a system with my leader</ask>
      <ask>move the same fleet twice</ask>
      <ask>does opposing a mission pin my ships</ask>
      <situation id="rebellion:s/held-by-own-leader" title="A friendly leader holds the fleet">
        <units at="Corellia" units="Star Destroyer"/>
        <leader card="Tarkin" at="Corellia"/>
        <activate leader="Vader" system="Sullust" move="Star Destroyer from Corellia"/>
        <expect illegal="yes" rule="rebellion:movement/held"/>
      </situation>
      <situation id="rebellion:s/enemy-leader-holds-nothing" title="An enemy leader does not">
        <units at="Corellia" units="Star Destroyer"/>
        <leader card="Leia" at="Corellia"/>
        <activate leader="Vader" system="Sullust" move="Star Destroyer from Corellia"/>
        <expect claim="sullust.star-destroyer.count=1"/>
      </situation>
    </rule>
    <rule id="rebellion:movement/transport" title="Transport capacity" source="fan"
          see="rebellion:movement/immobile">
      <text>Each ground unit and each TIE Fighter that moves takes up one point of the transport
        capacity of ships moving with it. Those ships must set out from the same system as their
        load. X-wings and Y-wings move by themselves and take up none.</text>
      <example>A Star Destroyer, with capacity 6, can bring 2 TIE Fighters, an AT-AT and 3
        Stormtroopers.</example>
      <ask>do TIE fighters need transport</ask>
      <ask>do X-wings need a carrier</ask>
      <ask>pick up troops from another system</ask>
      <ask>does an AT-AT take more room</ask>
      <situation id="rebellion:s/ties-take-up-room"
                 title="TIE Fighters share the hold with ground units">
        <units at="Corellia" units="Assault Carrier, 2 TIE Fighters, 3 Stormtroopers"/>
        <activate leader="Vader" system="Sullust"
                  move="Assault Carrier, 2 TIE Fighters, 3 Stormtroopers from Corellia"/>
        <expect illegal="yes" rule="rebellion:movement/transport"/>
        <activate leader="Vader" system="Sullust"
                  move="Assault Carrier, TIE Fighter, 3 Stormtroopers from Corellia"/>
        <expect claim="sullust.imperial-units=5"/>
      </situation>
      <situation id="rebellion:s/rebel-fighters-fly" title="Rebel fighters take up no room">
        <units at="Naboo" units="Corvette, 3 X-wings, 2 Rebel Troopers"/>
        <activate leader="Leia" system="Rodia"
                  move="Corvette, 3 X-wings, 2 Rebel Troopers from Naboo"/>
        <expect claim="rodia.rebel-units=6"/>
      </situation>
      <situation id="rebellion:s/no-pick-up"
                 title="A ship cannot collect troops from another system">
        <units at="Naboo" units="Rebel Transport"/>
        <units at="Tatooine" units="Rebel Trooper"/>
        <activate leader="Leia" system="Rodia"
                  move="Rebel Transport from Naboo, Rebel Trooper from Tatooine"/>
        <expect illegal="yes" rule="rebellion:movement/transport"/>
      </situation>
    </rule>
    <rule id="rebellion:movement/immobile" title="Units that never move" source="fan"
          see="rebellion:combat/structures">
      <text>Shield Generators, Ion Cannons and the Death Star Under Construction are immobile. Spare
        capacity does not help.</text>
      <ask>can I transport an ion cannon</ask>
      <ask>move structures</ask>
      <situation id="rebellion:s/structure-stays" title="Spare capacity does not move a structure">
        <units at="Naboo" units="Rebel Transport, Ion Cannon"/>
        <activate leader="Leia" system="Rodia" move="Rebel Transport, Ion Cannon from Naboo"/>
        <expect illegal="yes" rule="rebellion:movement/immobile"/>
      </situation>
    </rule>
  </rule>
</entries>
