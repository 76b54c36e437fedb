<?xml version="1.0" encoding="UTF-8"?>
<vocabulary game="swccg">
  <citation say="faq" prefix="faq/"/>

  <slang say="ls, light side" means="Light"/>
  <slang say="ds, dark side" means="Dark"/>
  <slang say="library, draw deck, draw pile" means="Reserve Deck"/>
  <slang say="graveyard, discard pile" means="Lost Pile"/>
  <slang say="mana, energy" means="Force"/>
  <slang say="spend, spent" means="use Force, cost"/>
  <slang say="recycle, recirc, recirculate" means="re-circulate, re-circulating"/>
  <slang say="deck out, decked" means="Life Force, empty Reserve Deck"/>
  <slang say="tutor, pull, download, upload" means="search, take into hand, deploy"/>
  <slang say="whiff" means="verify, fail"/>
  <slang say="counter, counterspell, negate, canceled, canceling" means="cancel, cancelled"/>
  <slang say="instant" means="Interrupt"/>
  <slang say="priority" means="first action, first response, alternate"/>
  <slang say="trigger" means="automatic action"/>
  <slang say="lifo, chain" means="stack"/>
  <slang say="rewind, take back, takeback" means="backing up"/>
  <slang say="bd" means="battle destiny"/>
  <slang say="overflow" means="battle damage"/>
  <slang say="ita" means="immune to attrition"/>
  <slang say="fight, combat" means="battle"/>
  <slang say="kill, die, dies, dead, destroy" means="lost, forfeit"/>
  <slang say="shoot, shot, swing" means="fire, weapon"/>
  <slang say="oop, exile" means="out of play"/>
  <slang say="db" means="docking bay"/>
  <slang say="kal" means="Kal'Falnl"/>
  <slang say="speeder" means="landspeeder, vehicle"/>
  <slang say="ship" means="starship"/>
</vocabulary>
