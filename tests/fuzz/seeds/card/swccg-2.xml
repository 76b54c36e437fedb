<cards game="swccg"><card name="Leesub Sirln" type="character" side="light" limit="1" traits="alien" destiny="4" deploy="3" power="1" ability="3" forfeit="3">
    <unplayed when="used">Once in Light's control phase, 1 Force buys a guess at the type of one card
      in Dark's hand. The card is shown, and a right guess loses it.</unplayed>
  </card></cards>
