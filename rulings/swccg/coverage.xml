<?xml version="1.0" encoding="UTF-8"?>
<entries game="swccg" source="ar">
  <rule id="swccg:coverage" title="What these entries leave out" topics="turn" page="8">
    <text>The entries follow chapters 1 to 8 of the Advanced Rulebook (August 2023), which replaces
      all earlier rulebooks and rulings. Chapter 9, on card types, and the appendices, with errata
      and the special rules for reacts, captives, undercover spies and more, are not covered. Nor
      are rulings published since.</text>
    <ask>chapter 9 card types</ask>
    <ask>appendix rules captives undercover sabacc jedi tests podracing duels</ask>
  </rule>
</entries>
