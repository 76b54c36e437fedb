<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="ar">
  <rule id="swccg:timing" title="Actions and timing" topics="timing" page="13-24">
    <text>Play is a series of actions, each of which can be answered before it takes effect.</text>

    <rule id="swccg:timing/actions" title="What is an action" page="13" see="swccg:faq/t13">
      <text>Nearly all that a player does is an action: playing a card, draining, moving, battling,
        firing, drawing a destiny, or shifting one unit of Force. Three things are not: applying an
        automatic modifier, checking a condition, and announcing that a phase or turn begins or
        ends.</text>
      <ask>can I respond to a phase change</ask>
    </rule>

    <rule id="swccg:timing/nested" title="Actions inside actions" page="13" see="swccg:faq/t22">
      <text>An action may contain others, each with its own steps. A drain contains its Force loss,
        and a battle contains shots, draws and forfeits.</text>
      <ask>is a battle one action or many</ask>
    </rule>

    <rule id="swccg:timing/top-level" title="Top-level actions alternate" page="13-14, 19"
          see="swccg:timing/passing swccg:faq/t7">
      <text>A top-level action starts something new, and needs an empty stack or a battle segment
        that admits it. In every phase the player whose turn it is has the first one. When it and
        its responses are finished the other player may take one, and so on by turns.</text>
      <ask>who acts first in a phase</ask>
      <ask>who has priority</ask>
    </rule>

    <rule id="swccg:timing/passing" title="Two passes close a window" page="17, 19-20"
          see="swccg:faq/t1 swccg:faq/t14">
      <text>A phase, a battle segment or a round of responses ends when the two players pass one
        after the other. A player who passed may act again if the opponent acts. Nobody can reserve
        the last action of a phase.</text>
      <ask>can I act after I passed</ask>
      <ask>tell me when your deploy phase ends</ask>
    </rule>

    <rule id="swccg:timing/optional" title="Optional actions" page="14">
      <text>An optional action is a top-level action that a player chooses to take. Playing and
        deploying cards generally are, and so is text that says "may".</text>
      <ask>do I have to use game text that says may</ask>
    </rule>

    <rule id="swccg:timing/just-actions" title="Just actions: optional responses" page="14, 17"
          see="swccg:timing/response swccg:faq/d15">
      <text>A just action is a response that a player chooses to make; its text need not contain
        "just". The first chance belongs to the opponent of whoever took the action being answered,
        and then the players alternate.</text>
      <ask>who responds first</ask>
      <ask>can I respond to my own action</ask>
    </rule>

    <rule id="swccg:timing/automatic" title="Automatic actions" page="14" see="swccg:faq/t3">
      <text>An automatic action is a response that must happen once it is triggered. All of them
        come before any just action, one at a time, and each can be answered. Those on a single card
        follow the card's order; otherwise the player whose turn it is picks the order.</text>
      <ask>two triggers at the same time who chooses the order</ask>
    </rule>

    <rule id="swccg:timing/mandatory" title="Mandatory actions" page="14">
      <text>A mandatory action is a top-level action that has to happen within some period, normally
        once. The card's owner picks the moment (the player whose turn it is, if it instructs both).
        One still undone when the period ends then happens as an automatic action.</text>
      <ask>forgot a mandatory action during the phase</ask>
    </rule>

    <rule id="swccg:timing/initiation" title="Step 1: initiation" page="14-15"
          see="swccg:timing/conditions swccg:timing/targets swccg:timing/costs">
      <text>An action is initiated by meeting its conditions, then choosing its targets, then paying
        its costs. If any of that is impossible, it cannot be initiated. After initiation, a change
        to those things does not undo it.</text>
      <ask>what order are targets and costs</ask>
      <ask>condition no longer true after I played the interrupt</ask>
    </rule>

    <rule id="swccg:timing/conditions" title="Meeting conditions" page="15">
      <text>Every condition in the rules and on the card must hold when the action is initiated. A
        response needs its event to be the current one, and an earlier response can take that away:
        a card pulled out of the Lost Pile is no longer "just lost".</text>
      <ask>too late to play battle just initiated card</ask>
    </rule>

    <rule id="swccg:timing/targets" title="Choosing targets" page="15, 20-21"
          see="swccg:timing/implied-target">
      <text>All required targets are named at initiation. Optional ones may be missing, and ones
        that are hidden or random are picked when they become known. A card targets all the things
        it lists for its purpose, whether or not it says "target".</text>
      <ask>when do I pick targets</ask>
    </rule>

    <rule id="swccg:timing/costs" title="Paying costs" page="15"
          see="swccg:timing/cancelling swccg:faq/t8">
      <text>Costs are paid in full during initiation, before anyone responds. If you cannot pay them
        all, you pay none and the action is not initiated. Force lost as a cost, maintenance
        included, cannot be reduced or replaced by cards that soften Force loss.</text>
      <text>Taking a just-drawn destiny into hand to redraw it reads like a cost, but is part of the
        result.</text>
      <ask>do I pay before the opponent can sense</ask>
    </rule>

    <rule id="swccg:timing/responses" title="Step 2: responses" page="15-16"
          see="swccg:timing/stack swccg:faq/t17">
      <text>Responses come after initiation is complete and before the result begins. This is the
        time at which a card is "just played" or "just targeted".</text>
      <ask>when can I cancel an interrupt</ask>
      <ask>what does just played mean</ask>
    </rule>

    <rule id="swccg:timing/result" title="Step 3: result" page="15">
      <text>An action that was not cancelled now does what it says. The parts of its result are
        automatic actions and may be answered, but the action itself no longer can be.</text>
      <ask>can I sense after seeing the destiny draw</ask>
    </rule>

    <rule id="swccg:timing/at-any-time" title="&quot;At any time&quot;" page="15"
          see="swccg:faq/t6">
      <text>"At any time" means in any phase of either player's turn. It is still a top-level
        action, so it cannot answer something unrelated.</text>
      <ask>can at any time text be used in response</ask>
    </rule>

    <rule id="swccg:timing/duration" title="How long a change lasts" page="16">
      <text>A change with a stated duration runs its course whatever becomes of the card that made
        it. With none stated:</text>
      <item>one made in a battle ends with the battle, or sooner if the affected card leaves
        play;</item>
      <item>one made outside battle, or by a weapon, stays until the affected card leaves
        play.</item>
      <ask>how long does an interrupt's bonus last</ask>
    </rule>

    <rule id="swccg:timing/for-each" title="&quot;For each&quot;" page="16">
      <text>Using, losing, activating or retrieving Force "for each" of something is a single action
        for the whole amount. With none of that thing, the amount is a 0 that cannot be
        modified.</text>
      <ask>is for each one action or several</ask>
    </rule>

    <rule id="swccg:timing/immune" title="Immune to a card" page="16">
      <text>An action cannot target a card that is immune to it. If a card gains immunity to
        something already deployed on it, or to an Utinni Effect aimed at it, that card is
        cancelled.</text>
      <text>"Immune to X" protects all the text before it, but on an Interrupt with Used, Lost or
        Starting functions only the function it stands in. "Always immune to Alter" means by the
        Effect's own text and with no condition.</text>
      <ask>can I alter an effect that is immune to alter</ask>
    </rule>

    <rule id="swccg:timing/before" title="&quot;Before&quot; actions" page="16-17">
      <text>A "before" action comes ahead of the other action's initiation, and its player may
        afterwards decide not to go on with that action unless it is mandatory. Play backs up so
        that you can pre-empt the opponent, but never so that you can pre-empt yourself.</text>
      <ask>just before opponent draws destiny</ask>
    </rule>

    <rule id="swccg:timing/just-lost" title="&quot;Just lost&quot;" page="17, 27">
      <text>Unless the text says otherwise, only a card that was active or inactive can be just
        lost. It is already in the Lost
        Pile, along with all that was on it, so a card that rescues it brings back that card alone.
        Returning it to a site is neither a deployment nor a move.</text>
      <ask>does bacta tank save the weapon too</ask>
    </rule>

    <rule id="swccg:timing/stack" title="The stack" page="17"
          see="swccg:faq/t4 swccg:faq/t21 swccg:faq/t2">
      <text>Each response goes on top of the action it answers. Only the top action can be answered,
        and it finishes first. Then the one beneath is current again and may be answered afresh,
        until both players pass and it has its result.</text>
      <text>An action also leaves the stack when it is cancelled or stops being something that can
        be answered. Unless noted, one card's response works once for each occurrence, though a
        second copy may respond too.</text>
      <ask>what order do interrupts resolve</ask>
      <ask>last in first out</ask>
      <ask>can I play a second sense after the first fails</ask>
    </rule>

    <rule id="swccg:timing/response" title="What counts as a response" page="14, 17"
          see="swccg:faq/t6">
      <text>A response has to do something to the current action, or have that action as its stated
        trigger. Anything else waits for a top-level turn.</text>
      <ask>can I play any interrupt in response</ask>
    </rule>

    <rule id="swccg:timing/coming-off" title="Answering a finished action" page="17-18">
      <text>Some cards answer the completion of an action, such as a card "just deployed" or "just
        moved". They are played as it leaves the stack, before play returns to what lay beneath. A
        cancelled action never completes, so it gives no such chance.</text>
      <ask>when do I play barrier on a just deployed character</ask>
    </rule>

    <rule id="swccg:timing/simultaneous" title="Simultaneous actions" page="17-18">
      <text>Things happen at once only where a rule or card says so. Any of them may then be
        answered; the one that is answered moves to the top and is finished before the rest can be.
        Players alternate as if the group were one action.</text>
      <ask>several cards lost at the same time responses</ask>
    </rule>

    <rule id="swccg:timing/backing-up" title="Time to respond, and backing up" page="18-19"
          see="swccg:faq/t9">
      <text>A player may ask for a short pause at any time. One who was rushed past a chance to act
        may have play backed up. Disliking what happened is no ground for that, and a player who
        chose to pass has had their chance.</text>
      <ask>opponent played too fast can we rewind</ask>
    </rule>

    <rule id="swccg:timing/destiny-targeting" title="A destiny draw &quot;targeting&quot; a value"
          page="21">
      <text>A draw targets each value that it will be compared with or calculated with. When both
        players draw for one action, only the initiator's draws target anything.</text>
      <ask>destiny draw targeting maneuver</ask>
    </rule>

    <rule id="swccg:timing/retargeting" title="Retargeting" page="21">
      <text>To retarget, swap a primary target, one that the player picked, for another valid one
        that shares no card with it. Secondary targets, which merely follow from that pick, change
        as needed.</text>
      <ask>how does I have a bad feeling about this retarget</ask>
    </rule>

    <rule id="swccg:timing/implied-target" title="The Implied Target Rule" page="21-22">
      <text>An action cannot be initiated unless it can target everything it lists. So you cannot
        cancel, lose or move what does not exist, change a value that a card lacks, or take from an
        empty pile or hand. A droid's ability can be compared, as an unmodifiable 0.</text>
      <text>The exceptions are optional targets, things that the action gives, targets that cannot
        be known yet, and protected members of an "all" group, which are skipped. Automatic
        modifiers are not actions and apply as far as they can.</text>
      <ask>can I play a card with no legal target</ask>
      <ask>a few maneuvers on a TIE with no hyperspeed</ask>
    </rule>

    <rule id="swccg:timing/cancelling" title="Cancelling" page="23"
          see="swccg:faq/t16 swccg:destiny/cancelled">
      <text>A cancelled action has no result, but its costs stay paid and it uses up any
        once-per-period limit. A cancelled card goes to the Lost Pile unless something directs it
        elsewhere; the card of a cancelled destiny draw goes to the Used Pile.</text>
      <text>Characters, vehicles and starships cannot be cancelled. Cancelling a card does not cut
        short an effect that has a stated duration.</text>
      <ask>do I get my force back if the card is cancelled</ask>
      <ask>where does a cancelled used interrupt go</ask>
    </rule>

    <rule id="swccg:timing/cancelled-text" title="Cancelled game text" page="23">
      <text>A card whose game text is cancelled stays on table, and keeps its title, icons and any
        numbers that the text does not define. A starship or vehicle also keeps its capacity, named
        personas, permanent pilots' ability, and "deploys and moves like a starfighter".</text>
      <text>If the text comes back and makes the card's position illegal, the card goes to the Lost
        Pile without being just lost.</text>
      <ask>does a ship keep its permanent pilot when game text is canceled</ask>
    </rule>

    <rule id="swccg:timing/conditions-and-costs" title="Conditions are not costs" page="23">
      <text>Being free does not excuse a condition, and ignoring a condition does not excuse a
        cost.</text>
      <ask>does free ignore deployment conditions</ask>
    </rule>

    <rule id="swccg:timing/never" title="&quot;Never&quot;" page="23">
      <text>Nothing gets around a restriction that says "never". It holds even while the card's text
        is cancelled or the card is not active.</text>
      <ask>can a card override never</ask>
    </rule>

    <rule id="swccg:timing/where-cards-exist" title="Where each type of card can be" page="23-24"
          see="swccg:faq/p3 swccg:faq/p13">
      <text>A card cannot deploy or move to where it cannot exist. One found there goes to the Lost
        Pile, and is not just lost.</text>
      <item>Characters: at sites, or aboard something. In the Death Star's Trench, only aboard a
        starship.</item>
      <item>Vehicles: at exterior sites, or aboard a starship. Cloud cars, patrol craft and shuttle
        vehicles may be at cloud sectors too. Lift Tubes are only ever at interior mobile
        sites.</item>
      <item>Capital starships: at systems and asteroid sectors.</item>
      <item>Starfighters, and ships that deploy and move like them: at exterior sites, systems and
        sectors.</item>
      <item>A holosite holds no characters, creatures, devices, starships, vehicles or
        weapons.</item>
      <ask>can a vehicle go to an interior site</ask>
      <ask>can a character deploy to a system</ask>
    </rule>

    <rule id="swccg:timing/one-rule" title="The One Rule" page="24">
      <text>When a card on table offers a singular action ("a", "an", "one", "top card") within a
        stated period, each copy gives it once in that period. With no period stated, or no singular
        wording, there is no limit. Several copies of an Interrupt can each be played, uniqueness
        permitting.</text>
      <ask>how many times can I use this game text per turn</ask>
    </rule>

    <rule id="swccg:timing/once-per-game" title="Once per game" page="24">
      <text>A once-per-game action is spent on being initiated, even if it fails or is cancelled. It
        is spent for both players and for all cards with that title. If it deploys a card, it is
        still confined to its owner's deploy phase unless it says otherwise.</text>
      <ask>once per game with a second copy</ask>
    </rule>
  </rule>
</entries>
