<?xml version="1.0" encoding="UTF-8"?>
<tileset name="cast" tilewidth="40" tileheight="40" tilecount="5" columns="5">
 <image source="../tiles.png" width="200" height="40"/>
 <tile id="0" type="clacker">
  <properties>
   <property name="speed" type="int" value="150"/>
  </properties>
 </tile>
</tileset>
