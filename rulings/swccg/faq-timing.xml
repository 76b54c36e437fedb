<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="faq">
  <ruling id="swccg:faq/t1" title="Players alternate" topics="timing" see="swccg:timing/passing">
    <text>The players act by turns. If one passes, the other may go again, and when both pass in a
      row play moves on.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 14, 17, 19</field>
    <ask>can I take two actions in a row</ask>
  </ruling>

  <ruling id="swccg:faq/t2" title="Declaring several responses at once" topics="timing"
          status="superseded" see="swccg:timing/stack">
    <text>Each response is finished, along with any responses to it, before the next answer to that
      event is initiated.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 17, 19</field>
    <formerly era="1996">Both players could declare a whole series of responses to one event before
      any of them resolved.</formerly>
    <ask>do responses queue up</ask>
  </ruling>

  <ruling id="swccg:faq/t3" title="No action is faster" topics="timing" status="superseded"
          see="swccg:timing/automatic swccg:values/automatic">
    <text>Cards still have no speeds, but there is a ranking. Automatic modifiers apply at once,
      automatic actions come next, and optional responses last.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 14, 28</field>
    <formerly era="1996">All actions had equal weight in deciding what came first.</formerly>
    <ask>are interrupts faster than game text</ask>
  </ruling>

  <ruling id="swccg:faq/t4" title="The order in which actions resolve" topics="timing"
          status="superseded" see="swccg:timing/stack">
    <text>Actions form a stack. The newest always finishes first, and is the only one that can be
      answered.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">p. 17</field>
    <formerly era="1996">Actions resolved in the order played, except that one which cancelled or
      affected its predecessor went ahead of it.</formerly>
    <ask>first in first out or last in first out</ask>
  </ruling>

  <ruling id="swccg:faq/t5" title="Game text is timed like an Interrupt" topics="timing"
          see="swccg:timing/actions swccg:deploy/timing">
    <text>Using the text of a card on table is an action with the same timing rules as an Interrupt,
      often on the opponent's turn too. Text that deploys a card waits for its owner's deploy phase
      unless it gives another time.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 13-14, 47</field>
    <ask>can I use game text on the opponent's turn</ask>
  </ruling>

  <ruling id="swccg:faq/t6" title="What may be a response" topics="timing" status="superseded"
          see="swccg:timing/response swccg:timing/at-any-time">
    <text>A response must act on the current action or be triggered by it. Any other Interrupt, even
      one for "any time", waits for a top-level turn. Some cards do deploy as responses.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 14-15, 17</field>
    <formerly era="1996">Any Interrupt could be played in response to anything, and all such
      Interrupts came before the next new action. Deploying was never a response.</formerly>
    <ask>can I respond with an unrelated interrupt</ask>
  </ruling>

  <ruling id="swccg:faq/t7" title="Who goes next" topics="timing"
          see="swccg:timing/top-level swccg:timing/just-actions">
    <text>After one player acts, the other has the next chance. Where neither has just acted, the
      player whose turn it is goes first: today that means the first action of each phase, and the
      order of competing automatic actions.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 14, 17</field>
    <ask>we both want to act at the same time</ask>
  </ruling>

  <ruling id="swccg:faq/t8" title="Costs first, success draws later" topics="timing"
          see="swccg:timing/costs swccg:timing/result">
    <text>All costs are paid before the opponent responds. A draw to see whether the card works
      belongs to its result, so Sense is settled before Friendly Fire draws.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 14-15, 18</field>
    <ask>do I draw for friendly fire before sense</ask>
  </ruling>

  <ruling id="swccg:faq/t9" title="Giving time to respond" topics="timing"
          see="swccg:timing/backing-up">
    <text>Let the opponent answer each action. One who was hurried past a chance may ask to go back,
      though not after choosing to pass, or from dislike of the outcome.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 18-19</field>
    <ask>opponent played three cards at once</ask>
  </ruling>

  <ruling id="swccg:faq/t10" title="Sense against Elis Helrot" topics="timing"
          see="swccg:timing/costs">
    <text>The draw for Elis Helrot sets its price, so it is made, and the Force paid or declined,
      before the opponent can play Sense. A card ruling agrees.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 14-15, 18</field>
    <ask>sense elis helrot before or after the destiny</ask>
  </ruling>

  <ruling id="swccg:faq/t11" title="An Interrupt before the opponent activates" topics="timing"
          status="superseded" see="swccg:activate/start-of-turn">
    <text>Only a start-of-turn action or a valid response fits there. Otherwise the first action of
      the activate phase is theirs.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 14, 40</field>
    <formerly era="1996">You could play an Interrupt on the opponent's turn ahead of their
      activation.</formerly>
    <ask>interrupt before force activation</ask>
  </ruling>

  <ruling id="swccg:faq/t12" title="Breaking into activation" topics="timing force"
          status="superseded" see="swccg:activate/activating">
    <text>Each Force activated is an action, so either player may act between two of them. The total
      allowed was fixed when it was counted.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">p. 39</field>
    <formerly era="1996">Activation was a single action, and nothing could be played part-way
      through it.</formerly>
    <ask>is activating force one action</ask>
  </ruling>

  <ruling id="swccg:faq/t13" title="Responding to a new phase" topics="timing" status="superseded"
          see="swccg:timing/actions swccg:faq/t14">
    <text>Announcing a phase is no action and cannot be answered. Your chance is your own top-level
      turn, before both players have passed.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">p. 13</field>
    <formerly era="1996">Entering a phase was an action, to which the opponent could
      respond.</formerly>
    <ask>respond to end of phase</ask>
  </ruling>

  <ruling id="swccg:faq/t14" title="Skipped phases and rushed deployments" topics="timing"
          see="swccg:timing/passing swccg:timing/backing-up">
    <text>Hurrying through a phase, or putting down several cards together, does not take away the
      opponent's chances to act. A phase ends only when both have passed.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 18-20</field>
    <ask>opponent skipped the move phase</ask>
  </ruling>

  <ruling id="swccg:faq/t15" title="No built-in cost" topics="timing deploying"
          see="swccg:deploy/deploying">
    <text>A card costs only what it says. One that names no cost is free.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 47-48</field>
    <ask>do interrupts cost 1 force</ask>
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
  </ruling>

  <ruling id="swccg:faq/t17" title="Waiting to see before cancelling" topics="timing"
          status="superseded" see="swccg:timing/responses">
    <text>It is still too late, and the exception is gone: "just played" also means before the
      result.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 15-16</field>
    <formerly era="1996">Once an Interrupt had been carried out it was too late to cancel it, except
      with a card that worked on one "just played".</formerly>
    <ask>can I sense after the interrupt worked</ask>
  </ruling>

  <ruling id="swccg:faq/t18" title="Alter against I've Lost Artoo!" topics="timing"
          see="swccg:timing/costs swccg:timing/cancelling">
    <text>Dark pays 1 Force, and then Light tries Alter. If that succeeds the Effect is lost. If
      not, the Effect goes ahead, and today it still has a destiny draw of its own to make.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">p. 18</field>
    <ask>alter an effect as it is deployed</ask>
  </ruling>

  <ruling id="swccg:faq/t19" title="Paying for the opponent's Jawa" topics="timing deploying"
          status="superseded" see="swccg:timing/costs swccg:timing/response">
    <text>The opponent must still pay, and by its card ruling the Jawa cannot be deployed if either
      player is short. But nothing unrelated can be declared while it is being deployed.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 14-15, 17</field>
    <formerly era="1996">The opponent had to pay 1 Force for a Jawa, and could then declare any
      responses; unrelated ones resolved after it.</formerly>
    <ask>do I have to pay for my opponent's jawa</ask>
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
  </ruling>

  <ruling id="swccg:faq/t21" title="The outline of an action" topics="timing" status="superseded"
          see="swccg:timing/initiation swccg:timing/stack">
    <text>An action has three steps: initiation, responses and result. A response always finishes
      before the action that it answers.</text>
    <field name="1996 answer">Overturned, in whole or in part</field>
    <field name="Advanced Rulebook">pp. 13-17</field>
    <formerly era="1996">An action was a declaration and a resolution. It resolved ahead of a
      response, unless the response cancelled or expressly modified it.</formerly>
    <ask>declaration and resolution</ask>
  </ruling>

  <ruling id="swccg:faq/t22" title="A battle is made of actions" topics="timing battles"
          see="swccg:timing/nested">
    <text>A battle is one action with others inside it. A card may affect the battle as a whole, or
      just one of those.</text>
    <field name="1996 answer">The same as today's</field>
    <field name="Advanced Rulebook">pp. 13, 53</field>
    <ask>does cancelling a card in battle cancel the battle</ask>
  </ruling>
</entries>
