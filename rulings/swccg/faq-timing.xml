<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="faq">
  <ruling id="swccg:faq/t1" title="Players alternate" topics="timing" see="swccg:timing/passing">
    <text>The players act by turns. If one passes, the other may go again, and when both pass in a
      row play moves on.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 14, 17, 19</field>
    <ask>can I take two actions in a row</ask>
    <situation id="swccg:s/two-in-a-row"
               title="Dark deploys twice in a row once Light passes; two passes end the phase">
      <turn player="dark" phase="deploy"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10" force="2"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <hand id="storm1" card="Stormtrooper"/>
      <hand id="storm2" card="Stormtrooper"/>
      <deploy card="storm1" to="eisley"/>
      <resolve/>
      <expect claim="game.next=light" era="today 1996"/>
      <pass player="light"/>
      <deploy card="storm2" to="eisley"/>
      <resolve/>
      <pass player="light"/>
      <pass player="dark"/>
      <expect claim="storm2.zone=table game.phase=battle" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t2" title="Declaring several responses at once" topics="timing"
          status="superseded" see="swccg:timing/stack">
    <text>Today each response is finished, along with any responses to it, before the next answer to
      that
      event is initiated.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 17, 19</field>
    <formerly era="1996">Both players could declare a whole series of responses to one event before
      any of them resolved.</formerly>
    <ask>do responses queue up</ask>
    <situation id="swccg:s/declaring-two-responses"
               title="Light declares Friendly Fire while its own react is still unresolved">
      <turn player="dark" phase="battle"/>
      <player id="light" reserve="10" force="1" destiny="5"/>
      <player id="dark" reserve="10" force="1"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="trooper" card="Rebel Trooper" at="eisley"/>
      <place id="storm1" card="Stormtrooper" at="eisley"/>
      <place id="drifle" player="dark" card="Blaster Rifle" at="storm1"/>
      <place id="storm2" card="Stormtrooper" at="eisley"/>
      <location id="cantina" player="light" card="Tatooine: Cantina"/>
      <place id="wolfman" card="Shistavanen Wolfman" at="cantina"/>
      <hand id="fire" card="Friendly Fire"/>
      <battle at="eisley"/>
      <react card="wolfman"/>
      <pass player="dark"/>
      <play card="fire"/>
      <expect illegal="yes" rule="swccg:timing/conditions" era="today"/>
      <continue to="weapons"/>
      <expect claim="wolfman.resolved=1" era="today 1996"/>
      <expect claim="fire.resolved=2" era="1996"/>
      <expect claim="fire.zone=hand" era="today"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t3" title="No action is faster" topics="timing" status="superseded"
          see="swccg:timing/automatic swccg:values/automatic">
    <text>Today, too, cards have no speeds, but there is a ranking. Automatic modifiers apply at once,
      automatic actions come next, and optional responses last.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 14, 28</field>
    <formerly era="1996">All actions had equal weight in deciding what came first.</formerly>
    <ask>are interrupts faster than game text</ask>
    <situation id="swccg:s/modifier-action-response"
               title="Vader's modifier, Kal'Falnl's automatic action, and then Takeel">
      <turn player="dark" phase="battle"/>
      <player id="light" reserve="10" destiny="5"/>
      <player id="dark" reserve="10" force="2" destiny="4"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="kal" card="Kal'Falnl C'ndros" at="eisley"/>
      <place id="owen" card="Owen Lars" at="eisley"/>
      <place id="vader" card="Darth Vader" at="eisley"/>
      <hand id="takeel" card="Takeel"/>
      <battle at="eisley"/>
      <continue to="destiny"/>
      <choose option="draw"/>
      <expect claim="destiny.value=5" era="today"/>
      <continue to="totals"/>
      <choose option="draw"/>
      <expect claim="dark.destiny=5" era="today"/>
      <expect claim="dark.destiny=0" era="1996"/>
      <play card="takeel"/>
      <resolve/>
      <expect claim="light.destiny=5 dark.destiny=5" era="today"/>
      <expect claim="light.destiny=0 dark.destiny=5" era="1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t4" title="The order in which actions resolve" topics="timing"
          status="superseded" see="swccg:timing/stack">
    <text>Today actions form a stack. The newest always finishes first, and is the only one that can be
      answered.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">p. 17</field>
    <formerly era="1996">Actions resolved in the order played, except that one which cancelled or
      affected its predecessor went ahead of it.</formerly>
    <ask>first in first out or last in first out</ask>
    <situation id="swccg:s/first-in-first-out"
               title="Physical Choke is declared in answer to Collision!">
      <turn player="light" phase="control"/>
      <player id="light" reserve="10" force="1" destiny="4"/>
      <player id="dark" reserve="10"/>
      <location id="kessel" player="light" card="Kessel"/>
      <place id="tie1" card="TIE Fighter" at="kessel"/>
      <place id="tie2" card="TIE Fighter" at="kessel"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="trooper" card="Rebel Trooper" at="eisley"/>
      <hand id="collision" card="Collision!"/>
      <hand id="choke" card="Physical Choke"/>
      <play card="collision" target="kessel"/>
      <play card="choke" target="trooper"/>
      <expect illegal="yes" rule="swccg:timing/response" era="today"/>
      <continue/>
      <expect claim="collision.resolved=1" era="today 1996"/>
      <expect claim="choke.resolved=2" era="1996"/>
      <expect claim="choke.zone=hand" era="today"/>
    </situation>
    <situation id="swccg:s/newest-first"
               title="A Sense that fails still finishes before the card that it answered">
      <turn player="dark" phase="deploy"/>
      <player id="light" reserve="10" destiny="5"/>
      <player id="dark" reserve="10"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="han" card="Han Solo" at="eisley"/>
      <place id="trooper" card="Rebel Trooper" at="eisley"/>
      <hand id="choke" card="Physical Choke"/>
      <hand id="lsense" player="light" card="Sense"/>
      <play card="choke" target="trooper"/>
      <play card="lsense"/>
      <continue/>
      <expect claim="lsense.resolved=1 choke.resolved=2" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t5" title="Game text is timed like an Interrupt" topics="timing"
          see="swccg:timing/actions swccg:deploy/timing">
    <text>Using the text of a card on table is an action with the same timing rules as an Interrupt,
      often on the opponent's turn too. Text that deploys a card waits for its owner's deploy phase
      unless it gives another time.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 13-14, 47</field>
    <ask>can I use game text on the opponent's turn</ask>
    <situation id="swccg:s/han-on-darks-turn"
               title="Han's text is used on Dark's turn, with the timing of an Interrupt">
      <turn player="dark" phase="battle"/>
      <player id="light" reserve="10" force="1" destiny="1,5"/>
      <player id="dark" reserve="10" force="1"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="han" card="Han Solo" at="eisley"/>
      <place id="trooper" card="Rebel Trooper" at="eisley"/>
      <place id="storm" card="Stormtrooper" at="eisley"/>
      <battle at="eisley"/>
      <continue to="destiny"/>
      <choose option="draw"/>
      <use card="han"/>
      <expect illegal="yes" era="today 1996"/>
      <pass player="dark"/>
      <use card="han"/>
      <expect claim="game.stack=3 game.next=dark" era="today 1996"/>
      <continue to="totals"/>
      <expect claim="light.destiny=5" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t6" title="What may be a response" topics="timing" status="superseded"
          see="swccg:timing/response swccg:timing/at-any-time">
    <text>Today a response must act on the current action or be triggered by it. Any other
      Interrupt, even
      one for "any time", waits for a top-level turn. Some cards do deploy as responses.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 14-15, 17</field>
    <formerly era="1996">Any Interrupt could be played in response to anything, and all such
      Interrupts came before the next new action. Deploying was never a response.</formerly>
    <ask>can I respond with an unrelated interrupt</ask>
    <situation id="swccg:s/unrelated-response" title="Physical Choke while Light is deploying Luke">
      <turn player="light" phase="deploy"/>
      <player id="light" reserve="10" force="3"/>
      <player id="dark" reserve="10"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="trooper" card="Rebel Trooper" at="eisley"/>
      <hand id="luke" card="Luke Skywalker"/>
      <hand id="choke" card="Physical Choke"/>
      <deploy card="luke" to="eisley"/>
      <play card="choke" target="trooper"/>
      <expect illegal="yes" rule="swccg:timing/response" era="today"/>
      <continue/>
      <expect claim="trooper.zone=table" era="today"/>
      <expect claim="trooper.zone=lost" era="1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t7" title="Who goes next" topics="timing"
          see="swccg:timing/top-level swccg:timing/just-actions">
    <text>After one player acts, the other has the next chance. Where neither has just acted, the
      player whose turn it is goes first: today that means the first action of each phase, and the
      order of competing automatic actions.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 14, 17</field>
    <ask>we both want to act at the same time</ask>
    <situation id="swccg:s/who-goes-next"
               title="Both players want the first action of the weapons segment">
      <turn player="dark" phase="battle"/>
      <player id="light" reserve="10" force="1"/>
      <player id="dark" reserve="10" force="3" destiny="0"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="storm" card="Stormtrooper" at="eisley"/>
      <place id="drifle" player="dark" card="Blaster Rifle" at="storm"/>
      <place id="trooper" card="Rebel Trooper" at="eisley"/>
      <place id="blaster" card="Blaster" at="trooper"/>
      <battle at="eisley"/>
      <continue to="weapons"/>
      <use card="blaster" target="storm"/>
      <expect illegal="yes" rule="swccg:battle/weapons-segment" era="today 1996"/>
      <use card="drifle" target="trooper"/>
      <resolve/>
      <expect claim="game.next=light" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t8" title="Costs first, success draws later" topics="timing"
          see="swccg:timing/costs swccg:timing/result">
    <text>All costs are paid before the opponent responds. A draw to see whether the card works
      belongs to its result, so Sense is settled before Friendly Fire draws.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 14-15, 18</field>
    <ask>do I draw for friendly fire before sense</ask>
    <card>Friendly Fire</card>
    <card>Sense</card>
    <situation id="swccg:s/sense-before-friendly-fire"
               title="Sense is settled before Friendly Fire would draw">
      <turn player="dark" phase="battle"/>
      <player id="light" reserve="10" destiny="0"/>
      <player id="dark" reserve="10" force="1" destiny="2"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="trooper" card="Rebel Trooper" at="eisley"/>
      <place id="tarkin" card="Grand Moff Tarkin" at="eisley"/>
      <place id="storm" card="Stormtrooper" at="eisley"/>
      <place id="drifle" player="dark" card="Blaster Rifle" at="storm"/>
      <hand id="fire" card="Friendly Fire"/>
      <hand id="dsense" player="dark" card="Sense"/>
      <battle at="eisley"/>
      <play card="fire"/>
      <play card="dsense"/>
      <resolve/>
      <expect claim="fire.zone=lost fire.cancelled=yes light.drawn=0" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t9" title="Giving time to respond" topics="timing"
          see="swccg:timing/backing-up">
    <text>Let the opponent answer each action. One who was hurried past a chance may ask to go back,
      though not after choosing to pass, or from dislike of the outcome.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 18-19</field>
    <ask>opponent played three cards at once</ask>
    <situation id="swccg:s/no-three-at-once"
               title="Dark cannot lay down a second Interrupt before Light has had a chance">
      <turn player="dark" phase="deploy"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="trooper1" card="Rebel Trooper" at="eisley"/>
      <place id="trooper2" card="Rebel Trooper" at="eisley"/>
      <hand id="choke1" card="Physical Choke"/>
      <hand id="choke2" card="Physical Choke"/>
      <play card="choke1" target="trooper1"/>
      <play card="choke2" target="trooper2"/>
      <expect illegal="yes" era="today 1996"/>
      <expect claim="game.next=light" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t10" title="Sense against Elis Helrot" topics="timing"
          see="swccg:timing/costs">
    <text>The draw for Elis Helrot sets its price, so it is made, and the Force paid or declined,
      before the opponent can play Sense. A card ruling agrees.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 14-15, 18</field>
    <ask>sense elis helrot before or after the destiny</ask>
    <card>Elis Helrot</card>
    <card>Sense</card>
    <situation id="swccg:s/elis-is-paid-first"
               title="Elis Helrot draws 3 and is paid for; then comes Sense">
      <turn player="dark" phase="move"/>
      <player id="light" reserve="10" destiny="1"/>
      <player id="dark" reserve="10" force="4" destiny="3"/>
      <location id="corridor" player="dark" card="Death Star: Detention Block Corridor"/>
      <place id="vader" card="Darth Vader" at="corridor"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="luke" card="Luke Skywalker" at="eisley"/>
      <hand id="elis" card="Elis Helrot"/>
      <hand id="lsense" player="light" card="Sense"/>
      <play card="elis" target="vader" to="eisley"/>
      <play card="lsense"/>
      <expect illegal="yes" rule="swccg:timing/conditions" era="today 1996"/>
      <resolve/>
      <choose option="pay"/>
      <expect claim="dark.force=1 elis.zone=stack" era="today 1996"/>
      <play card="lsense"/>
      <continue/>
      <expect claim="elis.zone=lost vader.at=corridor dark.force=1" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t11" title="An Interrupt before the opponent activates" topics="timing"
          status="superseded" see="swccg:activate/start-of-turn">
    <text>Today you cannot play an ordinary Interrupt ahead of the opponent's activation. Only a
      start-of-turn action or a valid response fits there, and the first action of the activate
      phase is theirs.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 14, 40</field>
    <formerly era="1996">You could play an Interrupt on the opponent's turn ahead of their
      activation.</formerly>
    <ask>interrupt before force activation</ask>
    <situation id="swccg:s/interrupt-before-activation"
               title="Light wants to play Collision! before Dark activates">
      <turn player="dark" phase="activate"/>
      <player id="light" reserve="10" force="1"/>
      <player id="dark" reserve="10"/>
      <location id="kessel" player="light" card="Kessel"/>
      <place id="tie1" card="TIE Fighter" at="kessel"/>
      <place id="tie2" card="TIE Fighter" at="kessel"/>
      <hand id="collision" card="Collision!"/>
      <play card="collision" target="kessel"/>
      <expect illegal="yes" rule="swccg:activate/start-of-turn" era="today"/>
      <expect claim="collision.zone=stack" era="1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t12" title="Breaking into activation" topics="timing force"
          status="superseded" see="swccg:activate/activating">
    <text>Today each Force activated is an action, so either player may act between two of them. The
      total
      allowed was fixed when it was counted.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">p. 39</field>
    <formerly era="1996">Activation was a single action, and nothing could be played part-way
      through it.</formerly>
    <ask>is activating force one action</ask>
    <situation id="swccg:s/breaking-into-activation"
               title="Dark activates 2, Light plays Collision!, and Dark activates more">
      <turn player="dark" phase="activate"/>
      <player id="light" reserve="10" force="1" destiny="4"/>
      <player id="dark" reserve="10"/>
      <location id="kessel" player="light" card="Kessel"/>
      <place id="tie1" card="TIE Fighter" at="kessel"/>
      <place id="tie2" card="TIE Fighter" at="kessel"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <hand id="collision" card="Collision!"/>
      <activate count="2"/>
      <play card="collision" target="kessel"/>
      <resolve/>
      <activate count="2"/>
      <expect illegal="yes" rule="swccg:faq/t12" era="1996"/>
      <expect claim="dark.force=4" era="today"/>
      <expect claim="dark.force=2" era="1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t13" title="Responding to a new phase" topics="timing" status="superseded"
          see="swccg:timing/actions swccg:faq/t14">
    <text>Today announcing a phase is no action and cannot be answered. Your chance is your own
      top-level
      turn, before both players have passed.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">p. 13</field>
    <formerly era="1996">Entering a phase was an action, to which the opponent could
      respond.</formerly>
    <ask>respond to end of phase</ask>
    <situation id="swccg:s/answering-a-new-phase"
               title="Light tries to answer the start of Dark's battle phase">
      <turn player="dark" phase="deploy"/>
      <player id="light" reserve="10" force="1"/>
      <player id="dark" reserve="10"/>
      <location id="kessel" player="light" card="Kessel"/>
      <place id="tie1" card="TIE Fighter" at="kessel"/>
      <place id="tie2" card="TIE Fighter" at="kessel"/>
      <place id="xwing" card="X-wing" at="kessel"/>
      <hand id="collision" card="Collision!"/>
      <pass player="dark"/>
      <pass player="light"/>
      <expect claim="game.phase=battle" era="today 1996"/>
      <play card="collision" target="kessel"/>
      <expect illegal="yes" rule="swccg:timing/top-level" era="today"/>
      <expect claim="collision.zone=stack" era="1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t14" title="Skipped phases and rushed deployments" topics="timing"
          see="swccg:timing/passing swccg:timing/backing-up">
    <text>Hurrying through a phase, or putting down several cards together, does not take away the
      opponent's chances to act. A phase ends only when both have passed.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 18-20</field>
    <ask>opponent skipped the move phase</ask>
    <situation id="swccg:s/skipped-phase"
               title="Dark passes the move phase, and Light still gets to act in it">
      <turn player="dark" phase="move"/>
      <player id="light" reserve="10" force="1" destiny="4"/>
      <player id="dark" reserve="10" force="2"/>
      <location id="kessel" player="light" card="Kessel"/>
      <place id="tie1" card="TIE Fighter" at="kessel"/>
      <place id="tie2" card="TIE Fighter" at="kessel"/>
      <hand id="collision" card="Collision!"/>
      <pass player="dark"/>
      <draw count="1"/>
      <expect illegal="yes" rule="swccg:draw/drawing" era="today 1996"/>
      <play card="collision" target="kessel"/>
      <resolve/>
      <expect claim="game.phase=move game.next=dark" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t15" title="No built-in cost" topics="timing deploying"
          see="swccg:deploy/deploying">
    <text>A card costs only what it says. One that names no cost is free.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 47-48</field>
    <ask>do interrupts cost 1 force</ask>
    <situation id="swccg:s/no-casting-cost" title="Physical Choke with an empty Force Pile">
      <turn player="dark" phase="deploy"/>
      <player id="light" reserve="10"/>
      <player id="dark" reserve="10" force="0"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="trooper" card="Rebel Trooper" at="eisley"/>
      <hand id="choke" card="Physical Choke"/>
      <play card="choke" target="trooper"/>
      <resolve/>
      <expect claim="trooper.zone=lost dark.used=0" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t16" title="The cost of a cancelled Interrupt" topics="timing"
          see="swccg:timing/cancelling">
    <text>The Force stays used, and the cancelled Interrupt goes to the Lost Pile, even a Used
      Interrupt.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 23</field>
    <note>The FAQ's example has Alter doing the cancelling, but the only Interrupt that Alter
      cancels is Sense.</note>
    <ask>is force refunded when my interrupt is sensed</ask>
    <card>Sense</card>
    <card>Alter</card>
    <situation id="swccg:s/cancelled-barrier"
               title="Rebel Barrier, a Used Interrupt, is paid for and then cancelled">
      <turn player="dark" phase="deploy"/>
      <player id="light" reserve="10" force="1"/>
      <player id="dark" reserve="10" force="6" destiny="2"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <hand id="vader" card="Darth Vader"/>
      <hand id="rbarrier" card="Rebel Barrier"/>
      <hand id="dsense" player="dark" card="Sense"/>
      <deploy card="vader" to="eisley"/>
      <continue to="deployed"/>
      <play card="rbarrier"/>
      <play card="dsense"/>
      <continue/>
      <expect claim="rbarrier.zone=lost light.force=0 light.used=1" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t17" title="Waiting to see before cancelling" topics="timing"
          status="superseded" see="swccg:timing/responses">
    <text>Today it is too late to cancel an Interrupt once its result has begun, with no exception:
      "just played" also means before the result.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 15-16</field>
    <formerly era="1996">Once an Interrupt had been carried out it was too late to cancel it, except
      with a card that worked on one "just played".</formerly>
    <ask>can I sense after the interrupt worked</ask>
    <situation id="swccg:s/too-late-to-sense" title="Dark waits to see Collision!'s draw">
      <turn player="light" phase="control"/>
      <player id="light" reserve="10" force="1" destiny="1"/>
      <player id="dark" reserve="10"/>
      <location id="kessel" player="light" card="Kessel"/>
      <place id="destroyer" card="Imperial-Class Star Destroyer" at="kessel"/>
      <place id="vader" card="Darth Vader" at="destroyer"/>
      <place id="tie" card="TIE Fighter" at="kessel"/>
      <hand id="collision" card="Collision!"/>
      <hand id="dsense" player="dark" card="Sense"/>
      <play card="collision" target="kessel"/>
      <continue to="destiny"/>
      <play card="dsense"/>
      <expect illegal="yes" rule="swccg:timing/conditions" era="today 1996"/>
      <continue/>
      <choose option="tie"/>
      <expect claim="tie.zone=lost" era="today 1996"/>
      <play card="dsense"/>
      <expect illegal="yes" rule="swccg:timing/conditions" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t18" title="Alter against I've Lost Artoo!" topics="timing"
          see="swccg:timing/costs swccg:timing/cancelling">
    <text>Dark pays 1 Force, and then Light tries Alter. If that succeeds the Effect is lost. If
      not, the Effect goes ahead, and today it still has a destiny draw of its own to make.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 18</field>
    <ask>alter an effect as it is deployed</ask>
    <card>I've Lost Artoo!</card>
    <card>Alter</card>
    <situation id="swccg:s/alter-against-artoo"
               title="I've Lost Artoo! is paid for, and Alter cancels it">
      <turn player="dark" phase="deploy"/>
      <player id="light" reserve="10" destiny="3"/>
      <player id="dark" reserve="10" force="1" destiny="4"/>
      <location id="kessel" player="light" card="Kessel"/>
      <place id="gold" card="Gold 5" at="kessel"/>
      <place id="luke" card="Luke Skywalker" at="gold"/>
      <hand id="lostartoo" card="I've Lost Artoo!"/>
      <hand id="lalter" player="light" card="Alter"/>
      <deploy card="lostartoo" to="gold"/>
      <expect claim="dark.force=0" era="today 1996"/>
      <play card="lalter"/>
      <continue/>
      <expect claim="lostartoo.zone=lost dark.force=0 dark.drawn=0" era="today 1996"/>
    </situation>
    <situation id="swccg:s/alter-misses-artoo"
               title="Alter fails, and the Effect makes its own draw">
      <turn player="dark" phase="deploy"/>
      <player id="light" reserve="10" destiny="4"/>
      <player id="dark" reserve="10" force="1" destiny="4"/>
      <location id="kessel" player="light" card="Kessel"/>
      <place id="gold" card="Gold 5" at="kessel"/>
      <place id="luke" card="Luke Skywalker" at="gold"/>
      <hand id="lostartoo" card="I've Lost Artoo!"/>
      <hand id="lalter" player="light" card="Alter"/>
      <deploy card="lostartoo" to="gold"/>
      <play card="lalter"/>
      <continue/>
      <expect claim="lostartoo.on=gold dark.drawn=1" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t19" title="Paying for the opponent's Jawa" topics="timing deploying"
          status="superseded" see="swccg:timing/costs swccg:timing/response">
    <text>Today the opponent must pay a share of a Jawa's cost, and by its card ruling the Jawa
      cannot be deployed if either player is short. Nothing unrelated can be declared while it is
      being deployed.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 14-15, 17</field>
    <formerly era="1996">The opponent had to pay 1 Force for a Jawa, and could then declare any
      responses; unrelated ones resolved after it.</formerly>
    <ask>do I have to pay for my opponent's jawa</ask>
    <card>Jawa</card>
    <situation id="swccg:s/paying-for-a-jawa"
               title="Dark pays for Light's Jawa, and answers with Physical Choke">
      <turn player="light" phase="deploy"/>
      <player id="light" reserve="10" force="1"/>
      <player id="dark" reserve="10" force="1"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="trooper" card="Rebel Trooper" at="eisley"/>
      <hand id="ljawa" player="light" card="Jawa"/>
      <hand id="choke" card="Physical Choke"/>
      <deploy card="ljawa" to="eisley"/>
      <expect claim="light.force=0 dark.force=0" era="today 1996"/>
      <play card="choke" target="trooper"/>
      <expect illegal="yes" rule="swccg:timing/response" era="today"/>
      <continue/>
      <expect claim="ljawa.resolved=1" era="today 1996"/>
      <expect claim="choke.resolved=2" era="1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t20" title="A war of Senses" topics="timing"
          see="swccg:timing/stack swccg:timing/cancelling">
    <text>Dark plays Counter Assault; Light answers with Sense, Dark with Sense, Light with Sense
      again, and Dark with Alter. The chain unwinds from the end.</text>
    <item>Alter removes Light's second Sense, with no draw.</item>
    <item>Dark's Sense draws. If it succeeds, Light's first Sense is cancelled and Counter Assault
      goes ahead.</item>
    <item>If it fails, Light's first Sense draws, and cancels Counter Assault on a success.</item>
    <text>A draw must be below the ability. Cancelled cards are lost, while a Sense that resolves
      goes to the Used Pile whether or not it succeeds. Each card can be answered anew when it is
      back on top.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 17-19, 23</field>
    <ask>sense wars</ask>
    <ask>sense alter chain order</ask>
    <card>Counter Assault</card>
    <card>Sense</card>
    <card>Alter</card>
    <situation id="swccg:s/sense-wars"
               title="Counter Assault, Sense, Sense, Sense, Alter: Dark's Sense succeeds">
      <turn player="light" phase="control"/>
      <player id="light" reserve="10" destiny="1"/>
      <player id="dark" reserve="10" force="1" destiny="2,5"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="luke" card="Luke Skywalker" at="eisley"/>
      <location id="corridor" player="dark" card="Death Star: Detention Block Corridor"/>
      <place id="vader" card="Darth Vader" at="corridor"/>
      <hand id="assault" card="Counter Assault"/>
      <hand id="lsense1" player="light" card="Sense"/>
      <hand id="dsense" player="dark" card="Sense"/>
      <hand id="lsense2" player="light" card="Sense"/>
      <hand id="dalter" player="dark" card="Alter"/>
      <drain at="eisley"/>
      <play card="assault"/>
      <play card="lsense1"/>
      <play card="dsense"/>
      <play card="lsense2"/>
      <play card="dalter"/>
      <expect claim="game.stack=6" era="today 1996"/>
      <resolve/>
      <expect claim="lsense2.zone=lost dalter.zone=used dark.drawn=0" era="today 1996"/>
      <resolve/>
      <expect claim="lsense1.zone=lost dsense.zone=used" era="today 1996"/>
      <continue/>
      <choose option="reserve"/>
      <choose option="reserve"/>
      <expect claim="assault.resolved=3 light.lost=4 dark.lost=1" era="today 1996"/>
    </situation>
    <situation id="swccg:s/sense-wars-light-wins" title="The same chain when Dark's Sense fails">
      <turn player="light" phase="control"/>
      <player id="light" reserve="10" destiny="1"/>
      <player id="dark" reserve="10" force="1" destiny="6"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="luke" card="Luke Skywalker" at="eisley"/>
      <location id="corridor" player="dark" card="Death Star: Detention Block Corridor"/>
      <place id="vader" card="Darth Vader" at="corridor"/>
      <hand id="assault" card="Counter Assault"/>
      <hand id="lsense1" player="light" card="Sense"/>
      <hand id="dsense" player="dark" card="Sense"/>
      <hand id="lsense2" player="light" card="Sense"/>
      <hand id="dalter" player="dark" card="Alter"/>
      <drain at="eisley"/>
      <play card="assault"/>
      <play card="lsense1"/>
      <play card="dsense"/>
      <play card="lsense2"/>
      <play card="dalter"/>
      <continue/>
      <choose option="reserve"/>
      <expect claim="dsense.zone=used lsense1.zone=used lsense2.zone=lost assault.cancelled=yes dark.lost=2" era="today 1996"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t21" title="The outline of an action" topics="timing" status="superseded"
          see="swccg:timing/initiation swccg:timing/stack">
    <text>Today an action has three steps: initiation, responses and result. A response always finishes
      before the action that it answers.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 13-17</field>
    <formerly era="1996">An action was a declaration and a resolution. It resolved ahead of a
      response, unless the response cancelled or expressly modified it.</formerly>
    <ask>declaration and resolution</ask>
    <situation id="swccg:s/a-then-b"
               title="Action A is Physical Choke, and response B is Collision!">
      <turn player="dark" phase="deploy"/>
      <player id="light" reserve="10" force="1" destiny="4"/>
      <player id="dark" reserve="10"/>
      <location id="kessel" player="light" card="Kessel"/>
      <place id="tie1" card="TIE Fighter" at="kessel"/>
      <place id="tie2" card="TIE Fighter" at="kessel"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="trooper" card="Rebel Trooper" at="eisley"/>
      <hand id="choke" card="Physical Choke"/>
      <hand id="collision" card="Collision!"/>
      <play card="choke" target="trooper"/>
      <play card="collision" target="kessel"/>
      <expect illegal="yes" rule="swccg:timing/response" era="today"/>
      <continue/>
      <expect claim="choke.resolved=1" era="today 1996"/>
      <expect claim="collision.resolved=2" era="1996"/>
      <expect claim="collision.resolved=absent" era="today"/>
    </situation>
  </ruling>

  <ruling id="swccg:faq/t22" title="A battle is made of actions" topics="timing battles"
          see="swccg:timing/nested">
    <text>A battle is one action with others inside it. A card may affect the battle as a whole, or
      just one of those.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 13, 53</field>
    <ask>does cancelling a card in battle cancel the battle</ask>
    <situation id="swccg:s/battle-outlives-a-sense"
               title="Sense cancels Jedi Presence, and the battle goes on">
      <turn player="light" phase="battle"/>
      <player id="light" reserve="10" force="2"/>
      <player id="dark" reserve="10" destiny="1"/>
      <location id="eisley" player="light" card="Tatooine: Mos Eisley"/>
      <place id="obiwan" card="Obi-Wan Kenobi" at="eisley"/>
      <place id="han" card="Han Solo" at="eisley"/>
      <place id="tarkin" card="Grand Moff Tarkin" at="eisley"/>
      <hand id="presence" card="Jedi Presence"/>
      <hand id="dsense" player="dark" card="Sense"/>
      <battle at="eisley"/>
      <continue to="weapons"/>
      <play card="presence"/>
      <play card="dsense"/>
      <expect claim="game.stack=3" era="today 1996"/>
      <resolve/>
      <expect claim="presence.cancelled=yes han.power=3 battle.stage=weapons game.stack=1" era="today 1996"/>
    </situation>
  </ruling>
</entries>
