<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="start" color="#2f6f8f">
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="exit" color="#2f6f8f">
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="chalk-mark" color="#2f6f8f">
  <property name="replaces" type="string" default=""/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="door" color="#2f6f8f">
  <property name="to" type="object" default="0"/>
  <property name="needs" type="string" propertytype="needs" default="none"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="prompter" color="#2f6f8f">
  <property name="title" type="string" default=""/>
  <property name="text" type="string" default=""/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="sign" color="#2f6f8f">
  <property name="title" type="string" default=""/>
  <property name="text" type="string" default=""/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="secret" color="#2f6f8f">
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="set-piece" color="#2f6f8f">
  <property name="title" type="string" default=""/>
  <property name="ends_stage" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="moth" color="#c0392b">
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="bobbin" color="#c0392b">
  <property name="temperament" type="string" propertytype="temperament" default="auto"/>
  <property name="speed" type="int" default="100"/>
  <property name="crank" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="clacker" color="#c0392b">
  <property name="temperament" type="string" propertytype="temperament" default="auto"/>
  <property name="speed" type="int" default="100"/>
  <property name="crank" type="object" default="0"/>
  <property name="wave" type="int" default="0"/>
  <property name="spare" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="corker" color="#c0392b">
  <property name="temperament" type="string" propertytype="temperament" default="auto"/>
  <property name="speed" type="int" default="100"/>
  <property name="crank" type="object" default="0"/>
  <property name="wave" type="int" default="0"/>
  <property name="spare" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="veteran" color="#c0392b">
  <property name="temperament" type="string" propertytype="temperament" default="auto"/>
  <property name="speed" type="int" default="100"/>
  <property name="crank" type="object" default="0"/>
  <property name="wave" type="int" default="0"/>
  <property name="spare" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="hobbyhorse" color="#c0392b">
  <property name="temperament" type="string" propertytype="temperament" default="auto"/>
  <property name="speed" type="int" default="100"/>
  <property name="crank" type="object" default="0"/>
  <property name="wave" type="int" default="0"/>
  <property name="spare" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="metronome" color="#c0392b">
  <property name="next_mark" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="moon" color="#c0392b">
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="kite" color="#c0392b">
  <property name="wave" type="int" default="0"/>
  <property name="spare" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="tea-tray" color="#c0392b">
  <property name="temperament" type="string" propertytype="temperament" default="auto"/>
  <property name="speed" type="int" default="100"/>
  <property name="crank" type="object" default="0"/>
  <property name="wave" type="int" default="0"/>
  <property name="spare" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="pincushion" color="#c0392b">
  <property name="temperament" type="string" propertytype="temperament" default="auto"/>
  <property name="speed" type="int" default="100"/>
  <property name="crank" type="object" default="0"/>
  <property name="wave" type="int" default="0"/>
  <property name="spare" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="concertina" color="#c0392b">
  <property name="temperament" type="string" propertytype="temperament" default="auto"/>
  <property name="speed" type="int" default="100"/>
  <property name="crank" type="object" default="0"/>
  <property name="wave" type="int" default="0"/>
  <property name="spare" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="draught-excluder" color="#c0392b">
  <property name="next_mark" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="metronome-scherzo" color="#c0392b">
  <property name="next_mark" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="metronome-finale" color="#c0392b">
  <property name="next_mark" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="pendulum" color="#c0392b">
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="minim" color="#c0392b">
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="understudy-in-costume" color="#c0392b">
  <property name="next_mark" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="flat-iron" color="#c0392b">
  <property name="next_mark" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="button" color="#d9a21b">
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="button-card" color="#d9a21b">
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="paste" color="#d9a21b">
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="bouquet" color="#d9a21b">
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="page" color="#d9a21b">
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="brass-key" color="#d9a21b">
  <property name="bearer" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="tin-key" color="#d9a21b">
  <property name="bearer" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="winder" color="#d9a21b">
  <property name="bearer" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="lantern" color="#d9a21b">
  <property name="bearer" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="deck" color="#6b4a2b">
  <property name="drive" type="string" propertytype="drive" default="still"/>
  <property name="travel_x" type="float" default="0"/>
  <property name="travel_y" type="float" default="0"/>
  <property name="period" type="int" default="0"/>
  <property name="phase" type="int" default="0"/>
  <property name="partner" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="crank" color="#6b4a2b">
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="trapdoor" color="#6b4a2b">
  <property name="always" type="bool" default="false"/>
  <property name="period" type="int" default="0"/>
  <property name="on" type="int" default="-1"/>
  <property name="phase" type="int" default="0"/>
  <property name="spare" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="wind" color="#6b4a2b">
  <property name="speed_x" type="float" default="0"/>
  <property name="speed_y" type="float" default="0"/>
  <property name="always" type="bool" default="false"/>
  <property name="period" type="int" default="0"/>
  <property name="on" type="int" default="-1"/>
  <property name="phase" type="int" default="0"/>
  <property name="spare" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="sandbag" color="#6b4a2b">
  <property name="always" type="bool" default="false"/>
  <property name="spare" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="lever" color="#6b4a2b">
  <property name="pulls" type="object" default="0"/>
  <property name="pulls_2" type="object" default="0"/>
  <property name="pulls_3" type="object" default="0"/>
  <property name="pulls_4" type="object" default="0"/>
  <property name="pulls_5" type="object" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="wing-door" color="#6b4a2b">
  <property name="sends" type="string" default="corker"/>
  <property name="period" type="int" default="0"/>
  <property name="phase" type="int" default="0"/>
  <property name="temperament" type="string" propertytype="temperament" default="auto"/>
  <property name="speed" type="int" default="100"/>
  <property name="crank" type="object" default="0"/>
  <property name="cap" type="int" default="2"/>
  <property name="paying" type="int" default="3"/>
  <property name="flown" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="ring" color="#6b4a2b">
  <property name="cord" type="int" default="160"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="drum" color="#6b4a2b">
  <property name="throw" type="int" default="240"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="flat" color="#6b4a2b">
  <property name="always" type="bool" default="false"/>
  <property name="period" type="int" default="0"/>
  <property name="on" type="int" default="-1"/>
  <property name="phase" type="int" default="0"/>
  <property name="spare" type="bool" default="false"/>
  <property name="waits_out" type="bool" default="false"/>
  <property name="painting" type="string" propertytype="flat.painting" default="day"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="paper" color="#6b4a2b">
  <property name="target" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="pear" color="#6b4a2b">
  <property name="throw" type="int" default="200"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="lamp" color="#6b4a2b">
  <property name="travel_x" type="float" default="0"/>
  <property name="travel_y" type="float" default="0"/>
  <property name="period" type="int" default="0"/>
  <property name="phase" type="int" default="0"/>
  <property name="spare" type="bool" default="false"/>
  <property name="moves_by" type="string" propertytype="lamp.moves_by" default="clock"/>
  <property name="approach" type="int" default="0"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="shadow" color="#6b4a2b">
  <property name="lamp" type="object" default="0"/>
  <property name="shape" type="string" propertytype="shadow.shape" default="comb"/>
  <property name="size" type="int" default="200"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="coil" color="#6b4a2b">
  <property name="travel_x" type="float" default="0"/>
  <property name="travel_y" type="float" default="0"/>
  <property name="period" type="int" default="0"/>
  <property name="phase" type="int" default="0"/>
  <property name="spare" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="safety-curtain" color="#6b4a2b">
  <property name="always" type="bool" default="false"/>
  <property name="period" type="int" default="0"/>
  <property name="on" type="int" default="-1"/>
  <property name="phase" type="int" default="0"/>
  <property name="spare" type="bool" default="false"/>
  <property name="wait" type="int" default="60"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="pop-up" color="#6b4a2b">
  <property name="spare" type="bool" default="false"/>
  <property name="facing" type="string" propertytype="facing" default="auto"/>
  <property name="rides" type="object" default="0"/>
  <property name="second_house" type="bool" default="false"/>
 </objecttype>
 <objecttype name="room" color="#5f8f4f">
  <property name="set" type="string" propertytype="set" default="auto"/>
  <property name="dark" type="string" propertytype="dark" default="auto"/>
 </objecttype>
 <objecttype name="dressing" color="#5f8f4f">
  <property name="facing" type="string" propertytype="facing" default="auto"/>
 </objecttype>
</objecttypes>
