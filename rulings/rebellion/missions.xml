<?xml version="1.0" encoding="UTF-8"?>
<entries game="rebellion" source="article">
  <rule id="rebellion:missions" title="Missions" topics="missions" see="rebellion:assignment">
    <text>A mission is assigned facedown in the Assignment Phase and takes effect only if its owner
      spends a Command Phase turn to reveal it.</text>
    <ask>how do missions work</ask>
    <rule id="rebellion:missions/reveal" title="Revealing a mission" see="rebellion:base/missions">
      <text>Turn up one of your assigned missions, read it out and name a system that the card
        allows. Its leaders go to that system. Any other decision that the card asks for waits until
        its effect is carried out.</text>
      <ask>where does the leader go on a mission</ask>
      <ask>do I choose targets before the roll</ask>
    </rule>
    <rule id="rebellion:missions/skills" title="The four skills" see="rebellion:missions/skill">
      <text>Every mission uses one skill, shown with a number at the card's top left.</text>
      <item>Diplomacy mostly wins loyalty or units.</item>
      <item>Intel finds objectives for the Rebels, and the base for the Empire.</item>
      <item>Spec ops destroys Imperial units, or captures and exploits Rebel leaders.</item>
      <item>Logistics moves Rebel units to and from the base, or speeds Imperial building.</item>
      <ask>what do the skill icons mean</ask>
    </rule>
    <rule id="rebellion:missions/skill" title="Meeting the skill requirement" source="fan"
          see="rebellion:missions/dice">
      <text>To reveal a mission, the leaders assigned to it must between them have at least the
        number of matching icons that it shows. The check comes on revealing, not on assigning.
        Other leaders in the target system do not help to meet it.</text>
      <ask>can two leaders add their skills</ask>
      <ask>assign a leader without the right icons</ask>
      <ask>bluff a mission</ask>
      <situation id="rebellion:s/bystander-does-not-qualify"
                 title="A leader already there does not help to meet the requirement">
        <leader card="Palpatine" at="Naboo"/>
        <mission card="Display of Power" leaders="Vader"/>
        <reveal card="Display of Power" system="Naboo"/>
        <expect illegal="yes" rule="rebellion:missions/skill"/>
      </situation>
    </rule>
    <rule id="rebellion:missions/resolve" title="&quot;Resolve&quot; missions cannot be opposed"
          see="rebellion:missions/attempt">
      <text>A mission that says "resolve" simply happens. No leader can be sent against it and
        nobody rolls, even with enemy leaders in the system.</text>
      <ask>difference between attempt and resolve</ask>
      <ask>can I oppose a resolve mission</ask>
      <situation id="rebellion:s/resolve-cannot-be-opposed"
                 title="Nobody can be sent against a &quot;resolve&quot; mission">
        <system name="Corellia" loyalty="empire"/>
        <leader card="Leia" at="Corellia"/>
        <mission card="Secret Weapons Research" leaders="Tarkin"/>
        <reveal card="Secret Weapons Research" system="Corellia" oppose="Rieekan"/>
        <expect illegal="yes" rule="rebellion:missions/resolve"/>
        <reveal card="Secret Weapons Research" system="Corellia"/>
        <expect claim="mission.result=success mission.opposed=no empire.missions=8"/>
      </situation>
    </rule>
    <rule id="rebellion:missions/attempt" title="An unopposed attempt succeeds"
          see="rebellion:missions/oppose">
      <text>A mission that says "attempt" has its effect only on a success. If no enemy leader
        opposes it, it succeeds and no dice are rolled.</text>
      <ask>do I roll if nobody opposes</ask>
      <ask>automatic success</ask>
      <situation id="rebellion:s/unopposed-attempt" title="An unopposed attempt needs no roll">
        <mission card="Build Alliance" leaders="Rieekan"/>
        <reveal card="Build Alliance" system="Utapau" oppose="none"/>
        <expect claim="mission.result=success mission.dice=0 utapau.loyalty=rebels"/>
      </situation>
    </rule>
    <rule id="rebellion:missions/oppose" title="Sending a leader to oppose"
          see="rebellion:missions/already-there rebellion:command/after-passing">
      <text>Once the system of an attempt is named, the opponent may place one leader from their
        pool there to oppose it.</text>
      <ask>how do I stop a mission</ask>
      <ask>can I send two leaders to oppose</ask>
    </rule>
    <rule id="rebellion:missions/already-there" title="Leaders already in the system oppose"
          source="fan" see="rebellion:capture/opposing">
      <text>An enemy leader who is in the system opposes an attempt there without being sent. The
        opponent may still add one from the pool. A captured leader is a special case.</text>
      <ask>leader already on the planet opposes</ask>
      <ask>oppose with a second leader</ask>
      <situation id="rebellion:s/two-opposers"
                 title="A leader in the system and one from the pool oppose together">
        <leader card="Tarkin" at="Naboo"/>
        <mission card="Build Alliance" leaders="Mon Mothma"/>
        <reveal card="Build Alliance" system="Naboo" oppose="Vader"/>
        <expect claim="mission.dice=3 mission.opposing-dice=3"/>
      </situation>
    </rule>
    <rule id="rebellion:missions/dice" title="Dice for an opposed mission" source="fan"
          see="rebellion:missions/successes rebellion:missions/tie">
      <text>Each side counts the icons of the mission's skill on all of its leaders in the system,
        assigned or not, and rolls that many dice, but never over 10. The attempting side rolls
        first. Dice colour plays no part.</text>
      <ask>how many dice for a mission</ask>
      <ask>do other leaders in the system add dice</ask>
      <ask>maximum mission dice</ask>
      <situation id="rebellion:s/bystander-adds-dice"
                 title="Every friendly leader in the system adds dice">
        <leader card="Leia" at="Naboo"/>
        <mission card="Build Alliance" leaders="Rieekan"/>
        <reveal card="Build Alliance" system="Naboo" oppose="Vader"/>
        <expect claim="mission.dice=3 mission.opposing-dice=2"/>
      </situation>
      <situation id="rebellion:s/ten-dice-at-most" title="Eleven dice are cut to ten">
        <leader card="Leia" at="Naboo"/>
        <leader card="Ackbar" at="Naboo"/>
        <leader card="Dodonna" at="Naboo"/>
        <units at="Naboo" units="Rebel Trooper"/>
        <mission card="Build Alliance" leaders="Mon Mothma, Rieekan"/>
        <reveal card="Build Alliance" system="Naboo" oppose="Tarkin"/>
        <expect claim="mission.dice=10"/>
      </situation>
    </rule>
    <rule id="rebellion:missions/successes" title="Counting successes" source="fan"
          see="rebellion:combat/dice">
      <text>A hit and a direct hit are worth one success each, a special two, and a blank
        none.</text>
      <ask>what does the lightsaber count for on a mission</ask>
      <ask>is a direct hit two successes</ask>
      <situation id="rebellion:s/special-beats-a-hit" title="A special is worth two successes">
        <mission card="Build Alliance" leaders="Rieekan"/>
        <reveal card="Build Alliance" system="Naboo" oppose="Tarkin" dice="special"
                against="direct"/>
        <expect claim="mission.successes=2 mission.opposing-successes=1 mission.result=success"/>
      </situation>
    </rule>
    <rule id="rebellion:missions/portrait" title="The leader pictured on the card"
          see="rebellion:missions/successes">
      <text>Any leader may take a mission that pictures someone. If the pictured leader is one of
        those assigned, an attempt gains two successes on its roll. A "resolve" mission prints its
        own extra effect for that leader instead.</text>
      <ask>portrait bonus</ask>
      <ask>is the mission only for the leader shown</ask>
      <ask>two extra dice or successes</ask>
      <situation id="rebellion:s/pictured-leader" title="The pictured leader adds two successes">
        <units at="Corellia" units="Star Destroyer"/>
        <mission card="Stolen Plans" leaders="Leia"/>
        <reveal card="Stolen Plans" system="Corellia" oppose="Tarkin" dice="2 blanks"
                against="hit"/>
        <expect claim="mission.successes=2 mission.result=success"/>
      </situation>
    </rule>
    <rule id="rebellion:missions/tie" title="A tie fails" source="fan"
          see="rebellion:missions/dice">
      <text>An opposed attempt succeeds only with strictly more successes than the opposition. An
        opposing leader with no matching icon rolls nothing, yet still forces a roll in which the
        attempt needs a success.</text>
      <example>Two dice against two succeed 35.9% of the time. One die against none succeeds two
        times in three.</example>
      <ask>who wins a tied mission roll</ask>
      <ask>oppose with zero icons</ask>
      <situation id="rebellion:s/tied-mission" title="A tied attempt fails">
        <mission card="Build Alliance" leaders="Leia"/>
        <reveal card="Build Alliance" system="Naboo" oppose="Vader" dice="hit direct"
                against="special blank"/>
        <expect claim="mission.result=failure naboo.loyalty=neutral"/>
      </situation>
      <situation id="rebellion:s/opposed-by-no-icons"
                 title="One die against a leader with no matching icon">
        <mission card="Build Alliance" leaders="Rieekan"/>
        <reveal card="Build Alliance" system="Naboo" oppose="Tagge"/>
        <expect claim="mission.result=success" odds="2/3"/>
      </situation>
      <situation id="rebellion:s/two-dice-against-two" title="The odds of two dice against two">
        <mission card="Build Alliance" leaders="Leia"/>
        <reveal card="Build Alliance" system="Naboo" oppose="Vader"/>
        <expect claim="mission.result=success" odds="155/432"/>
      </situation>
    </rule>
    <rule id="rebellion:missions/against-leader" title="Missions against a leader"
          see="rebellion:capture/capturing">
      <text>A mission attempted against a leader takes place in the system where that leader
        is.</text>
      <ask>where do I attempt a capture</ask>
      <ask>target a leader in the pool</ask>
    </rule>
    <rule id="rebellion:missions/afterwards" title="Where a used mission goes" source="fan"
          see="rebellion:refresh/leaders">
      <text>Succeed or fail, a starting mission returns to its owner's hand and any other is
        discarded.</text>
      <ask>do I get starting missions back</ask>
      <ask>is a failed mission discarded</ask>
      <situation id="rebellion:s/starting-mission-returns"
                 title="Only a starting mission comes back to hand">
        <assign card="Build Alliance" leaders="Rieekan"/>
        <assign card="Trade Negotiations" leaders="Palpatine"/>
        <reveal card="Build Alliance" system="Naboo" oppose="Tagge" dice="blank"/>
        <reveal card="Trade Negotiations" system="Rodia" oppose="none"/>
        <expect claim="rebels.missions=6 empire.missions=5"/>
      </situation>
    </rule>
  </rule>
</entries>
