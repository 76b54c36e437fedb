<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="faq">
  <ruling id="swccg:faq/p1" title="What presence is" topics="presence" status="superseded"
          see="swccg:control/presence">
    <text>Today presence comes from total ability of 1 or more, and also from a card with the
      Presence icon. Inactive cards and undercover spies give none, whatever their ability.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 25, 42-43</field>
    <formerly era="1996">Presence meant ability of 1 or more at a location, and nothing else gave
      it.</formerly>
    <ask>what is presence</ask>
    <situation id="swccg:s/presence-from-ability-or-icon"
               title="A trooper at one site, and a battle droid (a later card) at the next">
      <turn player="dark" phase="control"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="trooper" card="Rebel Trooper" at="eisley"/>
      <location id="cantina" player="light" card="Tatooine: Cantina"/>
      <place id="bdroid" card="Battle Droid Pilot" at="cantina"/>
      <expect claim="eisley.light-presence=yes cantina.dark-ability=0" era="today 1996"/>
      <expect claim="cantina.dark-presence=yes" era="today"/>
      <expect claim="cantina.dark-presence=no" era="1996"/>
      <drain at="cantina"/>
      <expect illegal="yes" rule="swccg:control/presence" era="1996"/>
      <expect claim="game.stack=1" era="today"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/p2" title="Droids and presence" topics="presence" status="superseded"
          see="swccg:control/presence swccg:control/may-drain">
    <text>Today an ordinary droid gives no presence, but one with the Presence icon does. Some
      others can drain or battle because their text says so.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 41, 43, 58</field>
    <formerly era="1996">A droid has no ability, so it never gave presence.</formerly>
    <ask>can a droid control a site</ask>
    <situation id="swccg:s/droid-cannot-drain"
               title="An ordinary droid cannot drain; one with the Presence icon has presence">
      <turn player="light" phase="control"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="cz" card="CZ-3" at="eisley"/>
      <location id="cantina" player="light" card="Tatooine: Cantina"/>
      <place id="bdroid" card="Battle Droid Pilot" at="cantina"/>
      <drain at="eisley"/>
      <expect illegal="yes" rule="swccg:control/presence" era="today 1996"/>
      <expect claim="eisley.control=none" era="today 1996"/>
      <expect claim="cantina.control=dark" era="today"/>
      <expect claim="cantina.control=none" era="1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/p3" title="Two Banthas in the Cantina" topics="presence"
          status="superseded" see="swccg:timing/where-cards-exist">
    <text>Today a Bantha, being a vehicle, cannot deploy or move to a site that is not exterior, and is
      lost if found at one. At an exterior site the two halves of ability do make presence.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 23-24, 43</field>
    <formerly era="1996">A pair of Banthas gave presence at interior sites such as the
      Cantina.</formerly>
    <ask>do two banthas have presence</ask>
    <card>Bantha</card>
    <card>Tatooine: Cantina</card>
    <situation id="swccg:s/banthas-in-the-cantina"
               title="Two Banthas stand in Mos Eisley, and a third is deployed to the Cantina">
      <turn player="dark" phase="deploy"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10" force="2"/>
      <location id="cantina" player="light" card="Tatooine: Cantina"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="bantha1" card="Bantha" at="eisley"/>
      <place id="bantha2" card="Bantha" at="eisley"/>
      <hand id="bantha3" card="Bantha"/>
      <expect claim="eisley.dark-ability=1 eisley.control=dark" era="today 1996"/>
      <deploy card="bantha3" to="cantina"/>
      <expect illegal="yes" rule="swccg:timing/where-cards-exist" era="today"/>
      <continue/>
      <expect claim="bantha3.zone=hand" era="today"/>
      <expect claim="bantha3.at=cantina" era="1996"/>
    </situation>
    <situation id="swccg:s/banthas-give-presence-1996"
               title="In 1996 two Banthas hold the Cantina" era="1996">
      <turn player="dark" phase="control"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10"/>
      <location id="cantina" player="light" card="Tatooine: Cantina"/>
      <place id="bantha1" card="Bantha" at="cantina"/>
      <place id="bantha2" card="Bantha" at="cantina"/>
      <expect claim="cantina.dark-presence=yes" era="1996"/>
      <drain at="cantina"/>
      <continue/>
      <choose option="reserve"/>
      <choose option="reserve"/>
      <expect claim="light.lost=2" era="1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/p4" title="Passengers and permanent pilots give presence"
          topics="presence" see="swccg:control/presence">
    <text>A character with ability gives presence from inside a ship, even as a passenger on one
      that nobody is flying. A permanent pilot gives it too.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 43-44</field>
    <ask>passenger on an unpiloted ship presence</ask>
    <situation id="swccg:s/passenger-on-a-drifting-ship"
               title="Leesub rides in Gold 5, which nobody flies">
      <turn player="light" phase="control"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10"/>
      <location id="kessel" player="light" card="Kessel"/>
      <place id="gold" card="Gold 5" at="kessel"/>
      <place id="leesub" card="Leesub Sirln" at="gold"/>
      <location id="dantooine" player="dark" card="Dantooine"/>
      <place id="tie" card="TIE Fighter" at="dantooine"/>
      <expect claim="gold.power=0 leesub.role=passenger kessel.control=light dantooine.control=dark" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/p5" title="Affect Mind can remove presence" topics="presence"
          see="swccg:values/totals">
    <text>Affect Mind can bring total ability at a location below 1, which ends presence there. It
      lowers the total, and not the ability of any one card.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 29, 43</field>
    <ask>affect mind against a lone stormtrooper</ask>
    <card>Affect Mind</card>
    <situation id="swccg:s/affect-mind-ends-presence" title="Affect Mind against two Stormtroopers">
      <turn player="light" phase="deploy"/>
      <player id="light" reserve="10" force="1"/>
      <player id="dark" reserve="10"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="obiwan" card="Obi-Wan Kenobi" at="eisley"/>
      <place id="storm1" card="Stormtrooper" at="eisley"/>
      <place id="storm2" card="Stormtrooper" at="eisley"/>
      <hand id="mind" card="Affect Mind"/>
      <expect claim="eisley.dark-ability=2 eisley.control=none" era="today 1996"/>
      <deploy card="mind" to="obiwan"/>
      <resolve/>
      <expect claim="eisley.dark-ability=0 eisley.control=light storm1.ability=1" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/p6" title="What &quot;present&quot; means" topics="presence"
          status="superseded" see="swccg:control/present">
    <text>Today a card is present at a location only if it is physically there and not inside a
      starship,
      enclosed vehicle or prison. The FAQ's own example holds: a droid, a Laser Projector and a Lift
      Tube standing in a docking bay are all present, whoever owns them. Anyone inside the Lift Tube
      is not.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 43-45</field>
    <formerly era="1996">Any card or attribute in a place was present there, with or without
      ability.</formerly>
    <note>The FAQ has no example of a rider in an enclosed vehicle. The core's 1996 era treats one
      as present, like a pilot.</note>
    <ask>what does present mean</ask>
    <card>Laser Projector</card>
    <card>Lift Tube</card>
    <situation id="swccg:s/present-in-the-docking-bay"
               title="A droid, a Laser Projector and a Lift Tube with a rider">
      <turn player="dark" phase="control"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10"/>
      <location id="bay327" player="light" card="Death Star: Docking Bay 327"/>
      <place id="cz" card="CZ-3" at="bay327"/>
      <place id="projector" card="Laser Projector" at="bay327"/>
      <place id="dtube" player="dark" card="Lift Tube" at="bay327"/>
      <place id="storm" card="Stormtrooper" at="dtube"/>
      <expect claim="cz.present=yes projector.present=yes dtube.present=yes" era="today 1996"/>
      <expect claim="storm.present=no storm.present-at=dtube" era="today"/>
      <expect claim="storm.present=yes" era="1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/p7" title="Present on the Falcon" topics="presence"
          see="swccg:control/present">
    <text>A ship is a place where cards can be present. Its crew, and the gear that they carry, are
      present aboard it.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 43, 45</field>
    <ask>are characters present on a starship</ask>
    <card>Millennium Falcon</card>
    <situation id="swccg:s/present-on-the-falcon" title="The crew of the Falcon, and a blaster">
      <turn player="light" phase="control"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10"/>
      <location id="kessel" player="light" card="Kessel"/>
      <place id="falcon" card="Millennium Falcon" at="kessel"/>
      <place id="han" card="Han Solo" at="falcon"/>
      <place id="blaster" card="Blaster" at="han"/>
      <place id="leesub" card="Leesub Sirln" at="falcon"/>
      <expect claim="han.present-at=falcon blaster.present-at=falcon leesub.present-at=falcon falcon.present-at=kessel" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/p8" title="Present in two places" topics="presence" status="superseded"
          see="swccg:control/present">
    <text>Today no card is present in two places. A pilot is present aboard the ship, and is merely
      at the system.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">p. 43</field>
    <formerly era="1996">A pilot was present on the ship and at its system alike, and players were
      to sort out each case by common sense.</formerly>
    <ask>can a card be present in two places</ask>
    <situation id="swccg:s/pilot-in-two-places"
               title="Is Luke, flying Gold 5, present at the system?">
      <turn player="light" phase="control"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10"/>
      <location id="tatooine" player="light" card="Tatooine"/>
      <place id="gold" card="Gold 5" at="tatooine"/>
      <place id="luke" card="Luke Skywalker" at="gold"/>
      <expect claim="luke.at=tatooine luke.present-at=gold" era="today 1996"/>
      <expect claim="luke.present=no" era="today"/>
      <expect claim="luke.present=yes" era="1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/p9" title="Physical Choke from inside a ship" topics="presence"
          status="superseded" see="swccg:control/present-with">
    <text>Today Vader cannot choke anyone from inside a ship. That use of Physical Choke needs a
      Dark Jedi present at the battle, and a victim present too, and nobody aboard a ship is. The
      card's other use, on a Rebel Trooper, needs no Dark Jedi.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 43, 45</field>
    <formerly era="1996">Vader, aboard a ship, could choke a character on the same ship but nobody
      on another.</formerly>
    <note>Today's answer applies the general rules to the card's text. No ruling on this very case
      was found.</note>
    <ask>can vader choke in a space battle</ask>
    <card>Rebel Trooper</card>
    <card>Darth Vader</card>
    <card>Physical Choke</card>
    <situation id="swccg:s/choke-across-space"
               title="Vader wins a space battle and tries to choke the pilot of another ship">
      <turn player="dark" phase="battle"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10" force="2" destiny="3,6"/>
      <location id="kessel" player="light" card="Kessel"/>
      <place id="destroyer" card="Imperial-Class Star Destroyer" at="kessel"/>
      <place id="vader" card="Darth Vader" at="destroyer"/>
      <place id="gold" card="Gold 5" at="kessel"/>
      <place id="rpilot" card="Rebel Pilot" at="gold"/>
      <hand id="choke" card="Physical Choke"/>
      <battle at="kessel"/>
      <continue to="outcome"/>
      <choose option="draw"/>
      <pass player="light"/>
      <play card="choke" target="rpilot"/>
      <expect illegal="yes" rule="swccg:control/present" era="today"/>
      <expect illegal="yes" rule="swccg:faq/p8" era="1996"/>
      <expect claim="rpilot.zone=table" era="today 1996"/>
      <expect claim="vader.present=no" era="today"/>
      <expect claim="vader.present=yes" era="1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/p10" title="Dark Jedi Presence in space" topics="presence"
          status="superseded" see="swccg:control/present">
    <text>Today Dark Jedi Presence cannot be played for a Vader who is aboard a ship, because he is
      present on the ship and not at the system. The rulebook gives the same answer for Vader inside
      a walker.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">p. 45</field>
    <formerly era="1996">With Vader piloting, though not as a passenger, the card worked for the
      other pilots at the system.</formerly>
    <ask>dark jedi presence while piloting</ask>
    <card>Darth Vader</card>
    <card>Dark Jedi Presence</card>
    <situation id="swccg:s/dark-jedi-presence-in-space"
               title="Dark Jedi Presence while Vader pilots a Star Destroyer">
      <turn player="dark" phase="battle"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10" force="2"/>
      <location id="kessel" player="light" card="Kessel"/>
      <place id="destroyer" card="Imperial-Class Star Destroyer" at="kessel"/>
      <place id="vader" card="Darth Vader" at="destroyer"/>
      <place id="tarkin" card="Grand Moff Tarkin" at="destroyer"/>
      <place id="xwing" card="X-wing" at="kessel"/>
      <hand id="dpresence" card="Dark Jedi Presence"/>
      <battle at="kessel"/>
      <continue to="weapons"/>
      <play card="dpresence" target="vader"/>
      <expect illegal="yes" rule="swccg:control/present" era="today"/>
      <expect claim="dpresence.zone=stack dark.force=0" era="1996"/>
    </situation>
    <situation id="swccg:s/dark-jedi-passenger" title="The same with Vader as a passenger">
      <turn player="dark" phase="battle"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10" force="2"/>
      <location id="kessel" player="light" card="Kessel"/>
      <place id="destroyer" card="Imperial-Class Star Destroyer" at="kessel"/>
      <place id="vader" card="Darth Vader" at="destroyer" as="passenger"/>
      <place id="tarkin" card="Grand Moff Tarkin" at="destroyer"/>
      <place id="xwing" card="X-wing" at="kessel"/>
      <hand id="dpresence" card="Dark Jedi Presence"/>
      <battle at="kessel"/>
      <continue to="weapons"/>
      <play card="dpresence" target="vader"/>
      <expect illegal="yes" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/p11" title="Pilots and astromechs at a system" topics="presence"
          status="superseded" see="swccg:control/present">
    <text>Today only the ship is present at the system. Those aboard are present on the ship.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">p. 43</field>
    <formerly era="1996">Pilots and astromechs counted as present at the system.</formerly>
    <ask>is an astromech present at the system</ask>
    <situation id="swccg:s/astromech-at-a-system"
               title="A pilot, an astromech and a passenger aboard Gold 5">
      <turn player="light" phase="control"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10"/>
      <location id="kessel" player="light" card="Kessel"/>
      <place id="gold" card="Gold 5" at="kessel"/>
      <place id="luke" card="Luke Skywalker" at="gold"/>
      <place id="artoo" card="R2-X2" at="gold"/>
      <place id="leesub" card="Leesub Sirln" at="gold"/>
      <expect claim="gold.present=yes leesub.present=no" era="today 1996"/>
      <expect claim="luke.present=no artoo.present=no" era="today"/>
      <expect claim="luke.present=yes artoo.present=yes" era="1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/p12" title="Passengers in a space battle" topics="presence battles"
          status="superseded" see="swccg:battle/participating swccg:battle/destiny">
    <text>Today everyone aboard is in the battle, though none is present at the system. A
      passenger's text
      works and a passenger can be forfeited, but their ability does not count toward battle
      destiny.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 33, 54, 56, 60</field>
    <formerly era="1996">A passenger who was not an astromech was not present in a space battle, and
      could use no text there except text about starships.</formerly>
    <ask>does a passenger's game text work in battle</ask>
    <situation id="swccg:s/vader-as-passenger"
               title="Vader is a passenger when Dark draws a battle destiny of 2">
      <turn player="dark" phase="battle"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10" force="1" destiny="2"/>
      <location id="kessel" player="light" card="Kessel"/>
      <place id="destroyer" card="Imperial-Class Star Destroyer" at="kessel"/>
      <place id="tarkin" card="Grand Moff Tarkin" at="destroyer"/>
      <place id="vader" card="Darth Vader" at="destroyer" as="passenger"/>
      <place id="xwing" card="X-wing" at="kessel"/>
      <battle at="kessel"/>
      <continue to="totals"/>
      <choose option="draw"/>
      <expect claim="vader.battling=yes vader.present=no" era="today 1996"/>
      <expect claim="dark.destiny=3" era="today"/>
      <expect claim="dark.destiny=2" era="1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/p13" title="Vehicles at interior sites" topics="presence"
          status="superseded" see="swccg:timing/where-cards-exist">
    <text>Today a vehicle cannot be at a site unless it is exterior, as a docking bay also is. Lift
      Tubes
      are the exception, and keep to interior mobile sites.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 23-24</field>
    <formerly era="1996">A vehicle, creature vehicles included, could be at an interior site, where
      it was present for some purposes but not for combat.</formerly>
    <ask>can a landspeeder be in the cantina</ask>
    <card>Lift Tube</card>
    <situation id="swccg:s/speeder-into-the-cantina"
               title="Luke drives his landspeeder at the Cantina's door">
      <turn player="light" phase="move"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="speeder" card="Luke's X-34 Landspeeder" at="eisley"/>
      <place id="luke" card="Luke Skywalker" at="speeder"/>
      <location id="cantina" player="light" card="Tatooine: Cantina"/>
      <move card="speeder" to="cantina"/>
      <expect illegal="yes" rule="swccg:timing/where-cards-exist" era="today"/>
      <continue/>
      <expect claim="speeder.at=eisley" era="today"/>
      <expect claim="speeder.at=cantina speeder.present=yes" era="1996"/>
    </situation>
    <situation id="swccg:s/speeder-out-of-combat-1996"
               title="In 1996 a vehicle indoors adds nothing to a battle" era="1996">
      <turn player="dark" phase="battle"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10" force="1"/>
      <location id="cantina" player="light" card="Tatooine: Cantina"/>
      <place id="speeder" card="Luke's X-34 Landspeeder" at="cantina"/>
      <place id="trooper" card="Rebel Trooper" at="speeder"/>
      <place id="storm" card="Stormtrooper" at="cantina"/>
      <battle at="cantina"/>
      <continue to="weapons"/>
      <expect claim="speeder.present=yes speeder.battling=no" era="1996"/>
      <continue/>
      <expect claim="light.power=1" era="1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/p14" title="A card under a Barrier" topics="presence battles"
          see="swccg:battle/cannot-battle swccg:battle/excluded">
    <text>A card stopped by a Barrier is still at its location, and present, but is out of combat.
      In today's terms it cannot supply the presence for a battle. If one starts anyway, the card is
      excluded, and it and all that is on it are inactive until that battle ends.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 60-61</field>
    <ask>does a barriered character count in battle</ask>
    <card>Rebel Barrier</card>
    <card>Imperial Barrier</card>
    <situation id="swccg:s/barrier-keeps-vader-out"
               title="Vader is deployed, meets Rebel Barrier, and Dark battles anyway">
      <turn player="dark" phase="deploy"/>
      <player id="light" reserve="10" force="1"/>
      <player id="dark" reserve="10" force="7"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="storm" card="Stormtrooper" at="eisley"/>
      <place id="trooper" card="Rebel Trooper" at="eisley"/>
      <hand id="vader" card="Darth Vader"/>
      <hand id="rbarrier" card="Rebel Barrier"/>
      <deploy card="vader" to="eisley"/>
      <continue to="deployed"/>
      <play card="rbarrier"/>
      <continue/>
      <expect claim="vader.present=yes eisley.dark-ability=7" era="today 1996"/>
      <continue to="phase"/>
      <battle at="eisley"/>
      <expect claim="vader.battling=no" era="today 1996"/>
      <continue/>
      <expect claim="dark.power=1 dark.draws=0 battle.winner=none vader.present=yes" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/p15" title="Sleeping characters" topics="presence"
          see="swccg:control/presence">
    <text>Dark Hours sets a sleeper's ability to 0. The character is still present, but gives no
      presence.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 43</field>
    <ask>does a sleeping character have presence</ask>
    <card>Dark Hours</card>
    <situation id="swccg:s/asleep-at-the-farm" title="Dark Hours puts Han to sleep">
      <turn player="dark" phase="deploy"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10" destiny="4"/>
      <location id="tatooine" player="light" card="Tatooine"/>
      <place id="nightfall" card="Nightfall" at="tatooine"/>
      <location id="farm" player="light" card="Tatooine: Lars' Moisture Farm"/>
      <place id="han" card="Han Solo" at="farm"/>
      <hand id="hours" card="Dark Hours"/>
      <deploy card="hours" to="farm"/>
      <continue/>
      <expect claim="han.ability=0 han.power=0 han.present=yes farm.light-presence=no" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/p16" title="Presence against present" topics="presence"
          see="swccg:control/presence swccg:control/present swccg:control/prepositions">
    <text>Presence is something a player has at a location; present is something a card is. A lone
      droid is present at a site where its player has no presence. Today's rules add a looser third
      relation, "at" or "with".</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 44</field>
    <ask>difference between presence and present</ask>
    <situation id="swccg:s/present-without-presence"
               title="A droid and a Laser Projector, with no presence on either side">
      <turn player="dark" phase="control"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10"/>
      <location id="bay327" player="light" card="Death Star: Docking Bay 327"/>
      <place id="cz" card="CZ-3" at="bay327"/>
      <place id="projector" card="Laser Projector" at="bay327"/>
      <expect claim="cz.present=yes projector.present=yes bay327.light-presence=no bay327.dark-presence=no" era="today 1996"/>
    </situation>
  </ruling>
</entries>
