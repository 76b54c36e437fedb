<cards game="swccg"><card name="Obi-Wan Kenobi" type="character" side="light" limit="1" traits="Rebel Jedi warrior" destiny="1" deploy="5" power="5" ability="6" forfeit="9">
    <modify value="immunity" by="5" />
    <unplayed when="used">As a battle starts where he is present, 1 Force makes an enemy character
      of ability 1 who is present there move away, for free, or else be lost.</unplayed>
  </card></cards>
