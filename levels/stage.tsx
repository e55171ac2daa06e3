<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stage" tilewidth="40" tileheight="40" tilecount="5" columns="5">
 <image source="tiles.png" width="200" height="40"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="board"/>
 <tile id="2" type="crate"/>
 <tile id="3" type="drop"/>
 <tile id="4" type="veil"/>
</tileset>
