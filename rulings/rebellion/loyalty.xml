<?xml version="1.0" encoding="UTF-8"?>
<entries game="rebellion" source="article">
  <rule id="rebellion:loyalty" title="Loyalty" topics="loyalty"
        see="rebellion:subjugation rebellion:building">
    <text>A populous system is loyal to the Rebels, loyal to the Empire or, with no marker, neutral.
      The side that has its loyalty builds with its resources.</text>
    <ask>what does loyalty do</ask>
    <rule id="rebellion:loyalty/gain" title="Gaining loyalty">
      <text>Gaining 1 loyalty makes a neutral system yours. In a system loyal to the enemy it only
        removes their marker, leaving the system neutral, so winning one over takes 2.</text>
      <ask>gain loyalty in an enemy system</ask>
      <ask>flip a planet</ask>
      <situation id="rebellion:s/two-steps-to-win-over"
                 title="One loyalty makes an enemy system neutral, and two win it">
        <system name="Naboo" loyalty="empire"/>
        <system name="Rodia" loyalty="rebels"/>
        <mission card="Build Alliance" leaders="Leia"/>
        <mission card="Display of Power" leaders="Palpatine"/>
        <reveal card="Build Alliance" system="Naboo" oppose="none"/>
        <expect claim="naboo.loyalty=neutral"/>
        <reveal card="Display of Power" system="Rodia" oppose="none"/>
        <expect claim="rodia.loyalty=empire"/>
      </situation>
    </rule>
    <rule id="rebellion:loyalty/coruscant" title="Coruscant">
      <text>Coruscant is loyal to the Empire for the whole game, and nothing changes that.</text>
      <card>Coruscant</card>
      <ask>can the rebels gain loyalty on Coruscant</ask>
      <situation id="rebellion:s/capital-stays-loyal"
                 title="Gaining loyalty in Coruscant does nothing">
        <mission card="Build Alliance" leaders="Mon Mothma"/>
        <reveal card="Build Alliance" system="Coruscant" oppose="none"/>
        <expect claim="coruscant.loyalty=empire"/>
      </situation>
    </rule>
    <rule id="rebellion:loyalty/remote" title="Remote systems have no loyalty" source="fan"
          see="rebellion:map/kinds">
      <text>Neither side can have loyalty in a remote system, and the Empire cannot subjugate
        one.</text>
      <note>A widely read how-to-play article leaves out this exception.</note>
      <ask>subjugate Hoth</ask>
      <ask>loyalty on Tatooine</ask>
      <situation id="rebellion:s/troops-on-tatooine"
                 title="Stormtroopers do not subjugate a remote system">
        <units at="Rodia" units="Assault Carrier, Stormtrooper"/>
        <activate leader="Tagge" system="Tatooine" move="Assault Carrier, Stormtrooper from Rodia"/>
        <expect claim="tatooine.subjugated=no"/>
      </situation>
    </rule>
  </rule>

  <rule id="rebellion:subjugation" title="Subjugation" topics="loyalty"
        see="rebellion:loyalty/remote rebellion:building/subjugated">
    <text>One Imperial ground unit is enough to subjugate a populous system that lacks Imperial
      loyalty. The subjugation marker goes on top of any Rebel loyalty marker. Ships subjugate
      nothing.</text>
    <ask>how do I subjugate a system</ask>
    <ask>do star destroyers subjugate</ask>
    <rule id="rebellion:subjugation/ends" title="When subjugation ends"
          see="rebellion:subjugation/covers">
      <text>The marker comes off when the system has no Imperial ground unit left in it.</text>
      <ask>do I need to leave a stormtrooper behind</ask>
    </rule>
    <rule id="rebellion:subjugation/covers"
          title="Subjugation covers loyalty and leaves it unchanged" source="fan"
          see="rebellion:subjugation/ends">
      <text>A subjugated system counts as an Imperial system, yet it does not have Imperial loyalty.
        A Rebel marker underneath stays there throughout, and shows again when the subjugation
        ends.</text>
      <note>A widely read how-to-play article says that loyalty "returns". It never left.</note>
      <ask>is a subjugated system an imperial system</ask>
      <ask>does subjugation remove rebel loyalty</ask>
      <situation id="rebellion:s/loyalty-under-the-marker"
                 title="Rebel loyalty waits under the marker">
        <system name="Naboo" loyalty="rebels"/>
        <units at="Naboo" units="Assault Carrier, Stormtrooper"/>
        <expect claim="naboo.subjugated=yes naboo.loyalty=rebels"/>
        <activate leader="Tagge" system="Rodia" move="Assault Carrier, Stormtrooper from Naboo"/>
        <expect claim="naboo.subjugated=no naboo.loyalty=rebels rodia.subjugated=yes"/>
      </situation>
    </rule>
  </rule>

  <rule id="rebellion:sabotage" title="Sabotage markers" topics="loyalty"
        see="rebellion:building/blocked rebellion:deploying/blocked">
    <text>Neither player can build from a sabotaged system's resource icons or deploy there. The
      marker stays until an Imperial mission removes it.</text>
    <card>Sabotage</card>
    <card>Research and Development</card>
    <ask>does sabotage affect the rebels too</ask>
    <ask>how do I remove sabotage</ask>
    <situation id="rebellion:s/sabotage-and-repair"
               title="A marker is placed, and a mission removes it">
      <system name="Corellia" loyalty="empire"/>
      <mission card="Sabotage" leaders="Rieekan"/>
      <mission card="Research and Development" leaders="Tarkin"/>
      <reveal card="Sabotage" system="Corellia" oppose="none"/>
      <expect claim="corellia.sabotaged=yes"/>
      <reveal card="Research and Development" system="Corellia"/>
      <choose option="yes"/>
      <expect claim="corellia.sabotaged=no"/>
    </situation>
    <rule id="rebellion:sabotage/populous" title="Sabotage needs a populous system"
          source="official" see="rebellion:map/kinds">
      <text>By erratum, the Sabotage mission can be attempted only in a populous system, whatever an
        early card says.</text>
      <card>Sabotage</card>
      <ask>sabotage a remote system</ask>
      <ask>sabotage errata</ask>
      <situation id="rebellion:s/sabotage-on-hoth" title="A remote system cannot be sabotaged">
        <mission card="Sabotage" leaders="Rieekan"/>
        <reveal card="Sabotage" system="Hoth"/>
        <expect illegal="yes" rule="rebellion:missions/reveal"/>
      </situation>
    </rule>
    <rule id="rebellion:sabotage/cards" title="Cards build in spite of sabotage" source="official"
          see="rebellion:building">
      <text>An ability that puts units on the build queue works even when it is resolved in a
        sabotaged system.</text>
      <ask>does sabotage stop a mission that builds</ask>
      <situation id="rebellion:s/card-builds-anyway"
                 title="A mission builds in a sabotaged system">
        <system name="Corellia" loyalty="empire" sabotaged="yes"/>
        <mission card="Address Delays" leaders="Tagge"/>
        <reveal card="Address Delays" system="Corellia"/>
        <expect claim="queue-3.star-destroyer.count=1"/>
      </situation>
    </rule>
  </rule>
</entries>
