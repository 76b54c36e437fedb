<?xml version="1.0" encoding="UTF-8"?>
<!-- The missions that the core can run, from one fan transcription (Ryan Llamas). -->
<cards game="rebellion">
  <card name="Build Alliance" type="mission" side="rebels" starting="yes" skill="diplomacy"
        needs="1" mode="attempt" where="populous" unit-dice="2">
    <effect do="gain-loyalty" amount="1"/>
  </card>
  <card name="Infiltration" type="mission" side="rebels" starting="yes" skill="intel" needs="1"
        mode="attempt" where="imperial-unit">
    <effect do="sort-objectives" amount="2"/>
  </card>
  <card name="Rapid Mobilization" type="mission" side="rebels" starting="yes" skill="logistics"
        needs="1" mode="resolve" where="base-space">
    <effect do="mobilize"/>
  </card>
  <!-- "Populous" is an erratum. -->
  <card name="Sabotage" type="mission" side="rebels" starting="yes" skill="spec-ops" needs="1"
        mode="attempt" where="populous">
    <effect do="sabotage"/>
  </card>
  <card name="Stolen Plans" type="mission" side="rebels" skill="intel" needs="2" mode="attempt"
        where="imperial-unit" portrait="Princess Leia">
    <effect do="sort-objectives" amount="4"/>
  </card>
  <card name="For the Greater Good" type="mission" side="rebels" skill="intel" needs="3"
        mode="attempt" where="captive" portrait="Obi-Wan Kenobi">
    <effect do="rescue"/>
    <effect do="draw-objectives" amount="1"/>
  </card>

  <card name="Capture Rebel Operative" type="mission" side="empire" starting="yes" skill="spec-ops"
        needs="1" mode="attempt" where="imperial-unit" against="leader">
    <effect do="capture"/>
  </card>
  <card name="Gather Intel" type="mission" side="empire" starting="yes" skill="intel" needs="1"
        mode="attempt" where="rebel-system">
    <effect do="probe-per-units" amount="4"/>
  </card>
  <card name="Research and Development" type="mission" side="empire" starting="yes"
        skill="logistics" needs="1" mode="resolve" where="imperial-loyalty">
    <effect do="may-repair"/>
    <effect do="draw-projects" amount="1"/>
  </card>
  <card name="Rule by Fear" type="mission" side="empire" starting="yes" skill="diplomacy" needs="1"
        mode="attempt" where="populous imperial-unit">
    <effect do="gain-loyalty" amount="1"/>
  </card>
  <card name="Trade Negotiations" type="mission" side="empire" skill="diplomacy" needs="2"
        mode="attempt" where="populous">
    <effect do="gain-loyalty" amount="1"/>
  </card>
  <card name="Display of Power" type="mission" side="empire" skill="diplomacy" needs="3"
        mode="attempt" where="populous">
    <effect do="gain-loyalty" amount="2"/>
  </card>
  <card name="Long-Range Probe" type="mission" side="empire" skill="intel" needs="2" mode="attempt"
        portrait="Admiral Piett">
    <effect do="scan"/>
  </card>
  <card name="Carbon Freezing" type="mission" side="empire" skill="spec-ops" needs="3"
        mode="attempt" against="captive">
    <effect do="freeze"/>
    <effect do="lose-reputation" amount="1"/>
  </card>
  <card name="Address Delays" type="mission" side="empire" skill="logistics" needs="1"
        mode="resolve" where="imperial-system">
    <effect do="build"/>
  </card>
  <card name="Secret Weapons Research" type="mission" side="empire" skill="logistics" needs="1"
        mode="resolve" where="imperial-system">
    <effect do="draw-projects" amount="2"/>
  </card>
  <card name="Superlaser Online" type="mission" side="empire" skill="logistics" needs="1"
        mode="resolve" where="station">
    <effect do="destroy-system"/>
    <effect do="gain-loyalty-in-region" amount="1"/>
  </card>
</cards>
