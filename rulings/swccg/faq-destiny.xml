<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="faq">
  <ruling id="swccg:faq/d1" title="Is a destiny draw optional?" topics="destiny"
          see="swccg:destiny/compulsory swccg:battle/all-or-none">
    <text>You may decline battle destiny. Any other draw is compulsory unless its text says "may",
      even if it takes the card that you were saving.</text>
    <text>Today's rules add that you draw all your battle destinies or none, and cannot decline
      destinies to power or attrition.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 30, 54-55</field>
    <ask>do I have to draw destiny</ask>
  </ruling>

  <ruling id="swccg:faq/d2" title="Destiny with an empty Reserve Deck" topics="destiny"
          see="swccg:destiny/failed">
    <text>The draw fails, and the action goes against the player who could not draw. No other pile
      stands in for the Reserve Deck.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 31</field>
    <note>A card ruling on Dark Hours lets Light choose the outcome of a failed draw, which the
      general rule does not.</note>
    <ask>where do I draw destiny from with no reserve deck</ask>
  </ruling>

  <ruling id="swccg:faq/d3" title="No draw against a drawn 0" topics="destiny" status="superseded"
          see="swccg:destiny/failed swccg:battle/attrition">
    <text>That holds where an action sets one draw against another, as a duel does: the player with
      no draw fails. It does not decide a battle, where power totals still pick the winner and can
      tie. There a drawn 0 makes attrition of 0, which can be raised, and no draw makes no attrition
      at all.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 31, 55-56</field>
    <formerly era="1996">A player who could not draw, or chose not to, was lower than an opponent
      who drew a 0.</formerly>
    <note>Marked superseded only because it misleads if carried into battles. The FAQ does not say
      which comparisons it had in mind.</note>
    <ask>is no destiny lower than zero</ask>
  </ruling>

  <ruling id="swccg:faq/d4" title="Two draws owed, one card left" topics="destiny"
          see="swccg:destiny/several">
    <text>Draw the card that you have. It is your total, and the second draw does not happen.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 31, 55</field>
    <ask>only one card for two destiny draws</ask>
  </ruling>

  <ruling id="swccg:faq/d5" title="Activating less than you may" topics="force destiny"
          see="swccg:activate/activating swccg:activate/by-card">
    <text>In your activate phase you may stop early, for instance to keep cards for destiny.
      Activation that a card orders is another matter, and is compulsory.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 39</field>
    <ask>must I activate everything</ask>
  </ruling>

  <ruling id="swccg:faq/d6" title="Cards that need exactly one draw each" topics="destiny"
          see="swccg:battle/after-draws swccg:faq/d7">
    <text>Kal'Falnl C'ndros and Takeel work only when each player has made exactly one battle
      destiny draw. A card ruling counts a substituted destiny as a draw for her.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 55</field>
    <ask>takeel with two battle destinies</ask>
  </ruling>

  <ruling id="swccg:faq/d7" title="One of two draws is cancelled" topics="destiny"
          status="superseded" see="swccg:destiny/cancelled">
    <text>A cancelled draw still counts as a draw unless it is redrawn. Light has drawn two, and she
      does nothing.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">p. 32</field>
    <formerly era="1996">A cancelled draw was treated as never made, so Kal'Falnl worked when Light
      was left with one of two.</formerly>
    <note>Today's answer applies the general rules to the card's text. No ruling on this very case
      was found.</note>
    <ask>kal'falnl after tarkin cancels one destiny</ask>
  </ruling>

  <ruling id="swccg:faq/d8" title="&quot;Add one destiny&quot; and &quot;add 1 to destiny&quot;"
          topics="destiny" see="swccg:battle/adding-destinies swccg:battle/power-destiny">
    <text>Adding one battle destiny means drawing another card, for power and attrition, even if you
      had no draw before. Adding 1 to a destiny raises a number and draws nothing.</text>
    <text>Today there are also destinies to power alone and to attrition alone, and a location's
      ability requirement stops added draws as well.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 54-55, 59</field>
    <ask>does add one destiny mean plus one</ask>
  </ruling>

  <ruling id="swccg:faq/d9" title="Kal'Falnl against Takeel" topics="destiny" status="unsettled"
          see="swccg:battle/after-draws swccg:timing/automatic">
    <text>The order stands: her text is an automatic action, so it comes before Takeel. But she now
      resets Dark's total to a 0 that cannot be modified, and no source consulted says what a swap
      does to that. The final numbers are unsettled.</text>
    <field name="1996 answer">Not settled</field>
    <field name="Advanced Rulebook">pp. 14, 55</field>
    <formerly era="1996">With Light on 3 and Dark on 1, she made Dark's draw 0 and Takeel then
      swapped the two, leaving Dark 3 and Light 0.</formerly>
    <ask>kal'falnl versus takeel</ask>
  </ruling>

  <ruling id="swccg:faq/d10" title="Kal'Falnl against Vader: Light 4, Dark 2" topics="destiny"
          see="swccg:destiny/draw-modifiers swccg:faq/d11">
    <text>Dark still ends on 0, for a different reason. Vader makes the draw 3, Light's 4 is higher,
      and she resets Dark's total to a 0 that nothing can modify.</text>
    <field name="1996 answer">Same answer, for a new reason</field>
    <field name="Advanced Rulebook">pp. 30, 55</field>
    <formerly era="1996">Both texts were called continuous, with hers overriding his, so Dark had 0
      and not 1.</formerly>
    <ask>does vader add one after kal'falnl</ask>
  </ruling>

  <ruling id="swccg:faq/d11" title="Kal'Falnl against Vader: Light 4, Dark 3" topics="destiny"
          status="superseded" see="swccg:destiny/draw-modifiers swccg:faq/d10">
    <text>Vader's 1 applies the moment the card is drawn, and her card ruling says that she compares
      afterwards. It is 4 against 4, so she does nothing and Dark keeps 4.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 28, 30, 55</field>
    <formerly era="1996">She compared the draws without Vader's 1, so Light was higher and Dark had
      0.</formerly>
    <ask>kal'falnl versus darth vader</ask>
    <ask>does vader's bonus count before kal compares</ask>
  </ruling>

  <ruling id="swccg:faq/d12" title="What a battle destiny is" topics="destiny battles"
          see="swccg:battle/destiny">
    <text>It is the draw that adds to your power and sets the attrition against the opponent. Draws
      for weapons and for cards are not battle destinies. Today's rules place it in the power
      segment, between weapons and damage.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 54-55</field>
    <ask>is a weapon destiny a battle destiny</ask>
  </ruling>

  <ruling id="swccg:faq/d13" title="Redrawing after Tarkin cancels" topics="destiny"
          see="swccg:destiny/cancelled">
    <text>Once Tarkin has cancelled a draw, neither Han nor Han's Dice has anything to redraw. A
      card ruling says so for Han; for the Dice it follows from the general rules.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 32</field>
    <ask>can han's dice get around tarkin</ask>
  </ruling>

  <ruling id="swccg:faq/d14" title="Han on the Falcon against Tarkin" topics="destiny"
          see="swccg:battle/unable-otherwise">
    <text>Han flying the Falcon earns Light a battle destiny that it would not otherwise have.
      Tarkin can cancel that draw, and Light gets no other. Tarkin does this once a battle.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 32, 59</field>
    <ask>does han draw again if his destiny is canceled</ask>
  </ruling>

  <ruling id="swccg:faq/d15" title="Han or Tarkin first?" topics="destiny timing"
          status="superseded" see="swccg:destiny/responses">
    <text>The drawer's opponent always has the first response, so Tarkin does, whoever began the
      battle.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 17, 30</field>
    <formerly era="1996">Which of them declared first depended on who was attacking, though Tarkin
      could stop the draw either way.</formerly>
    <ask>who responds first to a destiny draw</ask>
  </ruling>
</entries>
