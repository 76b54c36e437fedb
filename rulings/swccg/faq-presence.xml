<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="faq">
  <ruling id="swccg:faq/p1" title="What presence is" topics="presence" status="superseded"
          see="swccg:control/presence">
    <text>Total ability of 1 still gives presence, but so does a card with the Presence icon.
      Inactive cards and undercover spies give none, whatever their ability.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 25, 42-43</field>
    <formerly era="1996">Presence meant ability of 1 or more at a location, and nothing else gave
      it.</formerly>
    <ask>what is presence</ask>
  </ruling>

  <ruling id="swccg:faq/p2" title="Droids and presence" topics="presence" status="superseded"
          see="swccg:control/presence swccg:control/may-drain">
    <text>An ordinary droid still gives none, but one with the Presence icon does. Some others can
      drain or battle because their text says so.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 41, 43, 58</field>
    <formerly era="1996">A droid has no ability, so it never gave presence.</formerly>
    <ask>can a droid control a site</ask>
  </ruling>

  <ruling id="swccg:faq/p3" title="Two Banthas in the Cantina" topics="presence"
          status="superseded" see="swccg:timing/where-cards-exist">
    <text>A Bantha is a vehicle, so it cannot deploy or move to a site that is not exterior, and is
      lost if found at one. At an exterior site the two halves of ability do make presence.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 23-24, 43</field>
    <formerly era="1996">A pair of Banthas gave presence at interior sites such as the
      Cantina.</formerly>
    <ask>do two banthas have presence</ask>
  </ruling>

  <ruling id="swccg:faq/p4" title="Passengers and permanent pilots give presence"
          topics="presence" see="swccg:control/presence">
    <text>A character with ability gives presence from inside a ship, even as a passenger on one
      that nobody is flying. A permanent pilot gives it too.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 43-44</field>
    <ask>passenger on an unpiloted ship presence</ask>
  </ruling>

  <ruling id="swccg:faq/p5" title="Affect Mind can remove presence" topics="presence"
          see="swccg:values/totals">
    <text>Affect Mind can bring total ability at a location below 1, which ends presence there. It
      lowers the total, and not the ability of any one card.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 29, 43</field>
    <ask>affect mind against a lone stormtrooper</ask>
  </ruling>

  <ruling id="swccg:faq/p6" title="What &quot;present&quot; means" topics="presence"
          status="superseded" see="swccg:control/present">
    <text>A card is present at a location only if it is physically there and not inside a starship,
      enclosed vehicle or prison. The FAQ's own example holds: a droid, a Laser Projector and a Lift
      Tube standing in a docking bay are all present, whoever owns them. Anyone inside the Lift Tube
      is not.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 43-45</field>
    <formerly era="1996">Any card or attribute in a place was present there, with or without
      ability.</formerly>
    <ask>what does present mean</ask>
  </ruling>

  <ruling id="swccg:faq/p7" title="Present on the Falcon" topics="presence"
          see="swccg:control/present">
    <text>A ship is a place where cards can be present. Its crew, and the gear that they carry, are
      present aboard it.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 43, 45</field>
    <ask>are characters present on a starship</ask>
  </ruling>

  <ruling id="swccg:faq/p8" title="Present in two places" topics="presence" status="superseded"
          see="swccg:control/present">
    <text>No card is present in two places. The pilot is present aboard the ship, and merely at the
      system.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">p. 43</field>
    <formerly era="1996">A pilot was present on the ship and at its system alike, and players were
      to sort out each case by common sense.</formerly>
    <ask>can a card be present in two places</ask>
  </ruling>

  <ruling id="swccg:faq/p9" title="Physical Choke from inside a ship" topics="presence"
          status="superseded" see="swccg:control/present-with">
    <text>The choke needs a Dark Jedi present at the battle, and a victim present too. Nobody inside
      a ship is, so he cannot use it there at all. The card's other use, on a Rebel Trooper, needs
      no Dark Jedi.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 43, 45</field>
    <formerly era="1996">Vader, aboard a ship, could choke a character on the same ship but nobody
      on another.</formerly>
    <note>Today's answer applies the general rules to the card's text. No ruling on this very case
      was found.</note>
    <ask>can vader choke in a space battle</ask>
  </ruling>

  <ruling id="swccg:faq/p10" title="Dark Jedi Presence in space" topics="presence"
          status="superseded" see="swccg:control/present">
    <text>It cannot be played, because Vader is present on his ship and not at the system. The
      rulebook gives the same answer for Vader inside a walker.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">p. 45</field>
    <formerly era="1996">With Vader piloting, though not as a passenger, the card worked for the
      other pilots at the system.</formerly>
    <ask>dark jedi presence while piloting</ask>
  </ruling>

  <ruling id="swccg:faq/p11" title="Pilots and astromechs at a system" topics="presence"
          status="superseded" see="swccg:control/present">
    <text>Only the ship is present at the system. Those aboard are present on the ship.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">p. 43</field>
    <formerly era="1996">Pilots and astromechs counted as present at the system.</formerly>
    <ask>is an astromech present at the system</ask>
  </ruling>

  <ruling id="swccg:faq/p12" title="Passengers in a space battle" topics="presence battles"
          status="superseded" see="swccg:battle/participating swccg:battle/destiny">
    <text>Everyone aboard is in the battle, though none is present at the system. A passenger's text
      works and a passenger can be forfeited, but their ability does not count toward battle
      destiny.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 33, 54, 56, 60</field>
    <formerly era="1996">A passenger who was not an astromech was not present in a space battle, and
      could use no text there except text about starships.</formerly>
    <ask>does a passenger's game text work in battle</ask>
  </ruling>

  <ruling id="swccg:faq/p13" title="Vehicles at interior sites" topics="presence"
          status="superseded" see="swccg:timing/where-cards-exist">
    <text>A vehicle cannot be at a site unless it is exterior, as a docking bay also is. Lift Tubes
      are the exception, and keep to interior mobile sites.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 23-24</field>
    <formerly era="1996">A vehicle, creature vehicles included, could be at an interior site, where
      it was present for some purposes but not for combat.</formerly>
    <ask>can a landspeeder be in the cantina</ask>
  </ruling>

  <ruling id="swccg:faq/p14" title="A card under a Barrier" topics="presence battles"
          see="swccg:battle/cannot-battle swccg:battle/excluded">
    <text>A card stopped by a Barrier is still at its location, and present, but is out of combat.
      In today's terms it cannot supply the presence for a battle. If one starts anyway, the card is
      excluded, and it and all that is on it are inactive until that battle ends.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 60-61</field>
    <ask>does a barriered character count in battle</ask>
  </ruling>

  <ruling id="swccg:faq/p15" title="Sleeping characters" topics="presence"
          see="swccg:control/presence">
    <text>Dark Hours sets a sleeper's ability to 0. The character is still present, but gives no
      presence.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 43</field>
    <ask>does a sleeping character have presence</ask>
  </ruling>

  <ruling id="swccg:faq/p16" title="Presence against present" topics="presence"
          see="swccg:control/presence swccg:control/present swccg:control/prepositions">
    <text>Presence is something a player has at a location; present is something a card is. A lone
      droid is present at a site where its player has no presence. Today's rules add a looser third
      relation, "at" or "with".</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 44</field>
    <ask>difference between presence and present</ask>
  </ruling>
</entries>
