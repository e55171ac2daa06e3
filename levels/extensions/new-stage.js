// Tiled runs this while the project is open. It starts each new map as a stage of version 2.
tiled.assetCreated.connect(function (asset) {
    if (!asset.isTileMap)
        return;
    asset.setTileSize(40, 40);
    asset.setProperty("version", 2);
    asset.setProperty("title", "");
    asset.setProperty("author", "");
});
