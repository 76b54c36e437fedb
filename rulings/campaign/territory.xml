<?xml version="1.0" encoding="UTF-8"?>
<entries game="campaign" source="cheung">
  <rule id="campaign:territory" title="The territory campaign (Type II)" topics="territory">
    <text>Players spread over a star map. Strategic turns supply the resources and fleets, and a
      fight between two players includes a game of the CCG, which Cheung calls a tactical combat. He
      offers the rules as a playable baseline for groups to build on.</text>
    <note>Cheung numbers two rules 14 and two rules 15. The first pair is on combat; the second is on
      the next turn and on winning.</note>
    <ask>how does the territory style campaign work</ask>

    <rule id="campaign:territory/map" title="The campaign map">
      <text>Use almost any star chart, or draw one, and divide it into systems.</text>
      <ask>what map do we need for a territory campaign</ask>
      <ruling id="campaign:house/map" title="What a map must be" source="house">
        <text>Links join pairs of systems. Each works both ways and is one step long, and every
          system can be reached from every other. There are at least two players, and no two share a
          home.</text>
        <ask>can two players start in the same system</ask>
      </ruling>
    </rule>
    <rule id="campaign:territory/turn" title="The order of a strategic turn">
      <text>A strategic turn has six parts, in this order. Then the next turn begins.</text>
      <item>Collect resources.</item>
      <item>Research.</item>
      <item>Build forces and infrastructure.</item>
      <item>Move.</item>
      <item>Challenge.</item>
      <item>Play the card games that the challenges call for.</item>
      <ask>what are the phases of a strategic turn</ask>
    </rule>

    <rule id="campaign:territory/income" title="Money and ore" topics="economy">
      <text>Each system that a player controls pays money and ore every turn. A starting system pays
        10. For any other, a d8 gives the money and a d6 gives the ore.</text>
      <ask>how much income does a system give</ask>
      <situation id="campaign:s/saving-up" title="Income is saved from turn to turn">
        <campaign type="territory"/>
        <player name="Alex"/>
        <player name="Blair"/>
        <system name="Yavin" home="Alex"/>
        <system name="Kessel" home="Blair"/>
        <system name="Hoth" money="4" ore="3" owner="Alex"/>
        <link from="Yavin" to="Hoth"/>
        <link from="Hoth" to="Kessel"/>
        <reveal/>
        <resolve/>
        <expect fact="Alex.money" is="28"/>
        <expect fact="Alex.ore" is="26"/>
        <expect fact="Blair.money" is="20"/>
      </situation>
      <ruling id="campaign:house/home-income" title="A home pays 10 money and 10 ore" source="house">
        <text>The home system's 10 is 10 of each resource, not 10 to divide between them.</text>
        <ask>is home income 10 total or 10 each</ask>
      </ruling>
      <ruling id="campaign:house/output-rolls" title="A system's output is rolled once" source="house">
        <text>Roll the d8 and the d6 for each system when the campaign is set up, and keep the
          results. Cheung's rules on infrastructure and capture both treat output as lasting.</text>
        <field name="Setting">output=once (the default), or output=each-turn to roll again for every
          held system, homes apart, before each income. Its infrastructure is added to the new rolls,
          and its captures reduce them, in the order that these happened.</field>
        <ask>do we reroll money and ore every turn</ask>
        <situation id="campaign:s/rolling-each-turn"
                   title="With output=each-turn, a held system is rolled for again">
          <campaign type="territory"/>
          <setting name="output" value="each-turn"/>
          <player name="Alex"/>
          <player name="Blair"/>
          <system name="Hoth" home="Alex"/>
          <system name="Endor" home="Blair"/>
          <system name="Naboo" owner="Alex" money="2" ore="2"/>
          <link from="Hoth" to="Naboo"/>
          <link from="Naboo" to="Endor"/>
          <output at="Naboo" money="8" ore="5"/>
          <resolve/>
          <expect claim="Alex.money=30 Alex.ore=27"/>
        </situation>
      </ruling>
      <ruling id="campaign:house/stock" title="Saving money and ore" source="house">
        <text>Players own nothing before the first income, which opens each turn. What they do not
          spend is saved, in one pool for all of their systems. They cannot spend more than they
          have.</text>
        <ask>does unspent money carry over to the next turn</ask>
        <ask>how much money do we start with</ask>
      </ruling>
    </rule>

    <rule id="campaign:territory/research" title="Research: better war units" topics="economy">
      <text>For each 250 money spent on research, a player chooses one: the war units that they
        produce have +1 attack, or have +1 defense.</text>
      <ask>what does R+D do</ask>
      <ruling id="campaign:house/instalments" title="Research is paid in instalments" source="house">
        <text>The price can be paid over many turns, and anything beyond it counts toward the next
          advance. Upgrades can be bought again and again, each for another 250.</text>
        <ask>do I have to pay 250 all at once</ask>
        <ask>can I research attack twice</ask>
        <situation id="campaign:s/upgrade-in-instalments"
                   title="The remainder is carried, and old units stay as they were">
          <campaign type="territory"/>
          <player name="Alex" money="260"/>
          <player name="Blair"/>
          <system name="Hoth" home="Alex"/>
          <system name="Endor" home="Blair"/>
          <system name="Naboo" money="8" ore="6"/>
          <link from="Hoth" to="Naboo"/>
          <link from="Naboo" to="Endor"/>
          <research player="Alex" money="200" for="attack"/>
          <expect claim="Alex.attack=5"/>
          <research player="Alex" money="60" for="attack"/>
          <expect claim="Alex.attack=6 Alex.upgrade-fund=10 Hoth.attack=15"/>
        </situation>
      </ruling>
      <ruling id="campaign:house/research-funds" title="Upgrades and range have separate funds"
              source="house" see="campaign:territory/range">
        <text>A payment goes toward the 250 for an upgrade or toward the 380 for range, not both. The
          player says which when paying.</text>
        <field name="Setting">research=separate (the default), or research=shared to count each
          payment toward both.</field>
        <ask>does research money count for both the 250 and the 380</ask>
        <situation id="campaign:s/shared-research"
                   title="With research=shared, 380 buys an upgrade and range">
          <campaign type="territory"/>
          <setting name="research" value="shared"/>
          <player name="Alex" money="380"/>
          <player name="Blair"/>
          <system name="Hoth" home="Alex"/>
          <system name="Endor" home="Blair"/>
          <system name="Naboo" money="8" ore="6"/>
          <link from="Hoth" to="Naboo"/>
          <link from="Naboo" to="Endor"/>
          <research player="Alex" money="380" for="defense"/>
          <expect claim="Alex.defense=5 Alex.range=2 Alex.upgrade-fund=130"/>
        </situation>
      </ruling>
      <ruling id="campaign:house/old-units" title="Research does not improve existing units"
              source="house">
        <text>Cheung speaks of the units that a player produces, so a war unit keeps the attack,
          defense and range that it was built with. Research never improves a base.</text>
        <field name="Setting">upgrades=new (the default), or upgrades=all to refit every war unit at
          once.</field>
        <ask>do my old war units get the upgrade</ask>
        <situation id="campaign:s/refitting" title="With upgrades=all, old units improve too">
          <campaign type="territory"/>
          <setting name="upgrades" value="all"/>
          <player name="Alex" money="250"/>
          <player name="Blair"/>
          <system name="Hoth" home="Alex"/>
          <system name="Endor" home="Blair"/>
          <system name="Naboo" money="8" ore="6"/>
          <link from="Hoth" to="Naboo"/>
          <link from="Naboo" to="Endor"/>
          <research player="Alex" money="250" for="attack"/>
          <expect claim="Hoth.attack=18"/>
        </situation>
      </ruling>
    </rule>
    <rule id="campaign:territory/range" title="Research: longer range" topics="economy movement">
      <text>For 380 money spent on research, the war units that a player produces can travel two
        systems.</text>
      <ask>how do I get faster war units</ask>
      <situation id="campaign:s/range-two" title="A new unit with range 2">
        <campaign type="territory"/>
        <player name="Alex" money="400" ore="40"/>
        <player name="Blair"/>
        <system name="Yavin" home="Alex"/>
        <system name="Kessel" home="Blair"/>
        <link from="Yavin" to="Kessel"/>
        <research player="Alex" for="range" money="380"/>
        <build player="Alex" piece="unit" at="Yavin"/>
        <expect fact="Alex.range" is="2"/>
        <expect fact="Alex.money" is="20"/>
      </situation>
      <ruling id="campaign:house/range-once" title="Range is bought only once" source="house">
        <text>Cheung's rule offers a choice but lists a single option. Range 2 is all that 380 money
          buys, and a player buys it once.</text>
        <ask>can I research range 3</ask>
      </ruling>
    </rule>

    <rule id="campaign:territory/infrastructure" title="Infrastructure" topics="economy">
      <text>Each time a player's spending adds up to another 150 money, one system yields either 10
        more money or 5 more ore each turn.</text>
      <ask>how do I increase a system's income</ask>
      <ruling id="campaign:house/infrastructure-fund" title="Infrastructure has its own fund"
              source="house">
        <text>Only money paid toward infrastructure counts for the 150. The price of war units and
          bases does not.</text>
        <field name="Setting">infrastructure=separate (the default), or infrastructure=building to
          count money spent on war units and bases too.</field>
        <ask>does buying units count toward the 150</ask>
        <situation id="campaign:s/building-counts"
                   title="With infrastructure=building, forces count toward the 150">
          <campaign type="territory"/>
          <setting name="infrastructure" value="building"/>
          <player name="Alex" money="10" ore="10"/>
          <player name="Blair"/>
          <system name="Hoth" home="Alex"/>
          <system name="Endor" home="Blair"/>
          <system name="Naboo" money="8" ore="6"/>
          <link from="Hoth" to="Naboo"/>
          <link from="Naboo" to="Endor"/>
          <build player="Alex" piece="base" at="Hoth"/>
          <expect claim="Hoth.bases=2 Alex.infrastructure-fund=20"/>
        </situation>
      </ruling>
      <ruling id="campaign:house/improvement" title="Which system is improved, and when"
              source="house">
        <text>On reaching 150, the player picks a system that they hold. It pays more from the next
          turn. A system can be improved repeatedly, and improvements stay with it if it changes
          hands.</text>
        <ask>when does infrastructure start paying</ask>
        <situation id="campaign:s/improving-a-system"
                   title="An improvement pays from the next turn">
          <campaign type="territory"/>
          <player name="Alex" money="140"/>
          <player name="Blair"/>
          <system name="Hoth" home="Alex"/>
          <system name="Endor" home="Blair"/>
          <system name="Naboo" money="8" ore="6"/>
          <link from="Hoth" to="Naboo"/>
          <link from="Naboo" to="Endor"/>
          <invest player="Alex" money="150"/>
          <expect illegal="yes" rule="campaign:house/improvement"/>
          <invest player="Alex" money="150" for="ore" at="Hoth"/>
          <expect claim="Alex.ore=10"/>
          <resolve/>
          <expect claim="Alex.ore=25"/>
        </situation>
      </ruling>
    </rule>
    <rule id="campaign:territory/forces" title="War units and system defense bases" topics="economy">
      <field name="War unit">Costs 10 money and 10 ore. Attack 5, defense 4.</field>
      <field name="System defense base (SDB)">Costs 20 money and 20 ore. Attack 5, defense 10.</field>
      <text>Each player begins with three war units, and with one base in their home system.</text>
      <ask>how much does a war unit cost</ask>
      <ask>what is an SDB</ask>
      <ruling id="campaign:house/placing" title="Where war units and bases appear" source="house">
        <text>The three starting units are at home. A new piece goes in any system that its builder
          holds, and a new unit may move in the same turn. A system holds any number of pieces. They
          cost no upkeep and cannot be sold back.</text>
        <ask>can a war unit move the turn it is built</ask>
        <ask>can I build away from my home system</ask>
      </ruling>
      <ruling id="campaign:house/bases-stay" title="Bases never move or attack" source="house">
        <text>A base stays where it was built, so its attack of 5 is never used.</text>
        <ask>can a system defense base attack</ask>
      </ruling>
    </rule>

    <rule id="campaign:territory/move" title="Moving war units" topics="movement"
          see="campaign:territory/range">
      <text>In a turn, a war unit can go to a system one step away.</text>
      <ask>how far can a war unit move</ask>
      <ruling id="campaign:house/passing-through" title="Range 2 passes only through your own system"
              source="house">
        <text>A unit with range 2 must stop in the first system that its player does not hold.</text>
        <ask>can I jump over a neutral system</ask>
      </ruling>
    </rule>
    <rule id="campaign:territory/simultaneous" title="Moves and combats are simultaneous"
          topics="movement combat">
      <text>All players move at the same time, and all of a turn's combats count as happening
        together.</text>
      <ask>who moves first in a strategic turn</ask>
      <situation id="campaign:s/leaving-home" title="Units that leave do not defend">
        <campaign type="territory"/>
        <player name="Alex"/>
        <player name="Blair"/>
        <system name="Yavin" home="Alex"/>
        <system name="Kessel" home="Blair"/>
        <system name="Hoth" money="4" ore="3" owner="Blair"/>
        <link from="Yavin" to="Kessel"/>
        <link from="Kessel" to="Hoth"/>
        <move player="Alex" from="Yavin" to="Kessel" count="3"/>
        <move player="Blair" from="Kessel" to="Hoth" count="3"/>
        <reveal/>
        <battle at="Kessel" winner="Blair" cards="20"/>
        <resolve/>
        <choose option="100"/>
        <expect fact="Kessel.owner" is="Alex"/>
        <expect fact="Hoth.units" is="3"/>
      </situation>
      <ruling id="campaign:house/secret-orders" title="Secret orders" source="house">
        <text>Each player gives orders in secret, and they are all carried out at once. Two fleets
          that trade places pass each other with no fight, and a unit that has left a system does not
          defend it.</text>
        <ask>two fleets attack each other's systems at the same time</ask>
        <situation id="campaign:s/fleets-pass" title="Fleets that swap systems do not meet">
          <campaign type="territory"/>
          <player name="Alex"/>
          <player name="Blair"/>
          <system name="Hoth" home="Alex"/>
          <system name="Endor" home="Blair"/>
          <link from="Hoth" to="Endor"/>
          <move player="Alex" from="Hoth" to="Endor"/>
          <move player="Blair" from="Endor" to="Hoth"/>
          <reveal/>
          <battle at="Hoth" winner="Alex" cards="0"/>
          <battle at="Endor" winner="Alex" cards="0"/>
          <roll at="Hoth" percent="100"/>
          <roll at="Endor" percent="100"/>
          <resolve/>
          <expect claim="Hoth.owner=Blair Endor.owner=Alex Alex.units=3 Blair.units=3"/>
        </situation>
      </ruling>
    </rule>

    <rule id="campaign:territory/challenge" title="Challenges" topics="combat">
      <text>War units that reach a system which their player does not own make a challenge
        there.</text>
      <ask>when does a challenge happen</ask>
      <ruling id="campaign:house/totals" title="Adding up attack and defense" source="house">
        <text>The attack is the sum for all of the player's arriving units. The defense is the sum
          for all the units and bases in the system.</text>
        <ask>do war units fight one at a time or together</ask>
      </ruling>
      <ruling id="campaign:house/several-attackers" title="Several attackers at one system"
              source="house">
        <text>Measure each attacker alone against the same starting defense. If a player owns the
          system, each attacker plays their own card game against that player.</text>
        <item>Attackers who fall short are destroyed.</item>
        <item>Of those who succeed, the highest total takes the system, and the rest go back.</item>
        <item>If the highest total is shared, those who succeeded all go back and the system does not
          change hands.</item>
        <ask>two players attack the same system</ask>
        <situation id="campaign:s/level-attackers" title="Two equal attackers both go back">
          <campaign type="territory"/>
          <player name="Alex"/>
          <player name="Blair"/>
          <system name="Hoth" home="Alex"/>
          <system name="Endor" home="Blair"/>
          <system name="Naboo" money="8" ore="6"/>
          <link from="Hoth" to="Naboo"/>
          <link from="Naboo" to="Endor"/>
          <move player="Alex" from="Hoth" to="Naboo"/>
          <move player="Blair" from="Endor" to="Naboo"/>
          <reveal/>
          <resolve/>
          <expect claim="Naboo.owner=neutral Hoth.units=3 Endor.units=3"/>
        </situation>
        <situation id="campaign:s/strongest-attacker"
                   title="The strongest successful attacker takes the system">
          <campaign type="territory"/>
          <player name="Alex"/>
          <player name="Blair"/>
          <system name="Hoth" home="Alex"/>
          <system name="Endor" home="Blair"/>
          <system name="Naboo" money="8" ore="6"/>
          <link from="Hoth" to="Naboo"/>
          <link from="Naboo" to="Endor"/>
          <build player="Blair" piece="unit" at="Endor"/>
          <move player="Alex" from="Hoth" to="Naboo"/>
          <move player="Blair" from="Endor" to="Naboo"/>
          <reveal/>
          <roll at="Naboo" percent="50"/>
          <resolve/>
          <expect claim="Naboo.owner=Blair Naboo.units=4 Hoth.units=3"/>
        </situation>
      </ruling>
    </rule>
    <rule id="campaign:territory/neutral" title="Neutral systems" topics="combat">
      <text>A neutral system is guarded by one base (attack 5, defense 10). Overcome it, and the
        system is yours.</text>
      <ask>how many war units do I need to take a neutral system</ask>
      <situation id="campaign:s/take-a-neutral" title="Three units take a neutral system">
        <campaign type="territory"/>
        <player name="Alex"/>
        <player name="Blair"/>
        <system name="Yavin" home="Alex"/>
        <system name="Kessel" home="Blair"/>
        <system name="Hoth" money="7" ore="4"/>
        <link from="Yavin" to="Hoth"/>
        <link from="Hoth" to="Kessel"/>
        <move player="Alex" from="Yavin" to="Hoth" count="3"/>
        <reveal/>
        <resolve/>
        <choose option="60"/>
        <expect fact="Hoth.owner" is="Alex"/>
        <expect fact="Hoth.bases" is="0"/>
        <expect fact="Hoth.money" is="4"/>
        <expect fact="Hoth.ore" is="2"/>
      </situation>
      <ruling id="campaign:house/neutral" title="No card game against a neutral" source="house">
        <text>Nobody plays cards for a neutral system: the attack just has to be more than 10. After
          a failed attack, the base is back at full strength.</text>
        <example>Two basic units make 10, which only ties. Three make 15 and win.</example>
        <ask>who plays the deck for a neutral system</ask>
      </ruling>
    </rule>
    <rule id="campaign:territory/card-game" title="The card-game bonus" topics="combat">
      <text>A challenge at another player's system calls for a game of the CCG with 60-card decks.
        Its winner divides the cards left in their Reserve Deck by 6, and adds the result to their
        attack or their defense, whichever they are using.</text>
      <ask>what do I get for winning the tactical game</ask>
      <situation id="campaign:s/bonus-makes-a-tie" title="Six cards make a tie">
        <campaign type="territory"/>
        <player name="Alex"/>
        <player name="Blair"/>
        <system name="Yavin" home="Alex"/>
        <system name="Kessel" home="Blair"/>
        <system name="Hoth" money="4" ore="3" owner="Blair" bases="1"/>
        <link from="Yavin" to="Hoth"/>
        <link from="Hoth" to="Kessel"/>
        <units player="Blair" at="Hoth" count="1"/>
        <move player="Alex" from="Yavin" to="Hoth" count="3"/>
        <reveal/>
        <battle at="Hoth" winner="Blair" cards="6"/>
        <resolve/>
        <expect fact="Hoth.owner" is="Blair"/>
        <expect fact="Yavin.units" is="3"/>
      </situation>
      <ruling id="campaign:house/empty-system" title="An empty system is still defended"
              source="house">
        <text>A system counts as occupied whenever a player owns it, so the card game is played even
          if no piece is there. The defense is then 0, plus the bonus if the owner wins.</text>
        <ask>do we play a game if the system has no units</ask>
      </ruling>
      <ruling id="campaign:house/exact-bonus" title="The bonus is not rounded" source="house">
        <text>Keep the fraction, for attacker and defender alike. It is easiest to compare in sixths:
          six times the strength, plus the cards.</text>
        <example>Three units (15) attack a base and a unit (14). A defender who wins with 6 cards in
          Reserve Deck ties, and with 7 wins.</example>
        <field name="Setting">bonus=exact (the default), or bonus=whole to drop the fraction on both
          sides.</field>
        <ask>do we round the reserve deck divided by 6</ask>
        <situation id="campaign:s/seventh-card" title="The seventh card turns a tie into a defeat">
          <campaign type="territory"/>
          <player name="Alex"/>
          <player name="Blair"/>
          <system name="Hoth" home="Alex"/>
          <system name="Endor" home="Blair"/>
          <system name="Naboo" owner="Blair" money="8" ore="6" bases="1"/>
          <link from="Hoth" to="Naboo"/>
          <link from="Naboo" to="Endor"/>
          <units player="Blair" at="Naboo" count="1"/>
          <move player="Alex" from="Hoth" to="Naboo"/>
          <reveal/>
          <battle at="Naboo" winner="Blair" cards="7"/>
          <resolve/>
          <expect claim="Naboo.owner=Blair Alex.units=0"/>
        </situation>
        <situation id="campaign:s/whole-bonus"
                   title="With bonus=whole, seven cards still only tie">
          <campaign type="territory"/>
          <setting name="bonus" value="whole"/>
          <player name="Alex"/>
          <player name="Blair"/>
          <system name="Hoth" home="Alex"/>
          <system name="Endor" home="Blair"/>
          <system name="Naboo" owner="Blair" money="8" ore="6" bases="1"/>
          <link from="Hoth" to="Naboo"/>
          <link from="Naboo" to="Endor"/>
          <units player="Blair" at="Naboo" count="1"/>
          <move player="Alex" from="Hoth" to="Naboo"/>
          <reveal/>
          <battle at="Naboo" winner="Blair" cards="7"/>
          <resolve/>
          <expect claim="Naboo.owner=Blair Hoth.units=3"/>
        </situation>
      </ruling>
      <ruling id="campaign:house/reserve-only" title="Only the Reserve Deck counts for the bonus"
              source="house">
        <text>Count the Reserve Deck as it lies when the game ends, with no recirculating. Force Pile
          and Used Pile add nothing, so the bonus can be 0.</text>
        <field name="Setting">count=reserve (the default), or count=life-force to count all three
          piles.</field>
        <ask>does the used pile count for the campaign bonus</ask>
      </ruling>
      <ruling id="campaign:house/bonus-once" title="The bonus is added once" source="house">
        <text>It goes on the winner's total, not on each unit, and lasts for this combat only. A
          player can win the card game and still lose the combat.</text>
        <ask>I won the card game but lost the system</ask>
        <situation id="campaign:s/game-won-system-lost"
                   title="The card game's winner can still lose the system">
          <campaign type="territory"/>
          <player name="Alex"/>
          <player name="Blair"/>
          <system name="Hoth" home="Alex"/>
          <system name="Endor" home="Blair"/>
          <system name="Naboo" owner="Blair" money="8" ore="6" bases="1"/>
          <link from="Hoth" to="Naboo"/>
          <link from="Naboo" to="Endor"/>
          <units player="Blair" at="Naboo" count="1"/>
          <move player="Alex" from="Hoth" to="Naboo"/>
          <reveal/>
          <battle at="Naboo" winner="Blair" cards="5"/>
          <roll at="Naboo" percent="75"/>
          <resolve/>
          <expect claim="Naboo.owner=Alex Naboo.bases=0 Naboo.money=6 Naboo.ore=4"/>
        </situation>
      </ruling>
    </rule>
    <rule id="campaign:territory/resolve" title="Resolving a challenge" topics="combat">
      <text>If attack is higher than defense, the system changes hands and all of its bases are
        eliminated. If defense is higher, the defender keeps it and the attackers are
        destroyed.</text>
      <note>The sentence on what a successful defense destroys is cut short in the original. That it
        means the attackers is our reading.</note>
      <ask>who wins a strategic combat</ask>
      <ruling id="campaign:house/ties" title="Attack equal to defense" source="house">
        <text>The defender keeps the system and neither side loses a piece. The attacking units
          return to where they set out from; if that system has fallen, they are destroyed.</text>
        <field name="Setting">ties=return (the default), or ties=defender to treat a tie as a
          successful defense.</field>
        <ask>what happens when attack and defense are tied</ask>
        <situation id="campaign:s/tie-destroys"
                   title="With ties=defender, tied attackers are lost">
          <campaign type="territory"/>
          <setting name="ties" value="defender"/>
          <player name="Alex"/>
          <player name="Blair"/>
          <system name="Hoth" home="Alex"/>
          <system name="Endor" home="Blair"/>
          <system name="Naboo" money="8" ore="6"/>
          <link from="Hoth" to="Naboo"/>
          <link from="Naboo" to="Endor"/>
          <move player="Alex" from="Hoth" to="Naboo" count="2"/>
          <reveal/>
          <resolve/>
          <expect claim="Naboo.owner=neutral Alex.units=1"/>
        </situation>
      </ruling>
      <ruling id="campaign:house/losses" title="What each side loses in a challenge" source="house">
        <text>A beaten attacker loses every unit that attacked. A beaten defender loses the war units
          in the system along with the bases. The winning side loses nothing.</text>
        <ask>can defending war units retreat</ask>
      </ruling>
    </rule>
    <rule id="campaign:territory/damage" title="A captured system's output" topics="combat economy">
      <text>After a successful attack, percentile dice decide how much of the system's money and ore
        production survives.</text>
      <ask>what is the percentile roll for</ask>
      <ruling id="campaign:house/percentile" title="Reading the percentile roll" source="house">
        <text>Roll once, from 1 to 100, reading 00 as 100. The system keeps that percentage of its
          money and of its ore, improvements included, rounded down. The loss is permanent and can
          leave 0. Roll for every capture, even of a neutral system.</text>
        <field name="Setting">damage=one-roll (the default), or damage=two-rolls to roll for money and
          then for ore.</field>
        <ask>do I roll percentile dice for a neutral system</ask>
        <ask>does a captured system's production recover</ask>
        <situation id="campaign:s/two-damage-rolls"
                   title="With damage=two-rolls, money and ore suffer separately">
          <campaign type="territory"/>
          <setting name="damage" value="two-rolls"/>
          <player name="Alex"/>
          <player name="Blair"/>
          <system name="Hoth" home="Alex"/>
          <system name="Endor" home="Blair"/>
          <system name="Naboo" money="8" ore="6"/>
          <link from="Hoth" to="Naboo"/>
          <link from="Naboo" to="Endor"/>
          <move player="Alex" from="Hoth" to="Naboo"/>
          <reveal/>
          <roll at="Naboo" percent="25" ore-percent="0"/>
          <resolve/>
          <expect claim="Naboo.money=2 Naboo.ore=6"/>
        </situation>
      </ruling>
      <ruling id="campaign:house/losing-home" title="Losing your home, or every system" source="house">
        <text>A home falls like any other system, and its player keeps their saved money and ore. A
          player who holds no system once the turn's combats are over is out.</text>
        <ask>am I eliminated if my home world is captured</ask>
      </ruling>
    </rule>

    <rule id="campaign:territory/victory" title="Winning a territory campaign">
      <text>Play goes on, turn after turn, until one player controls 70% of the systems.</text>
      <ask>how many systems do I need to win</ask>
      <ruling id="campaign:house/seventy-percent" title="Counting the 70%" source="house">
        <text>Check after all of a turn's combats. A player needs at least 70% of all the systems on
          the map, counting neutral ones. The last player left in the campaign wins too.</text>
        <example>It takes 7 systems of 10, 9 of 12 and 23 of 32.</example>
        <ask>do neutral systems count toward the 70 percent</ask>
      </ruling>
      <ruling id="campaign:house/turn-limit" title="An optional turn limit" source="house">
        <text>The group may agree on a last turn. After it, the player with the most systems wins,
          and a tie goes to the greater income (money and ore together). If that is level too, the
          campaign is drawn.</text>
        <field name="Setting">turns=N; there is no limit by default.</field>
        <ask>our territory campaign never ends</ask>
        <situation id="campaign:s/level-on-systems"
                   title="At the turn limit, income separates players who hold as many systems">
          <campaign type="territory"/>
          <setting name="turns" value="1"/>
          <player name="Alex"/>
          <player name="Blair" money="140"/>
          <system name="Hoth" home="Alex"/>
          <system name="Endor" home="Blair"/>
          <system name="Naboo" money="8" ore="6"/>
          <link from="Hoth" to="Naboo"/>
          <link from="Naboo" to="Endor"/>
          <invest player="Blair" money="150" for="money" at="Endor"/>
          <resolve/>
          <expect claim="campaign.winner=Blair"/>
        </situation>
      </ruling>
    </rule>
  </rule>
</entries>
