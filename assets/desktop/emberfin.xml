<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="emberfin" _label="Emberfin">
  <command arg="--root"/>

  <select id="scene">
    <option id="usual" _label="Blaze, or as in config.toml"/>
    <option id="blaze" _label="Blaze" arg-set="--scene blaze"/>
    <option id="reef" _label="Reef" arg-set="--scene reef"/>
    <option id="flame" _label="The original flame" arg-set="--scene flame"/>
    <option id="fish" _label="The original aquarium" arg-set="--scene fish"/>
  </select>

  <number id="speed" type="slider" arg="--speed %" _label="Speed" _low-label="Slow" _high-label="Fast" low="0.1" high="3.0" default="1.0"/>

  <hgroup>
    <vgroup>
      <select id="palette">
        <option id="own" _label="The fire's own colours"/>
        <option id="classic" _label="Classic" arg-set="--palette classic"/>
        <option id="ember" _label="Ember" arg-set="--palette ember"/>
        <option id="gas" _label="Blue gas" arg-set="--palette gas"/>
        <option id="toxic" _label="Toxic" arg-set="--palette toxic"/>
        <option id="arcane" _label="Arcane" arg-set="--palette arcane"/>
        <option id="sunset" _label="Sunset" arg-set="--palette sunset"/>
        <option id="crimson" _label="Crimson" arg-set="--palette crimson"/>
        <option id="gold" _label="Gold" arg-set="--palette gold"/>
        <option id="aurora" _label="Aurora" arg-set="--palette aurora"/>
        <option id="ghost" _label="Ghost" arg-set="--palette ghost"/>
      </select>
      <number id="height" type="slider" arg="--height %" _label="Height of the blaze" _low-label="Low" _high-label="High" low="0.05" high="1.0" default="0.75"/>
      <number id="wind" type="slider" arg="--wind %" _label="Wind" _low-label="Left" _high-label="Right" low="-1.0" high="1.0" default="0.0"/>
      <file id="burn" _label="Picture to burn" arg="--burn %"/>
    </vgroup>
    <vgroup>
      <number id="count" type="spinbutton" arg="--count %" _label="Fish on the reef" low="0" high="500" default="60"/>
      <number id="fish-size" type="slider" arg="--fish-size %" _label="Size of the fish" _low-label="Small" _high-label="Large" low="0.2" high="3.0" default="1.0"/>
      <file id="sprite" _label="Your own fish" arg="--sprite %"/>
      <file id="background" _label="Background" arg="--background %"/>
    </vgroup>
  </hgroup>

  <_description>
An 8-bit fire and a sprite aquarium: two Delphi programs for DirectDraw and Direct3D 8, exact and remastered.
  </_description>
</screensaver>
